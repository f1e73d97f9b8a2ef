#include "game/deal.h"

#include "base/number.h"

enum { USUAL_SIZE = 4, TITLE_MAX = 60 };

Status deal_read(Settings settings, Deal *deal, Error *error) {
    Criteria *criteria = &deal->selection.criteria;
    Setting ramp = setting_for(settings, "ramp");
    uint64_t size = USUAL_SIZE;
    criteria->solvability = SOLVABLE_HAND;
    criteria->from_one_deck = true;
    criteria->sheets = 1;
    criteria->ramp = ramp.text;
    TRY(setting_number(setting_for(settings, "size"), MIN_CARDS, MAX_LISTED_SIZE, &size, error));
    TRY(setting_number(setting_for(settings, "hands"), 1, INT32_MAX, &criteria->wanted, error));
    TRY(setting_number(setting_for(settings, "sheets"), 1, MAX_SHEETS, &criteria->sheets, error));
    TRY(settings_exclude(ramp, setting_for(settings, "unsolvable"), error));
    TRY(criteria_read(settings, criteria, error));
    criteria->sizes = 1U << size;
    criteria->wanted *= criteria->sheets;

    deal->settings = settings;
    deal->all_solutions = setting_for(settings, "with-solutions").text;
    deal->title = setting_for(settings, "title").text;
    if (deal->title && text_count_glyphs(text_of(deal->title)) > TITLE_MAX)
        return REFUSE(error, SAY_TITLE_TOO_LONG, DIGITS(TITLE_MAX));
    deal->language = ENGLISH;
    return setting_language(setting_for(settings, "lang"), &deal->language, error);
}

typedef struct {
    void (*take)(void *context, const char *word);
    void *context;
} Command;

/* A switch has the value "". With a NULL value the option is left out. */
static void add_option(Command command, const char *flag, const char *value) {
    if (value)
        command.take(command.context, flag);
    if (value && *value)
        command.take(command.context, value);
}

void deal_as_command(const Deal *deal, void (*take)(void *context, const char *word),
                     void *context) {
    const Criteria *criteria = &deal->selection.criteria;
    Command command = {take, context};
    NumberText seed;
    *number_format(seed.text, criteria->seed) = '\0';
    take(context, "deal");
    add_option(command, "--format", "html");
    add_option(command, "--rules", rules_text(criteria->rules).text);
    add_option(command, "--target", DIGITS(criteria->target));
    add_option(command, "--size", DIGITS(__builtin_ctz(criteria->sizes)));
    add_option(command, "--max-card", DIGITS(criteria->max_card));
    add_option(command, "-n", DIGITS(selection_sheet_size(&deal->selection)));
    add_option(command, "--seed", seed.text);
    if (criteria->sheets > 1)
        add_option(command, "--sheets", DIGITS(criteria->sheets));
    add_option(command, "--level",
               criteria->level == NO_LEVEL ? NULL : LEVEL_NAMES[criteria->level]);
    add_option(command, "--unsolvable", criteria->solvability == UNSOLVABLE_HAND ? "" : NULL);
    add_option(command, "--ramp", criteria->ramp ? "" : NULL);
    add_option(command, "--with-solutions", deal->all_solutions ? "" : NULL);
    if (deal->language != ENGLISH)
        add_option(command, "--lang", phrase_in(deal->language, SAY_LANGUAGE_CODE));
    add_option(command, "--title", deal->title);
    for (size_t i = 0; i < deal->excluded_file_count; i++)
        add_option(command, "--exclude", deal->excluded_files[i]);
    for (const char *const *filter = WORDS("--where", "--hand-column", "--target-last", "--records",
                                           "--encoding", "--digits");
         *filter; filter++)
        add_option(command, *filter, setting_for(deal->settings, *filter + strlen("--")).text);
}

#include "game/deal.h"

#include "base/number.h"
#include "core/ranges.h"

enum { USUAL_SIZE = 4, TITLE_MAX = 60 };

static Status read_targets(Setting setting, Rules rules, Span *targets, Error *error) {
    if (!setting.text && rules_are_countdown(rules)) {
        *targets = (Span){LOWEST_TILE_TARGET, HIGHEST_TILE_TARGET};
        return HAND24_OK;
    }
    Text text = text_trim(text_of(setting.text ? setting.text : ""));
    if (text.length > 0 && text_holds(text_from(text, 1), '-'))
        return span_parse(setting.name, text, 1, HIGHEST_REACH, targets, error);
    int64_t target = DEFAULT_TARGET;
    if (setting.text)
        TRY(target_parse(text_of(setting.text), 0, &target, error));
    *targets = (Span){(int32_t)target, (int32_t)target};
    return HAND24_OK;
}

Status deal_read(Settings settings, Deal *deal, Error *error) {
    Criteria *criteria = &deal->selection.criteria;
    Setting ramp = setting_for(settings, "ramp"), large = setting_for(settings, "large");
    criteria->sizes = 1U << USUAL_SIZE;
    criteria->solvability = SOLVABLE_HAND;
    criteria->from_one_deck = true;
    criteria->sheets = 1;
    criteria->ramp = ramp.text;
    TRY(read_targets(setting_for(settings, "target"), criteria->rules, &criteria->targets, error));
    TRY(deck_and_sizes_read(settings, criteria->rules, MAX_LISTED_SIZE, true, &criteria->deck,
                            &criteria->sizes, error));
    TRY(setting_number(setting_for(settings, "skip"), 0, INT32_MAX, &criteria->skip, error));
    TRY(setting_number(setting_for(settings, "hands"), 1, INT32_MAX, &criteria->wanted, error));
    TRY(setting_number(setting_for(settings, "sheets"), 1, MAX_SHEETS, &criteria->sheets, error));
    TRY(setting_number(large, 0, LARGE_TILES, &criteria->large_tiles, error));
    criteria->counts_large_tiles = large.text;
    TRY(settings_exclude(ramp, setting_for(settings, "unsolvable"), error));
    TRY(criteria_read(settings, criteria, error));
    criteria->wanted *= criteria->sheets;

    deal->settings = settings;
    deal->all_solutions = setting_for(settings, "with-solutions").text;
    deal->title = setting_for(settings, "title").text;
    if (deal->title && text_count_glyphs(text_of(deal->title)) > TITLE_MAX)
        return REFUSE(error, SAY_TITLE_TOO_LONG, DIGITS(TITLE_MAX));
    deal->language = ENGLISH;
    return setting_language(setting_for(settings, "lang"), &deal->language, error);
}

Buffer deal_target_text(const Deal *deal) {
    return SAY(deal->language,
               deal_has_own_targets(deal) ? SAY_SHEET_THE_TARGET : SAY_SHEET_NUMBER_IN_TEXT,
               DIGITS(deal->selection.criteria.targets.low));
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

/* Only the page has a setting for large tiles. The command line counts them in SQL. */
static Buffer large_tiles_condition(const Criteria *criteria) {
    Buffer condition = {0};
    for (int card = 1; card <= __builtin_ctz(criteria->sizes); card++)
        buffer_format(&condition, "%s(c%d>=%d)", card > 1 ? "+" : "", card, LEAST_LARGE_TILE);
    BUFFER_ADD(&condition, "=", DIGITS(criteria->large_tiles));
    return condition;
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
    Buffer targets = {0};
    BUFFER_ADD(&targets, DIGITS(criteria->targets.low));
    if (deal_has_own_targets(deal))
        BUFFER_ADD(&targets, "-", DIGITS(criteria->targets.high));
    add_option(command, "--target", targets.text);
    add_option(command, "--size", DIGITS(__builtin_ctz(criteria->sizes)));
    if (criteria->deck.kind == DECK_CARDS)
        add_option(command, "--max-card", DIGITS(criteria->deck.highest));
    if (criteria->deck.kind != DECK_CARDS || rules_are_countdown(criteria->rules))
        add_option(command, "--deck", deck_text(&criteria->deck).text);
    add_option(command, "-n", DIGITS(selection_sheet_size(&deal->selection)));
    add_option(command, "--seed", seed.text);
    if (criteria->skip)
        add_option(command, "--skip", DIGITS(criteria->skip));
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
    if (criteria->counts_large_tiles)
        add_option(command, "--where", large_tiles_condition(criteria).text);
    for (size_t i = 0; i < deal->excluded_file_count; i++)
        add_option(command, "--exclude", deal->excluded_files[i]);
    for (const char *const *filter =
             WORDS("--where", "--hand-column", "--target-last", "--no-target-last", "--faces-ten",
                   "--input-format", "--delimiter", "--header", "--no-header", "--records",
                   "--encoding", "--digits");
         *filter; filter++)
        add_option(command, *filter, setting_for(deal->settings, *filter + strlen("--")).text);
}

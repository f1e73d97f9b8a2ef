#include "cli/arguments.h"

#include "base/number.h"
#include "read/options.h"

#include <inttypes.h>

/* getopt_long tells long options from letters by their codes. */
enum { FIRST_CODE = 256 };

#define AS_INFO(id, spelling, its_value, ...)                                                      \
    {.name = spelling, .value = its_value, .help = __VA_ARGS__},
const OptionInfo OPTION_INFO[] = {OPTIONS(AS_INFO)};

typedef struct {
    struct option options[OPTION_TOTAL + 1];
    char letters[sizeof "-:" + 2 * OPTION_TOTAL];
} Spellings;

static void spell_options(Spellings *spellings) {
    char *letters = stpcpy(spellings->letters, "-:");
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        const OptionInfo *info = &OPTION_INFO[option];
        spellings->options[option] =
            (struct option){info->name, info->value ? required_argument : no_argument, NULL,
                            FIRST_CODE + (int)option};
        if (info->letter)
            letters = stpcpy(letters, (char[]){info->letter, info->value ? ':' : '\0', '\0'});
    }
}

static Option option_for(int code) {
    Option option = 0;
    while (code != FIRST_CODE + (int)option && code != OPTION_INFO[option].letter)
        option++;
    return option;
}

Status arguments_parse(int argc, char **argv, Arguments *arguments, Error *error) {
    *arguments = (Arguments){0};
    Spellings spellings = {0};
    spell_options(&spellings);
    OptionReader reader = {argc, argv, spellings.letters, spellings.options, 0};
    for (int code;;) {
        TRY(next_option(&reader, &code, error));
        if (code < 0)
            break;
        Option option = option_for(code);
        const char *value = OPTION_INFO[option].value ? optarg : "";
        if (OPTION_INFO[option].value && !*value && option != OPT_ANSWER)
            return BAD_INPUT(error, "--%s needs a value", option_name(option));
        if (arguments->given[option] && OPTION_INFO[option].once)
            return BAD_INPUT(error, "--%s can be given only once", option_name(option));
        arguments->given[option] = value;
        if (option != OPT_EXCLUDE)
            continue;
        if (arguments->exclude_count == MAX_EXCLUDES)
            return BAD_INPUT(error, "--exclude can be given at most %d times", MAX_EXCLUDES);
        arguments->excludes[arguments->exclude_count++] = value;
    }
    arguments->operands = argv + 1;
    arguments->operand_count = reader.operand_count;
    return HAND24_OK;
}

const char *option_name(Option option) {
    return OPTION_INFO[option].name;
}

Status option_number(const Arguments *arguments, Option option, uint64_t *value, Error *error) {
    uint64_t least = OPTION_INFO[option].least, most = OPTION_INFO[option].most;
    const char *text = arguments->given[option];
    if (!text || number_parse(text_of(text), least, most, value))
        return HAND24_OK;
    return BAD_INPUT(error, "%s--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                     option == OPT_HANDS ? "-n or " : "", option_name(option), least, most,
                     text_excerpt(text_of(text)).text);
}

Status option_choice(const Arguments *arguments, Option option, const char *const *choices,
                     int *value, Error *error) {
    const char *text = arguments->given[option];
    if (!text)
        return HAND24_OK;
    Error list = {""};
    for (int i = 0; choices[i]; i++) {
        if (text_is(text_of(text), choices[i])) {
            *value = i;
            return HAND24_OK;
        }
        error_set(&list, "%s%s%s", list.message,
                  i == 0           ? ""
                  : choices[i + 1] ? ", "
                                   : " or ",
                  choices[i]);
    }
    return BAD_INPUT(error, "--%s takes %s here, not '%s'", option_name(option), list.message,
                     text_excerpt(text_of(text)).text);
}

Status options_exclude(const Arguments *arguments, Option a, Option b, Error *error) {
    if (arguments->given[a] && arguments->given[b])
        return BAD_INPUT(error, "--%s and --%s do not go together", option_name(a), option_name(b));
    return HAND24_OK;
}

Status options_need(const Arguments *arguments, uint64_t options, Option needed, Error *error) {
    for (Option option = 0; option < OPTION_TOTAL; option++)
        if (options >> option & 1 && arguments->given[option] && !arguments->given[needed])
            return BAD_INPUT(error, "--%s needs --%s", option_name(option), option_name(needed));
    return HAND24_OK;
}

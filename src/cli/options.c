#include "cli/options.h"

#include "read/command_line.h"

/* getopt_long tells long options from letters by their codes. */
enum { FIRST_CODE = 256 };

#define AS_INFO(id, spelling, its_value, ...)                                                      \
    {.name = spelling, .flag = "--" spelling, .value = its_value, .help = __VA_ARGS__},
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

static Setting option_setting(const Arguments *arguments, Option option) {
    return (Setting){option == OPT_HANDS ? "-n or --hands" : OPTION_INFO[option].flag,
                     arguments->given[option]};
}

static Setting find_setting(const void *arguments, const char *key) {
    for (Option option = 0; option < OPTION_TOTAL; option++)
        if (strcmp(key, OPTION_INFO[option].name) == 0)
            return option_setting(arguments, option);
    return (Setting){key, NULL};
}

Settings options_as_settings(const Arguments *arguments) {
    return (Settings){find_setting, arguments};
}

Status option_number(const Arguments *arguments, Option option, uint64_t *value, Error *error) {
    return setting_number(option_setting(arguments, option), OPTION_INFO[option].least,
                          OPTION_INFO[option].most, value, error);
}

Status option_choice(const Arguments *arguments, Option option, const char *const *choices,
                     int *value, Error *error) {
    return setting_choice(option_setting(arguments, option), choices, value, error);
}

Status options_exclude(const Arguments *arguments, Option a, Option b, Error *error) {
    return settings_exclude(option_setting(arguments, a), option_setting(arguments, b), error);
}

Status options_need(const Arguments *arguments, uint64_t options, Option needed, Error *error) {
    for (Option option = 0; option < OPTION_TOTAL; option++)
        if (options >> option & 1 && arguments->given[option] && !arguments->given[needed])
            return BAD_INPUT(error, "--%s needs --%s", option_name(option), option_name(needed));
    return HAND24_OK;
}

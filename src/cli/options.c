#include "cli/options.h"

#include "read/command_line.h"

/* getopt_long tells long options from letters by their codes. */
enum { FIRST_CODE = 256 };

#define AS_INFO(type, field, spelling, its_value, ...)                                             \
    {offsetof(Options, field), "--" spelling, its_value, .kind = KIND_##type, .help = __VA_ARGS__},
const OptionInfo OPTION_INFO[] = {{.flag = "--"}, OPTIONS(AS_INFO)};

static const char *spelling_of(Option option) {
    return OPTION_INFO[option].flag + strlen("--");
}

static Option first_spelled(const char *spelling) {
    for (Option option = NO_OPTION + 1; option < OPTION_END; option++)
        if (strcmp(spelling, spelling_of(option)) == 0)
            return option;
    return NO_OPTION;
}

typedef struct {
    struct option options[OPTION_END];
    char letters[sizeof "-:" + 2 * OPTION_END];
} Spellings;

/* Of several with one spelling, getopt_long takes the first. */
static void spell_options(Spellings *spellings) {
    char *letters = stpcpy(spellings->letters, "-:");
    for (Option option = NO_OPTION + 1; option < OPTION_END; option++) {
        const OptionInfo *info = &OPTION_INFO[option];
        spellings->options[option - 1] =
            (struct option){spelling_of(option), info->value ? required_argument : no_argument,
                            NULL, FIRST_CODE + (int)option};
        if (info->letter)
            letters = stpcpy(letters, (char[]){info->letter, info->value ? ':' : '\0', '\0'});
    }
}

static Option option_for(int code) {
    Option option = NO_OPTION + 1;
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
        const OptionInfo *info = &OPTION_INFO[option];
        const char *value = info->value ? optarg : "";
        if (info->value && !*value && !info->may_be_empty)
            return BAD_INPUT(error, "%s needs a value", info->flag);
        if (arguments->written[option] && info->once)
            return BAD_INPUT(error, "%s can be given only once", info->flag);
        arguments->written[option] = value;
        if (info->kind != KIND_List)
            continue;
        if (arguments->exclude_count == MAX_EXCLUDES)
            return BAD_INPUT(error, "%s can be given at most %d times", info->flag, MAX_EXCLUDES);
        arguments->excludes[arguments->exclude_count++] = value;
    }
    arguments->operands = argv + 1;
    arguments->operand_count = reader.operand_count;
    return HAND24_OK;
}

const char *argument_for(const Arguments *arguments, Option option) {
    return arguments->written[first_spelled(spelling_of(option))];
}

void arguments_as_words(const Arguments *arguments, const char *words[MOST_OPTION_WORDS]) {
    for (Option option = NO_OPTION + 1; option < OPTION_END; option++) {
        const OptionInfo *info = &OPTION_INFO[option];
        bool is_list = info->kind == KIND_List;
        for (size_t i = 0;
             i < (is_list ? arguments->exclude_count : arguments->written[option] != NULL); i++) {
            *words++ = info->flag;
            if (info->value)
                *words++ = is_list ? arguments->excludes[i] : arguments->written[option];
        }
    }
    *words = NULL;
}

static Setting setting_of(const Arguments *arguments, Option option) {
    return (Setting){option == OPTION(hands) ? "-n or --hands" : OPTION_INFO[option].flag,
                     argument_for(arguments, option)};
}

static Setting find_setting(const void *arguments, const char *key) {
    return setting_of(arguments, first_spelled(key));
}

Settings arguments_as_settings(const Arguments *arguments) {
    return (Settings){find_setting, arguments};
}

const OptionUse *option_use(const OptionUse *uses, Option option) {
    while (uses->option && uses->option != option)
        uses++;
    return uses->option ? uses : NULL;
}

static Status refuse_strangers(const Arguments *arguments, const char *command,
                               const OptionUse *uses, Error *error) {
    for (Option option = NO_OPTION + 1; option < OPTION_END; option++) {
        if (!arguments->written[option])
            continue;
        const OptionUse *use = uses;
        while (use->option && strcmp(spelling_of(use->option), spelling_of(option)) != 0)
            use++;
        if (!use->option)
            return BAD_INPUT(error, "%s does not take %s; see hand24 %s --help", command,
                             OPTION_INFO[option].flag, command);
    }
    return HAND24_OK;
}

static Status fill_field(const Arguments *arguments, Setting setting, const OptionInfo *info,
                         void *field, Error *error) {
    switch (info->kind) {
    case KIND_Switch: *(OptionSwitch *)field = setting.text; break;
    case KIND_Text: *(OptionText *)field = setting.text; break;
    case KIND_List:
        *(OptionList *)field = (OptionList){arguments->excludes, arguments->exclude_count};
        break;
    case KIND_Number:
        *(OptionNumber *)field = (OptionNumber){setting.text, info->usual};
        return setting_number(setting, info->least, info->most, &((OptionNumber *)field)->value,
                              error);
    }
    return HAND24_OK;
}

Status options_read(const Arguments *arguments, const char *command, const OptionUse *uses,
                    Options *options, Error *error) {
    *options = (Options){0};
    TRY(refuse_strangers(arguments, command, uses, error));
    for (const OptionUse *use = uses; use->option; use++) {
        const OptionInfo *info = &OPTION_INFO[use->option];
        Setting setting = setting_of(arguments, use->option);
        if (setting.text && use->excludes)
            TRY(settings_exclude(setting, setting_of(arguments, use->excludes), error));
        if (setting.text && use->needs && !argument_for(arguments, use->needs))
            return BAD_INPUT(error, "%s needs %s", info->flag, OPTION_INFO[use->needs].flag);
        TRY(fill_field(arguments, setting, info, (char *)options + info->offset, error));
        for (size_t i = 0; setting.text && i < COUNT_OF(info->adds); i++)
            options->asked.has[info->adds[i]] = true;
    }
    return HAND24_OK;
}

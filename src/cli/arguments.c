#include "cli/arguments.h"

#include "core/number.h"
#include "io/options.h"

#include <inttypes.h>

/* getopt_long tells long options from letters by their codes. */
enum { FIRST_CODE = 256 };

#define AS_LONG_OPTION(name, spelling, takes_value)                                                \
    {spelling, (takes_value) ? required_argument : no_argument, NULL, FIRST_CODE + OPT_##name},
static const struct option LONG_OPTIONS[] = {OPTIONS(AS_LONG_OPTION){0}};

static Option option_for(int code) {
    switch (code) {
    case 'h': return OPT_HELP;
    case 'n': return OPT_HANDS;
    case 'o': return OPT_OUTPUT;
    case 'q': return OPT_QUIET;
    default: return (Option)(code - FIRST_CODE);
    }
}

Status arguments_parse(int argc, char **argv, Arguments *arguments, Error *error) {
    *arguments = (Arguments){0};
    OptionReader reader = {argc, argv, "-:hn:o:q", LONG_OPTIONS, 0};
    for (int code;;) {
        TRY(next_option(&reader, &code, error));
        if (code < 0)
            break;
        Option option = option_for(code);
        const char *value = LONG_OPTIONS[option].has_arg ? optarg : "";
        if (LONG_OPTIONS[option].has_arg && !*value && option != OPT_ANSWER)
            return BAD_INPUT(error, "--%s needs a value", option_name(option));
        /* Dropping the first would silently lose a file or a filter. */
        if (arguments->given[option] &&
            (option == OPT_BATCH || option == OPT_WHERE || option == OPT_ANSWER ||
             option == OPT_KEEP || option == OPT_MARKER || option == OPT_RECORDS ||
             option == OPT_TOTALS_BY))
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
    return LONG_OPTIONS[option].name;
}

Status option_number(const Arguments *arguments, Option option, uint64_t least, uint64_t most,
                     uint64_t *value, Error *error) {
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

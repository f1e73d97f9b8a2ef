#include "core/rules.h"

#include <assert.h>

const RulesPart RULES_PARTS[] = {
    {"flat", HAND24_FLAT, .summary = "no brackets, division drops the remainder"},
    {"classic", HAND24_CLASSIC, .summary = "brackets and fractions allowed"},
    {"whole", HAND24_WHOLE, .summary = "brackets allowed, division must leave no remainder"},
    {"chain", HAND24_CHAIN, .summary = "strictly left to right, division drops the remainder"},
    {":no-div", HAND24_NO_DIV, .summary = "only + - *", .chooses_operators = true},
    {":add-sub", HAND24_ADD_SUB, .summary = "only + -", .chooses_operators = true},
    {":some", HAND24_SOME, .summary = "cards may be left unused", .needs_brackets = true},
    {":no-negative", HAND24_NO_NEGATIVE, .summary = "no step below zero", .needs_brackets = true},
    {":pow", HAND24_POW, .summary = "powers allowed", .needs_brackets = true},
    {":sqrt", HAND24_SQRT, .summary = "square roots allowed", .needs_brackets = true},
    {":fact", HAND24_FACT, .summary = "factorials allowed", .needs_brackets = true},
    {":join", HAND24_JOIN, .summary = "digits may be joined into one number",
     .needs_brackets = true},
    {":ordered", HAND24_ORDERED, .summary = "cards stay in the order given",
     .needs_brackets = true},
    {"countdown", HAND24_COUNTDOWN, .summary = "the television game: whole:some"},
    {0},
};

const Rules LISTED_RULES[] = {HAND24_FLAT, HAND24_CLASSIC, HAND24_WHOLE};

unsigned rules_listed_at(Rules rules) {
    unsigned at = 0;
    while (at < LISTED_RULES_COUNT && LISTED_RULES[at] != rules)
        at++;
    return at;
}

static bool is_option(const RulesPart *part) {
    return part->name[0] == ':';
}

/* The base that the rules have, or an option that is on. */
static bool is_part_of(const RulesPart *part, Rules rules) {
    return is_option(part) ? rules & part->bits : part->bits == rules_base(rules);
}

/* Every refusal lists what would have been valid. `first` and `second` are options, or NULL. */
static Status refuse(Phrase fault, Text text, const char *first, const char *second, Error *error) {
    Buffer bases = {0}, options = {0};
    for (const RulesPart *part = RULES_PARTS; part->name; part++)
        buffer_add_item(is_option(part) ? &options : &bases, ", ", part->name);
    error_set_cause(error, fault, WORDS(text_excerpt(text).text, first, second));
    error_wrap(error, SAY_VALID_RULES, WORDS(bases.text, options.text));
    return HAND24_BAD_INPUT;
}

/* `text` is how the rules were written, or NULL text. */
static Status check_options(Rules rules, Text text, Error *error) {
    const char *chooser = NULL;
    for (const RulesPart *part = RULES_PARTS; part->name; part++) {
        if (!is_option(part) || !is_part_of(part, rules))
            continue;
        bool clashes = part->chooses_operators && chooser;
        if (clashes || (part->needs_brackets && !rules_allow_brackets(rules))) {
            RulesText usual = rules_text(rules);
            text = text.bytes ? text : text_of(usual.text);
            return clashes ? refuse(SAY_OPERATORS_TWICE, text, chooser, part->name, error)
                           : refuse(SAY_OPTION_NEEDS_BRACKETS, text, part->name, NULL, error);
        }
        chooser = part->chooses_operators ? part->name : chooser;
    }
    return HAND24_OK;
}

Status rules_refuse_extended(Rules rules, Error *error) {
    for (const RulesPart *part = RULES_PARTS; rules_are_extended(rules) && part->name; part++)
        if (part->bits & rules & RULES_EXTENSIONS)
            return REFUSE(error, SAY_ONLY_FOR_FIND, part->name);
    return HAND24_OK;
}

Status rules_validate(Rules rules, Error *error) {
    TRY(rules_validate_any(rules, error));
    return rules_refuse_extended(rules, error);
}

Status rules_validate_any(Rules rules, Error *error) {
    if (rules_listed_at(rules) < LISTED_RULES_COUNT) /* every call of the library asks */
        return HAND24_OK;
    unsigned known = 0;
    for (const RulesPart *part = RULES_PARTS; part->name; part++)
        known |= is_part_of(part, rules) ? part->bits : 0;
    if (known != rules)
        return BAD_INPUT(error, "unknown rules %#x", (unsigned)rules);
    return check_options(rules, (Text){0}, error);
}

static const RulesPart *part_named(Text name, bool option) {
    for (const RulesPart *part = RULES_PARTS; part->name; part++)
        if (is_option(part) == option && text_is(text_trim(name), part->name + option))
            return part;
    return NULL;
}

Status rules_parse_any(Text text, Rules *rules, Error *error) {
    unsigned bits = 0;
    bool is_first = true;
    for (Text rest = text, name; text_split(&rest, ':', &name); is_first = false) {
        const RulesPart *part = part_named(name, !is_first);
        if (!part)
            return refuse(is_first ? SAY_NO_SUCH_RULE : SAY_NO_SUCH_OPTION, name, NULL, NULL,
                          error);
        if (bits & part->bits)
            return refuse(SAY_OPTION_TWICE, text, NULL, NULL, error);
        bits |= part->bits;
    }
    TRY(check_options((Rules)bits, text, error));
    *rules = (Rules)bits;
    return HAND24_OK;
}

Status rules_parse(Text text, Rules *rules, Error *error) {
    TRY(rules_parse_any(text, rules, error));
    return rules_refuse_extended(*rules, error);
}

/* A name such as countdown stands in for the base where the game has just its solutions. */
static const RulesPart *name_of_base(Rules rules) {
    const RulesPart *found = NULL;
    for (const RulesPart *part = RULES_PARTS; part->name; part++) {
        if (part->bits == rules_for_solving(rules) && !is_option(part))
            return part;
        found = part->bits == rules_base(rules) ? part : found;
    }
    return found;
}

RulesText rules_text(Rules rules) {
    RulesText out;
    const RulesPart *base = name_of_base(rules);
    char *end = stpcpy(out.text, base ? base->name : "");
    unsigned options = rules & ~(base ? base->bits : 0);
    for (const RulesPart *part = RULES_PARTS; options && part->name; part++) {
        if (is_option(part) && options & part->bits) {
            assert(end + strlen(part->name) < out.text + sizeof out.text);
            end = stpcpy(end, part->name);
        }
    }
    return out;
}

Buffer rules_summary(Rules rules) {
    Buffer summary = {0};
    for (const RulesPart *part = RULES_PARTS; part->name; part++)
        if (is_part_of(part, rules))
            buffer_add_item(&summary, "; ", part->summary);
    return summary;
}

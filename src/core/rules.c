#include "core/rules.h"

#include <assert.h>

const RulesPart RULES_PARTS[] = {
    {"flat", HAND24_FLAT, "no brackets, division drops the remainder"},
    {"classic", HAND24_CLASSIC, "brackets and fractions allowed"},
    {"whole", HAND24_WHOLE, "brackets allowed, division must leave no remainder"},
    {"chain", HAND24_CHAIN, "strictly left to right, division drops the remainder"},
    {":no-div", HAND24_NO_DIV, "only + - *"},
    {":add-sub", HAND24_ADD_SUB, "only + -"},
    {":some", HAND24_SOME, "cards may be left unused"},
    {"countdown", HAND24_COUNTDOWN, "the television game: whole:some"},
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

/* Every refusal lists what would have been valid. */
static Status refuse(const char *fault, Text text, Error *error) {
    Error lists[2] = {{""}, {""}};
    for (const RulesPart *part = RULES_PARTS; error && part->name; part++) {
        Error *list = &lists[is_option(part)];
        error_set(list, "%s%s%s", list->message, list->message[0] ? ", " : "", part->name);
    }
    return BAD_INPUT(error, "'%s' %s; rules are one of %s, then any of %s", text_excerpt(text).text,
                     fault, lists[0].message, lists[1].message);
}

static const char *conflict_in(Rules rules) {
    if (rules & HAND24_NO_DIV && rules & HAND24_ADD_SUB)
        return "has both :no-div and :add-sub, which each say what the operators are";
    if (rules_let_cards_go_unused(rules) && !rules_allow_brackets(rules))
        return "has :some, which goes only with classic and whole";
    return NULL;
}

Status rules_validate(Rules rules, Error *error) {
    unsigned known = 0;
    for (const RulesPart *part = RULES_PARTS; part->name; part++)
        known |= is_part_of(part, rules) ? part->bits : 0;
    if (known != rules)
        return BAD_INPUT(error, "unknown rules %#x", (unsigned)rules);
    const char *conflict = conflict_in(rules);
    return conflict ? refuse(conflict, text_of(rules_text(rules).text), error) : HAND24_OK;
}

static const RulesPart *part_named(Text name, bool option) {
    for (const RulesPart *part = RULES_PARTS; part->name; part++)
        if (is_option(part) == option && text_is(text_trim(name), part->name + option))
            return part;
    return NULL;
}

Status rules_parse(Text text, Rules *rules, Error *error) {
    unsigned bits = 0;
    bool is_first = true;
    for (Text rest = text, name; text_split(&rest, ':', &name); is_first = false) {
        const RulesPart *part = part_named(name, !is_first);
        if (!part)
            return refuse(is_first ? "is no rule" : "is no option", name, error);
        if (bits & part->bits)
            return refuse("has an option twice", text, error);
        bits |= part->bits;
    }
    if (conflict_in((Rules)bits))
        return refuse(conflict_in((Rules)bits), text, error);
    *rules = (Rules)bits;
    return HAND24_OK;
}

RulesText rules_text(Rules rules) {
    RulesText out = {""};
    char *end = out.text;
    for (const RulesPart *part = RULES_PARTS; part->name; part++) {
        if (!is_option(part) && part->bits == rules) {
            stpcpy(out.text, part->name);
            break;
        }
        if (is_part_of(part, rules)) {
            assert(end + strlen(part->name) < out.text + sizeof out.text);
            end = stpcpy(end, part->name);
        }
    }
    return out;
}

Error rules_summary(Rules rules) {
    Error summary = {""};
    for (const RulesPart *part = RULES_PARTS; part->name; part++)
        if (is_part_of(part, rules))
            error_set(&summary, "%s%s%s", summary.message, is_option(part) ? "; " : "",
                      part->summary);
    return summary;
}

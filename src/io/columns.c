#include "io/columns.h"

#include "core/number.h"

typedef struct {
    const char *label;
    const char *flag; /* the one that settles a doubt */
    const char *const *names;
} Field;

static const Field HAND = {"hand", "--hand-column",
                           WORDS("hand", "cards", "numbers", "nums", "puzzle", "puzzles", "input")};
static const Field ANSWER = {"answer", "--answer-column",
                             WORDS("answer", "expr", "expression", "solution", "solutions",
                                   "output", "response", "completion")};
static const Field TARGET = {"target", "--target", WORDS("target")};
static const Field RULES = {"rules", "--rules", WORDS("rules")};

typedef struct {
    const Text *names;
    size_t count;
} Header;

static bool same_name(Text a, Text b) {
    a = text_trim(a);
    b = text_trim(b);
    for (size_t i = 0; i < a.length && i < b.length; i++)
        if (to_lower(a.bytes[i]) != to_lower(b.bytes[i]))
            return false;
    return a.length == b.length;
}

static bool is_column_number(Text choice, uint64_t *number) {
    return number_parse(choice, 1, UINT32_MAX, number);
}

/* Finds the column that the user chose or, with no `choice`, that has one of the usual names. */
static Status find(Header header, const Field *field, const Text *choice, size_t *found,
                   Error *error) {
    *found = NO_COLUMN;
    uint64_t number;
    if (choice && is_column_number(*choice, &number)) {
        *found = number <= header.count ? (size_t)number - 1 : NO_COLUMN;
        return HAND24_OK;
    }
    for (size_t i = 0; i < header.count; i++) {
        Text name = header.names[i];
        if (choice ? !same_name(name, *choice) : !text_is_any(text_trim(name), field->names))
            continue;
        if (*found != NO_COLUMN)
            return BAD_INPUT(
                error, "columns %zu ('%s') and %zu ('%s') could both be the %s; choose with %s",
                *found + 1, text_excerpt(header.names[*found]).text, i + 1, text_excerpt(name).text,
                field->label, field->flag);
        *found = i;
    }
    return HAND24_OK;
}

/* `card`, `card1`, `Card 2`, `c3`, `n_4`, and `a`, `b`, `c` in that order. */
static bool names_a_card(Text name, size_t earlier_cards) {
    name = text_trim(name);
    if (text_is(name, "card") ||
        (name.length == 1 && to_lower(name.bytes[0]) == 'a' + (int)earlier_cards))
        return true;
    if (name.length < 2 || !is_digit(name.bytes[--name.length]))
        return false;
    name.length -= name.bytes[name.length - 1] == '_';
    return text_is_any(text_trim(name), WORDS("c", "card", "n", "num", "number"));
}

static Status find_card_columns(Header header, Columns *columns, Error *error) {
    for (size_t i = 0; i < header.count; i++) {
        if (!names_a_card(header.names[i], columns->hand_count))
            continue;
        if (columns->hand_count == MAX_CARDS)
            return BAD_INPUT(error, "more than %d columns look like cards; choose with %s",
                             MAX_CARDS, HAND.flag);
        columns->hand[columns->hand_count++] = i;
    }
    if (columns->hand_count < MIN_CARDS)
        columns->hand_count = 0;
    return HAND24_OK;
}

static Status find_one_hand_column(Header header, const Text *choice, Columns *columns,
                                   Error *error) {
    size_t *column = &columns->hand[columns->hand_count];
    Status status = find(header, &HAND, choice, column, error);
    columns->hand_count = *column == NO_COLUMN ? 0 : columns->hand_count + 1;
    return status;
}

static Status find_hand(Header header, const char *chosen, Columns *columns, Error *error) {
    Text rest = text_of(chosen ? chosen : "");
    TRY(find_one_hand_column(header, chosen ? &rest : NULL, columns, error));
    if (columns->hand_count > 0)
        return HAND24_OK;
    if (!chosen)
        return find_card_columns(header, columns, error);
    for (Text choice; text_split(&rest, ',', &choice);) {
        if (columns->hand_count == MAX_CARDS)
            return BAD_INPUT(error, "%s takes at most %d columns", HAND.flag, MAX_CARDS);
        TRY(find_one_hand_column(header, &choice, columns, error));
        if (columns->hand_count == 0)
            break;
    }
    return HAND24_OK;
}

static Status refuse_missing(const Field *field, const char *chosen, Error *error) {
    if (chosen)
        return BAD_INPUT(error, "there is no column '%s' for %s",
                         text_excerpt(text_of(chosen)).text, field->flag);
    return BAD_INPUT(error, "no column is named '%s' or the like; choose one with %s", field->label,
                     field->flag);
}

Status columns_refuse_no_hand(const BatchOptions *options, Error *error) {
    return refuse_missing(&HAND, options->hand_column, error);
}

Status columns_find(const Text *names, size_t count, const BatchOptions *options, Columns *columns,
                    Error *error) {
    Header header = {names, count};
    *columns = (Columns){.answer = NO_COLUMN, .target = NO_COLUMN, .rules = NO_COLUMN};
    TRY(find_hand(header, options->hand_column, columns, error));
    if (columns->hand_count == 0)
        return HAND24_OK;
    if (!options->target_fixed)
        TRY(find(header, &TARGET, NULL, &columns->target, error));
    if (!options->rules_fixed)
        TRY(find(header, &RULES, NULL, &columns->rules, error));
    if (!options->needs_answer)
        return HAND24_OK;
    const char *chosen = options->answer_column;
    Text choice = text_of(chosen ? chosen : "");
    TRY(find(header, &ANSWER, chosen ? &choice : NULL, &columns->answer, error));
    columns->lacks_answer = columns->answer == NO_COLUMN;
    return columns->lacks_answer ? refuse_missing(&ANSWER, chosen, error) : HAND24_OK;
}

bool columns_are_numbered(const BatchOptions *options) {
    if (!options->hand_column)
        return false;
    uint64_t number;
    for (Text rest = text_of(options->hand_column), choice; text_split(&rest, ',', &choice);)
        if (!is_column_number(choice, &number))
            return false;
    return true;
}

#include "read/columns.h"

#include "base/number.h"
#include "json/value.h"

static const struct {
    const char *label;
    const char *flag;            /* the one that settles a doubt */
    const char *const *names[2]; /* the second count only where none of the first is found */
} FIELDS[] = {
    [FIELD_HAND] = {"hand",
                    "--hand-column",
                    {WORDS("hand", "cards", "numbers", "nums", "puzzle", "puzzles", "input"),
                     WORDS("题目", "題目", "digits", "tiles")}},
    [FIELD_ANSWER] = {"answer",
                      "--answer-column",
                      {WORDS("answer", "expr", "expression", "solution", "solutions", "output",
                             "response", "completion"),
                       WORDS("答案")}},
    [FIELD_TARGET] = {"target",
                      "--target-column",
                      {WORDS("target"), WORDS("goal", "目标", "目標")}},
    [FIELD_RULES] = {"rules", "--rules", {WORDS("rules"), (const char *const[]){NULL}}},
};

/* One search of a header. */
typedef struct {
    Header header;
    const BatchOptions *options;
    Columns *columns;
    Error *error;
} Finder;

Status header_copy(Header header, Arena *arena, Header *copy, Error *error) {
    size_t bytes = header.count * sizeof(Text);
    for (size_t i = 0; header.names && i < header.count; i++)
        bytes += header.names[i].length;
    arena_reset(arena);
    Text *names = arena_take(arena, bytes);
    *copy = (Header){names, names ? header.count : 0};
    if (!names)
        return NO_MEMORY(error);
    char *end = (char *)(names + header.count);
    for (size_t i = 0; i < header.count; i++) {
        Text name = header.names ? header.names[i] : text_of("");
        names[i] = (Text){memcpy(end, name.bytes, name.length), name.length};
        end += name.length;
    }
    return HAND24_OK;
}

const char *field_flag(Field field) {
    return FIELDS[field].flag;
}

bool is_usual_name(Text name, Field field) {
    return text_is_any(name, FIELDS[field].names[0]) || text_is_any(name, FIELDS[field].names[1]);
}

static const char *choice_for(const BatchOptions *options, Field field) {
    const char *choices[] = {options->hand_column, options->answer_column, options->target_column,
                             NULL};
    return choices[field];
}

static bool is_column_number(Text choice, uint64_t *number) {
    return !text_holds(choice, '.') && number_parse(choice, 1, UINT32_MAX, number);
}

bool is_field_name(Text name, const BatchOptions *options) {
    bool is_name = false;
    for (Field field = FIELD_HAND; field < NO_FIELD; field++) {
        const char *choice = choice_for(options, field);
        is_name |= is_usual_name(name, field) || (choice && same_name(name, text_of(choice)) &&
                                                  !is_column_number(name, &(uint64_t){0}));
    }
    return is_name;
}

static size_t find_name(Header header, size_t from, Text name) {
    for (size_t i = from; i < header.count; i++)
        if (same_name(header.names[i], name))
            return i;
    return NO_COLUMN;
}

/* A name may hold dots itself, so the longest that fits comes first. */
Column column_chosen(Header header, Text choice) {
    for (size_t end = choice.length + 1; end-- > 0;) {
        if (end < choice.length && choice.bytes[end] != '.')
            continue;
        Text name = text_slice(choice, 0, end);
        uint64_t number;
        size_t at =
            is_column_number(name, &number) ? (size_t)number - 1 : find_name(header, 0, name);
        if (at < header.count)
            return (Column){at, end < choice.length ? text_from(choice, end + 1) : (Text){0}};
    }
    return (Column){.at = NO_COLUMN};
}

static Status refuse_two(const Finder *finder, Field field, size_t first, size_t second) {
    Text a = finder->header.names[first];
    Text b = finder->header.names[second];
    finder->columns->in_doubt = !text_equals(a, b);
    return BAD_INPUT(finder->error,
                     "columns %zu ('%s') and %zu ('%s') could both be the %s; choose with %s",
                     first + 1, text_excerpt(a).text, second + 1, text_excerpt(b).text,
                     FIELDS[field].label, FIELDS[field].flag);
}

static Status find_chosen(const Finder *finder, Field field, Text choice, Column *found) {
    *found = column_chosen(finder->header, choice);
    choice.length -= found->path.bytes ? found->path.length + 1 : 0;
    uint64_t number;
    if (found->at == NO_COLUMN || is_column_number(choice, &number))
        return HAND24_OK;
    size_t twin = find_name(finder->header, found->at + 1, choice);
    return twin == NO_COLUMN ? HAND24_OK : refuse_two(finder, field, found->at, twin);
}

static Status find_named(const Finder *finder, Field field, const char *const *names,
                         Column *found) {
    *found = (Column){.at = NO_COLUMN};
    for (size_t i = 0; i < finder->header.count; i++) {
        if (!text_is_any(text_trim(finder->header.names[i]), names))
            continue;
        if (found->at != NO_COLUMN)
            return refuse_two(finder, field, found->at, i);
        found->at = i;
    }
    return HAND24_OK;
}

static Status find_usual(const Finder *finder, Field field, size_t tier, Column *found) {
    return find_named(finder, field, FIELDS[field].names[tier], found);
}

static Status refuse_lacking(const Finder *finder, Field field) {
    finder->columns->lacks = field <= FIELD_ANSWER ? field : NO_FIELD;
    return columns_refuse_missing(finder->options, field, finder->error);
}

static Status find(const Finder *finder, Field field, bool needed, Column *found) {
    const char *choice = choice_for(finder->options, field);
    TRY(choice ? find_chosen(finder, field, text_of(choice), found)
               : find_usual(finder, field, 0, found));
    if (!choice && found->at == NO_COLUMN)
        TRY(find_usual(finder, field, 1, found));
    return found->at == NO_COLUMN && (needed || choice) ? refuse_lacking(finder, field) : HAND24_OK;
}

/* For `card1`, `Card 2`, `c3` or `n_4`, that number; else -1. */
static int64_t card_number(Text name) {
    size_t digits = name.length;
    while (digits > 0 && is_digit(name.bytes[digits - 1]))
        digits--;
    uint64_t number;
    if (digits == 0 || !number_parse(text_from(name, digits), 0, INT32_MAX, &number))
        return -1;
    name.length = digits - (name.bytes[digits - 1] == '_');
    return text_is_any(text_trim(name), WORDS("c", "card", "n", "num", "number")) ? (int64_t)number
                                                                                  : -1;
}

/* Those, `card`, and `a`, `b`, `c` in that order. But `n24` is no card beside only four others. */
static bool names_a_card(Text name, size_t earlier_cards, int64_t numbered) {
    name = text_trim(name);
    int64_t number = card_number(name);
    return text_is(name, "card") ||
           (name.length == 1 && to_lower(name.bytes[0]) == 'a' + (int)earlier_cards) ||
           (number >= 0 && (number < 10 || number <= numbered));
}

static Status find_card_columns(const Finder *finder) {
    Columns *columns = finder->columns;
    int64_t numbered = 0;
    for (size_t i = 0; i < finder->header.count; i++)
        numbered += card_number(text_trim(finder->header.names[i])) >= 0;
    for (size_t i = 0; i < finder->header.count; i++) {
        if (!names_a_card(finder->header.names[i], columns->hand_count, numbered))
            continue;
        if (columns->hand_count == MAX_HAND_COLUMNS)
            return BAD_INPUT(finder->error, "more than %d columns look like cards; choose with %s",
                             MAX_HAND_COLUMNS, FIELDS[FIELD_HAND].flag);
        columns->hand[columns->hand_count++] = (Column){.at = i};
    }
    if (columns->hand_count < MIN_CARDS)
        columns->hand_count = 0;
    /* As `crad4` after `card3`. */
    size_t next = columns->hand_count ? columns->hand[columns->hand_count - 1].at + 1 : NO_COLUMN;
    Text name = next < finder->header.count ? finder->header.names[next] : text_of("");
    size_t digits = 0;
    while (digits < name.length && !is_digit(name.bytes[digits]))
        digits++;
    if (digits > 0 && number_scan(name, digits).value == columns->hand_count + 1)
        return BAD_INPUT(finder->error,
                         "the column '%s' may hold a card too; list the cards' columns with %s",
                         text_excerpt(name).text, FIELDS[FIELD_HAND].flag);
    return HAND24_OK;
}

/* Counts the column that was just looked for, or gives up all if it is missing. */
static Status count_hand_column(Columns *columns, Status status) {
    size_t count = columns->hand_count;
    columns->hand_count = columns->hand[count].at == NO_COLUMN ? 0 : count + 1;
    return status;
}

static Status find_usual_hand(const Finder *finder) {
    Columns *columns = finder->columns;
    if (finder->options->card_flags & CARDS_POSITION)
        TRY(count_hand_column(
            columns, find_named(finder, FIELD_HAND, WORDS("position", "state"), columns->hand)));
    if (columns->hand_count == 0)
        TRY(count_hand_column(columns, find_usual(finder, FIELD_HAND, 0, columns->hand)));
    if (columns->hand_count == 0)
        TRY(find_card_columns(finder));
    if (columns->hand_count == 0)
        TRY(count_hand_column(columns, find_usual(finder, FIELD_HAND, 1, columns->hand)));
    return HAND24_OK;
}

static Status find_chosen_hand(const Finder *finder, Text list) {
    Columns *columns = finder->columns;
    char separator = find_name(finder->header, 0, list) == NO_COLUMN ? ',' : '\0';
    for (Text choice; text_split(&list, separator, &choice);) {
        if (columns->hand_count == MAX_HAND_COLUMNS)
            return BAD_INPUT(finder->error, "%s takes at most %d columns", FIELDS[FIELD_HAND].flag,
                             MAX_HAND_COLUMNS);
        Column *next = &columns->hand[columns->hand_count];
        TRY(count_hand_column(columns, find_chosen(finder, FIELD_HAND, choice, next)));
        if (columns->hand_count == 0)
            break;
    }
    return HAND24_OK;
}

Status columns_refuse_missing(const BatchOptions *options, Field field, Error *error) {
    const char *choice = choice_for(options, field);
    if (choice)
        return BAD_INPUT(error, "there is no column '%s' for %s", choice, FIELDS[field].flag);
    return BAD_INPUT(error, "no column is named '%s' or the like; choose one with %s",
                     FIELDS[field].label, FIELDS[field].flag);
}

Status columns_find(Header header, const BatchOptions *options, Columns *columns, Error *error) {
    Finder finder = {header, options, columns, error};
    columns->answer = columns->target = columns->rules = (Column){.at = NO_COLUMN};
    columns->hand_count = 0;
    columns->in_doubt = false;
    columns->lacks = NO_FIELD;
    TRY(options->hand_column ? find_chosen_hand(&finder, text_of(options->hand_column))
                             : find_usual_hand(&finder));
    if (columns->hand_count == 0)
        return refuse_lacking(&finder, FIELD_HAND);
    if (!options->target_fixed || options->target_last)
        TRY(find(&finder, FIELD_TARGET, false, &columns->target));
    /* Here any target will do, since it only shows that a row has one. */
    for (size_t i = 0;
         options->target_may_be_last && columns->target.at == NO_COLUMN && i < header.count; i++)
        if (is_usual_name(text_trim(header.names[i]), FIELD_TARGET))
            columns->target.at = i;
    if (!options->rules_fixed)
        TRY(find(&finder, FIELD_RULES, false, &columns->rules));
    return options->needs_answer ? find(&finder, FIELD_ANSWER, true, &columns->answer) : HAND24_OK;
}

/* The highest column number in a list of choices. `*all` is false if one is a name instead. */
static size_t highest_number(const char *list, bool *all) {
    uint64_t highest = 0, number;
    *all = list != NULL;
    for (Text rest = text_if_any(list), choice, first; text_split(&rest, ',', &choice);) {
        bool is_number = text_split(&choice, '.', &first) && is_column_number(first, &number);
        highest = is_number && number > highest ? number : highest;
        *all &= is_number;
    }
    return (size_t)highest;
}

bool columns_are_numbered(const BatchOptions *options) {
    bool all;
    highest_number(options->hand_column, &all);
    return all;
}

size_t columns_needed(const BatchOptions *options) {
    const char *lists[] = {options->hand_column, options->answer_column, options->target_column,
                           options->keep};
    size_t needed = 0;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        size_t highest = highest_number(lists[i], &(bool){0});
        needed = highest > needed ? highest : needed;
    }
    return needed;
}

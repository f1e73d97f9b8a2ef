#include "sqlite/key_columns.h"

#include "base/memory.h"
#include "sqlite/comparisons.h"
#include "sqlite/sql_parts.h"

typedef struct {
    Comparing comparing;
    size_t select; /* the latest that has been worked out */
    uint64_t fed_by;
} Finder;

static size_t first_use_in(const Mentions *mentions, size_t select) {
    for (size_t i = 0; i < mentions->use_count; i++)
        if (mentions->text.tokens[mentions->uses[i]].select == select)
            return mentions->uses[i];
    return 0;
}

/* A bit for each use that a SELECT reads through a subquery or a WITH. */
static uint64_t uses_feeding(Finder *finder, size_t select) {
    const Mentions *mentions = finder->comparing.mentions;
    if (finder->select != select) {
        finder->select = select;
        finder->fed_by = 0;
        for (size_t i = 0; i < mentions->use_count; i++)
            finder->fed_by |= (uint64_t)sql_feeds(&mentions->text, mentions->uses[i], select)
                              << i % 64;
    }
    return finder->fed_by;
}

static uint64_t uses_in(const Mentions *mentions, size_t select) {
    uint64_t uses = 0;
    for (size_t i = 0; i < mentions->use_count; i++)
        uses |= (uint64_t)(mentions->text.tokens[mentions->uses[i]].select == select) << i % 64;
    return uses;
}

static Mention find_owner(Finder *finder, Key key, size_t at) {
    const Mentions *mentions = finder->comparing.mentions;
    const SqlText *text = &mentions->text;
    Mention column = {key, text->tokens[at].select, .is_qualified = SQL_IS(text, at - 1, ".")};
    column.use = column.is_qualified
                     ? sql_resolve(text, mentions->uses, mentions->use_count, at - 2)
                     : first_use_in(mentions, column.select);
    bool is_joined_by_name =
        SQL_IS(text, at, "natural") || SQL_IS(text, text->tokens[at].opener - 1, "using");
    if (!column.use || is_joined_by_name) /* then it is a column of each table */
        column.fed_by = uses_feeding(finder, column.select);
    for (size_t select = column.select; !column.use && !column.fed_by && !is_joined_by_name;) {
        size_t bracket = text->tokens[select].opener;
        if (sql_stands_for_table(text, bracket) || !(select = text->tokens[bracket].select))
            break;
        column.fed_by =
            uses_feeding(finder, select) | (column.is_qualified ? 0 : uses_in(mentions, select));
        column.around = column.fed_by ? select : 0;
    }
    return column;
}

/* A subquery drops no rows of the tables around it, nor an outer join of those that it keeps. */
static bool may_filter(const Mentions *mentions, size_t at, Mention *column) {
    const SqlText *text = &mentions->text;
    size_t join = sql_join_of(text, at);
    if (!column->use)
        return !column->around;
    if (text->tokens[column->use].select != column->select || sql_join_is(text, join, "right"))
        return false;
    if (!sql_join_is(text, join, "left"))
        return true;
    if (SQL_IS(text, sql_clause_of(text, at), "on") && !column->is_qualified &&
        mentions_use(mentions, join + 1)) {
        column->use = join + 1;
        column->is_qualified = true;
    }
    return column->is_qualified && column->use == join + 1;
}

static void read_column(Finder *finder, Key key, size_t at, bool is_alias) {
    Comparing *comparing = &finder->comparing;
    comparing->column = find_owner(finder, key, at);
    comparing->written = (SqlPart){at - (comparing->column.is_qualified ? 2 : 0), at + 1};
    /* Another table may have a column of the alias's name, so no table grows for that. */
    comparing->column.is_filter =
        !is_alias && may_filter(comparing->mentions, at, &comparing->column);
    comparison_read(comparing);
}

/* The other name of a result column, as in `target AS goal` or `WITH t (goal) AS`; or 0. */
static size_t alias_of(const SqlText *text, SqlPart column) {
    size_t select = text->tokens[column.from].group;
    if (!SQL_IS(text, select, "select") ||
        !SQL_IS(text, column.from - 1, "select", "distinct", ","))
        return 0;
    size_t name = sql_name_given_to(text, text->tokens[select].opener);
    if (name && SQL_IS(text, name + 1, "(") && SQL_IS(text, column.to, ",", "as", "from"))
        return sql_item(text, name + 1, sql_place(text, select, column.from)).from;
    return SQL_IS(text, column.to, "as") ? column.to + 1 : 0;
}

static bool is_column(const SqlText *text, size_t at) {
    return !SQL_IS(text, at + 1, ".", "(");
}

/* Whether something else gets the key's name here, by AS or in the head of a WITH. */
static bool is_given_as_name(const SqlText *text, size_t at) {
    size_t end = text->tokens[text->tokens[at].opener].partner;
    if (SQL_IS(text, end + 1, "as") && SQL_IS(text, end + 2, "(", "materialized", "not"))
        return SQL_IS(text, at - 1, "(", ",");
    return SQL_IS(text, text->tokens[at].group, "select") &&
           sql_operand_to(text, at + 1).from == at && !sql_starts_term(text, at) &&
           !sql_same_name(text, at - 2, at);
}

static void read_key(Finder *finder, Key key, size_t at) {
    Comparing *comparing = &finder->comparing;
    const SqlText *text = comparing->text;
    comparing->mentions->renamed_keys |= (unsigned)is_given_as_name(text, at) << key;
    read_column(finder, key, at, false);
    size_t alias = comparing->column.use || (comparing->column.fed_by && !comparing->column.around)
                       ? alias_of(text, comparing->written)
                       : 0;
    for (size_t later = at + 1; alias && !sql_names(text, alias, KEY_NAMES) && later < text->count;
         later++)
        if (later != alias && sql_same_name(text, later, alias) && is_column(text, later))
            read_column(finder, key, later, true);
}

static bool pins(const Mentions *mentions, const Mention *mention, size_t use) {
    return mention->is_filter && !mention_is_open(mention) &&
           mention_is_about(mentions, mention, use);
}

/* Gives one use of a table the constants that hold for another, unless it has its own. */
static Status pass_on(Mentions *mentions, Key key, size_t from, size_t to, Error *error) {
    size_t count = mentions->count;
    for (size_t i = 0; i < count; i++)
        if (mentions->items[i].key == key && pins(mentions, &mentions->items[i], to))
            return HAND24_OK;
    for (size_t i = 0; i < count; i++) {
        Mention copy = mentions->items[i];
        if (copy.key != key || !pins(mentions, &copy, from))
            continue;
        if (!RESERVE(mentions->items, mentions->capacity, mentions->count + 1))
            return NO_MEMORY(error);
        copy.use = to;
        copy.select = mentions->text.tokens[to].select;
        copy.is_qualified = true;
        mentions->items[mentions->count++] = copy;
    }
    return HAND24_OK;
}

/* With a hand goes its size. */
static Status pass_along(Mentions *mentions, Key key, size_t from, size_t to, Error *error) {
    if (!mentions_use(mentions, from) || !mentions_use(mentions, to))
        return HAND24_OK;
    TRY(pass_on(mentions, key, from, to, error));
    return key == KEY_HAND ? pass_on(mentions, KEY_SIZE, from, to, error) : HAND24_OK;
}

static Status pass_along_link(Mentions *mentions, const Link *link, Error *error) {
    const SqlText *text = &mentions->text;
    const Mention *column = &link->column;
    size_t join = sql_join_of(text, link->written.from);
    if (link->kind == LINK_JOINS && SQL_IS(text, link->written.from - 1, "(", ",")) {
        if (!sql_join_is(text, join, "right"))
            TRY(pass_along(mentions, column->key, column->use, join + 1, error));
        return sql_join_is(text, join, "left")
                   ? HAND24_OK
                   : pass_along(mentions, column->key, join + 1, column->use, error);
    }
    if (link->kind != LINK_EQUALS || link->rows.from || !column->is_filter ||
        !column->is_qualified || !link_joins_keys(text, link) ||
        link->operand.to - link->operand.from == 1)
        return HAND24_OK;
    return pass_along(mentions, column->key,
                      sql_resolve(text, mentions->uses, mentions->use_count, link->operand.from),
                      column->use, error);
}

Status mentions_read(sqlite3 *db, const char *sql, Mentions *mentions, Error *error) {
    const SqlText *text = &mentions->text;
    TRY(mentions_start(sql, mentions, error));
    Finder finder = {.comparing = {db, mentions, text, .error = error}};
    for (size_t at = 1; at < text->count; at++) {
        for (Key key = KEY_RULES; key < KEY_COUNT; key++) {
            if (SQL_IS(text, at, "natural"))
                read_column(&finder, key, at, false);
            else if (sql_names(text, at, WORDS(KEY_NAMES[key])) && is_column(text, at))
                read_key(&finder, key, at);
        }
        TRY(finder.comparing.status);
    }
    for (size_t known = 0; known < mentions->count;) {
        known = mentions->count;
        for (size_t i = 0; i < mentions->link_count; i++)
            TRY(pass_along_link(mentions, &mentions->links[i], error));
    }
    return HAND24_OK;
}

#include "sqlite/virtual_table.h"

#include "base/hash.h"
#include "sqlite/index.h"
#include "sqlite/lookups.h"

enum { NO_COLUMN = -2, NOT_YET_KNOWN = -1, ABSENT = -2 };

typedef struct {
    sqlite3_vtab base;
    Module module;
    int first_argument; /* its column */
    int argument_count;
} VirtualTable;

/* With NULL for the name, it counts them. */
static int find_column(const TableKind *kind, const char *name) {
    int column = 0;
    for (Text rest = text_of(kind->columns), definition, word; text_split(&rest, ',', &definition);
         column++) {
        definition = text_trim(definition);
        if (name && text_split(&definition, ' ', &word) && text_is(word, name))
            return column;
    }
    return name ? NO_COLUMN : column;
}

/* Of a table with no arguments. */
static Excerpt column_name(const TableKind *kind, int column) {
    int visible = find_column(kind, NULL);
    Text rest = text_of(column < visible ? kind->columns : kind->hidden), definition = {0},
         name = {0};
    for (column -= column < visible ? 0 : visible; column >= 0; column--)
        text_split(&rest, ',', &definition);
    definition = text_trim(definition);
    text_split(&definition, ' ', &name);
    return text_excerpt(name);
}

static int connect(sqlite3 *db, void *shared, int count, const char *const *arguments,
                   sqlite3_vtab **made, char **message) {
    (void)count, (void)arguments, (void)message;
    const Module *module = shared;
    const TableKind *kind = module->kind;
    Buffer schema = {0};
    int taken = 0;
    BUFFER_ADD(&schema, "CREATE TABLE x (", kind->columns);
    for (; taken < MAX_ARGUMENTS && kind->arguments[taken].name; taken++)
        BUFFER_ADD(&schema, ", ", kind->arguments[taken].name, " HIDDEN");
    BUFFER_ADD(&schema, kind->hidden ? ", " : "", kind->hidden ? kind->hidden : "", ")");
    int code = sqlite3_declare_vtab(db, schema.text);
    VirtualTable *table = code == SQLITE_OK ? malloc(sizeof *table) : NULL;
    if (!table)
        return code == SQLITE_OK ? SQLITE_NOMEM : code;
    sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
    *table = (VirtualTable){.module = *module, find_column(kind, NULL), taken};
    *made = &table->base;
    return SQLITE_OK;
}

static int disconnect(sqlite3_vtab *table) {
    free(table);
    return SQLITE_OK;
}

static Key key_of(int input) {
    return input < LOWER_BOUND_INPUT ? (Key)(input - FIRST_KEY_INPUT) : KEY_TARGET;
}

static bool compares_as(int input, int op) {
    if (input == LOWER_BOUND_INPUT)
        return op == SQLITE_INDEX_CONSTRAINT_GE || op == SQLITE_INDEX_CONSTRAINT_GT;
    if (input == UPPER_BOUND_INPUT)
        return op == SQLITE_INDEX_CONSTRAINT_LE || op == SQLITE_INDEX_CONSTRAINT_LT;
    return op == SQLITE_INDEX_CONSTRAINT_EQ;
}

static bool is_binary(sqlite3_index_info *plan, int constraint) {
    return sqlite3_stricmp(sqlite3_vtab_collation(plan, constraint), "BINARY") == 0;
}

/* The constraint that gives the input a value, by this column. */
static int find_constraint(sqlite3_index_info *plan, int input, int column,
                           bool takes_any_collation) {
    int found = ABSENT;
    for (int i = 0; i < plan->nConstraint && found < 0; i++)
        if (plan->aConstraint[i].iColumn == column && compares_as(input, plan->aConstraint[i].op) &&
            !plan->aConstraintUsage[i].argvIndex && (takes_any_collation || is_binary(plan, i)))
            found = plan->aConstraint[i].usable ? i : NOT_YET_KNOWN;
    return found;
}

/* `idxNum` has bits for the inputs that are given, for strict bounds, and for lacking arguments. */
enum { FIRST_STRICT_BIT = MAX_INPUTS, FIRST_LACKING_BIT = FIRST_STRICT_BIT + 2 };

static void use_constraint(sqlite3_index_info *plan, int input, int constraint) {
    int op = plan->aConstraint[constraint].op;
    plan->idxNum |= 1 << input;
    if (op == SQLITE_INDEX_CONSTRAINT_GT || op == SQLITE_INDEX_CONSTRAINT_LT)
        plan->idxNum |= 1 << (FIRST_STRICT_BIT + input - LOWER_BOUND_INPUT);
    plan->aConstraintUsage[constraint].argvIndex =
        __builtin_popcount((unsigned)plan->idxNum % (1U << MAX_INPUTS));
}

/*
 * SQLite keeps quiet about an argument that comes from a table on the right of a CROSS JOIN. All
 * that shows is that the query reads its column, to compare it later.
 */
static int plan_arguments(const VirtualTable *table, sqlite3_index_info *plan) {
    const TableKind *kind = table->module.kind;
    for (int i = 0; i < table->argument_count; i++) {
        const Argument *argument = &kind->arguments[i];
        int column = table->first_argument + i, found = find_constraint(plan, i, column, true);
        if (found >= 0)
            plan->aConstraintUsage[found].omit = true;
        else if (found == ABSENT && argument->alias)
            found = find_constraint(plan, i, find_column(kind, argument->alias), false);
        if (found == NOT_YET_KNOWN)
            return SQLITE_CONSTRAINT;
        if (found >= 0)
            use_constraint(plan, i, found);
        else if (!argument->is_optional || plan->colUsed >> column & 1)
            plan->idxNum |= 1 << (FIRST_LACKING_BIT + i);
    }
    return SQLITE_OK;
}

/* Returns the share of the rows that are left. It wants each value of a join, so as to check it. */
static double plan_keys(const TableKind *kind, sqlite3_index_info *plan, bool *misses_join) {
    static const double DIVIDES[MAX_INPUTS - FIRST_KEY_INPUT] = {3, 10, 3, 1e4, 2, 2};
    double share = 1;
    for (int input = FIRST_KEY_INPUT; input < MAX_INPUTS; input++) {
        int found =
            find_constraint(plan, input, find_column(kind, KEY_NAMES[key_of(input)]), false);
        *misses_join |= found == NOT_YET_KNOWN && input < LOWER_BOUND_INPUT;
        if (found >= 0) {
            use_constraint(plan, input, found);
            plan->aConstraintUsage[found].omit = true;
            share /= DIVIDES[input - FIRST_KEY_INPUT];
        }
    }
    return share;
}

/* For IN, SQLite would start the table again with each value. Before 3.38 it cannot say which is
 * which. */
static bool may_be_join(sqlite3_index_info *plan, int constraint) {
#if SQLITE_VERSION_NUMBER >= 3038000
    return sqlite3_libversion_number() >= 3038000 && !sqlite3_vtab_in(plan, constraint, -1) &&
           sqlite3_vtab_rhs_value(plan, constraint, &(sqlite3_value *){NULL}) == SQLITE_NOTFOUND;
#else
    (void)plan, (void)constraint;
    return false;
#endif
}

static void plan_matches(const TableKind *kind, sqlite3_index_info *plan, Buffer *columns) {
    int given = __builtin_popcount((unsigned)plan->idxNum % (1U << MAX_INPUTS));
    for (int i = 0; i < plan->nConstraint && columns->length < sizeof columns->text / 2; i++) {
        const struct sqlite3_index_constraint *constraint = &plan->aConstraint[i];
        if (constraint->usable && constraint->op == SQLITE_INDEX_CONSTRAINT_EQ &&
            constraint->iColumn >= KEY_COUNT && is_binary(plan, i) && may_be_join(plan, i)) {
            buffer_add_item(columns, ",", column_name(kind, constraint->iColumn).text);
            plan->aConstraintUsage[i].argvIndex = ++given;
        }
    }
}

static int choose_plan(sqlite3_vtab *base, sqlite3_index_info *plan) {
    const VirtualTable *table = (const VirtualTable *)base;
    const TableKind *kind = table->module.kind;
    Session *session = table->module.session;
    if (plan_arguments(table, plan) != SQLITE_OK)
        return SQLITE_CONSTRAINT;
    bool misses_join = false;
    double rows = kind->rows * (plan->idxNum >> FIRST_LACKING_BIT ? 1e12 : 1);
    if (kind->has_cover && !table->module.subject)
        rows *= plan_keys(kind, plan, &misses_join);
    if (kind->has_cover && kind->covering.way == COVER_GROWS)
        session->asked_keys |= 1U << KEY_RULES | 1U << KEY_SIZE |
                               (unsigned)!kind->covering.has_every_target << KEY_TARGET;
    Buffer note = {0};
    if (kind->has_index)
        plan_matches(kind, plan, &note);
    else if (plan->nOrderBy > 0 && kind->can_order)
        plan->orderByConsumed = kind->can_order(session, plan, &note);
    if (plan->orderByConsumed || (kind->has_index && note.length > 0)) {
        plan->needToFreeIdxStr = true;
        if (!(plan->idxStr = sqlite3_mprintf("%s", note.text)))
            return SQLITE_NOMEM;
    }
    /* The index gains little on paper, since SQLite's own on a table of the user's is better. */
    plan->estimatedCost =
        (rows + 10) * (misses_join ? 1e9 : 1) * (kind->has_index && plan->idxStr ? 0.5 : 1);
    plan->estimatedRows = rows < 1e15 ? (int64_t)rows + 1 : INT64_MAX;
    return SQLITE_OK;
}

static int open_cursor(sqlite3_vtab *base, sqlite3_vtab_cursor **opened) {
    const Module *module = &((const VirtualTable *)base)->module;
    Cursor *cursor = calloc(1, sizeof *cursor);
    if (!cursor || !(cursor->state = calloc(1, module->kind->state_size))) {
        free(cursor);
        return SQLITE_NOMEM;
    }
    cursor->module = module;
    module->session->cursors++;
    *opened = &cursor->base;
    return SQLITE_OK;
}

static void forget_inputs(Cursor *cursor) {
    for (int i = 0; i < MAX_INPUTS; i++) {
        sqlite3_value_free(cursor->inputs[i]);
        cursor->inputs[i] = NULL;
    }
}

static int close_cursor(sqlite3_vtab_cursor *base) {
    Cursor *cursor = (Cursor *)base;
    forget_inputs(cursor);
    if (cursor->module->kind->release)
        cursor->module->kind->release(cursor->state);
    reading_release(cursor->reading);
    /* A subquery opens its new cursor before it closes the old one. */
    if (--cursor->module->session->cursors == 0)
        cursor->module->session->run = (Run){0};
    free(cursor->state);
    free(cursor);
    return SQLITE_OK;
}

static Error *error_of(const Cursor *cursor) {
    return &cursor->module->session->error;
}

__attribute__((cold)) static int failure_code(const Cursor *cursor, Status status) {
    if (status == HAND24_NO_MEMORY || status == HAND24_STOPPED)
        return status == HAND24_STOPPED ? SQLITE_INTERRUPT : SQLITE_NOMEM;
    sqlite3_vtab *table = cursor->base.pVtab;
    cursor->module->session->status = status;
    sqlite3_free(table->zErrMsg);
    const char *name = cursor->module->subject ? "hands" : cursor->module->name;
    table->zErrMsg = sqlite3_mprintf("%s: %s", name, error_of(cursor)->message);
    return SQLITE_ERROR;
}

static inline int as_code(const Cursor *cursor, Status status) {
    return status == HAND24_OK ? SQLITE_OK : failure_code(cursor, status);
}

/* To read an optional argument that was not given is no fault. */
static Status refuse_lacking(const Cursor *cursor, unsigned lacking, Error *error) {
    const TableKind *kind = cursor->module->kind;
    for (; lacking; lacking &= lacking - 1) {
        const Argument *argument = &kind->arguments[__builtin_ctz(lacking)];
        if (!argument->is_optional ||
            !sql_only_reads(&cursor->reading->mentions.text, argument->name))
            return BAD_INPUT(error,
                             "call it as %s(%s), and put the tables that give its arguments "
                             "before it in a CROSS JOIN",
                             kind->name, kind->usage);
    }
    return HAND24_OK;
}

static Status begin(Cursor *cursor, unsigned given, sqlite3_value **values, sqlite3_value **end,
                    Error *error) {
    const Module *module = cursor->module;
    const TableKind *kind = module->kind;
    forget_inputs(cursor);
    cursor->has_row = false;
    for (size_t i = 0; i < COUNT_OF(cursor->is_strict); i++)
        cursor->is_strict[i] = given >> (FIRST_STRICT_BIT + i) & 1;
    TRY(session_engine(module->session, &cursor->engine, error));
    if (!cursor->reading && (kind->has_cover || given >> FIRST_LACKING_BIT))
        TRY(session_reading(module->session, module->name, &cursor->reading, error));
    TRY(refuse_lacking(cursor, given >> FIRST_LACKING_BIT, error));
    if (!cursor->table && kind->has_cover) {
        Covering covering = kind->covering;
        covering.table = module->name;
        covering.has_hand = find_column(kind, "hand") != NO_COLUMN;
        TRY(session_table(module->session, cursor->reading, covering, module->asked, &cursor->table,
                          error));
    }
    for (int i = 0; i < MAX_INPUTS; i++)
        if (given >> i & 1 &&
            !(cursor->inputs[i] = i < FIRST_KEY_INPUT ? sqlite3_value_dup(*values++)
                                                      : copy_to_compare(*values++, key_of(i))))
            return NO_MEMORY(error);
    for (cursor->matched = 0; values < end; values++) {
        if (sqlite3_value_type(*values) == SQLITE_NULL)
            return HAND24_OK;
        TRY(index_hash(*values, &cursor->matched, error));
    }
    if (any_is_null(cursor->inputs, MAX_INPUTS))
        return HAND24_OK;
    if (cursor->table)
        TRY(lookups_before(cursor, error));
    TRY(kind->start(cursor, error));
    return cursor->has_row || !cursor->table ? HAND24_OK : lookups_after_none(cursor, error);
}

static int start(sqlite3_vtab_cursor *base, int given, const char *note, int count,
                 sqlite3_value **values) {
    Cursor *cursor = (Cursor *)base;
    cursor->note = note;
    return as_code(cursor,
                   begin(cursor, (unsigned)given, values, values + count, error_of(cursor)));
}

static int next(sqlite3_vtab_cursor *base) {
    Cursor *cursor = (Cursor *)base;
    return as_code(cursor, cursor->module->kind->next(cursor, error_of(cursor)));
}

static int is_at_end(sqlite3_vtab_cursor *base) {
    return !((Cursor *)base)->has_row;
}

static int column(sqlite3_vtab_cursor *base, sqlite3_context *cell, int index) {
    Cursor *cursor = (Cursor *)base;
    const VirtualTable *table = (const VirtualTable *)base->pVtab;
    int argument = index - table->first_argument;
    if (argument >= 0 && argument < table->argument_count) {
        if (cursor->inputs[argument])
            sqlite3_result_value(cell, cursor->inputs[argument]);
        return SQLITE_OK;
    }
    index -= argument < 0 ? 0 : table->argument_count;
    return as_code(cursor, table->module.kind->column(cursor, cell, index, error_of(cursor)));
}

/* The arguments count as they were written, since their columns show them so. */
static int row_id(sqlite3_vtab_cursor *base, sqlite3_int64 *id) {
    Cursor *cursor = (Cursor *)base;
    uint64_t hash = 0;
    for (int i = 0; i < ((const VirtualTable *)base->pVtab)->argument_count; i++) {
        Text text;
        if (argument_text(cursor->inputs[i], &text, NULL) != HAND24_OK)
            return SQLITE_NOMEM;
        hash = hash_bytes(text.bytes, text.length, hash);
    }
    hash += cursor->module->kind->row_id(cursor);
    *id = (sqlite3_int64)hash;
    return SQLITE_OK;
}

static void release_module(void *module) {
    session_release(((Module *)module)->session);
    free(module);
}

int register_table(Module module) {
    static const sqlite3_module METHODS = {.xCreate = connect,
                                           .xConnect = connect,
                                           .xBestIndex = choose_plan,
                                           .xDisconnect = disconnect,
                                           .xDestroy = disconnect,
                                           .xOpen = open_cursor,
                                           .xClose = close_cursor,
                                           .xFilter = start,
                                           .xNext = next,
                                           .xEof = is_at_end,
                                           .xColumn = column,
                                           .xRowid = row_id};
    Module *kept = malloc(sizeof *kept);
    if (!kept)
        return SQLITE_NOMEM;
    *kept = module;
    kept->name = module.name ? module.name : module.kind->name;
    return sqlite3_create_module_v2(session_share(module.session)->db, kept->name, &METHODS, kept,
                                    release_module);
}

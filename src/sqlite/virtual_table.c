#include "sqlite/virtual_table.h"

typedef struct {
    Session *session;
    const TableKind *kind;
} Module;

typedef struct {
    sqlite3_vtab base;
    sqlite3 *db;
    Module module;
} VirtualTable;

static const TableKind *kind_of(const sqlite3_vtab *table) {
    return ((const VirtualTable *)table)->module.kind;
}

static int connect(sqlite3 *db, void *module, int count, const char *const *arguments,
                   sqlite3_vtab **made, char **message) {
    (void)count, (void)arguments, (void)message;
    char *schema = sqlite3_mprintf("CREATE TABLE x (%s)", ((Module *)module)->kind->columns);
    int code = schema ? sqlite3_declare_vtab(db, schema) : SQLITE_NOMEM;
    sqlite3_free(schema);
    VirtualTable *table = code == SQLITE_OK ? malloc(sizeof *table) : NULL;
    if (!table)
        return code == SQLITE_OK ? SQLITE_NOMEM : code;
    sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
    *table = (VirtualTable){.db = db, .module = *(Module *)module};
    *made = &table->base;
    return SQLITE_OK;
}

static int disconnect(sqlite3_vtab *table) {
    free(table);
    return SQLITE_OK;
}

enum { ABSENT = -2, NOT_YET_KNOWN = -1 };

static bool is_argument(const Input *input) {
    return input->role == REQUIRED_ARGUMENT || input->role == OPTIONAL_ARGUMENT;
}

static bool compares_as(const Input *input, int op) {
    if (input->role == LOWER_BOUND)
        return op == SQLITE_INDEX_CONSTRAINT_GE || op == SQLITE_INDEX_CONSTRAINT_GT;
    if (input->role == UPPER_BOUND)
        return op == SQLITE_INDEX_CONSTRAINT_LE || op == SQLITE_INDEX_CONSTRAINT_LT;
    return op == SQLITE_INDEX_CONSTRAINT_EQ;
}

/* The constraint that gives the input a value, by this column. */
static int find_constraint(sqlite3_index_info *plan, const Input *input, int column) {
    bool takes_any_collation = is_argument(input) && column == input->column;
    int found = ABSENT;
    for (int i = 0; i < plan->nConstraint && found < 0; i++)
        if (plan->aConstraint[i].iColumn == column && compares_as(input, plan->aConstraint[i].op) &&
            (takes_any_collation ||
             sqlite3_stricmp(sqlite3_vtab_collation(plan, i), "BINARY") == 0))
            found = plan->aConstraint[i].usable ? i : NOT_YET_KNOWN;
    return found;
}

/*
 * SQLite keeps quiet about an argument that comes from a table on the right of a CROSS JOIN. All
 * that shows is that the query reads its column, to compare it later.
 */
static bool must_be_given(const Input *input, const sqlite3_index_info *plan) {
    return input->role == REQUIRED_ARGUMENT ||
           (input->role == OPTIONAL_ARGUMENT && plan->colUsed >> input->column & 1);
}

/* `idxNum` has a bit for each input that is given, and one more if an argument is lacking. */
enum { LACKS_ARGUMENT = 1 << MAX_INPUTS };

static int choose_plan(sqlite3_vtab *table, sqlite3_index_info *plan) {
    const TableKind *kind = kind_of(table);
    double rows = kind->rows;
    int given = 0;
    for (int i = 0; i < MAX_INPUTS && kind->inputs[i].role; i++) {
        const Input *input = &kind->inputs[i];
        int found = find_constraint(plan, input, input->column);
        bool by_alias = found == ABSENT && input->alias != NO_ALIAS;
        found = by_alias ? find_constraint(plan, input, input->alias) : found;
        if (found == NOT_YET_KNOWN && is_argument(input))
            return SQLITE_CONSTRAINT;
        if (found < 0) {
            rows *= must_be_given(input, plan) ? 1e12 : 1;
            plan->idxNum |= must_be_given(input, plan) ? LACKS_ARGUMENT : 0;
            continue;
        }
        plan->aConstraintUsage[found].argvIndex = ++given;
        plan->aConstraintUsage[found].omit = is_argument(input) && !by_alias;
        plan->idxNum |= 1 << i;
        rows /= input->divides;
    }
    Buffer order = {0};
    if (plan->nOrderBy > 0 && kind->can_order && kind->can_order(plan, &order)) {
        plan->idxStr = sqlite3_mprintf("%s", order.text);
        plan->orderByConsumed = plan->needToFreeIdxStr = plan->idxStr != NULL;
    }
    plan->estimatedCost = rows + 10;
    plan->estimatedRows = rows < 1e15 ? (int64_t)rows + 1 : INT64_MAX;
    return SQLITE_OK;
}

static int open_cursor(sqlite3_vtab *base, sqlite3_vtab_cursor **opened) {
    const VirtualTable *table = (const VirtualTable *)base;
    Cursor *cursor = calloc(1, sizeof *cursor);
    if (!cursor || !(cursor->state = calloc(1, kind_of(base)->state_size))) {
        free(cursor);
        return SQLITE_NOMEM;
    }
    cursor->db = table->db;
    cursor->engine = table->module.session->engine;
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
    if (kind_of(base->pVtab)->release)
        kind_of(base->pVtab)->release(cursor->state);
    free(cursor->state);
    free(cursor);
    return SQLITE_OK;
}

static int arrive(Cursor *cursor, int code) {
    sqlite3_vtab *table = cursor->base.pVtab;
    cursor->code = code;
    if (code == SQLITE_ROW || code == SQLITE_DONE)
        return SQLITE_OK;
    if (code == SQLITE_ERROR) {
        sqlite3_free(table->zErrMsg);
        table->zErrMsg = sqlite3_mprintf("%s: %s", kind_of(table)->name, cursor->error.message);
    }
    return code;
}

static int start(sqlite3_vtab_cursor *base, int given, const char *order, int count,
                 sqlite3_value **values) {
    (void)count;
    Cursor *cursor = (Cursor *)base;
    cursor->order = order;
    const TableKind *kind = kind_of(base->pVtab);
    forget_inputs(cursor);
    if (given & LACKS_ARGUMENT) {
        error_set(&cursor->error,
                  "call it as %s(%s), and put the tables that give its arguments before it in a "
                  "CROSS JOIN",
                  kind->name, kind->usage);
        return arrive(cursor, SQLITE_ERROR);
    }
    for (int i = 0; i < MAX_INPUTS; i++)
        if (given >> i & 1 && !(cursor->inputs[i] = sqlite3_value_dup(*values++)))
            return SQLITE_NOMEM;
    return arrive(cursor,
                  any_is_null(cursor->inputs, MAX_INPUTS) ? SQLITE_DONE : kind->start(cursor));
}

static int next(sqlite3_vtab_cursor *base) {
    return arrive((Cursor *)base, kind_of(base->pVtab)->next((Cursor *)base));
}

static int is_at_end(sqlite3_vtab_cursor *base) {
    return ((Cursor *)base)->code != SQLITE_ROW;
}

static int column(sqlite3_vtab_cursor *base, sqlite3_context *cell, int index) {
    Cursor *cursor = (Cursor *)base;
    const TableKind *kind = kind_of(base->pVtab);
    for (int i = 0; i < MAX_INPUTS && is_argument(&kind->inputs[i]); i++) {
        if (kind->inputs[i].column == index) {
            if (cursor->inputs[i])
                sqlite3_result_value(cell, cursor->inputs[i]);
            return SQLITE_OK;
        }
    }
    /* Work that is left until its column is read can only run out of memory. */
    return kind->column(cursor, cell, index) == HAND24_OK ? SQLITE_OK : SQLITE_NOMEM;
}

static int row_id(sqlite3_vtab_cursor *base, sqlite3_int64 *id) {
    *id = (sqlite3_int64)((Cursor *)base)->row_id;
    return SQLITE_OK;
}

/* Anything but a number is left to SQLite, whose rules for comparing are its own. */
Span cursor_targets(const Cursor *cursor, int first) {
    enum { EQUAL, LOWER, UPPER };
    Span span = STORED_SPAN;
    for (int input = EQUAL; input <= UPPER; input++) {
        sqlite3_value *value = cursor->inputs[first + input];
        int type = value ? sqlite3_value_type(value) : SQLITE_NULL;
        if (type != SQLITE_INTEGER && type != SQLITE_FLOAT)
            continue;
        double bound = sqlite3_value_double(value);
        int32_t whole = bound < 0                            ? 0
                        : bound > (double)STORED_TARGETS + 1 ? STORED_TARGETS + 1
                                                             : (int32_t)bound;
        span.low = input != UPPER && whole > span.low ? whole : span.low;
        span.high = input != LOWER && whole < span.high ? whole : span.high;
    }
    return span;
}

static void release_module(void *module) {
    session_release(((Module *)module)->session);
    free(module);
}

int register_table(sqlite3 *db, Session *session, const TableKind *kind) {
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
    Module *module = malloc(sizeof *module);
    if (!module)
        return SQLITE_NOMEM;
    *module = (Module){session_share(session), kind};
    return sqlite3_create_module_v2(db, kind->name, &METHODS, module, release_module);
}

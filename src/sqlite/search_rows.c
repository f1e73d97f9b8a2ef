/* The tables that search one hand under any rules: hand24_find and hand24_targets. */
#include "sqlite/route.h"
#include "sqlite/tables.h"

static Status start_finding(Cursor *cursor, Error *error) {
    cursor->has_row = true;
    return find_for_arguments(cursor->module->session, cursor->inputs, cursor->state, error);
}

static Status end_finding(Cursor *cursor, Error *error) {
    (void)error;
    cursor->has_row = false;
    return HAND24_OK;
}

static Status give_finding(Cursor *cursor, sqlite3_context *cell, int column, Error *error) {
    (void)error;
    const FindResult *found = cursor->state;
    if (column == 0 && found->outcome != HAND24_UNKNOWN)
        sqlite3_result_int(cell, found->outcome == HAND24_FOUND);
    else if (found->outcome == HAND24_FOUND)
        give_text(cell, formula_text(&found->formula).text);
    return HAND24_OK;
}

static uint64_t only_row(const Cursor *cursor) {
    (void)cursor;
    return 0;
}

const TableKind FIND_TABLE = {
    .name = "hand24_find",
    .columns = "solvable INTEGER, example TEXT",
    PUZZLE_ARGUMENTS,
    .rows = 1,
    .state_size = sizeof(FindResult),
    .start = start_finding,
    .next = end_finding,
    .column = give_finding,
    .row_id = only_row,
};

typedef struct {
    uint64_t bits[TARGET_WORDS(HIGHEST_REACH)];
    Span span; /* it begins with the row's target */
} Targets;

static Status arrive_at_target(Cursor *cursor, int32_t from) {
    Targets *targets = cursor->state;
    targets->span.low = targets_next(targets->bits, from, targets->span.high, true);
    cursor->has_row = span_size(targets->span) > 0;
    return HAND24_OK;
}

static Status next_target(Cursor *cursor, Error *error) {
    (void)error;
    return arrive_at_target(cursor, ((Targets *)cursor->state)->span.low + 1);
}

/* Under extended rules the highest target decides whether the search ends, so no plan lowers it. */
static Status start_targets(Cursor *cursor, Error *error) {
    Targets *targets = cursor->state;
    Session *session = cursor->module->session;
    Question question;
    TRY(read_question_arguments(cursor->inputs[0], cursor->inputs[1], NULL, CARDS_ANY_RULES,
                                &question, error));
    Effort effort = session_effort(session);
    TRY(session_go_on(session,
                      engine_question_targets(cursor->engine, &question, cursor->highest, &effort,
                                              targets->bits, error),
                      error));
    targets->span = targets_wanted(cursor);
    return span_size(targets->span) > 0 ? arrive_at_target(cursor, targets->span.low) : HAND24_OK;
}

static uint64_t target_of(const Cursor *cursor) {
    return (uint64_t)((Targets *)cursor->state)->span.low;
}

static Status give_target(Cursor *cursor, sqlite3_context *cell, int column, Error *error) {
    (void)column, (void)error;
    sqlite3_result_int(cell, (int)target_of(cursor));
    return HAND24_OK;
}

const TableKind TARGETS_TABLE = {
    .name = "hand24_targets",
    .columns = "target INTEGER",
    .arguments = {{.name = "hand_argument"}, {"rules_argument", .is_optional = true}},
    .usage = "hand, rules",
    .rows = 500,
    .has_cover = true,
    .covering = {.has_every_target = true, .way = COVER_BY_ARGUMENTS},
    .state_size = sizeof(Targets),
    .start = start_targets,
    .next = next_target,
    .column = give_target,
    .row_id = target_of,
};

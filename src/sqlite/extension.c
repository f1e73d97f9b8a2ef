#include "sqlite/extension.h"

#include "check/judge.h"
#include "sqlite/tables.h"

SQLITE_EXTENSION_INIT1

enum { MOST_ARGUMENTS = 4 };

typedef Status Function(sqlite3_context *call, Engine *engine, sqlite3_value *const *arguments,
                        Error *error);

static Status key(sqlite3_context *call, Engine *engine, sqlite3_value *const *arguments,
                  Error *error) {
    (void)engine;
    Question question;
    char text[MAX_NUMBERS * FRACTION_TEXT_MAX];
    TRY(read_question_arguments(arguments[0], NULL, NULL, CARDS_LARGE, &question, error));
    sqlite3_result_text(call, text, (int)(cards_format(text, &question.cards, " ") - text),
                        SQLITE_TRANSIENT);
    return HAND24_OK;
}

static Status count(sqlite3_context *call, Engine *engine, sqlite3_value *const *arguments,
                    Error *error) {
    Puzzle puzzle;
    TRY(read_puzzle_arguments(arguments, &puzzle, error));
    Result result = {0};
    Status status = engine_answer(engine, &puzzle, 0, &result, error);
    sqlite3_result_int64(call, (int64_t)result.count);
    result_free(&result);
    return status;
}

static Status check(sqlite3_context *call, Engine *engine, sqlite3_value *const *arguments,
                    Error *error) {
    Question question;
    Text answer;
    Judgement judgement;
    TRY(read_question_arguments(arguments[0], arguments[2], arguments[3],
                                CARDS_LARGE | CARDS_ANY_RULES, &question, error));
    TRY(argument_text(arguments[1], &answer, error));
    TRY(judge_answer(engine, &question, answer, (JudgeOptions){0}, &judgement, error));
    sqlite3_result_text(call, verdict_name(judgement.verdict), -1, SQLITE_STATIC);
    return HAND24_OK;
}

/* As the command prints it, since NULL could not tell "unknown" from "no solution". */
static Status find(sqlite3_context *call, Engine *engine, sqlite3_value *const *arguments,
                   Error *error) {
    (void)engine;
    FindResult found;
    TRY(find_for_arguments(sqlite3_user_data(call), arguments, &found, error));
    give_text(call, found.outcome == HAND24_FOUND ? formula_text(&found.formula).text
                                                  : outcome_name(found.outcome));
    return HAND24_OK;
}

static void answer(Function *function, const char *name, sqlite3_context *call, int given,
                   sqlite3_value **values) {
    sqlite3_value *arguments[MOST_ARGUMENTS] = {0};
    for (int i = 0; i < given; i++)
        arguments[i] = values[i];
    if (any_is_null(arguments, given))
        return;
    Error error;
    Engine *engine;
    Status status = session_engine(sqlite3_user_data(call), &engine, &error);
    if (status == HAND24_OK)
        status = function(call, engine, arguments, &error);
    if (status == HAND24_NO_MEMORY) {
        sqlite3_result_error_nomem(call);
    } else if (status == HAND24_STOPPED) {
        sqlite3_result_error_code(call, SQLITE_INTERRUPT);
    } else if (status != HAND24_OK) {
        error_set(&error, "%s: %s", name, error.message);
        sqlite3_result_error(call, error.message, -1);
    }
}

#define SQL_FUNCTION(name)                                                                         \
    static void sql_##name(sqlite3_context *call, int given, sqlite3_value **values) {             \
        answer(name, "hand24_" #name, call, given, values);                                        \
    }

SQL_FUNCTION(key)
SQL_FUNCTION(count)
SQL_FUNCTION(check)
SQL_FUNCTION(find)

static int register_functions(Session *session) {
    static const struct {
        const char *name;
        int least, most;
        void (*call)(sqlite3_context *, int, sqlite3_value **);
    } FUNCTIONS[] = {{"hand24_key", 1, 1, sql_key},
                     {"hand24_count", 1, 3, sql_count},
                     {"hand24_find", 1, 3, sql_find},
                     {"hand24_check", 2, MOST_ARGUMENTS, sql_check}};
    int code = SQLITE_OK;
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        for (int given = FUNCTIONS[i].least; code == SQLITE_OK && given <= FUNCTIONS[i].most;
             given++)
            code = sqlite3_create_function_v2(session->db, FUNCTIONS[i].name, given,
                                              SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS,
                                              session_share(session), FUNCTIONS[i].call, NULL, NULL,
                                              session_release);
    return code;
}

int extension_register(Session *session) {
    static const TableKind *const KINDS[] = {&SOLVE_TABLE, &FIND_TABLE, &TARGETS_TABLE,
                                             &DECK_HANDS_TABLE, &DECK_REACH_TABLE};
    int code = register_functions(session);
    for (size_t i = 0; code == SQLITE_OK && i < COUNT_OF(KINDS); i++)
        code = register_table((Module){KINDS[i], .session = session});
    return code == SQLITE_OK
               ? register_table((Module){&SOLUTIONS_TABLE, "hand24_solutions", .session = session})
               : code;
}

#ifdef HAND24_LOADABLE
/* The generic name, as older SQLites drop digits from the one they derive from a file's. */
__attribute__((visibility("default"))) int sqlite3_extension_init(sqlite3 *db, char **message,
                                                                  const sqlite3_api_routines *api) {
    SQLITE_EXTENSION_INIT2(api);
    if (sqlite3_libversion_number() < 3031000) {
        *message = sqlite3_mprintf("hand24 needs SQLite 3.31 or later");
        return SQLITE_ERROR;
    }
    Session *session = session_new(db, NULL);
    if (!session)
        return SQLITE_NOMEM;
    int code = extension_register(session);
    session_release(session);
    return code;
}
#endif

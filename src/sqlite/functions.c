/* hand24_key, hand24_count and hand24_check. */
#include "sqlite/session.h"

#include "check/judge.h"

enum { MOST_ARGUMENTS = 4 };

typedef Status Function(sqlite3_context *call, Engine *engine, sqlite3_value *const *arguments,
                        Error *error);

static Status key(sqlite3_context *call, Engine *engine, sqlite3_value *const *arguments,
                  Error *error) {
    (void)engine;
    Cards cards = {0};
    char text[MAX_NUMBERS * FRACTION_TEXT_MAX];
    TRY(read_hand_argument(arguments[0], CARDS_LARGE, &cards, error));
    sqlite3_result_text(call, text, (int)(cards_format(text, &cards, " ") - text),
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
    TRY(read_game_arguments(arguments[2], arguments[3], CARDS_LARGE, &question, error));
    TRY(read_hand_argument(arguments[0], CARDS_LARGE, &question.cards, error));
    TRY(argument_text(arguments[1], &answer, error));
    TRY(judge_answer(engine, &question, answer, (JudgeOptions){0}, &judgement, error));
    sqlite3_result_text(call, verdict_name(judgement.verdict), -1, SQLITE_STATIC);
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
    Status status = function(call, ((Session *)sqlite3_user_data(call))->engine, arguments, &error);
    if (status == HAND24_NO_MEMORY) {
        sqlite3_result_error_nomem(call);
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

int register_functions(sqlite3 *db, Session *session) {
    static const struct {
        const char *name;
        int least, most;
        void (*call)(sqlite3_context *, int, sqlite3_value **);
    } FUNCTIONS[] = {{"hand24_key", 1, 1, sql_key},
                     {"hand24_count", 1, 3, sql_count},
                     {"hand24_check", 2, MOST_ARGUMENTS, sql_check}};
    int code = SQLITE_OK;
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        for (int given = FUNCTIONS[i].least; code == SQLITE_OK && given <= FUNCTIONS[i].most;
             given++)
            code = sqlite3_create_function_v2(
                db, FUNCTIONS[i].name, given, SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS,
                session_share(session), FUNCTIONS[i].call, NULL, NULL, session_release);
    return code;
}

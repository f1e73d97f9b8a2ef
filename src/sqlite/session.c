#include "sqlite/session.h"

SQLITE_EXTENSION_INIT1

Session *session_share(Session *session) {
    session->users++;
    return session;
}

void session_release(void *shared) {
    Session *session = shared;
    if (--session->users == 0) {
        engine_close(session->engine);
        free(session);
    }
}

Status argument_text(sqlite3_value *value, Text *text, Error *error) {
    const char *bytes = (const char *)sqlite3_value_text(value);
    *text = (Text){bytes ? bytes : "", (size_t)sqlite3_value_bytes(value)};
    return bytes || text->length == 0 ? HAND24_OK : NO_MEMORY(error);
}

Status read_hand_argument(sqlite3_value *hand, unsigned flags, Cards *cards, Error *error) {
    Text text;
    cards->count = 0;
    TRY(argument_text(hand, &text, error));
    TRY(cards_read(cards, text, flags, error));
    return cards_finish(cards, flags, error);
}

Status read_game_arguments(sqlite3_value *rules, sqlite3_value *target, unsigned flags,
                           Question *question, Error *error) {
    Text text;
    *question = (Question){.rules = HAND24_CLASSIC, .target = DEFAULT_TARGET};
    if (rules) {
        TRY(argument_text(rules, &text, error));
        TRY(rules_parse(text, &question->rules, error));
    }
    if (!target)
        return HAND24_OK;
    TRY(argument_text(target, &text, error));
    return target_parse(text, flags, &question->target, error);
}

Status read_puzzle_arguments(sqlite3_value *const arguments[3], Puzzle *puzzle, Error *error) {
    Question question;
    TRY(read_game_arguments(arguments[1], arguments[2], 0, &question, error));
    TRY(read_hand_argument(arguments[0], 0, &question.cards, error));
    return question_to_puzzle(&question, puzzle, error);
}

bool any_is_null(sqlite3_value *const *values, int count) {
    for (int i = 0; i < count; i++)
        if (values[i] && sqlite3_value_type(values[i]) == SQLITE_NULL)
            return true;
    return false;
}

int hand24_sql_register(sqlite3 *db) {
    Session *session = calloc(1, sizeof *session);
    if (!session)
        return SQLITE_NOMEM;
    session_share(session);
    int code = engine_open((Lookup){0}, KERNEL_FASTEST, &session->engine, NULL) == HAND24_OK
                   ? register_functions(db, session)
                   : SQLITE_NOMEM;
    if (code == SQLITE_OK)
        code = register_tables(db, session);
    session_release(session);
    return code;
}

#ifdef HAND24_LOADABLE
/* The generic name, as older SQLites drop digits from the one they derive from a file's. */
__attribute__((visibility("default"))) int sqlite3_extension_init(sqlite3 *db, char **message,
                                                                  const sqlite3_api_routines *api) {
    SQLITE_EXTENSION_INIT2(api);
    if (sqlite3_libversion_number() >= 3031000)
        return hand24_sql_register(db);
    *message = sqlite3_mprintf("hand24 needs SQLite 3.31 or later");
    return SQLITE_ERROR;
}
#endif

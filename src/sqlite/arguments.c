#include "sqlite/arguments.h"

Status argument_text(sqlite3_value *value, Text *text, Error *error) {
    *text = (Text){NULL, 0};
    if (!value)
        return HAND24_OK;
    const char *bytes = (const char *)sqlite3_value_text(value);
    *text = (Text){bytes ? bytes : "", (size_t)sqlite3_value_bytes(value)};
    return bytes || text->length == 0 ? HAND24_OK : NO_MEMORY(error);
}

Status read_question_arguments(sqlite3_value *hand, sqlite3_value *rules, sqlite3_value *target,
                               unsigned flags, Question *question, Error *error) {
    Text cards;
    WrittenQuestion written = {&cards, hand != NULL, .flags = flags};
    TRY(argument_text(hand, &cards, error));
    TRY(argument_text(rules, &written.rules, error));
    TRY(argument_text(target, &written.target, error));
    *question = USUAL_QUESTION;
    return question_parse(&written, question, error);
}

Status read_puzzle_arguments(sqlite3_value *const arguments[3], Puzzle *puzzle, Error *error) {
    Question question;
    TRY(read_question_arguments(arguments[0], arguments[1], arguments[2], 0, &question, error));
    return question_to_puzzle(&question, puzzle, error);
}

Status find_for_arguments(Session *session, sqlite3_value *const arguments[3], FindResult *found,
                          Error *error) {
    Question question;
    TRY(read_question_arguments(arguments[0], arguments[1], arguments[2],
                                CARDS_LARGE | CARDS_LONE | CARDS_ANY_RULES, &question, error));
    Effort effort = session_effort(session);
    return session_go_on(session, find_one(&question, 0, &effort, found, error), error);
}

bool any_is_null(sqlite3_value *const *values, int count) {
    for (int i = 0; i < count; i++)
        if (values[i] && sqlite3_value_type(values[i]) == SQLITE_NULL)
            return true;
    return false;
}

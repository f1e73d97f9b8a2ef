#include "read/interpret.h"

#include "base/number.h"
#include "read/hand_field.h"
#include "read/likely_path.h"

static Status setting_text(const Interpreter *interpreter, const Record *record, Column column,
                           NumberDigits *digits, Text *text, Error *error) {
    *text = text_of("");
    if (column.at == NO_COLUMN)
        return HAND24_OK;
    Json value;
    TRY(record_field(record, column, interpreter->scratch, &value, error));
    TRY(value_as_text(value, digits, text, error));
    *text = text_trim(*text);
    return HAND24_OK;
}

static Status read_rules(const Interpreter *interpreter, const Record *record, BatchRow *row) {
    Text text;
    TRY(setting_text(interpreter, record, record->columns->rules, NULL, &text, &row->error));
    return text.length ? question_parse_rules(text, interpreter->options->card_flags,
                                              &row->question.rules, &row->error)
                       : HAND24_OK;
}

static Status read_target(const Interpreter *interpreter, const Record *record, bool *found,
                          BatchRow *row) {
    const BatchOptions *options = interpreter->options;
    NumberDigits digits;
    Text text;
    TRY(setting_text(interpreter, record, record->columns->target, &digits, &text, &row->error));
    *found = text.length > 0;
    const char *chosen = options->target_column;
    if (*found) {
        Status status = target_parse(text, options->card_flags, &row->question.target, &row->error);
        if (status != HAND24_OK && !chosen && is_letter(text.bytes[0]))
            error_advise(&row->error, "if this column is not the target, give that with --target");
        return status;
    }
    if (record->columns->target.at == NO_COLUMN || options->target_last)
        return HAND24_OK;
    return chosen ? BAD_INPUT(&row->error, "there is no target under '%s'", chosen)
                  : BAD_INPUT(
                        &row->error,
                        "the target is empty; fill it in, or give one for every row with --target");
}

static bool has_list(const Record *record) {
    Json hand = record->form == RECORD_MEMBERS ? record_value(record, record->columns->hand[0].at)
                                               : record->whole;
    return hand.kind == JSON_ARRAY;
}

static Status read_hand(const Interpreter *interpreter, const Record *record, bool has_target,
                        BatchRow *row) {
    const BatchOptions *options = interpreter->options;
    Question *question = &row->question;
    BatchOptions by_rules = *options;
    by_rules.card_flags = question_flags(question->rules, options->card_flags);
    int64_t last;
    Status status = hand_field_read(record, &by_rules, interpreter->scratch, &question->cards,
                                    &last, &row->error);
    if (status == HAND24_OK)
        status = question_finish(
            question, options->card_flags | (has_list(record) ? CARDS_APART : 0), &row->error);
    if (!options->target_last)
        return status;
    row->lacks_target = status != HAND24_OK;
    TRY(status);
    /* The flag may have been meant for another file, and would cost this one's hands a card. */
    if (has_target && last != question->target)
        return BAD_INPUT(&row->error,
                         "the hand ends in %s, but its target is given as %s; --target-last does "
                         "not suit this file",
                         DIGITS(last), DIGITS(question->target));
    question->target = options->target_fixed ? options->target : last;
    return HAND24_OK;
}

/* A target that cannot be read is no fault here, since it would not be used. */
static Status read_both_ways(Interpreter *interpreter, const Record *record, BatchRow *row) {
    BatchOptions shortening = *interpreter->options;
    shortening.target_last = true;
    Cards *shorter = &row->without_last;
    int64_t last;
    Status status =
        hand_field_read(record, &shortening, interpreter->scratch, shorter, &last, &row->error);
    if (status == HAND24_NO_MEMORY)
        return status;
    bool can_be_last =
        status == HAND24_OK && cards_finish(shorter, shortening.card_flags, NULL) == HAND24_OK;
    bool has_target = false;
    if (record->field_count > 0 && read_target(interpreter, record, &has_target, row) != HAND24_OK)
        has_target = false;
    row->ends_in_its_target = can_be_last && has_target && last == row->question.target;
    shorter->count = can_be_last && !has_target ? shorter->count : 0;
    status = read_hand(interpreter, record, has_target, row);
    return status == HAND24_BAD_INPUT && shorter->count > 0 ? HAND24_OK : status;
}

/* It reads on past a fault, so that a bad row shows all it can. The last fault's message stands. */
static Status read_fields(Interpreter *interpreter, const Record *record, BatchRow *row) {
    bool has_target = false;
    Status rules = read_rules(interpreter, record, row);
    Status target = read_target(interpreter, record, &has_target, row);
    row->lacks_rules = rules != HAND24_OK;
    row->lacks_target = target != HAND24_OK;
    TRY(read_hand(interpreter, record, has_target, row));
    TRY(target);
    TRY(rules);
    if (!interpreter->options->needs_answer)
        return HAND24_OK;
    Answers *answers = &interpreter->answers;
    TRY(answer_field_read(record, interpreter->options, interpreter->scratch, answers,
                          &row->error));
    row->answers = answers->texts;
    row->answer_count = answers->count;
    return HAND24_OK;
}

static Status refuse_record(const Interpreter *interpreter, const Record *record, Error *error) {
    error_set(error, "%s", record->fault);
    if (record->form == RECORD_MEMBERS && record->columns->lacks != NO_FIELD)
        suggest_path(record, record->columns->lacks, interpreter->scratch, error);
    return HAND24_BAD_INPUT;
}

static Status read_question(Interpreter *interpreter, const Record *record, BatchRow *row) {
    if (record->fault)
        return refuse_record(interpreter, record, &row->error);
    if (interpreter->options->target_may_be_last)
        return read_both_ways(interpreter, record, row);
    return record->form == RECORD_LINE || record->form == RECORD_VALUE
               ? read_hand(interpreter, record, false, row)
               : read_fields(interpreter, record, row);
}

Status interpret_record(Interpreter *interpreter, const Record *record, BatchRow *row,
                        Error *error) {
    row->line = record->line;
    row->question.rules = interpreter->options->rules;
    row->question.target = interpreter->options->target;
    row->question.cards.count = row->answer_count = 0;
    row->lacks_rules = row->lacks_target = false;
    Status status = read_question(interpreter, record, row);
    row->bad = status != HAND24_OK;
    if (!row->bad)
        return HAND24_OK;
    return status == HAND24_BAD_INPUT ? HAND24_OK : FAIL(error, status, "%s", row->error.message);
}

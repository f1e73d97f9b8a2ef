#include "write/rows.h"

Status rows_begin(Rows *rows, Error *error) {
    rows->values = calloc(rows->count + 1, sizeof *rows->values);
    rows->texts = calloc(rows->count + 1, sizeof *rows->texts);
    if (!rows->values || !rows->texts || !(rows->state = calloc(1, rows->format->state_size + 1)))
        return NO_MEMORY(error);
    return rows->format->begin ? rows->format->begin(rows, error) : HAND24_OK;
}

/* A packed value is its kind, and then a number, a length and a text, or a terminated word. */
static void pack(const Value *value, Sink *sink) {
    sink_char(sink, (char)value->kind);
    int64_t number = value->kind == VALUE_TEXT ? (int64_t)value->text->length : value->number;
    bool is_word = value->kind == VALUE_DECIMAL || value->kind > VALUE_TEXT;
    if (!is_word)
        sink_text(sink, (Text){(const char *)&number, sizeof number});
    if (is_word || value->kind == VALUE_TEXT)
        value_write(value, false, sink);
    if (is_word)
        sink_char(sink, '\0');
}

/* False if the bytes end first. */
static bool unpack(Text *bytes, Value *value, Text *text) {
    if (bytes->length < 2)
        return false;
    value->kind = (ValueKind)bytes->bytes[0];
    *bytes = text_from(*bytes, 1);
    if (value->kind == VALUE_DECIMAL || value->kind > VALUE_TEXT) {
        text_split(bytes, '\0', text);
        value->word = text->bytes;
        if (value->kind != VALUE_DECIMAL)
            *value = text_value(text);
        return bytes->bytes;
    }
    if (bytes->length < sizeof value->number)
        return false;
    memcpy(&value->number, bytes->bytes, sizeof value->number);
    *text = (Text){bytes->bytes + sizeof value->number,
                   value->kind == VALUE_TEXT ? (size_t)value->number : 0};
    if (bytes->length - sizeof value->number < text->length)
        return false;
    *bytes = text_from(*bytes, sizeof value->number + text->length);
    if (value->kind == VALUE_TEXT)
        value->text = text;
    return true;
}

static Status take_packed(Rows *rows, Error *error) {
    Text rest = {rows->packed.bytes, rows->packed.length};
    for (Text after = rest; rest.length > 0; rest = after) {
        size_t count = 0;
        while (count < rows->count && unpack(&after, &rows->values[count], &rows->texts[count]))
            count++;
        if (count < rows->count) {
            memmove(rows->packed.bytes, rest.bytes, rest.length);
            break;
        }
        TRY(rows->format->take(rows, rows->values, error));
    }
    rows->packed.length = rows->tried_at = rest.length;
    return HAND24_OK;
}

Status rows_pass(Rows *rows, Text bytes, Error *error) {
    if (rows->format->pass)
        return rows->format->pass(rows, bytes, error);
    if (!rows->format->take)
        sink_pass(rows->out, bytes);
    else if (!bytes_add(&rows->packed, bytes))
        return NO_MEMORY(error);
    else if (rows->packed.length >= 2 * rows->tried_at) /* or a huge row would take ages */
        TRY(take_packed(rows, error));
    return sink_status(rows->out);
}

Status rows_end(Rows *rows, Status status, Error *error) {
    if (status == HAND24_OK && rows->packed.length > 0)
        status = take_packed(rows, error);
    if (rows->state && rows->format->end)
        status = rows->format->end(rows, status, error);
    free(rows->state);
    free(rows->values);
    free(rows->texts);
    free(rows->packed.bytes);
    return status;
}

void rows_encode(const Rows *rows, const Value *values, Sink *sink) {
    if (rows->format->encode)
        rows->format->encode(rows, values, sink);
    for (size_t i = 0; rows->format->take && i < rows->count; i++)
        pack(&values[i], sink);
}

Status rows_put(Rows *rows, const Value *values, Error *error) {
    if (rows->format->take)
        TRY(rows->format->take(rows, values, error));
    else
        rows->format->encode(rows, values, rows->out);
    return sink_status(rows->out);
}

void rows_encode_solutions(const Rows *rows, Value *values, size_t seq_at, const Result *result,
                           Sink *sink) {
    if (rows->format->encode_solutions) {
        rows->format->encode_solutions(rows, values, seq_at, result, sink);
        return;
    }
    for (size_t i = 0; i < result->listed; i++) {
        SolutionText solution = solution_text(result->solutions[i], &result->puzzle.hand);
        values[seq_at] = integer_value((int64_t)i + 1);
        values[seq_at + 1] = word_value(solution.text);
        rows_encode(rows, values, sink);
    }
    values[seq_at + 1] = null_value();
}

void rows_encode_targets(const Rows *rows, Value *values, size_t target_at, const uint8_t *fewest,
                         Span span, Sink *sink) {
    if (rows->format->encode_targets) {
        rows->format->encode_targets(rows, values, target_at, fewest, span, sink);
        return;
    }
    for (int32_t target = span.low; target <= span.high; target++) {
        values[target_at] = integer_value(target);
        values[target_at + 1] = integer_value(fewest[target]);
        if (fewest[target])
            rows_encode(rows, values, sink);
    }
}

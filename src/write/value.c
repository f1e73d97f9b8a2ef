#include "write/value.h"

#include "core/exact.h"
#include "write/json.h"

#include <stdio.h>

/* The longest short value is that of an answer with 100 numbers. */
enum { SHORT_VALUE_MAX = 2048 };
_Static_assert(EXACT_TEXT_MAX + 2 < SHORT_VALUE_MAX, "a value fits");

static char *append(char *out, const char *string) {
    while (*string)
        *out++ = *string++;
    return out;
}

static char *append_if(char *out, bool wanted, char byte) {
    *out = byte;
    return out + wanted;
}

static char *render_position(const Position *position, bool json, char *out) {
    out = cards_format(append(out, json ? "[\"" : ""), position, json ? "\",\"" : " ");
    return append(out, json ? "\"]" : "");
}

/* In JSON a whole one has a point too, so that no reader takes its column for one of integers. */
static char *format_real(char *out, double real, bool json) {
    if (real != (double)(int64_t)real)
        return out + snprintf(out, NUMBER_TEXT_MAX, "%.15g", real);
    return append(number_format_signed(out, (int64_t)real), json ? ".0" : "");
}

char *value_format(const Value *value, bool json, char *out) {
    switch (value->kind) {
    case VALUE_INTEGER: return number_format_signed(out, value->number);
    case VALUE_HUNDREDTHS: return number_format_hundredths(out, (uint64_t)value->number);
    case VALUE_REAL: return format_real(out, value->real, json);
    case VALUE_DECIMAL: return append(out, value->word);
    case VALUE_TRUTH:
        if (json)
            return append(out, value->number ? "true" : "false");
        return append(out, value->number ? "1" : "0");
    case VALUE_WORD: return append_if(append(append_if(out, json, '"'), value->word), json, '"');
    case VALUE_RULES:
        out = append(append_if(out, json, '"'), rules_text((Rules)value->number).text);
        return append_if(out, json, '"');
    case VALUE_HAND:
        out = hand_format(append_if(out, json, '['), value->hand, json ? ',' : ' ');
        return append_if(out, json, ']');
    case VALUE_CARDS:
        out = cards_format(append_if(out, json, '['), value->cards, json ? "," : " ");
        return append_if(out, json, ']');
    case VALUE_POSITION: return render_position(value->cards, json, out);
    case VALUE_EXAMPLE: {
        Printer printer = printer_for(&value->result->puzzle.hand);
        out = printer_write(&printer, value->result->solutions[0], append_if(out, json, '"'));
        return append_if(out, json, '"');
    }
    default: return append(out, json ? "null" : "");
    }
}

static void write_solutions(const Result *result, bool json, Sink *sink) {
    Printer printer = printer_for(&result->puzzle.hand);
    sink_string(sink, json ? "[" : "");
    for (size_t i = 0; i < result->listed; i++) {
        char *out = append_if(sink_room(sink, SHORT_VALUE_MAX), i > 0, json ? ',' : ' ');
        out = printer_write(&printer, result->solutions[i], append_if(out, json, '"'));
        sink_advance(sink, append_if(out, json, '"'));
    }
    sink_string(sink, json ? "]" : "");
}

static void write_steps(const char *steps, Sink *sink) {
    JsonWriter json = {.sink = sink};
    json_open(&json, NULL, '[');
    for (Text rest = text_of(steps), step; *steps && text_split(&rest, STEP_SEPARATOR[0], &step);)
        json_put_text(&json, NULL, text_trim(step));
    json_close(&json, ']');
}

static void write_moves(const Moves *moves, Sink *sink) {
    JsonWriter json = {.sink = sink};
    json_open(&json, NULL, '[');
    for (size_t i = 0; i < moves->count; i++) {
        Position left;
        position_after(&moves->position, &moves->steps[i], &left);

        json_open(&json, NULL, '{');
        json_put_word(&json, "step", step_text(&moves->steps[i]).text);
        sink_advance(sink, render_position(&left, true, json_start_value(&json, "left")));
        json_put_truth(&json, "winning", i < moves->winning);
        json_close(&json, '}');
    }
    json_close(&json, ']');
}

void value_write(const Value *value, bool json, Sink *sink) {
    if (value->kind == VALUE_SOLUTIONS)
        write_solutions(value->result, json, sink);
    else if (value->kind == VALUE_MOVES)
        write_moves(value->moves, sink);
    else if (value->kind == VALUE_STEPS && json)
        write_steps(value->word, sink);
    else if (value->kind == VALUE_STEPS)
        sink_string(sink, value->word);
    else if (value->kind != VALUE_TEXT)
        sink_advance(sink, value_format(value, json, sink_room(sink, SHORT_VALUE_MAX)));
    else if (json)
        json_put_text(&(JsonWriter){.sink = sink}, NULL, *value->text);
    else
        sink_text(sink, *value->text);
}

Text plain_text(const Value *value, NumberText *room) {
    if (value->kind == VALUE_TEXT || value->kind == VALUE_DECIMAL)
        return value->kind == VALUE_TEXT ? *value->text : text_of(value->word);
    return (Text){room->text, (size_t)(value_format(value, false, room->text) - room->text)};
}

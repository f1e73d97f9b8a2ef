#include "read/record.h"

#include <stdio.h>
#include <stdlib.h>

void scratch_free(Scratch *scratch) {
    arena_free(&scratch->arena);
    json_reader_free(scratch->inner_json);
}

bool line_is_blank(const Line *line, char delimiter) {
    const int32_t control_z = 26; /* old Windows programs end a file with it */
    for (size_t at = 0; at < line->text.length;) {
        Glyph glyph = text_glyph(line->text, at);
        if (is_space(glyph.code) || glyph.code == ',' || glyph.code == ';' ||
            glyph.code == delimiter || glyph.code == control_z)
            at += glyph.width;
        else if (glyph.code == '"' && text_starts_with(text_from(line->text, at), "\"\""))
            at += 2;
        else
            return false;
    }
    return !line->at_end && !line->too_long;
}

Status parse_inner_json(Scratch *scratch, Json *value, Error *error) {
    if (!scratch->inner_json && !(scratch->inner_json = json_reader_new(NULL, MAX_RECORD_BYTES)))
        return NO_MEMORY(error);
    JsonRecord record, another;
    Status status = json_feed_whole(scratch->inner_json, value->text, 0, error);
    if (status == HAND24_OK &&
        (!json_take(scratch->inner_json, &record) || json_take(scratch->inner_json, &another)))
        status = BAD_INPUT(error, "not one JSON value");
    if (status == HAND24_BAD_INPUT)
        error_set(error, "'%s' is %s", text_excerpt(value->text).text, error ? error->message : "");
    if (status != HAND24_OK) {
        json_restart(scratch->inner_json);
        return status;
    }
    char *copy = arena_take(&scratch->arena, record.value.text.length);
    if (!copy)
        return NO_MEMORY(error);
    *value = record.value;
    value->text.bytes = memcpy(copy, value->text.bytes, value->text.length);
    return HAND24_OK;
}

bool holds_inner_json(Json value) {
    return value.kind == JSON_STRING && is_one_of(text_glyph(text_trim(value.text), 0).code, "[{");
}

bool path_has_star(Text path) {
    for (Text step; text_split(&path, '.', &step);)
        if (text_is(step, "*"))
            return true;
    return false;
}

/*
 * Makes a list of what lies at `path` in each item. An item that lacks it gives a null, so that the
 * others keep their numbers. The lists that a further `*` gives are run together.
 */
static Status follow_each(Scratch *scratch, Text path, Json *list, Error *error) {
    size_t count = 0, bytes = 0;
    Json item;
    for (Text rest = list->text; json_next(&rest, &item);)
        count++;
    Json *found = arena_take(&scratch->arena, count * sizeof *found);
    if (!found)
        return NO_MEMORY(error);
    bool is_anywhere = count == 0;
    for (size_t i = 0; json_next(&list->text, &found[i]); i++) {
        TRY(follow_path(scratch, path, &found[i], error));
        is_anywhere |= found[i].kind != JSON_MISSING;
        bytes += JSON_HEAD_BYTES + found[i].text.length;
    }
    char *tape = arena_take(&scratch->arena, bytes), *end = tape;
    if (!tape)
        return NO_MEMORY(error);
    bool runs_together = path_has_star(path);
    for (size_t i = 0; i < count; i++) {
        if (runs_together && found[i].kind == JSON_ARRAY) {
            memcpy(end, found[i].text.bytes, found[i].text.length);
        } else {
            json_lay((Json){found[i].kind ? found[i].kind : JSON_NULL, found[i].text}, end);
            end += JSON_HEAD_BYTES;
        }
        end += found[i].text.length;
    }
    *list = is_anywhere ? (Json){JSON_ARRAY, {tape, (size_t)(end - tape)}} : NO_JSON;
    return HAND24_OK;
}

Status follow_path(Scratch *scratch, Text path, Json *value, Error *error) {
    while (path.bytes) {
        if (holds_inner_json(*value))
            TRY(parse_inner_json(scratch, value, error));
        /* A key may hold dots itself. */
        Json whole = value->kind == JSON_OBJECT ? json_step(*value, path) : NO_JSON;
        if (whole.kind != JSON_MISSING) {
            *value = whole;
            break;
        }
        Text step;
        text_split(&path, '.', &step);
        if (value->kind == JSON_ARRAY && text_is(step, "*"))
            return follow_each(scratch, path, value, error);
        *value = json_step(*value, step);
    }
    return HAND24_OK;
}

Status value_as_text(Json value, NumberDigits *digits, Text *text, Error *error) {
    *text = value.text;
    if (value.kind == JSON_TRUTH || json_is_container(value))
        return BAD_INPUT(error, "a field holds %s where text or a number belongs",
                         value.kind == JSON_TRUTH ? "true or false" : "a list or an object");
    if (value.kind != JSON_NUMBER || !digits || text->length < 3 ||
        text->length >= sizeof digits->text)
        return HAND24_OK;
    memcpy(digits->text, text->bytes, text->length);
    digits->text[text->length] = '\0';
    if (strpbrk(digits->text, ".eE"))
        snprintf(digits->text, sizeof digits->text, "%.17g", strtod(digits->text, NULL));
    *text = text_of(digits->text);
    return HAND24_OK;
}

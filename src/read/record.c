#include "read/record.h"

#include <stdio.h>
#include <stdlib.h>

void scratch_free(Scratch *scratch) {
    arena_free(&scratch->arena);
    json_reader_free(scratch->inner_json);
}

bool line_is_blank(const Line *line) {
    const int32_t control_z = 26; /* old Windows programs end a file with it */
    for (size_t at = 0; at < line->text.length;) {
        Glyph glyph = text_glyph(line->text, at);
        if (is_space(glyph.code) || glyph.code == ',' || glyph.code == ';' ||
            glyph.code == control_z)
            at += glyph.width;
        else if (glyph.code == '"' && text_starts_with(text_from(line->text, at), "\"\""))
            at += 2;
        else
            return false;
    }
    return !line->at_end && !line->too_long;
}

Status parse_inner_json(Scratch *scratch, Json *value, Error *error) {
    if (!scratch->inner_json && !(scratch->inner_json = json_reader_new(NULL)))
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

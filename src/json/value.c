#include "json/value.h"

#include "base/number.h"

bool json_as_whole(Json value, int64_t *number) {
    if (value.kind != JSON_NUMBER && value.kind != JSON_STRING)
        return false;
    Text text = text_trim(value.text);
    bool is_negative = text_glyph(text, 0).code == '-';
    uint64_t size;
    if (!number_parse(text_from(text, is_negative ? text_glyph(text, 0).width : 0), 0, INT64_MAX,
                      &size))
        return false;
    *number = is_negative ? -(int64_t)size : (int64_t)size;
    return true;
}

bool same_name(Text a, Text b) {
    a = text_trim(a);
    b = text_trim(b);
    for (size_t i = 0; i < a.length && i < b.length; i++)
        if (to_lower(a.bytes[i]) != to_lower(b.bytes[i]))
            return false;
    return a.length == b.length;
}

/* A key that comes twice has its last value, as in Python and JavaScript. */
static Json member_of(Text members, Text name) {
    Json found = NO_JSON;
    bool found_exact = false;
    for (Json key, value; json_next(&members, &key) && json_next(&members, &value);) {
        bool exact = text_equals(key.text, name);
        if (exact || (!found_exact && same_name(key.text, name)))
            found = value;
        found_exact |= exact;
    }
    return found;
}

static Json item_of(Text items, Text index) {
    bool from_end = text_starts_with(index, "-");
    uint64_t at;
    if (!number_parse(text_from(index, from_end), from_end, UINT32_MAX, &at))
        return NO_JSON;
    Json item;
    if (from_end) {
        at = 0 - at;
        for (Text rest = items; json_next(&rest, &item);)
            at++;
    }
    while (json_next(&items, &item))
        if (at-- == 0)
            return item;
    return NO_JSON;
}

Json json_step(Json container, Text step) {
    if (container.kind == JSON_OBJECT)
        return member_of(container.text, step);
    return container.kind == JSON_ARRAY ? item_of(container.text, step) : NO_JSON;
}

char *json_print(Json value, char *out) {
    if (value.kind == JSON_STRING)
        return json_quote(value.text, out);
    if (!json_is_container(value)) {
        Text text = value.kind == JSON_NULL ? text_of("null") : value.text;
        return (char *)memcpy(out, text.bytes, text.length) + text.length;
    }
    bool is_object = value.kind == JSON_OBJECT;
    *out++ = is_object ? '{' : '[';
    Json part;
    for (size_t i = 0; json_next(&value.text, &part); i++) {
        if (i > 0)
            *out++ = is_object && i % 2 ? ':' : ',';
        out = json_print(part, out);
    }
    *out++ = is_object ? '}' : ']';
    return out;
}

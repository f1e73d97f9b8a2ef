#include "read/other_answer.h"

#include "base/number.h"
#include "core/field_names.h"
#include "read/answer_field.h"

/* What stands between two numbers. Dates, times and marks have only weak signs, such as `/`. */
typedef enum { NO_SIGN, WEAK_SIGN, SURE_SIGN } Sign;

/* Steps over signs, brackets and spaces. A word of LaTeX is a sign, such as `\times`. */
static Sign read_sign(Text text, size_t *at) {
    bool has_sign = false, is_sure = false, in_latex = false;
    for (Glyph glyph; (glyph = text_glyph(text, *at)).code != GLYPH_END; *at += glyph.width) {
        int32_t code = glyph.code;
        in_latex = code == '\\' || (in_latex && is_letter(code));
        bool is_sure_sign =
            in_latex || is_one_of(code, "+*=") || code == U'×' || code == U'÷' || code == U'·';
        bool is_weak_sign = is_one_of(code, "-/:xX") || code == U'−';
        bool is_bracket = is_one_of(code, "()[]{}");
        if (!is_sure_sign && !is_weak_sign && !is_bracket && code != ' ')
            break;
        has_sign |= is_sure_sign || is_weak_sign;
        is_sure |= is_sure_sign || is_bracket;
    }
    return !has_sign ? NO_SIGN : is_sure ? SURE_SIGN : WEAK_SIGN;
}

static bool is_card(uint64_t number, const Cards *cards) {
    for (size_t i = 0; i < cards->count; i++)
        if ((uint64_t)cards->values[i].numerator == number)
            return true;
    return false;
}

/* Steps over numbers with signs between them. Weak signs count only between several cards. */
static bool read_arithmetic(Text text, size_t *at, const Cards *cards) {
    size_t count = 0;
    bool is_sure = false, are_cards = true, is_padded = false;
    Sign sign = WEAK_SIGN;
    for (Number number; sign != NO_SIGN && (number = number_scan(text, *at)).width > 0; count++) {
        is_sure |= sign == SURE_SIGN;
        are_cards &= is_card(number.value, cards);
        is_padded |= has_leading_zero(text_from(text, *at)); /* as in 12:30:45+01:00 */
        *at += number.width;
        sign = read_sign(text, at);
    }
    return count > 1 && !is_padded &&
           (is_sure || (are_cards && (count > 2 || count == cards->count)));
}

static bool holds_arithmetic(Text text, const Cards *cards) {
    for (size_t at = 0; at < text.length;) {
        Glyph glyph = text_glyph(text, at);
        if (!is_digit(glyph.code))
            at += glyph.width;
        else if (read_arithmetic(text, &at, cards))
            return true;
    }
    return false;
}

typedef struct {
    Walk walk;
    KnownHints *hints;
    const Cards *cards;
    unsigned harmless;  /* the hints of fields that are no rival, whatever they hold */
    bool goes_by_names; /* alone */
    bool has_found;
    Buffer *rival;
} Search;

static bool holds_answer(Json value, const Cards *cards) {
    return value.kind == JSON_STRING &&
           (text_starts_with(value.text, "no solution") || holds_arithmetic(value.text, cards));
}

/* A field named as a reply counts even if it is empty. Within `usage` it is only a count. */
static bool look_for_rival(Walk *walk, const Place *place) {
    Search *search = (Search *)walk;
    const Columns *columns = walk->record->columns;
    Json value = place->value;
    if (search->has_found || value.kind == JSON_TRUTH ||
        (place->parent && value.kind == JSON_NUMBER) ||
        (!place->parent && place->column == columns->target.at))
        return false;
    unsigned hints = place_hints(place, walk->record, search->hints);
    if (hints & search->harmless || (value.kind == JSON_OBJECT && !is_from_the_model(value)))
        return false;
    search->has_found =
        hints & HINTS_REPLY || (!search->goes_by_names && holds_answer(value, search->cards));
    if (search->has_found)
        *search->rival = place_path(place);
    return !search->has_found;
}

/* Under `output` or `completion`, a training file has its reference, but a log has the reply. */
Status other_answer_check(const Record *record, KnownHints *hints, Scratch *scratch,
                          const Cards *cards, Error *error) {
    Text name = text_trim(record->header.names[record->columns->answer.at]);
    bool is_likely_reply = text_is_any(name, WORDS("output", "completion", "response"));
    Buffer rival;
    Search search = {{look_for_rival, NULL, scratch, record, true},
                     hints,
                     cards,
                     HINTS_PROMPT | HINTS_REMARK | (is_likely_reply ? HINTS_REFERENCE : 0),
                     text_is(name, "response"),
                     .rival = &rival};
    walk_record(&search.walk);
    if (!search.has_found)
        return HAND24_OK;
    return BAD_INPUT(error,
                     "'%s' and '%s' could both be the answer to judge; choose with --answer-column",
                     text_excerpt(name).text, rival.text);
}

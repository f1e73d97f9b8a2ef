#include "check/reply/decoration.h"

#include "check/reply/reasoning.h"

/* The width that each end of `text` gives up, if a matching pair wraps it. */
static bool find_wrapper(Text text, size_t *front, size_t *back) {
    static const char *const PAIRS[][2] = {
        {"**", "**"}, {"*", "*"}, {"`", "`"},       {"\"", "\""},       {"'", "'"},
        {"“", "”"},   {"$", "$"}, {"\\text{", "}"}, {"\\textbf{", "}"}, {"\\mathbf{", "}"}};
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        *front = strlen(PAIRS[i][0]);
        *back = strlen(PAIRS[i][1]);
        if (text.length >= *front + *back && text_starts_with(text, PAIRS[i][0]) &&
            text_ends_with(text, PAIRS[i][1]))
            return true;
    }
    *front = 0;
    *back = text_ends_with(text, ".") ? 1 : text_ends_with(text, "。") ? strlen("。") : 0;
    return *back > 0;
}

Text strip_decoration(Text answer) {
    size_t front, back;
    for (answer = text_trim(answer); answer.length > 0; answer = text_trim(answer)) {
        char last = answer.bytes[answer.length - 1];
        if (is_digit(last) || last == ')' || !find_wrapper(answer, &front, &back))
            break;
        answer = text_slice(answer, front, answer.length - back);
    }
    return answer;
}

Text without_loose_emphasis(Text text) {
    for (text = text_trim(text); text_starts_with(text, "**");)
        text = text_trim(text_from(text, 2));
    for (text = strip_decoration(text); text_ends_with(text, "**"); text = text_trim(text))
        text.length -= 2;
    return text;
}

Text without_language(Text fenced) {
    Text rest = fenced;
    Text first;
    text_split(&rest, '\n', &first);
    first = text_trim(first);
    for (size_t i = 0; i < first.length; i++)
        if (!is_letter(first.bytes[i]))
            return fenced;
    return rest.bytes && has_substance(rest) ? rest : fenced;
}

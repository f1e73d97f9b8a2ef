#include "check/extract.h"

#include "core/error.h"

#include <stdint.h>

typedef enum { ENDS_AT_CLOSER, ENDS_AT_BRACE, ENDS_AT_LINE } Ending;

static const struct {
    const char *opener;
    const char *closer;
    Ending ending;
} MARKERS[] = {
    {"<answer>", "</answer>", ENDS_AT_CLOSER},
    {"<<<", ">>>", ENDS_AT_CLOSER},
    {"```", "```", ENDS_AT_CLOSER},
    {"~~~", "~~~", ENDS_AT_CLOSER},
    {"\"\"\"", "\"\"\"", ENDS_AT_CLOSER},
    {"'''", "'''", ENDS_AT_CLOSER},
    {"\\boxed{", NULL, ENDS_AT_BRACE},
    {"\\boxed {", NULL, ENDS_AT_BRACE},
    {"\\fbox{", NULL, ENDS_AT_BRACE},
    {"answer:", NULL, ENDS_AT_LINE},
    {"answer**:", NULL, ENDS_AT_LINE},
    {"answer：", NULL, ENDS_AT_LINE},
    {"答案:", NULL, ENDS_AT_LINE},
    {"答案：", NULL, ENDS_AT_LINE},
};

enum { MARKER_COUNT = COUNT_OF(MARKERS), NO_MARKER = MARKER_COUNT };

typedef struct {
    size_t marker;
    size_t content; /* where it starts */
} Found;

static bool could_start_marker(char byte) {
    return is_one_of(byte, "<>`~\"'\\aA") || byte == "答"[0];
}

static bool has_substance(Text text) {
    for (size_t i = 0; i < text.length; i++)
        if (is_digit(text.bytes[i]) || is_letter(text.bytes[i]) ||
            (unsigned char)text.bytes[i] > 0x7F)
            return true;
    return false;
}

/* In `Answer: 3*8 = \boxed{24}` the box only dresses the value of the answer around it. */
static bool is_boxed_value(Text reply, size_t start, size_t content) {
    size_t end = content;
    while (end < reply.length && is_digit(reply.bytes[end]))
        end++;
    return text_starts_with(text_from(reply, end), "}") &&
           text_ends_with(text_trim(text_slice(reply, 0, start)), "=");
}

/* A run of fence characters is one fence, however long. */
static size_t skip_token(Text reply, size_t at, const char *token) {
    at += strlen(token);
    while (token[0] == token[1] && at < reply.length && reply.bytes[at] == token[0])
        at++;
    return at;
}

typedef struct {
    Found last;
    Found before_last;
    bool open[MARKER_COUNT];
} Scan;

/* Returns where to go on from. */
static size_t scan_at(Scan *scan, Text reply, size_t at) {
    Text rest = text_from(reply, at);
    for (size_t i = 0; i < MARKER_COUNT; i++) {
        if (scan->open[i] && MARKERS[i].closer && text_starts_with(rest, MARKERS[i].closer)) {
            scan->open[i] = false;
            return skip_token(reply, at, MARKERS[i].closer);
        }
        if (!text_starts_with(rest, MARKERS[i].opener))
            continue;
        size_t content = skip_token(reply, at, MARKERS[i].opener);
        bool inside_another = scan->last.marker != NO_MARKER && scan->open[scan->last.marker];
        if (MARKERS[i].ending == ENDS_AT_BRACE && inside_another &&
            is_boxed_value(reply, at, content))
            return content;
        scan->before_last = scan->last;
        scan->last = (Found){i, content};
        scan->open[i] = MARKERS[i].ending != ENDS_AT_BRACE;
        return content;
    }
    return at + 1;
}

static Found find_last_marker(Text reply) {
    Scan scan = {.last.marker = NO_MARKER};
    for (size_t at = 0; at < reply.length;) {
        if (reply.bytes[at] == '\n' && scan.last.marker != NO_MARKER &&
            MARKERS[scan.last.marker].ending == ENDS_AT_LINE)
            scan.open[scan.last.marker] = false;
        at = could_start_marker(reply.bytes[at]) ? scan_at(&scan, reply, at) : at + 1;
    }
    if (scan.last.marker == NO_MARKER)
        return scan.last;
    /* A stray fence at the very end opens nothing. */
    const char *closer = MARKERS[scan.last.marker].closer;
    bool stray = closer && strcmp(closer, MARKERS[scan.last.marker].opener) == 0 &&
                 scan.open[scan.last.marker] && !has_substance(text_from(reply, scan.last.content));
    return stray ? scan.before_last : scan.last;
}

static bool starts_with_closer(Text text) {
    for (size_t i = 0; i < MARKER_COUNT; i++)
        if (MARKERS[i].closer && text_starts_with(text, MARKERS[i].closer))
            return true;
    return false;
}

/* No marker starts after the last one, so any closer ends either it or one around it. */
static Text up_to_closer(Text text, Ending ending) {
    size_t depth = 0;
    for (size_t at = 0; at < text.length; at++) {
        char byte = text.bytes[at];
        if ((byte == '}' && depth == 0 && ending != ENDS_AT_CLOSER) ||
            (could_start_marker(byte) && starts_with_closer(text_from(text, at))))
            return text_slice(text, 0, at);
        depth += byte == '{';
        depth -= byte == '}' && depth > 0;
    }
    return text;
}

/* The first or the last line that is more than punctuation. */
static Text line_with_substance(Text text, bool last) {
    Text found = text_slice(text, 0, 0);
    for (Text line; (last || found.length == 0) && text_split(&text, '\n', &line);)
        if (has_substance(line))
            found = line;
    return found;
}

/* As in ```python. */
static Text without_language(Text fenced) {
    Text rest = fenced;
    Text first;
    text_split(&rest, '\n', &first);
    first = text_trim(first);
    for (size_t i = 0; i < first.length; i++)
        if (!is_letter(first.bytes[i]))
            return fenced;
    return rest.bytes && has_substance(rest) ? rest : fenced;
}

/* Emphasis may open before a marker and close after it, as in `**Answer:** 3*8`. */
static Text without_loose_emphasis(Text text) {
    for (text = text_trim(text); text_starts_with(text, "**");)
        text = text_trim(text_from(text, 2));
    for (text = strip_decoration(text); text_ends_with(text, "**"); text = text_trim(text))
        text.length -= 2;
    return text;
}

/* What follows the last `phrase`, if that is more than punctuation; else all of `text`. */
static Text after_last(Text text, const char *phrase) {
    for (size_t at = text.length; at-- > 0;) {
        if (text_starts_with(text_from(text, at), phrase)) {
            Text rest = text_from(text, at + strlen(phrase));
            return has_substance(rest) ? text_trim(rest) : text;
        }
    }
    return text;
}

static Text last_line(Text reply) {
    Text line = line_with_substance(reply, true);
    Text answer = after_last(after_last(line, "answer is"), "答案是");
    if (answer.length == line.length)
        return line;
    Glyph first = text_glyph(answer, 0);
    return without_loose_emphasis(text_from(answer, first.code == ':' ? first.width : 0));
}

Text extract_final_answer(Text reply) {
    /* Guesses made while thinking are not the final answer. */
    reply = after_last(text_trim(reply), "</think>");
    Found found = find_last_marker(reply);
    if (found.marker == NO_MARKER)
        return last_line(reply);
    Ending ending = MARKERS[found.marker].ending;
    Text content = text_from(reply, found.content);
    if (ending == ENDS_AT_LINE) {
        /* In `\text{Answer: } 3*8` the brace belongs to the marker. */
        content = text_trim(content);
        content = text_from(content, text_starts_with(content, "}"));
        return without_loose_emphasis(line_with_substance(up_to_closer(content, ending), false));
    }
    content = up_to_closer(content, ending);
    char fence = MARKERS[found.marker].opener[0];
    return fence == '`' || fence == '~' ? without_language(content) : content;
}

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

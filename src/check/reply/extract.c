#include "check/reply/extract.h"

#include "base/number.h"
#include "check/reply/json_value.h"
#include "check/reply/reasoning.h"
#include "check/text/vocabulary.h"

#include <stdint.h>

typedef enum { ENDS_AT_CLOSER, ENDS_AT_BRACE, ENDS_AT_LINE, ENDS_WITH_VALUE } Ending;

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
    {"答案**:", NULL, ENDS_AT_LINE},
    {"答案**：", NULL, ENDS_AT_LINE},
    {"【答案】", NULL, ENDS_AT_LINE},
    {"\"answer\":", NULL, ENDS_WITH_VALUE}, /* and the other keys of json_value.h */
};

enum { MARKER_COUNT = COUNT_OF(MARKERS), KEY_MARKER = MARKER_COUNT - 1, NO_MARKER = MARKER_COUNT };

typedef struct {
    size_t marker;
    size_t content; /* where it starts */
} Found;

static bool could_start_marker(char byte) {
    return is_one_of(byte, "<>[`~\"'\\aA") || byte == "答"[0] || byte == "【"[0];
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

/*
 * In `{"formula": "3*8", "answer": 24}` the second key only gives a value, and a null gives less.
 */
static size_t scan_key(Scan *scan, Text reply, size_t content) {
    Text first = text_from(reply, content);
    while (is_space(text_glyph(first, 0).code))
        first = text_from(first, text_glyph(first, 0).width);
    /* An object has keys of its own, which come later and so win. */
    if (text_starts_with(first, "{") || text_starts_with(first, "[{"))
        return content;
    KeyValue value = key_value(first);
    Text digits = text_trim(value.text);
    bool says_little = number_scan(digits, 0).width == digits.length ||
                       text_is_any(digits, WORDS("null", "true", "false"));
    if (scan->last.marker == NO_MARKER || !says_little) {
        scan->before_last = scan->last;
        scan->last = (Found){KEY_MARKER, content};
    }
    return (size_t)(value.text.bytes - reply.bytes) + value.text.length;
}

/* Returns where to go on from. */
static size_t scan_at(Scan *scan, Text reply, size_t at) {
    Text rest = text_from(reply, at);
    size_t key = answer_key_width(rest);
    Text before = key ? text_slice(reply, 0, at) : text_of("");
    while (text_ends_with(before, " ") || text_ends_with(before, "\t"))
        before.length--;
    /* A word in quotes in the middle of a sentence is no key. */
    if (key && (before.length == 0 || !is_letter(before.bytes[before.length - 1])))
        return scan_key(scan, reply, at + key);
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
    return ending_width(text) > 0;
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

/* Where `phrase` last starts in `text`, or SIZE_MAX. */
static size_t find_last(Text text, const char *phrase) {
    size_t at = text.length;
    while (at-- > 0 && !text_starts_with(text_from(text, at), phrase))
        continue;
    return at;
}

static Token word_at(Text text, size_t at) {
    Token word = {TOKEN_ODD, .start = at, .end = at + 1};
    bool is_inside =
        at > 0 && is_letter(text.bytes[at - 1]) && is_letter(text_glyph(text, at).code);
    if (at < text.length && !is_inside && text_glyph_start(text, at) == at)
        vocabulary_find(text, &word);
    return word;
}

/* Where the answer starts after a noun for it, as in "the answer is" and 答案为; else 0. */
static size_t end_of_lead_in(Text text, const Token *noun) {
    size_t end = 0, at = noun->end;
    for (int words = 0; words < 4; words++) {
        at += text_starts_with(text_from(text, at), " ");
        Token word = word_at(text, at);
        bool is_colon = text_glyph(text, at).code == ':';
        if (!is_colon && !(word.roles & (ROLE_LINK | ROLE_IT)) && word.kind != TOKEN_INFIX)
            break;
        at = word.end;
        end = is_colon || (word.roles & ROLE_LINK && !(word.roles & ROLE_DENIAL) &&
                           !(word.senses & SENSE_FOR))
                  ? at
                  : end;
    }
    return end;
}

/* In "3*8，结果为24" and "3*8=24, so the result is right", the result is no new answer. */
static bool starts_expression(Text text) {
    text = without_loose_emphasis(text);
    size_t digits = number_scan(text, 0).width;
    Token next = word_at(text, digits + text_starts_with(text_from(text, digits), " "));
    int32_t code = text_glyph(text, next.start).code;
    return digits ? is_one_of(code, "+-*/(xX") || next.kind == TOKEN_OPERATOR
                  : is_one_of(code, "([{\\$");
}

/* What follows the last lead-in with this role, if that is more than punctuation; else `text`. */
static Text after_lead_in(Text text, Role role) {
    size_t start = 0;
    for (Token word = word_at(text, 0); word.start < text.length; word = word_at(text, word.end)) {
        size_t end = word.kind == TOKEN_WORD && word.roles & role ? end_of_lead_in(text, &word) : 0;
        size_t ahead = end + 16 < text.length ? end + 16 : text.length;
        start = end && (word.roles & ROLE_FINAL || starts_expression(text_slice(text, end, ahead)))
                    ? end
                    : start;
    }
    return has_substance(text_from(text, start)) ? text_from(text, start) : text;
}

/* It has a number, or a word that a claim of no solution needs. */
static bool could_be_answer(Text line) {
    for (Token word = word_at(line, 0); word.start < line.length; word = word_at(line, word.end))
        if (is_digit(text_glyph(line, word.start).code) ||
            word.senses & (SENSE_NOT | SENSE_OUTRIGHT | SENSE_SET_PHRASE))
            return true;
    return false;
}

static Text unmarked_answer(Text reply) {
    /* Where the prompt opened the tag, the reply only closes it. */
    size_t closer = find_last(reply, "</answer>");
    if (closer != SIZE_MAX && has_substance(text_slice(reply, 0, closer)))
        reply.length = closer;
    Text line = line_with_substance(reply, true);
    for (size_t at = 0; at < line.length; at++) { /* as in `<|message|>3*8` */
        size_t width =
            text_starts_with(text_from(line, at), "<|") ? ending_width(text_from(line, at)) : 0;
        if (width > 0 && has_substance(text_from(line, at + width))) {
            line = text_from(line, at + width);
            at = SIZE_MAX;
        }
    }
    Text answer = after_lead_in(line, ROLE_ANSWER);
    if (answer.length < line.length)
        return without_loose_emphasis(answer);
    answer = could_be_answer(line) ? reply : after_lead_in(reply, ROLE_FINAL);
    return answer.length < reply.length ? without_loose_emphasis(line_with_substance(answer, false))
                                        : line;
}

/* `found` is the last marker, and no key. */
static Text marked_answer(Text reply, Found found) {
    if (found.marker == NO_MARKER)
        return unmarked_answer(reply);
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

static bool is_tag(Text marker) {
    return marker.length > 2 && marker.bytes[0] == '<' && is_letter(marker.bytes[1]) &&
           memchr(marker.bytes, '>', marker.length) == marker.bytes + marker.length - 1;
}

static Text after_chosen_marker(Text content, Text marker) {
    Text answer = content;
    if (!is_tag(marker))
        text_split(&content, '\n', &answer);
    size_t end = 0;
    while (end < answer.length && !ending_width(text_from(answer, end)))
        end++;
    answer = text_trim(text_slice(answer, 0, end));
    if (text_starts_with(answer, "```") && text_ends_with(text_from(answer, 3), "```"))
        answer = without_language(text_slice(answer, 3, answer.length - 3));
    answer = without_loose_emphasis(answer);
    /* A box around all of it is only decoration. */
    bool boxed = text_starts_with(answer, "\\boxed{") && text_ends_with(answer, "}");
    if (boxed)
        answer = text_slice(answer, strlen("\\boxed{"), answer.length - 1);
    return text_ends_with(marker, "{") ? up_to_closer(answer, ENDS_AT_BRACE) : answer;
}

/* With no marker, or one that ends its line, working is all that follows. */
static Text marked_working(Text reply, Found found) {
    if (found.marker == NO_MARKER)
        return reply;
    Text content = text_from(reply, found.content), rest = content, line;
    text_split(&rest, '\n', &line);
    return MARKERS[found.marker].ending == ENDS_AT_LINE && !has_substance(line)
               ? up_to_closer(content, ENDS_AT_CLOSER)
               : marked_answer(reply, found);
}

Text extract_from_string(Text string, bool is_working) {
    Found found = find_last_marker(string);
    if (found.marker == KEY_MARKER)
        return key_value(text_from(string, found.content)).text;
    return (is_working ? marked_working : marked_answer)(string, found);
}

static Extracted value_of_key(Text content, bool is_working) {
    KeyValue value = key_value(content);
    if (text_holds(value.text, '\\'))
        return (Extracted){value.text, CAUSE_NONE, true};
    return (Extracted){value.is_string ? extract_from_string(value.text, is_working) : value.text,
                       CAUSE_NONE, false};
}

static Extracted extract(Text reply, const char *marker, bool is_working) {
    bool unfinished;
    Text conclusion = reply_conclusion(reply, &unfinished);
    size_t at = marker ? find_last(conclusion, marker) : 0;
    if (unfinished && (at == SIZE_MAX || !has_substance(conclusion)))
        return (Extracted){text_of(""), CAUSE_UNFINISHED_REASONING, false};
    if (at == SIZE_MAX)
        return (Extracted){text_of(""), CAUSE_NO_MARKER, false};
    if (marker) {
        Text content = text_from(conclusion, at + strlen(marker));
        return text_ends_with(text_trim(text_of(marker)), "\":")
                   ? value_of_key(content, is_working)
                   : (Extracted){.answer = after_chosen_marker(content, text_of(marker))};
    }
    Found found = find_last_marker(conclusion);
    if (found.marker == KEY_MARKER)
        return value_of_key(text_from(conclusion, found.content), is_working);
    return (Extracted){.answer = (is_working ? marked_working : marked_answer)(conclusion, found)};
}

Extracted extract_final_answer(Text reply, const char *marker) {
    return extract(reply, marker, false);
}

Extracted extract_working(Text reply, const char *marker) {
    return extract(reply, marker, true);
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

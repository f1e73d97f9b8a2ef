#include "check/reply/markers.h"

#include "base/number.h"
#include "check/reply/json_value.h"
#include "check/reply/wrapping.h"

typedef struct {
    const char *opener;
    const char *closer; /* for brackets, one for each at the end of the opener */
    Ending ending;
} Marker;

static const Marker USUAL[] = {
    {"<answer>", "</answer>", ENDS_AT_CLOSER},
    {"<<<", ">>>", ENDS_AT_CLOSER},
    {"```", "```", ENDS_AT_FENCE},
    {"~~~", "~~~", ENDS_AT_FENCE},
    {"\"\"\"", "\"\"\"", ENDS_AT_FENCE},
    {"'''", "'''", ENDS_AT_FENCE},
    {"\\boxed{", "}", ENDS_AT_BRACKET},
    {"\\boxed {", "}", ENDS_AT_BRACKET},
    {"\\fbox{", "}", ENDS_AT_BRACKET},
    {"[[", "]]", ENDS_AT_BRACKET},
    {"answer:", NULL, ENDS_AT_LINE},
    {"answer**:", NULL, ENDS_AT_LINE},
    {"answer：", NULL, ENDS_AT_LINE},
    {"答案:", NULL, ENDS_AT_LINE},
    {"答案：", NULL, ENDS_AT_LINE},
    {"答案**:", NULL, ENDS_AT_LINE},
    {"答案**：", NULL, ENDS_AT_LINE},
    {"【答案】", NULL, ENDS_AT_LINE},
};

static const char *const BRACKETS[][2] = {{"{", "}"},   {"[", "]"},   {"(", ")"},   {"<", ">"},
                                          {"【", "】"}, {"《", "》"}, {"「", "」"}, {"（", "）"}};

typedef struct {
    const Marker *marker; /* NULL if none is open */
    size_t content;       /* where that starts */
    size_t around;        /* and where the content of any marker around it does */
    size_t bracket;       /* of BRACKETS: the kind that nests in it */
    size_t depth;
    bool has_substance;
    bool follows_equals;
    bool is_block; /* it ends its line, and what follows is working */
} Opened;

typedef struct {
    Text text;
    const Marker *markers;
    size_t count;
    bool is_working;
    int64_t target;
    Marked *best;
    Opened open;
    Opened outer;
    unsigned open_fences; /* a bit for each marker */
} Scan;

static size_t last_bracket(Text opener) {
    size_t kind = 0;
    while (kind < COUNT_OF(BRACKETS) && !text_ends_with(opener, BRACKETS[kind][0]))
        kind++;
    return kind;
}

static void offer(Scan *scan, Text content, size_t around, size_t end, Ending ending,
                  bool is_closed) {
    /* After an answer, a `\boxed{24}` or an `"answer": 24` only gives its value. */
    Marked *best = scan->best;
    bool may_give_way = ending == ENDS_WITH_VALUE ||
                        (ending != best->ending && !scan->is_working && !scan->open.follows_equals);
    if (best->is_closed &&
        (!is_closed || (may_give_way && text_is(strip_decoration(content), DIGITS(scan->target)))))
        return;
    *best = (Marked){content, text_slice(scan->text, around, end), ending, is_closed};
}

static size_t end_open(Scan *scan, size_t at, size_t after, bool is_closed) {
    Opened *open = &scan->open;
    if (open->marker)
        offer(scan, text_slice(scan->text, open->content, at), open->around, after,
              open->marker->ending, is_closed);
    open->marker = NULL;
    return after;
}

/* Whether the marker that is open ends at `at`, by a rule of its own. Returns where to go on. */
static size_t follow_open(Scan *scan, size_t at) {
    Opened *open = &scan->open;
    Text rest = text_from(scan->text, at);
    Ending ending = open->marker->ending;
    if (ending != ENDS_AT_LINE && ending != ENDS_AT_BRACKET)
        return at;
    if (ending == ENDS_AT_LINE && rest.bytes[0] == '\n' && !open->is_block) {
        open->is_block = scan->is_working && !open->has_substance;
        open->content = open->has_substance ? open->content : at;
        return open->has_substance ? end_open(scan, at, at + 1, true) : at;
    }
    bool is_list = rest.bytes[0] == ',' && scan->markers == USUAL && open->marker->opener[0] == '[';
    if (!is_list && !text_starts_with(rest, BRACKETS[open->bracket][1])) {
        open->depth += text_starts_with(rest, BRACKETS[open->bracket][0]);
    } else if (!is_list && open->depth > 0) {
        open->depth--;
    } else if (ending == ENDS_AT_LINE && !open->has_substance) {
        open->content = at + 1; /* as in `\text{Answer: } 3*8` */
    } else if (ending == ENDS_AT_LINE || text_starts_with(rest, open->marker->closer)) {
        return end_open(scan, at, at + (ending == ENDS_AT_LINE ? 1 : strlen(open->marker->closer)),
                        true);
    } else {
        *open = scan->outer; /* `[[1+2]*8]` and `[[3, 8]]` are only brackets */
    }
    return at;
}

/* A key whose value is an object, empty or null leaves the answer to other keys. */
static size_t take_key(Scan *scan, size_t content) {
    size_t start = content;
    while (is_space(text_glyph(scan->text, start).code))
        start += text_glyph(scan->text, start).width;
    Text rest = text_from(scan->text, start);
    if (scan->markers == USUAL && (text_starts_with(rest, "{") || text_starts_with(rest, "[{")))
        return start;
    KeyValue value = key_value(rest);
    size_t end = (size_t)(value.text.bytes - scan->text.bytes) + value.text.length;
    if (!scan->best->is_closed ||
        !text_is_any(text_trim(value.text), WORDS("", "null", "true", "false"))) {
        rest.length = value.is_closed ? end + value.is_string - start : rest.length;
        offer(scan, rest, 0, end, ENDS_WITH_VALUE, value.is_closed);
        scan->open.marker = NULL;
    }
    return end;
}

/* A word in quotes in the middle of a sentence is no key. */
static size_t key_width(const Scan *scan, size_t at) {
    size_t width = scan->markers == USUAL ? answer_key_width(text_from(scan->text, at)) : 0;
    while (width && at > 0 && is_one_of(scan->text.bytes[at - 1], " \t"))
        at--;
    return at > 0 && is_letter(scan->text.bytes[at - 1]) ? 0 : width;
}

/* A run of fence characters is one fence, however long. */
static size_t after_token(Text text, size_t at, const char *token, Ending ending) {
    at += strlen(token);
    while (ending <= ENDS_AT_FENCE && token[0] == token[1] && at < text.length &&
           text.bytes[at] == token[0])
        at++;
    return at;
}

static size_t take_opener(Scan *scan, const Marker *marker, size_t at) {
    size_t content = after_token(scan->text, at, marker->opener, marker->ending);
    if (marker->ending == ENDS_WITH_VALUE)
        return take_key(scan, content);
    size_t bracket = marker->ending == ENDS_AT_BRACKET ? last_bracket(text_of(marker->opener)) : 0;
    scan->outer = scan->open;
    scan->open =
        (Opened){marker, content, scan->outer.marker ? scan->outer.content : 0, .bracket = bracket};
    scan->open.follows_equals =
        text_ends_with(text_trim(text_slice(scan->text, at - (at > 1 ? 2 : at), at)), "=");
    scan->open_fences |= marker->ending == ENDS_AT_FENCE ? 1U << (marker - scan->markers) : 0;
    return content;
}

/* Returns where to go on, which is `at` if no marker starts or ends there. */
static size_t take_marker(Scan *scan, size_t at) {
    Text rest = text_from(scan->text, at);
    size_t key = key_width(scan, at);
    if (key)
        return take_key(scan, at + key);
    for (size_t i = 0; i < scan->count; i++) {
        const Marker *marker = &scan->markers[i];
        bool may_close = marker->ending == ENDS_AT_FENCE
                             ? scan->open_fences >> i & 1
                             : marker->ending == ENDS_AT_CLOSER && marker->closer;
        if (may_close && text_starts_with(rest, marker->closer)) {
            scan->open_fences &= ~(1U << i);
            return end_open(scan, at, after_token(scan->text, at, marker->closer, marker->ending),
                            true);
        }
        /* Inside `((`, the same again is the start of the expression. */
        bool is_nested = marker == scan->open.marker && marker->ending == ENDS_AT_BRACKET &&
                         strlen(marker->opener) == strlen(marker->closer);
        if (to_lower(rest.bytes[0]) == to_lower(marker->opener[0]) && !is_nested &&
            text_starts_with(rest, marker->opener))
            return take_opener(scan, marker, at);
    }
    size_t ending = ending_width(rest);
    return ending ? end_open(scan, at, at + ending, true) : at;
}

static Marker marker_of(const char *chosen, char *closer, size_t room) {
    Text text = text_of(chosen), rest = text;
    if (text.length > 2 && chosen[0] == '<' && is_letter(chosen[1]) &&
        strchr(chosen, '>') == chosen + text.length - 1)
        return (Marker){chosen, NULL, ENDS_AT_CLOSER};
    if (text_ends_with(text_trim(text), "\":"))
        return (Marker){chosen, NULL, ENDS_WITH_VALUE};
    char *end = closer;
    for (size_t kind;
         (kind = last_bracket(rest)) < COUNT_OF(BRACKETS) && end + sizeof "】" < closer + room;) {
        end = stpcpy(end, BRACKETS[kind][1]);
        rest.length -= strlen(BRACKETS[kind][0]);
    }
    return (Marker){chosen, closer, end > closer ? ENDS_AT_BRACKET : ENDS_AT_LINE};
}

void find_marker(Text text, const char *chosen, const Question *question, bool is_working,
                 Marked *best) {
    char closer[32];
    Marker own = chosen ? marker_of(chosen, closer, sizeof closer) : USUAL[0];
    Scan scan = {text,       chosen ? &own : USUAL, chosen ? 1 : COUNT_OF(USUAL),
                 is_working, question->target,      .best = best};
    for (size_t at = 0; at < text.length;) {
        char byte = text.bytes[at];
        size_t next = scan.open.marker ? follow_open(&scan, at) : at;
        if (next == at && (is_one_of(byte, "<>[`~\"'\\aA") || byte == "答"[0] || byte == "【"[0] ||
                           to_lower(byte) == to_lower(own.opener[0])))
            next = take_marker(&scan, at);
        scan.open.has_substance |= next == at && has_substance((Text){&byte, 1});
        at = next + (next == at);
    }
    /* A stray fence at the very end opens nothing. */
    const Marker *last = scan.open.marker;
    if (last && (last->ending != ENDS_AT_FENCE || scan.open.has_substance))
        end_open(&scan, text.length, text.length,
                 last->ending == ENDS_AT_LINE && scan.open.has_substance);
}

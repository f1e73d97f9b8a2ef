#include "check/reply/wrapping.h"

#include "base/error.h"

enum { LONGEST_ENDING = 48 };

static const char *const REASONING[][2] = {
    {"<think>", "</think>"},
    {"<thinking>", "</thinking>"},
    {"<thought>", "</thought>"},
    {"<reasoning>", "</reasoning>"},
    {"<seed:think>", "</seed:think>"},
    {"[think]", "[/think]"},
    {"◁think▷", "◁/think▷"},
    {"<|begin_of_thought|>", "<|end_of_thought|>"},
    {"<|channel|>analysis", "<|channel|>final"},
};

static const char *const END_OF_TEXT[] = {"<|endoftext|>",
                                          "<|end_of_text|>",
                                          "<|im_end|>",
                                          "<|eot_id|>",
                                          "<|eom_id|>",
                                          "<|eot|>",
                                          "<|end|>",
                                          "<|return|>",
                                          "<|endofturn|>",
                                          "<|end_of_turn|>",
                                          "<|eos|>",
                                          "<｜end▁of▁sentence｜>",
                                          "<|end▁of▁sentence|>",
                                          "</s>",
                                          "<eos>",
                                          "<end_of_turn>",
                                          "<end_of_text>",
                                          "<endoftext>",
                                          "<eot>",
                                          "<eoa>",
                                          "<seed:eos>",
                                          "<turn|>",
                                          "[eos]",
                                          "[sep]",
                                          "[|endofturn|]",
                                          NULL};

typedef enum { TAG_OPENS, TAG_CLOSES, TAG_ENDS_TEXT } TagKind;

typedef struct {
    TagKind kind;
    size_t start;
    size_t end;
} Tag;

bool has_substance(Text text) {
    for (size_t i = 0; i < text.length; i++)
        if (is_digit(text.bytes[i]) || is_letter(text.bytes[i]) ||
            (unsigned char)text.bytes[i] > 0x7F)
            return true;
    return false;
}

size_t ending_width(Text text) {
    if (text.length < 2 || !is_one_of(text.bytes[0], "<["))
        return 0;
    for (const char *const *token = WORDS("<pad>", "[pad]"); *token; token++)
        if (text_starts_with(text, *token))
            return strlen(*token);
    if (text.bytes[0] != '<' || !is_one_of(text_glyph(text, 1).code, "/|"))
        return 0;
    for (size_t at = 2; at < text.length && at < LONGEST_ENDING; at++)
        if (is_one_of(text.bytes[at], "<>\n"))
            return text.bytes[at] == '>' ? at + 1 : 0;
    return 0;
}

Text without_endings(Text text) {
    text = text_trim(text);
    if (!text_ends_with(text, ">") && !text_ends_with(text, "]"))
        return text;
    for (size_t width = 1; width <= text.length && width <= LONGEST_ENDING; width++) {
        if (ending_width(text_from(text, text.length - width)) == width) {
            text = text_trim(text_slice(text, 0, text.length - width));
            width = 0;
        }
    }
    return text;
}

/* Nearly all tags start alike, so the second byte tells most apart. */
static bool starts_with_tag(Text text, const char *tag) {
    return text.length > 1 && to_lower(text.bytes[1]) == tag[1] && text_starts_with(text, tag);
}

/* The end of the text counts as a tag. */
static Tag next_tag(Text text) {
    for (size_t at = 0; at < text.length; at++) {
        if (text.bytes[at] != '<' && text.bytes[at] != '[' && text.bytes[at] != "◁"[0])
            continue;
        Text rest = text_from(text, at);
        for (size_t i = 0; i < 2 * COUNT_OF(REASONING); i++)
            if (starts_with_tag(rest, REASONING[i / 2][i % 2]))
                return (Tag){(TagKind)(i % 2), at, at + strlen(REASONING[i / 2][i % 2])};
        /* Where a reply has channels, this one only parts them. */
        for (const char *const *token = END_OF_TEXT; *token; token++)
            if (starts_with_tag(rest, *token) && !text_starts_with(rest, "<|end|><|") &&
                !text_starts_with(rest, "<|end|>\n<|"))
                return (Tag){TAG_ENDS_TEXT, at, text.length};
    }
    return (Tag){TAG_ENDS_TEXT, text.length, text.length};
}

bool reply_next_part(Reply *reply, Text *part) {
    if (reply->rest.length == 0)
        return false;
    Tag tag = next_tag(reply->rest);
    /* A prompt may open the reasoning, which the reply then only closes. */
    bool was_reasoning = tag.kind == TAG_CLOSES && !reply->has_reasoning;
    *part = text_slice(reply->rest, 0, was_reasoning ? 0 : tag.start);
    reply->has_reasoning |= tag.kind != TAG_ENDS_TEXT;
    reply->rest = text_from(reply->rest, tag.end);
    while (tag.kind == TAG_OPENS) {
        tag = next_tag(reply->rest);
        reply->rest = text_from(reply->rest, tag.end);
    }
    return true;
}

/* The width that each end of `text` gives up, if a matching pair wraps it. */
static bool find_wrapper(Text text, size_t *front, size_t *back) {
    static const char *const PAIRS[][2] = {
        {"**", "**"}, {"*", "*"}, {"`", "`"},       {"\"", "\""},       {"'", "'"},
        {"“", "”"},   {"$", "$"}, {"\\text{", "}"}, {"\\textbf{", "}"}, {"\\mathbf{", "}"},
        {"", "."},    {"", "。"}, {"", "✅"},        {"", "✓"},          {"", "√"}};
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        *front = strlen(PAIRS[i][0]);
        *back = strlen(PAIRS[i][1]);
        if (text.length >= *front + *back && text_starts_with(text, PAIRS[i][0]) &&
            text_ends_with(text, PAIRS[i][1]))
            return true;
    }
    return false;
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

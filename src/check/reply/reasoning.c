#include "check/reply/reasoning.h"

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

/* Those that do not look like `</name>` or `<|name|>`. */
static const char *const END_TOKENS[] = {
    "<eos>", "<end_of_turn>", "<end_of_text>", "<endoftext>", "<eot>",
    "<eoa>", "<pad>",         "<seed:eos>",    "<turn|>",     "[eos]",
    "[pad]", "[sep]",         "[|endofturn|]", NULL};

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
    for (const char *const *token = END_TOKENS; *token; token++)
        if (text_starts_with(text, *token))
            return strlen(*token);
    if (text.bytes[0] != '<' || !is_one_of(text_glyph(text, 1).code, "/|"))
        return 0;
    for (size_t at = 2; at < text.length && at < LONGEST_ENDING; at++)
        if (is_one_of(text.bytes[at], "<>\n"))
            return text.bytes[at] == '>' ? at + 1 : 0;
    return 0;
}

static Text without_endings(Text text) {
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

Text reply_conclusion(Text reply, bool *unfinished) {
    size_t closed_at = 0;            /* the end of the last closer */
    size_t opened_at = reply.length; /* the first opener after that */
    for (size_t at = 0; at < reply.length; at++) {
        char byte = reply.bytes[at];
        if (byte != '<' && byte != '[' && byte != "◁"[0])
            continue;
        for (size_t i = 0; i < COUNT_OF(REASONING); i++) {
            if (at < opened_at && text_starts_with(text_from(reply, at), REASONING[i][0]))
                opened_at = at;
            if (text_starts_with(text_from(reply, at), REASONING[i][1])) {
                closed_at = at + strlen(REASONING[i][1]);
                opened_at = reply.length;
            }
        }
    }
    *unfinished = opened_at < reply.length;
    /* A model that puts nothing after its finished reasoning has answered inside it. */
    Text after = without_endings(text_slice(reply, closed_at, opened_at));
    return has_substance(after) || *unfinished ? after : without_endings(reply);
}

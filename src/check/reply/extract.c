#include "check/reply/extract.h"

#include "check/reply/claim.h"
#include "check/reply/json_value.h"
#include "check/reply/markers.h"
#include "check/reply/wrapping.h"
#include "check/text/prose.h"
#include "check/text/vocabulary.h"

enum { LONGEST_LEAD_IN = 4 };

static const Token *scan(Tokens *tokens, Text text) {
    tokens_scan(tokens, text);
    tokens_read_as_prose(tokens);
    return tokens->first;
}

/* The first or the last line that is more than punctuation. */
static Text line_with_substance(Text text, bool last) {
    Text found = text_slice(text, 0, 0);
    for (Text line; (last || found.length == 0) && text_split(&text, '\n', &line);)
        if (has_substance(line))
            found = line;
    return found;
}

/* The last token of a lead-in such as "answer is" and 答案为 that starts here; else NULL. */
static const Token *end_of_lead_in(const Token *noun) {
    const Token *end = NULL;
    for (const Token *word = noun + 1; word <= noun + LONGEST_LEAD_IN; word++) {
        bool is_link =
            word->kind == TOKEN_COLON || (token_links(word) && !(word->roles & ROLE_DENIAL));
        if (!is_link && !(word->roles & ROLE_IT))
            break;
        end = is_link ? word : end;
    }
    return end;
}

/* What follows the last lead-in; or NULL text. "3*8=24, so the answer is 24" has no new one. */
static Text after_lead_in(const Tokens *tokens) {
    const Token *arithmetic = next_arithmetic(tokens->first).first;
    for (const Token *noun = tokens->first + tokens->count; noun-- > tokens->first;) {
        const Token *end =
            noun->kind == TOKEN_WORD && noun->roles & ROLE_ANSWER ? end_of_lead_in(noun) : NULL;
        if (!end || end[1].kind == TOKEN_END)
            continue;
        bool is_arithmetic = run_at(end + 1 + (end[1].kind == TOKEN_MARK)).is_arithmetic;
        if (is_arithmetic || (noun->roles & ROLE_FINAL && noun < arithmetic))
            return text_from(tokens->text, end->end);
    }
    /* As in "So, 3*8 = 24". */
    const Token *first = tokens->first;
    const Token *next = first + 1 + (first[1].kind == TOKEN_COMMA);
    bool concludes =
        first->roles & ROLE_GOING_ON && first->senses & SENSE_FILLER && arithmetic == next;
    return concludes && next->kind != TOKEN_END ? text_from(tokens->text, next[-1].end) : (Text){0};
}

static bool could_be_answer(const Tokens *line) {
    for (const Token *token = line->first; token->kind != TOKEN_END; token++)
        if (is_digit(token->sign))
            return true;
    return find_claim(line, line->first) != CLAIM_ABSENT;
}

/* Where the prompt opened the tag, the reply only closes it. */
static Text before_closing_tag(Text reply) {
    for (size_t at = reply.length; at-- > 0;)
        if (reply.bytes[at] == '<' && text_starts_with(text_from(reply, at), "</answer>"))
            return has_substance(text_slice(reply, 0, at)) ? text_slice(reply, 0, at) : reply;
    return reply;
}

/* As in `<|message|>3*8`. */
static Text after_special_tokens(Text line) {
    for (size_t at = line.length, width; at-- > 0;)
        if (text_starts_with(text_from(line, at), "<|") &&
            (width = ending_width(text_from(line, at))))
            return text_from(line, at + width);
    return line;
}

/* With no marker, it is on the last line, or after words such as "the answer is". */
static Text unmarked_answer(Text reply, Tokens *scratch) {
    if (scratch->flags & HAND24_STEPS)
        return reply;
    reply = before_closing_tag(reply);
    Text line = after_special_tokens(line_with_substance(reply, true));
    scan(scratch, line);
    Text answer = after_lead_in(scratch);
    if (!answer.bytes && !could_be_answer(scratch)) {
        scan(scratch, reply);
        answer = after_lead_in(scratch);
    }
    return answer.bytes ? without_loose_emphasis(line_with_substance(answer, false)) : line;
}

static Text undressed(const Marked *marked, bool is_chosen) {
    Text content = text_trim(marked->content);
    if (marked->ending == ENDS_AT_FENCE)
        return without_language(marked->content);
    if (is_chosen && text_starts_with(content, "```") &&
        text_ends_with(text_from(content, 3), "```"))
        content = without_language(text_slice(content, 3, content.length - 3));
    if (!is_chosen && marked->ending != ENDS_AT_LINE)
        return content;
    content = without_loose_emphasis(content);
    /* A box around all of it is only decoration. */
    bool is_boxed = text_starts_with(content, "\\boxed{") && text_ends_with(content, "}");
    return is_boxed ? text_slice(content, strlen("\\boxed{"), content.length - 1) : content;
}

static bool is_only_a_number(Text answer, Tokens *scratch) {
    const Token *first = scan(scratch, answer), *token = first;
    while (token->kind != TOKEN_NUMBER && token->kind != TOKEN_END)
        token++;
    return token->kind == TOKEN_NUMBER && !next_arithmetic(first).is_arithmetic &&
           !find_claim(scratch, first);
}

/* In `So 3*8 = \boxed{24}`, the arithmetic whose values lead up to the end; or NULL text. */
static Text last_chain(const Tokens *tokens) {
    const Token *start = NULL, *after_equals = NULL;
    Run run = run_at(tokens->first);
    for (; run.first->kind != TOKEN_END; run = run_at(run.end + (run.end == run.first))) {
        if (run.end == run.first)
            continue;
        /* `n + 3*8` keeps its sign, and so is not taken for 3*8. */
        bool is_cut = run.first[-1].kind == TOKEN_OPERATOR && run.first[-2].kind == TOKEN_WORD;
        start = run.first == after_equals ? start : run.first - is_cut;
        after_equals = token_is_equals(run.end) ? run.end + 1 + (run.end[1].sign == '\n') : NULL;
    }
    return start && next_arithmetic(start).is_arithmetic ? text_from(tokens->text, start->start)
                                                         : (Text){0};
}

/* A marker that holds only a value does not replace what leads to it. */
static Extracted with_its_arithmetic(const Marked *marked, Text answer, Tokens *scratch) {
    bool is_working = scratch->flags & HAND24_STEPS;
    if (!(is_working || marked->ending == ENDS_AT_BRACKET) || !is_only_a_number(answer, scratch))
        return (Extracted){.answer = answer};
    if (next_arithmetic(scan(scratch, marked->around)).is_arithmetic && is_working)
        return (Extracted){marked->around, .final_number = answer.bytes};
    Text chain = last_chain(scratch);
    return (Extracted){.answer = chain.bytes && !scratch->is_cut ? chain : answer};
}

static Extracted from_marker(const Marked *marked, bool is_chosen, Tokens *scratch) {
    Text content = undressed(marked, is_chosen);
    if (marked->ending == ENDS_AT_LINE) /* "Final answer: The answer is 3*8" */
        content = unmarked_answer(content, scratch);
    if (marked->ending != ENDS_WITH_VALUE)
        return with_its_arithmetic(marked, content, scratch);
    KeyValue value = key_value(marked->content);
    if (text_holds(value.text, '\\'))
        return (Extracted){value.text, .is_escaped = true};
    Text answer = value.is_string ? extract_from_string(value.text, scratch) : value.text;
    return with_its_arithmetic(marked, answer, scratch);
}

Text extract_from_string(Text string, Tokens *scratch) {
    Marked marked = {0};
    find_marker(string, NULL, scratch->question, scratch->flags & HAND24_STEPS, &marked);
    if (marked.ending == ENDS_WITH_VALUE)
        return key_value(marked.content).text;
    return marked.content.bytes ? from_marker(&marked, false, scratch).answer
                                : unmarked_answer(string, scratch);
}

Extracted extract_answer(Text text, const char *marker, Tokens *scratch) {
    Reply reply = {.rest = text};
    Marked marked = {0};
    Text last = text_slice(text, 0, 0);
    for (Text part; reply_next_part(&reply, &part);) {
        find_marker(part, marker, scratch->question, scratch->flags & HAND24_STEPS, &marked);
        part = without_endings(part);
        last = has_substance(part) ? part : last;
    }
    if (marked.content.bytes)
        return from_marker(&marked, marker, scratch);
    Cause absence = marker ? CAUSE_NO_MARKER : CAUSE_NONE;
    absence = last.length == 0 && reply.has_reasoning ? CAUSE_ONLY_REASONING : absence;
    return (Extracted){absence ? text_of("") : unmarked_answer(last, scratch), .absence = absence};
}

#include "check/reply/extract.h"

#include "check/reply/claim.h"
#include "check/reply/decoration.h"
#include "check/reply/json_value.h"
#include "check/reply/markers.h"
#include "check/reply/reasoning.h"
#include "check/reply/unmarked.h"
#include "check/text/prose.h"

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

static bool is_only_a_number(Text answer, Extraction how) {
    tokens_scan_prose(how.scratch, answer, how.question, false);
    const Token *token = how.scratch->first;
    while (token->kind != TOKEN_NUMBER && token->kind != TOKEN_END)
        token++;
    return token->kind == TOKEN_NUMBER && !next_arithmetic(how.scratch->first).is_arithmetic &&
           find_claim(answer, how.scratch->first, how.question) == CLAIM_ABSENT;
}

/* In `So 3*8 = \boxed{24}`, the arithmetic whose values lead up to the end; or NULL text. */
static Text last_chain(const Tokens *tokens) {
    const Token *start = NULL, *after_equals = NULL;
    Run run = run_at(tokens->first);
    for (; run.first->kind != TOKEN_END; run = run_at(run.end + (run.end == run.first))) {
        if (run.end == run.first)
            continue;
        start = run.first == after_equals && start ? start : run.is_arithmetic ? run.first : NULL;
        after_equals = token_is_equals(run.end) ? run.end + 1 + (run.end[1].sign == '\n') : NULL;
    }
    return start ? text_from(tokens->text, start->start) : (Text){0};
}

/* A marker that holds only a value does not replace what leads to it. */
static Extracted with_its_arithmetic(const Marked *marked, Text answer, Extraction how) {
    bool may_be_value = how.is_working || marked->ending == ENDS_AT_BRACKET;
    if (!may_be_value || !is_only_a_number(answer, how))
        return (Extracted){.answer = answer};
    tokens_scan_prose(how.scratch, marked->around, how.question, false);
    if (how.is_working && next_arithmetic(how.scratch->first).is_arithmetic)
        return (Extracted){marked->around, .final_number = answer.bytes};
    Text chain = last_chain(how.scratch);
    return (Extracted){.answer = chain.bytes && !how.scratch->is_cut ? chain : answer};
}

static Extracted from_marker(const Marked *marked, Extraction how) {
    if (marked->ending != ENDS_WITH_VALUE) {
        Text answer = undressed(marked, how.marker);
        bool is_one_line = marked->ending == ENDS_AT_LINE && !how.is_working;
        return with_its_arithmetic(marked,
                                   is_one_line ? line_with_substance(answer, false) : answer, how);
    }
    KeyValue value = key_value(marked->content);
    if (text_holds(value.text, '\\'))
        return (Extracted){value.text, .is_escaped = true};
    return with_its_arithmetic(
        marked, value.is_string ? extract_from_string(value.text, how) : value.text, how);
}

static Text unmarked(Text text, Extraction how) {
    return how.is_working ? text : unmarked_answer(text, how.question, how.scratch);
}

Text extract_from_string(Text string, Extraction how) {
    Marked marked = {0};
    how.marker = NULL;
    find_marker(string, NULL, how.is_working, &marked);
    return !marked.content.bytes              ? unmarked(string, how)
           : marked.ending == ENDS_WITH_VALUE ? key_value(marked.content).text
                                              : from_marker(&marked, how).answer;
}

Extracted extract_answer(Text text, Extraction how) {
    Reply reply = {.rest = text};
    Marked marked = {0};
    Text last = text_slice(text, 0, 0);
    for (Text part; reply_next_part(&reply, &part);) {
        find_marker(part, how.marker, how.is_working, &marked);
        part = without_endings(part);
        last = has_substance(part) ? part : last;
    }
    if (marked.content.bytes)
        return from_marker(&marked, how);
    if (reply.is_unfinished && (how.marker || last.length == 0))
        return (Extracted){text_of(""), .absence = CAUSE_UNFINISHED_REASONING};
    return how.marker ? (Extracted){text_of(""), .absence = CAUSE_NO_MARKER}
                      : (Extracted){.answer = unmarked(last, how)};
}

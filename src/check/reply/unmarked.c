#include "check/reply/unmarked.h"

#include "check/reply/claim.h"
#include "check/reply/decoration.h"
#include "check/reply/reasoning.h"
#include "check/text/prose.h"
#include "check/text/vocabulary.h"

enum { LONGEST_LEAD_IN = 4 };

Text line_with_substance(Text text, bool last) {
    Text found = text_slice(text, 0, 0);
    for (Text line; (last || found.length == 0) && text_split(&text, '\n', &line);)
        if (has_substance(line))
            found = line;
    return found;
}

/* The last word or colon of a lead-in such as "answer is" and 答案为 that starts here; else NULL.
 */
static const Token *end_of_lead_in(const Token *noun) {
    const Token *end = NULL;
    for (const Token *word = noun + 1; word <= noun + LONGEST_LEAD_IN; word++) {
        bool is_link =
            word->roles & ROLE_LINK && !(word->roles & ROLE_DENIAL) && !(word->senses & SENSE_FOR);
        if (!is_link && word->kind != TOKEN_COLON &&
            !(word->roles & ROLE_IT && word->kind == TOKEN_WORD))
            break;
        end = is_link || word->kind == TOKEN_COLON ? word : end;
    }
    return end;
}

/*
 * What follows the last lead-in with this role; or NULL text. In "3*8=24, so the result is 24" and
 * "the result is right", no new answer does.
 */
static Text after_lead_in(const Tokens *tokens, Role role) {
    const Token *arithmetic = next_arithmetic(tokens->first).first;
    for (const Token *noun = tokens->first + tokens->count; noun-- > tokens->first;) {
        const Token *end =
            noun->kind == TOKEN_WORD && noun->roles & role ? end_of_lead_in(noun) : NULL;
        if (!end || end[1].kind == TOKEN_END)
            continue;
        bool is_value = end[1].kind == TOKEN_NUMBER && arithmetic < noun && role != ROLE_FINAL;
        if (run_at(end + 1 + (end[1].kind == TOKEN_MARK)).is_arithmetic ||
            (noun->roles & ROLE_FINAL && !is_value))
            return text_from(tokens->text, end->end);
    }
    return (Text){0};
}

static bool could_be_answer(const Tokens *line, const Question *question) {
    for (const Token *token = line->first; token->kind != TOKEN_END; token++)
        if (is_digit(token->sign))
            return true;
    return find_claim(line->text, line->first, question) != CLAIM_ABSENT;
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

Text unmarked_answer(Text reply, const Question *question, Tokens *scratch) {
    reply = before_closing_tag(reply);
    Text line = after_special_tokens(line_with_substance(reply, true));
    tokens_scan_prose(scratch, line, question, false);
    Text answer = after_lead_in(scratch, ROLE_ANSWER);
    if (!answer.bytes && !could_be_answer(scratch, question)) {
        tokens_scan_prose(scratch, reply, question, false);
        answer = after_lead_in(scratch, ROLE_FINAL);
    }
    return answer.bytes ? without_loose_emphasis(line_with_substance(answer, false)) : line;
}

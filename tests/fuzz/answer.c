#include "check/judge.h"
#include "fuzz/fuzz.h"

static void judge(Engine *engine, const Question *question, Text answer, JudgeOptions options) {
    Judgement judgement;
    Buffer reason;
    int64_t lost_at;
    Status status = judge_answer(engine, question, answer, options, &judgement, NULL);
    /* Under some rules, a claim about solutions with signs cannot be settled. */
    if (status == HAND24_BAD_INPUT && options.flags & HAND24_UNARY_MINUS)
        return;
    require(status == HAND24_OK);
    require(judge_lost_at(question, options.flags, &judgement, &lost_at, NULL) == HAND24_OK);
    judgement_reason(&judgement, &PLAIN_WORDING, &reason);
    bool unsolvable = question->cards.values[1].numerator == 1;
    if (judgement.verdict != HAND24_CORRECT)
        require_printable(reason.text);
    else /* only a claim can be right about an unsolvable hand, and only 24 about another */
        require(strcmp(judgement.value.text, unsolvable ? "" : "24") == 0);
    require(judgement.verdict != HAND24_NEAR || options.within > 0);
}

/* The first two bytes choose the game and the flags, and the rest is the answer. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Hand HANDS[] = {
        {2, {3, 8}}, {4, {1, 2, 3, 4}}, {4, {1, 1, 1, 1}}, {4, {3, 3, 8, 8}}};
    static const Rules RULES[] = {HAND24_FLAT,
                                  HAND24_CHAIN,
                                  HAND24_CLASSIC,
                                  HAND24_WHOLE,
                                  HAND24_COUNTDOWN,
                                  HAND24_COUNTDOWN | HAND24_NO_NEGATIVE,
                                  HAND24_CLASSIC | HAND24_SOME,
                                  HAND24_CLASSIC | HAND24_SOME | HAND24_NO_DIV};
    static const char *const MARKERS[] = {NULL, NULL, "<answer>", "\"mine\":"};
    static Engine *engine;
    require(engine || engine_open((Lookup){0}, KERNEL_FASTEST, &engine, NULL) == HAND24_OK);
    if (size < 2)
        return 0;
    Rules rules = RULES[data[0] / 4 % COUNT_OF(RULES)];
    Hand hand = HANDS[data[0] % COUNT_OF(HANDS)];
    /* Only under classic rules can these cards make 24 without leaving some. */
    Question question =
        question_of(&(Puzzle){hand, hand.cards[1] == 3 ? HAND24_CLASSIC : rules, DEFAULT_TARGET});
    if (data[0] >= 128 && rules_allow_brackets(question.rules) && hand.cards[1] != 1)
        question.rules |= RULES_EXTRAS | (data[1] & 64 && hand.cards[1] == 2 ? HAND24_ORDERED : 0);
    Text answer = {(const char *)data + 2, size - 2};
    unsigned bits = data[1];
    JudgeOptions options = {(bits & 1 ? HAND24_EXTRACT : 0) | (bits & 2 ? HAND24_UNARY_MINUS : 0),
                            bits & 1 ? MARKERS[bits / 4 % COUNT_OF(MARKERS)] : NULL,
                            .within = bits & 16 ? 5 : 0};
    judge(engine, &question, answer, options);
    if (!rules_allow_brackets(question.rules))
        return 0;
    options.flags |= HAND24_STEPS | (bits & 32 ? HAND24_ROUNDED : 0);
    judge(engine, &question, answer, options);
    options.flags |= HAND24_BACKTRACK;
    judge(engine, &question, answer, options);
    return 0;
}

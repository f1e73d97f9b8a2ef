#include "check/judge.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Hand HANDS[] = {{2, {3, 8}}, {4, {1, 2, 3, 4}}, {4, {1, 1, 1, 1}}};
    static const Rules RULES[] = {HAND24_FLAT,
                                  HAND24_CHAIN,
                                  HAND24_CLASSIC,
                                  HAND24_WHOLE,
                                  HAND24_COUNTDOWN,
                                  HAND24_CLASSIC | HAND24_SOME,
                                  HAND24_CLASSIC | HAND24_SOME | HAND24_NO_DIV};
    static Engine *engine;
    require(engine || engine_open((Lookup){0}, KERNEL_FASTEST, &engine, NULL) == HAND24_OK);
    for (size_t i = 0; i < COUNT_OF(HANDS); i++) {
        Rules rules = RULES[size % COUNT_OF(RULES)];
        Question question = question_of(&(Puzzle){HANDS[i], rules, DEFAULT_TARGET});
        for (int mode = 0; mode < (rules_allow_brackets(rules) ? 4 : 2); mode++) {
            unsigned flags = (mode & 1 ? HAND24_EXTRACT : 0) | (mode & 2 ? HAND24_STEPS : 0);
            Judgement judgement;
            require(judge_answer(engine, &question, (Text){(const char *)data, size},
                                 (JudgeOptions){flags | (size % 2 ? HAND24_UNARY_MINUS : 0),
                                                mode & 1 && i == 1 ? "<answer>" : NULL},
                                 &judgement, NULL) == HAND24_OK);
            Buffer reason;
            judgement_reason(&judgement, &PLAIN_WORDING, &reason);
            bool unsolvable = i == 2;
            if (judgement.verdict != HAND24_CORRECT)
                require_printable(reason.text);
            else /* only a claim can be right about an unsolvable hand, and only 24 about another */
                require(strcmp(judgement.value.text, unsolvable ? "" : "24") == 0);
        }
    }
    return 0;
}

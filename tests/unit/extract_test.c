#include "check/judge.h"
#include "support/unit.h"

static Judgement judged(const char *reply, const char *marker, unsigned flags) {
    Puzzle puzzle = puzzle_of("3 8", HAND24_CLASSIC, 24);
    Question question = question_of(&puzzle);
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Judgement judgement;
    assert_ok(judge_answer(engine, &question, text_of(reply),
                           (JudgeOptions){HAND24_EXTRACT | flags, .marker = marker}, &judgement,
                           NULL));
    engine_close(engine);
    return judgement;
}

static void assert_marks(const char *marker, const char *expected, const char *const *replies) {
    for (; *replies; replies++) {
        Text found = judged(*replies, marker, 0).answer;
        if (found.length != strlen(expected) || memcmp(found.bytes, expected, found.length) != 0)
            fail_msg("%s\ngave: %.*s", *replies, (int)found.length, found.bytes);
    }
}

static void assert_extracts(const char *expected, const char *const *replies) {
    assert_marks(NULL, expected, replies);
}

TEST(knows_each_marker) {
    assert_extracts("3*8", WORDS("a <answer>3*8</answer> b\n4*6", "<ANSWER>\n3*8\n</ANSWER>",
                                 "so $\\boxed{3*8}$.\n4*6", "<<<3*8>>> 4*6", "```\n3*8\n```\n4*6",
                                 "```python\n3*8\n```", "```3*8```", "````\n3*8\n````",
                                 ">> FINAL:\n\"\"\"\n3*8\n\"\"\"", "'''3*8'''", "Answer: 3*8\n4*6",
                                 "Final answer:\n\n3*8\nBye", "答案：3*8。"));
}

TEST(takes_off_markdown_and_latex_around_the_answer) {
    assert_extracts("3*8", WORDS("**Answer:** 3*8", "**Answer**: 3*8.", "**Answer: 3*8**",
                                 "Answer: **3*8**", "Answer: `3*8`", "Answer:\n$$\n3*8\n$$",
                                 "\\text{Answer: } 3*8", "\\[\n3*8\n\\]"));
}

TEST(the_marker_that_starts_last_wins) {
    assert_extracts(
        "3*8", WORDS("Answer: 4*6\nNo, wait.\nAnswer: 3*8", "\\boxed{4*6} <answer>3*8</answer>",
                     "<answer>4*6</answer> \\boxed{3*8}", "```\n4*6\n```\n```\n3*8\n```",
                     "```\n4*6\n```\nAnswer: 3*8", "Use <answer> tags. <answer>3*8</answer>",
                     "<answer>3*8", "Answer: 3*8\n```"));
    assert_extracts("", WORDS("Answer: 3*8\n<answer></answer>", "3*8\nAnswer:", "", "\n\n"));
    assert_extracts("24", WORDS("x = \\boxed{24}", "\\boxed{3*8}, so it is \\boxed{24}"));
}

TEST(a_closed_marker_comes_before_an_unclosed_one) {
    assert_extracts("3*8", WORDS("<answer>3*8</answer><answer>4*", "\\boxed{3*8} or \\boxed{4*(",
                                 "<answer>3*8</answer>\nAnswer:", "<answer>4*<answer>3*8",
                                 "[[3*8]] ```\n4*6", "{\"answer\": \"3*8\"} {\"answer\": \"4*"));
    assert_marks("<a>", "3*8", WORDS("<a>3*8</a><think>no</think><a>4*"));
}

TEST(a_box_with_only_a_value_gives_the_arithmetic_before_it) {
    assert_extracts("3*8 = \\boxed{24}",
                    WORDS("So 3*8 = \\boxed{24}.", "4*6=24, but 3*8 = \\boxed{24}",
                          "1. x = 3*8 = \\boxed{24} 4*6"));
    assert_extracts("(3)(8)\n&= 6*4 \\\\\n&= \\boxed{24}",
                    WORDS("So\n(3)(8)\n&= 6*4 \\\\\n&= \\boxed{24}"));
    assert_marks("\\boxed{", "3*8 = \\boxed{24}", WORDS("So $3*8 = \\boxed{24}$"));
}

TEST(brackets_reach_to_their_closing_ones) {
    assert_extracts("8*[1+2]", WORDS("So [[8*[1+2]]], I think"));
    assert_extracts("[[1+2]*8]",
                    WORDS("Answer: [[1+2]*8]", "<answer>[[1+2]*8]</answer>", "[[1+2]*8]"));
    assert_marks("((", "((1+2)*8)", WORDS("So ((((1+2)*8))), I think"));
    assert_marks("【", "3*8", WORDS("【4*6】不对，【3*8】。"));
    assert_marks("ANSWER<<", "3*8", WORDS("ANSWER<<3*8>> 4*6"));
}

#define PICK(...) WORDS(__VA_ARGS__)[random_in(&random, 0, (int)COUNT_OF(WORDS(__VA_ARGS__)) - 2)]

TEST(reasoning_after_a_closed_answer_changes_nothing) {
    Random random = {27};
    for (int round = 0; round < 5000; round++) {
        char reply[2000];
        bool is_right = random_in(&random, 0, 1);
        char *end =
            stpcpy(reply, PICK("", "<think>4*6</think>", "<answer>1</answer></think>\n", "Well. "));
        int form = random_in(&random, 0, 3);
        end = stpcpy(end, WORDS("<answer>", "\\boxed{", "[[", "Answer: ")[form]);
        end = stpcpy(stpcpy(end, is_right ? "3*8" : "3+8"),
                     WORDS("</answer>", "}", "]]", "\n")[form]);
        for (int blocks = random_in(&random, 1, 4); blocks > 0; blocks--) {
            end = stpcpy(end, PICK("<think>", "\n<think>\n", " <thinking>", "<THINK>"));
            for (int parts = random_in(&random, 0, 8); parts > 0; parts--)
                end = stpcpy(end, PICK("<answer>", "</answer>", "3*8", "3+8", "\\boxed{", "}", "[[",
                                       "]]", "\n", "Answer: ", "no solution", "<think>", "```",
                                       "\"answer\":", " wait ", "</thi"));
            end = stpcpy(end, blocks > 1
                                  ? "</think>"
                                  : PICK("</think>", "", "<|im_end|>", "</think>\n<|endoftext|>"));
        }
        const char *marker =
            random_in(&random, 0, 1) ? WORDS("<answer>", "\\boxed{", "[[", "Answer:")[form] : NULL;
        if (judged(reply, marker, random_in(&random, 0, 1) ? HAND24_STEPS : 0).verdict !=
            (is_right ? HAND24_CORRECT : HAND24_WRONG_VALUE))
            fail_msg("%s", reply);
    }
}

TEST(unwraps_markers_inside_a_marker) {
    assert_extracts("3*8",
                    WORDS("<answer>\\boxed{3*8}</answer>", "<answer>Answer: 3*8</answer> 4*6",
                          "Answer: <<<3*8>>>", "FINAL ANSWER:\n\"\"\"\n3*8\n\"\"\"",
                          "```\nAnswer: 3*8```", "\\boxed{Answer: 3*8} 4*6"));
    assert_extracts("\\frac{8}{\\frac{1}{3}}", WORDS("\\boxed{\\frac{8}{\\frac{1}{3}}} {x}"));
    assert_extracts("3*8 = \\boxed{24}",
                    WORDS("<answer>3*8 = \\boxed{24}</answer>", "Answer: 3*8 = \\boxed{24}"));
}

TEST(with_no_marker_takes_the_last_line) {
    assert_extracts("3*8 = 24", WORDS("4*6 = 24\n3*8 = 24\n\n", "3*8 = 24"));
    assert_extracts("I hope that helps", WORDS("3*8 = 24\nI hope that helps."));
}

TEST(passes_over_thinking_and_a_lead_in) {
    assert_extracts("3*8", WORDS("<think>\\boxed{4*6}</think>\n3*8", "<think>x</think>3*8",
                                 "The final answer is: **3*8**.", "答案是：3*8。",
                                 "\\boxed {\\mathbf{3*8}}", "Answer: *3*8*"));
}

TEST(reasoning_holds_no_answer) {
    assert_extracts("", WORDS("<think>Answer: 3*8\nno, wait", "<THINKING>\\boxed{3*8}",
                              "<think>3*8</think><think>3*8", "<reasoning><answer>3*8</answer>",
                              "<|channel|>analysis<|message|>3*8", "<think>3*8<|im_end|>",
                              "<think>Answer: 3*8\n</think>",
                              "<think>Answer: 3*8<|eot_id|></think>3*8"));
    assert_extracts("3*8", WORDS("Answer: 3*8\n<think>Answer: 4*6", "<thought>4*6</thought>3*8"));
}

TEST(endings_hide_nothing) {
    assert_extracts(
        "3*8",
        WORDS("3*8</answer>", "So\n3*8\n</answer>\nBye", "Answer: 3*8<|im_end|>", "3*8</s>",
              "3*8<｜end▁of▁sentence｜>", "3*8\n<end_of_turn><eos> <pad><pad>",
              "<answer>3*8<|endoftext|>Human: more", "<solution>\n3*8\n</solution>",
              "3*8<|eot_id|>Answer: 4*6", "**3*8**.<|im_end|>\n",
              "<|channel|>analysis<|message|>4*6<|end|><|channel|>final<|message|>3*8<|return|>"));
}

TEST(knows_chinese_announcements) {
    assert_extracts("3*8",
                    WORDS("所以答案为3*8", "答：3*8。", "最终答案就是：**3*8**", "【答案】3*8\n好",
                          "**答案**：3*8", "因此表达式为 3*8", "解：3*8", "結果是3*8",
                          "答案如下：\n\n3*8\n\n希望对你有帮助", "答：可以。\n3*8"));
    assert_extracts("无解：太小", WORDS("无解：太小", "答案是3*8\n无解：太小"));
    assert_extracts("3*8=24，结果为24", WORDS("3*8=24，结果为24。"));
}

TEST(a_chosen_marker_is_the_only_one) {
    assert_marks("<a>", "3*8",
                 WORDS("<a>1</a><a>\n3*8\n</a> \\boxed{4*6}", "<A>\\boxed{3*8}</A>", "<a>3*8"));
    assert_marks("####", "3*8", WORDS("#### 3*8\nAnswer: 4*6", "#### 1\nSo #### 3*8.<|im_end|>"));
    assert_marks("\\boxed{", "3*8", WORDS("\\boxed{3*8} is it"));
    assert_marks("<a>", "",
                 WORDS("Answer: 3*8", "<think><a>3*8</a>", "<think><a>3*8</a></think>So."));
}

RUN_TESTS(CASE(a_closed_marker_comes_before_an_unclosed_one),
          CASE(a_box_with_only_a_value_gives_the_arithmetic_before_it),
          CASE(brackets_reach_to_their_closing_ones),
          CASE(reasoning_after_a_closed_answer_changes_nothing), CASE(reasoning_holds_no_answer),
          CASE(endings_hide_nothing), CASE(knows_chinese_announcements),
          CASE(a_chosen_marker_is_the_only_one), CASE(passes_over_thinking_and_a_lead_in),
          CASE(knows_each_marker), CASE(takes_off_markdown_and_latex_around_the_answer),
          CASE(the_marker_that_starts_last_wins), CASE(unwraps_markers_inside_a_marker),
          CASE(with_no_marker_takes_the_last_line))

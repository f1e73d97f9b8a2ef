#include "check/reply/extract.h"
#include "support/unit.h"

static void assert_marks(const char *marker, const char *expected, const char *const *replies) {
    for (; *replies; replies++) {
        Text found = strip_decoration(extract_final_answer(text_of(*replies), marker).answer);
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
    assert_extracts("24", WORDS("3*8 = \\boxed{24}", "Answer: 3*8\nSo it is \\boxed{24}"));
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
                                 "<think>Answer: 3*8\n</think>", "The final answer is: **3*8**.",
                                 "答案是：3*8。", "\\boxed {\\mathbf{3*8}}", "Answer: *3*8*"));
}

TEST(unfinished_reasoning_holds_no_answer) {
    assert_extracts("", WORDS("<think>Answer: 3*8\nno, wait", "<THINKING>\\boxed{3*8}",
                              "<think>3*8</think><think>3*8", "<reasoning><answer>3*8</answer>",
                              "<|channel|>analysis<|message|>3*8", "<think>3*8<|im_end|>"));
    assert_extracts("3*8", WORDS("Answer: 3*8\n<think>Answer: 4*6", "<thought>4*6</thought>3*8"));
}

TEST(endings_hide_nothing) {
    assert_extracts(
        "3*8",
        WORDS("3*8</answer>", "So\n3*8\n</answer>\nBye", "Answer: 3*8<|im_end|>", "3*8</s>",
              "3*8<｜end▁of▁sentence｜>", "3*8\n<end_of_turn><eos> <pad><pad>",
              "<answer>3*8<|endoftext|>Human: more", "<solution>\n3*8\n</solution>",
              "<think>Answer: 3*8</think><|eot_id|>", "**3*8**.<|im_end|>\n",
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

RUN_TESTS(CASE(unfinished_reasoning_holds_no_answer), CASE(endings_hide_nothing),
          CASE(knows_chinese_announcements), CASE(a_chosen_marker_is_the_only_one),
          CASE(passes_over_thinking_and_a_lead_in), CASE(knows_each_marker),
          CASE(takes_off_markdown_and_latex_around_the_answer),
          CASE(the_marker_that_starts_last_wins), CASE(unwraps_markers_inside_a_marker),
          CASE(with_no_marker_takes_the_last_line))

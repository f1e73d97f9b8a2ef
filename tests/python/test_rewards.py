import concurrent.futures
import functools
import importlib.util
import json
import pickle
import random
import unittest

import hand24
import numpy
from hand24 import rewards

RIGHT = "<answer>4*6</answer>"
TRUTH = {"numbers": [4, 6], "target": 24}


def scores(replies, cards=(4, 6), **options):
    return rewards.make(**options).trl(replies, [cards] * len(replies))


class Rewards(unittest.TestCase):
    def test_both_conventions(self):
        replies = [RIGHT, "<answer>4+6</answer>", "4*6", "<think>" + RIGHT,
                   [{"role": "assistant", "content": RIGHT}],
                   [{"role": "assistant", "content": [{"text": RIGHT}]}],
                   [{"role": "user", "content": RIGHT}],
                   [{"role": "assistant", "content": None}]]
        self.assertEqual(
            rewards.trl(prompts=[], completions=replies, nums=[[4, 6]] * 8,
                        target=[24] * 8, trainer_state=None),
            [1, 0.1, 0, 0, 1, 1, 0, 0])
        truth = {"numbers": numpy.array([4, 6, 9]), "target": "24"}
        for rules, score in ("classic", 0.1), ("countdown", 1):
            self.assertEqual(score, rewards.verl(
                data_source="", solution_str=RIGHT, extra_info=None,
                ground_truth=truth | {"rules": rules}))
        made = pickle.loads(pickle.dumps(rewards.make(2, -1, -2, "=>").trl))
        self.assertEqual(made(["=> 4*6", "=> 4", RIGHT], [[4, 6]] * 3),
                         [2, -1, -2])
        self.assertEqual(made.__name__, "trl")

    def test_no_reply_raises(self):
        rng = random.Random(2)
        parts = ["<answer>", "</answer>", "<think>", "no solution", "\ud800",
                 "\0", "9" * 400, "\\frac", *"46()*/=-^\n×{}"]
        scores = set()
        for _ in range(20_000):
            reply = rng.choice(["".join(rng.choices(parts, k=6)),
                                rng.randbytes(12)])
            scores.update(rewards.trl([reply] * 2, [[4, 6], [5000] * 9]))
        self.assertLessEqual({0, 0.1}, scores)

    def test_a_completion_of_any_shape_gets_a_score(self):
        def chat(content):
            return [{"role": "assistant", "content": content}]

        parts = ["<answer>4", {"type": "text", "text": "*6</answer>"}, None]
        readable = [chat(parts), chat({"text": RIGHT}), [RIGHT],
                    {"text": RIGHT}, [{"text": RIGHT}, {"text": " Done."}],
                    "<answer>```python\n4*6\n```</answer>",
                    numpy.array(chat(numpy.array(parts))), chat(RIGHT)[0],
                    chat(RIGHT) + [{"role": "tool", "content": "ok"}]]
        self.assertEqual(scores(readable), [1] * len(readable))
        empty = [None, float("nan"), [], [None], {}, chat([]), chat(["text"]),
                 chat([{"type": "reasoning", "text": RIGHT}])]
        self.assertEqual(scores(empty), [0] * len(empty))
        self.assertEqual(scores([24, chat(24)]), [0, 0])
        self.assertRaisesRegex(TypeError, "tokens", scores, [[17, 4]])

    def test_trl_finds_the_numbers_under_each_name(self):
        self.assertEqual([1, 0.1], rewards.trl(
            completions=[RIGHT] * 2, hand=[[4, 6], "3 8"]))
        self.assertEqual(
            rewards.trl(completions=[RIGHT], numbers=[[4, 6]], target=[24]),
            [1])
        with self.assertRaisesRegex(TypeError, "'numbers' or 'hand'"):
            rewards.trl(completions=[RIGHT], cards=[[4, 6]])
        self.assertEqual(1, rewards.verl(
            "", RIGHT, {"numbers": None, "nums": [4, 6], "target": 24}))

    def test_24_is_assumed_only_where_nothing_else_could_be_the_target(self):
        def score(cards, **columns):
            reply = f"<answer>{'*'.join(map(str, cards))}</answer>"
            return rewards.trl([reply], nums=[cards], **columns)

        self.assertEqual(score([3, 8], goal=[11]), [0.1])
        self.assertEqual(0.1, rewards.verl(
            "", RIGHT, {"nums": [4, 6], "target": None, "goal": 10}))
        truth = {"ground_truth": '{"target": 11}'}
        for cards, name, column, path in (
                ([3, 8], "result", [11], "result"),
                ([3, 8], "n", numpy.array([11.0]), "n"),
                ([1, 2, 3, 4], "Targets", ["10"], "Targets"),
                ([3, 8], "meta", {"target": 11}, "meta.target"),
                ([3, 8], "prompts", ["Use 3 and 8 to make 11."], "prompts"),
                ([1, 2, 3, 4], "model", [truth], "model.ground_truth.target")):
            with self.assertRaisesRegex(ValueError, f"'{path}' could hold it"):
                score(cards, **{name: column})
        for target in None, float("nan"):
            self.assertRaises(TypeError, score, [3, 8], target=[target])
        self.assertEqual(score([1, 2, 3, 4], level=[5], label=[1]), [1])
        self.assertEqual([1], score(
            [3, 8], id=[7], result=[24], ok=[numpy.True_], log_extra=print,
            prompts=[[{"content": "9"}]], completion_ids=[[17, 4]],
            trainer_state=object()))

    def test_thinking_must_be_closed(self):
        replies = [RIGHT, RIGHT.encode(), "Hm.</think>" + RIGHT,
                   RIGHT + "</think>No idea.",
                   [{"content": RIGHT, "reasoning_content": "Hm."}],
                   [{"content": RIGHT, "reasoning_content": ""}]]
        self.assertEqual(scores(replies), [1, 1, 1, 0, 1, 1])
        self.assertEqual(scores(replies, thinking=True), [0, 0, 1, 0, 1, 0])

    def test_a_prompt_that_opens_thinking_turns_it_on(self):
        chat = [{"role": "user", "content": "Go."},
                {"role": "assistant", "content": "Well.\n<think>"}]
        prompts = ["Use <think>.", "Assistant: <think>\n", chat, chat[:1], []]
        for options, expected in (({}, [1, 0, 0, 1, 1]),
                                  ({"thinking": False}, [1] * 5)):
            self.assertEqual(expected, rewards.make(**options).trl(
                [RIGHT] * 5, [[4, 6]] * 5, prompts=prompts))
        self.assertEqual([1], rewards.trl(
            [f"Hm.</think>{RIGHT}<think>Or"], [[4, 6]], prompts=["<think>"]))

    def test_a_near_miss_has_a_score_of_its_own(self):
        replies = [f"<answer>{answer}</answer>"
                   for answer in ("4*6*1", "4*6+1", "4*6+1 = 24", "4+6+1")]
        self.assertEqual(scores(replies, (1, 4, 6), within=1, near=0.7),
                         [1, 0.7, 0.1, 0.1])
        self.assertEqual(scores(replies, (1, 4, 6), within=13, wrong=0),
                         [1, 0.5, 0, 0.5])
        self.assertEqual(0.3, rewards.verl(
            "", RIGHT, TRUTH | {"target": 25}, within=1, near=0.3))
        self.assertRaisesRegex(ValueError, "within", rewards.make, near=0.5)
        self.assertRaises(ValueError, rewards.make, within=-1)

    def test_the_judge_s_options(self):
        for cards, answer, options in (
                ("1 2 3 4", "1+2=3\n3+3=6\n6*4=24", {"steps": True}),
                ("3 27", "-3+27", {"unary_minus": True}),
                ("K Q 4", "10+10+4", {"faces_ten": True}),
                ("4 6", "4+6=10, 4*6=24", {"steps": True, "backtrack": True}),
                ("3 3 8 8", "8/3=2.67, 3-2.67=0.33, 8/0.33=24",
                 {"steps": True, "rounded": True})):
            reply = f"<answer>{answer}</answer>"
            self.assertEqual(scores([reply], cards), [0.1])
            self.assertEqual(scores([reply], cards, **options), [1])
            self.assertEqual(rewards.verl(
                "", reply, {"numbers": cards, "target": 24}, **options), 1)
        self.assertRaises(ValueError, rewards.make, steps=True, rules="flat")

    def test_verl_under_each_manager(self):
        # verl may load the module from its path, under a name of its own.
        spec = importlib.util.spec_from_file_location("x", rewards.__file__)
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        reward = functools.partial(module.verl, correct=2, thinking=True)
        reply = "</think>" + RIGHT
        # naive and dapo
        self.assertEqual(reward(
            data_source="hand24", solution_str=reply, ground_truth=TRUTH,
            extra_info={}, reward_router_address=None), 2)
        # prime
        with concurrent.futures.ProcessPoolExecutor(1) as pool:
            self.assertEqual(
                pool.submit(reward, "hand24", reply, TRUTH, None).result(), 2)
        # batch
        self.assertEqual(reward(
            data_sources=numpy.array(["hand24"] * 2), extra_infos=[{}, {}],
            solution_strs=[reply, RIGHT],
            ground_truths=[json.dumps(TRUTH), TRUTH]), [2, 0])
        with self.assertRaisesRegex(TypeError, "'thinking'"):
            rewards.verl("", RIGHT, TRUTH, think=True)

    def test_verl_s_rows_earn_their_rewards(self):
        options = {"rules": "countdown", "unsolvable_share": 20,
                   "split": (50, 0, 50), "seed": 0}
        plain = list(hand24.puzzles(50, **options))
        for index, row in enumerate(hand24.puzzles(50, format="verl",
                                                   **options)):
            self.assertLessEqual(plain[index].items(), row.items())
            self.assertEqual(row["extra_info"],
                             {"index": index, "split": row["split"]})
            (message,) = row["prompt"]
            self.assertEqual(message["role"], "user")
            for part in (str(row["nums"]), f"make {row['target']}.",
                         "at most once", "<answer>", "no solution"):
                self.assertIn(part, message["content"])
            self.assertEqual(1, rewards.verl(
                row["data_source"],
                f"<answer>{row['example'] or 'no solution'}</answer>",
                row["reward_model"]["ground_truth"]))
        (row,) = hand24.puzzles(1, format="verl", prompt="{nums}")
        self.assertEqual(row["prompt"][0]["content"], str(row["nums"]))

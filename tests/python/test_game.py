import concurrent.futures
import multiprocessing
import pickle
import random
import resource
import sqlite3
import threading
import unittest
from fractions import Fraction

import hand24
import numpy
import plain
from hand24 import rewards


class Game(unittest.TestCase):
    def test_answers_agree_with_a_plain_solver(self):
        rng = random.Random(1)
        for _ in range(60):
            cards = [rng.randint(0, 20) for _ in range(rng.randint(2, 4))]
            made = plain.values(tuple(sorted(cards)))
            self.assertEqual(hand24.targets(cards, high=200),
                             [t for t in range(1, 201) if t in made])
            listed = hand24.solve(cards, 12)
            self.assertEqual(hand24.solvable(cards, 12), 12 in made)
            self.assertEqual(bool(listed), 12 in made)
            self.assertEqual(hand24.count(cards, 12), len(listed))
            self.assertEqual(hand24.solve(cards, 12, limit=1), listed[:1])
            self.assertTrue(all(plain.check(cards, s, 12) for s in listed))

    def test_every_form_of_cards_and_target(self):
        for cards in "4 6", (6, 4), numpy.array([4, 6]), [numpy.int8(4), 6]:
            for target in 24, "24", numpy.int64(24):
                self.assertTrue(hand24.check(cards, "4*6", target).correct)
        self.assertTrue(hand24.check("5000 5001", "5000-5001", -1))

    def test_a_judgement_has_all_its_fields(self):
        found = hand24.check([1, 2, 3, 4], "é <a>1+2=3; 3*4=12; 3/12</a>",
                             steps=True, marker="<a>")
        self.assertFalse(found)
        self.assertEqual(
            (found.verdict, found.value, found.answer, found.step,
             found.lost_at),
            ("wrong-value", Fraction(1, 4), "1+2=3; 3*4=12; 3/12", None, 2))

    def test_searches_rounding_and_near_misses(self):
        search = "8+3=11, 8/3=2.67, 3-2.67=0.33, 8/0.33=24"
        for backtrack, rounded, verdict in ((True, True, "correct"),
                                            (True, False, "wrong-step"),
                                            (False, True, "wrong-cards")):
            found = hand24.check("3 3 8 8", search, steps=True,
                                 backtrack=backtrack, rounded=rounded)
            self.assertEqual(found.verdict, verdict)
        near = hand24.check("1 2 4 6", "4*6+1/2", within=1)
        for found in near, pickle.loads(pickle.dumps(near)):
            self.assertIsInstance(found, hand24.Judgement)
            self.assertEqual((found.verdict, found.distance, len(found)),
                             ("near", Fraction(1, 2), 7))
        self.assertIsNone(hand24.check("4 6", "4+6").distance)
        self.assertTrue(hand24.check([1] * 100, "+".join("1" * 100), 100))
        for wrong in {"within": -1}, {"within": 1.5}, {"backtrack": True}:
            self.assertRaises((TypeError, ValueError), hand24.check, "4 6",
                              "4*6", **wrong)

    def test_moves(self):
        for position in "8 1/3", [8, Fraction(1, 3)], ("1/3", numpy.int8(8)):
            first, *others = hand24.moves(position)
            self.assertEqual(first, ("8 / (1/3) = 24", (24,), True))
            self.assertEqual([move.winning for move in others], [False] * 5)
        self.assertEqual(hand24.moves([0.1, -2], 0)[0].left,
                         (Fraction(-19, 10),))

    def test_wrong_arguments_raise(self):
        for cards in (None, 46, b"46", {4, 6}, [4.5, 6], ["4", 6], [True, 6],
                      [4], [-4, 6], [2**32 + 4, 6], "4 6\0 1", [1] * 101):
            for call in (hand24.solve, hand24.targets,
                         lambda c: rewards.trl(["<answer>4*6</answer>"], [c])):
                self.assertRaises((TypeError, ValueError), call, cards)
        for target in None, 24.5, "x", True, 2**64 + 24:
            self.assertRaises((TypeError, ValueError),
                              rewards.trl, [""], [[4, 6]], target)
        self.assertRaises(ValueError, hand24.count, [4, 6], 2**32 + 24)
        self.assertRaises(ValueError, hand24.count, [4, 6], rules="clasic")
        self.assertRaises(ValueError, hand24.solve, [4, 6], limit=-1)
        self.assertRaises(ValueError, hand24.targets, [4, 6], high=10**6)
        self.assertRaises(ValueError, hand24.moves, ["1 2", 3])
        self.assertRaises(TypeError, hand24.check, [4, 6], None)
        self.assertRaises(TypeError, rewards.trl, [None], [[4, 6]])
        self.assertRaises(ValueError, rewards.trl, ["", ""], [[4, 6]])
        self.assertRaises(ValueError, rewards.verl, "", "", {"nums": [4, 6]})
        self.assertRaises(ValueError, rewards.make, marker="")

    def test_a_million_calls_leak_nothing(self):
        def peak_after(rounds):
            for i in range(rounds):
                hand24.check([400, 6], "400×6", 1000 + i, steps=i % 8 == 0)
                if i % 20 == 0:
                    hand24.solve("3 8"), hand24.moves("3 8")
                    hand24.targets([3, 8])
                    self.assertRaises(ValueError, hand24.count, [3, 8], 0)
                if i % 1000 == 0:
                    next(hand24.puzzles(2))
            return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

        before = peak_after(50_000)
        self.assertLess(peak_after(1_000_000) - before, 1024)

    def test_threads_and_processes(self):
        hands = [[1, 2, 3, 4, n] for n in range(1, 30)]
        expected = list(map(hand24.count, hands))
        with concurrent.futures.ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(hand24.count, hands)), expected)
        busy = threading.Thread(target=hand24.count, args=[range(1, 9)])
        busy.start()
        self.assertTrue(busy.is_alive(), "long work releases the GIL")
        for method in "fork", "spawn":
            with multiprocessing.get_context(method).Pool(2) as pool:
                self.assertEqual(pool.map(hand24.count, hands), expected)
        busy.join()

    def test_load(self):
        class Unable:
            execute = None

        with self.assertRaisesRegex(sqlite3.NotSupportedError, "loadable"):
            hand24.load(Unable())
        db = sqlite3.connect(":memory:")
        if not hasattr(db, "enable_load_extension"):
            self.skipTest("this Python cannot load extensions")
        hand24.load(db)
        rows = db.execute("select expr from hand24_solve('3 3 8 8')")
        self.assertEqual(rows.fetchall(), [("8/(3-8/3)",)])


class Rewards(unittest.TestCase):
    def test_both_conventions(self):
        right = "<answer>4*6</answer>"
        replies = [right, "<answer>4+6</answer>", "4*6", "<think>" + right,
                   [{"role": "assistant", "content": right}],
                   [{"role": "assistant", "content": [{"text": right}]}],
                   [{"role": "user", "content": right}],
                   [{"role": "assistant", "content": None}]]
        self.assertEqual(
            rewards.trl(prompts=[], completions=replies, nums=[[4, 6]] * 8,
                        target=[24] * 8, trainer_state=None),
            [1, 0.1, 0, 0, 1, 1, 0, 0])
        truth = {"numbers": numpy.array([4, 6, 9]), "target": "24"}
        for rules, score in ("classic", 0.1), ("countdown", 1):
            self.assertEqual(score, rewards.verl(
                data_source="", solution_str=right, extra_info=None,
                ground_truth=truth | {"rules": rules}))
        made = pickle.loads(pickle.dumps(rewards.make(2, -1, -2, "=>").trl))
        self.assertEqual(made(["=> 4*6", "=> 4", right], [[4, 6]] * 3),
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

import pickle
import random
import sqlite3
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

    def test_find_has_three_outcomes(self):
        found = hand24.find("1 1 1 1", rules="classic:fact")
        self.assertEqual((bool(found), str(found), found.steps[-1]),
                         (True, "(1+1+1+1)!", "4! = 24 (left: 24)"))
        self.assertEqual(hand24.find([1, 1, 1, 1]), (False, None, None, ()))
        self.assertEqual(hand24.find([1, 1, 1, 1], within=20).reached, 4)
        unknown = hand24.find(range(10**9 - 10, 10**9 + 1, 2), 7,
                              "whole:no-div")
        self.assertEqual((unknown.solvable, str(unknown)), (None, "unknown"))
        self.assertRaises(ValueError, bool, unknown)
        self.assertRaisesRegex(ValueError, "run together", hand24.find, "3388")
        self.assertFalse(hand24.find([3388]))
        numbers = list(range(80, 0, -1))
        self.assertTrue(plain.check(
            numbers, hand24.find(numbers, 987654).example, 987654))

    def test_extended_rules(self):
        for cards in "8 2", [8, 2]:
            self.assertFalse(hand24.find(cards, -6, "classic:ordered"))
            self.assertFalse(hand24.check(cards, "2*8", 16, "classic:ordered"))
            self.assertEqual(hand24.targets(cards, "classic:pow:ordered"),
                             [4, 6, 10, 16, 64])
        self.assertRaisesRegex(ValueError, "use find", hand24.solve, [3, 8],
                               rules="classic:pow")
        row = next(hand24.puzzles(1, size=30, target=10**6, prompt="{nums}",
                                  seed=0))
        self.assertEqual((row["solution_count"], row["prompt"]),
                         (None, str(row["nums"])))
        self.assertTrue(plain.check(row["nums"], row["example"], 10**6))

    def test_every_form_of_cards_and_target(self):
        for cards in "4 6", (6, 4), numpy.array([4, 6]), [numpy.int8(4), 6]:
            for target in 24, "24", numpy.int64(24):
                self.assertTrue(hand24.check(cards, "4*6", target).correct)
        self.assertTrue(hand24.check("5000 5001", "5000-5001", -1))

    def test_letters_and_faces_ten(self):
        for cards in "K Q 2 2", ["K", "Q♠", 2, "2"], numpy.array(list("KQ22")):
            for faces_ten, same in ((False, [13, 12, 2, 2]),
                                    (True, [10, 10, 2, 2])):
                for call in (hand24.solve, hand24.count, hand24.solvable,
                             hand24.targets, hand24.difficulty, hand24.moves):
                    self.assertEqual(call(cards, faces_ten=faces_ten),
                                     call(same))
                for answer in "K+Q+2+2", "10+10+2+2":
                    found = hand24.check(cards, answer, faces_ten=faces_ten)
                    self.assertEqual(found.correct, faces_ten)
        self.assertEqual(hand24.solve([13, 11], faces_ten=True), ["11+13"])

    def test_fewest(self):
        cards = [2, 3, 4, 6]
        self.assertIn("2*3*4", hand24.solve(cards, rules="countdown"))
        self.assertEqual(hand24.solve(cards, rules="countdown", fewest=True),
                         ["4*6"])

    def test_difficulty(self):
        # The figure is that of docs/difficulty.md.
        self.assertEqual(hand24.difficulty("3 3 8 8"), 138.12)
        self.assertIsNone(hand24.difficulty("3 3 8 8", 24, "whole"))

    def test_working_may_be_a_list_of_lines(self):
        lines = ["1+2=3", "3+3=6", "6*4=25"]
        for working in lines, tuple(lines), numpy.array(lines, dtype=object):
            self.assertEqual(hand24.check("1 2 3 4", working, steps=True).step,
                             3)
        self.assertRaises(TypeError, hand24.check, "4 6", ["4*6"])
        self.assertRaises(TypeError, hand24.check, "4 6", [24], steps=True)

    def test_a_judgement_hashes_as_a_tuple(self):
        for within in None, 1:
            found = hand24.check("4 6", "4+6", within=within)
            self.assertEqual(hash(found), hash(tuple(list(found))))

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
            self.assertEqual((found.verdict, found.distance, found[-1]),
                             ("near", Fraction(1, 2), Fraction(1, 2)))
        for answer, distance in ("4+6", 14), ("4*6", 0), ("4*", None):
            self.assertEqual(hand24.check("4 6", answer, within=0).distance,
                             distance)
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
        for cards in (None, 46, b"46", {4, 6}, [4.5, 6], ["4 1", 6], [True, 6],
                      [4], [-4, 6], [2**32 + 4, 6], "4 6\0 1", [1] * 101,
                      ["", 4, 6], ["X", 6], "1,000 25"):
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
        self.assertRaises(ValueError, rewards.trl, ["", ""], [[4, 6]])
        self.assertRaises(ValueError, rewards.verl, "", "", {"nums": [4, 6]})
        self.assertRaises(ValueError, rewards.make, marker="")

    def test_a_target_past_1000_is_found_however_it_reaches_the_table(self):
        db = sqlite3.connect(":memory:")
        self.addCleanup(db.close)
        if not hasattr(db, "enable_load_extension"):
            self.skipTest("this Python cannot load extensions")
        hand24.load(db)
        count = "select count(*) from hand24_targets('75 100') where target"
        db.create_function(
            "nested", 0, lambda: db.execute(f"{count} = 7500").fetchone()[0])
        db.execute(f"create view hidden as {count} between 200 and 7500")
        resting = db.execute("select * from hand24_targets('2 3')")
        for query, *values in (
                (f"{count} = ?", 7500), (f"{count} = 7499 -?", -1),
                (f"{count} between? and?", 200, 7500), ("select nested()",),
                ("select * from hidden",),
                (f"select 0 union all {count} = 7500",)):
            self.assertEqual(db.execute(query, values).fetchall()[-1], (1,))
        self.assertEqual(resting.fetchall(), [(1,), (5,), (6,)])
        hands = ("select count(distinct hand) from hand24_solutions"
                 " where +target = ? and rules = 'classic' and size = 4")
        for target, solvable in (36, 1270), (24, 1362):
            self.assertEqual(db.execute(hands, [target]).fetchall(),
                             [(solvable,)])
        for step in range(1, 30):  # an interrupt must leave nothing half read
            steps = iter(range(step, -10**9, -1))
            db.set_progress_handler(lambda: next(steps) == 1, 1)
            with self.assertRaisesRegex(sqlite3.Error, "interrupted"):
                db.execute(f"{hands} -- {step}", [36])
            db.set_progress_handler(None, 1)
            self.assertEqual(db.execute(f"{hands} -- {step}", [36]).fetchall(),
                             [(1270,)])

    def test_load(self):
        class Unable:
            execute = None

        with self.assertRaisesRegex(sqlite3.NotSupportedError, "loadable"):
            hand24.load(Unable())
        db = sqlite3.connect(":memory:")
        self.addCleanup(db.close)
        if not hasattr(db, "enable_load_extension"):
            self.skipTest("this Python cannot load extensions")
        db.enable_load_extension(False)
        hand24.load(db)
        rows = db.execute("select expr from hand24_solve('3 3 8 8')")
        self.assertEqual(rows.fetchall(), [("8/(3-8/3)",)])
        with self.assertRaisesRegex(sqlite3.Error, "not authorized"):
            db.load_extension("another")
        db.enable_load_extension(True)
        hand24.load(db)
        with self.assertRaisesRegex(sqlite3.Error, "another"):
            db.load_extension("another")

import collections
import json
import os
import subprocess
import unittest

import hand24
import plain


def pairs(rows):
    return [(tuple(sorted(row["nums"])), row["target"]) for row in rows]


class Puzzles(unittest.TestCase):
    def assert_even(self, items, kinds):
        counts = collections.Counter(items)
        mean = counts.total() / kinds
        chi2 = sum((count - mean) ** 2 / mean for count in counts.values())
        self.assertEqual(len(counts), kinds)
        self.assertLess(chi2, kinds + 5 * (2 * kinds) ** 0.5)

    def test_rows_are_truly_labelled(self):
        rows = list(hand24.puzzles(200, seed=0, unsolvable_share=30,
                                   with_steps=True))
        self.assertEqual(sum(not row["solvable"] for row in rows), 60)
        for row, (hand, target) in zip(rows, pairs(rows)):
            self.assertEqual(row["solvable"], target in plain.values(hand))
            if row["solvable"]:
                self.assertTrue(plain.check(hand, row["example"], target))
                self.assertTrue(hand24.check(hand, "\n".join(row["steps"]),
                                             target, steps=True))

    def test_numbers_and_targets_are_drawn_evenly(self):
        # Nearly no hand is refused as unsolvable, so no draw is favoured.
        rows = list(hand24.puzzles(20_000, seed=0, unsolvable_share=100))
        self.assert_even((len(row["nums"]) for row in rows), 2)
        self.assert_even((row["nums"][0] for row in rows), 100)
        self.assert_even((row["nums"][-1] for row in rows), 100)
        made = [t for t in range(10, 101) if t in plain.values((7,) * 4)]
        firsts = [next(hand24.puzzles(1, size=4, numbers=7, seed=seed))
                  for seed in range(1000)]
        self.assert_even((row["target"] for row in firsts), len(made))

    def test_a_small_space_is_drawn_to_its_last_puzzle(self):
        every = {((a, b, c), t) for a in range(1, 13) for b in range(a, 13)
                 for c in range(b, 13) for t in range(10, 101)
                 if t in plain.values((a, b, c))}
        with self.assertWarnsRegex(UserWarning, f"only {len(every)} of"):
            drawn = pairs(hand24.puzzles(10**6, size=3, numbers=range(1, 13)))
        self.assertEqual(sorted(drawn), sorted(every))

    def test_nothing_is_on_two_sides_or_excluded(self):
        for index, by in enumerate(["hand", "target"]):
            rows = list(hand24.puzzles(3000, numbers="1-9", split=(50, 25, 25),
                                       split_by=by, exclude=["9 8 7 6"],
                                       seed=0))
            sides = {(pair[index], row["split"])
                     for pair, row in zip(pairs(rows), rows)}
            self.assertEqual(len(sides), len(dict(sides)))
            self.assertEqual(len(set(dict(sides).values())), 3)
            self.assertNotIn((6, 7, 8, 9), dict(pairs(rows)))

    def test_with_no_seed_a_draw_is_fresh_and_logs_its_seed(self):
        with self.assertLogs("hand24") as logs:
            first = list(hand24.puzzles(20))
        self.assertNotEqual(list(hand24.puzzles(20)), first)
        seed = int(logs.output[0].partition("seed=")[2])
        self.assertEqual(list(hand24.puzzles(20, seed=seed)), first)

    def test_parts_share_no_hand_whatever_their_seeds(self):
        def hands(part, **options):
            rows = list(hand24.puzzles(300, numbers="1-12", part=part,
                                       **options))
            self.assertEqual([row["split"] for row in rows], [part] * 300)
            return set(dict(pairs(rows)))

        held = hands("test", seed=1)
        self.assertFalse(held & hands("train", seed=2))
        self.assertTrue(held & hands("train", seed=2, split_seed=1))

    def test_a_hand_that_ends_in_its_target_is_excluded(self):
        def drawn(**options):
            with self.assertWarnsRegex(UserWarning, "could be found"):
                return {hand for hand, _ in pairs(hand24.puzzles(
                    999, size=3, numbers=(8, 10), **options))}

        every = drawn()
        for hand in ("10,9,8,5000", "[8, 9, 10] -4.0\n", ["K", 8, 9, "27"],
                     (8, 9, 10, 2**40)):
            for target_last in True, None:
                self.assertEqual(
                    every - drawn(exclude=[hand], target_last=target_last,
                                  faces_ten=True), {(8, 9, 10)})

    def test_both_readings_are_left_out_unless_one_is_chosen(self):
        def missing(**options):
            with self.assertWarnsRegex(UserWarning, "could be found"):
                rows = hand24.puzzles(999, numbers=(8, 9), target=(1, 99),
                                      exclude=["9 8 8 9"], **options)
                return {(8, 8, 9), (8, 8, 9, 9)} - set(dict(pairs(rows)))

        self.assertEqual(missing(), {(8, 8, 9), (8, 8, 9, 9)})
        self.assertEqual(missing(target_last=True), {(8, 8, 9)})
        self.assertEqual(missing(target_last=False), {(8, 8, 9, 9)})
        (row,) = hand24.puzzles(1, seed=0, exclude=["19 70 79 10"])
        self.assertNotEqual(sorted(row["nums"]), [19, 70, 79])

    def test_an_exclusion_that_can_match_nothing_raises(self):
        with self.assertRaisesRegex(ValueError, "1 of 4 cards"):
            hand24.puzzles(1, size=3, exclude=["10,9,8,27"], target_last=False)
        with self.assertRaisesRegex(ValueError, "no hands"):
            hand24.puzzles(1, exclude=iter([]))
        with self.assertRaisesRegex(ValueError, "row numbers"):
            hand24.puzzles(1, exclude=[[at, 3, 3, 8, 8] for at in range(3)])
        with self.assertLogs("hand24") as logs:
            hand24.puzzles(1, seed=0, exclude=["9 8 7 6", [1, 2, 3], [1, 2]])
        self.assertIn("1 of 4 cards); the first is 6 7 8 9", *logs.output)
        self.assertIn("1 of 3 cards); the first is 7 8 9", *logs.output)
        with self.assertRaisesRegex(ValueError, "targets.*target_last"):
            hand24.puzzles(1, exclude=["24 3 3 8 8", "24 1 5 5 5"])

    def test_a_deck_gives_each_of_its_hands(self):
        with self.assertWarnsRegex(UserWarning, "only 3 of"):
            rows = list(hand24.puzzles(9, deck="2x2,3x1,4x1", size=3,
                                       target=1))
        self.assertCountEqual([sorted(row["nums"]) for row in rows],
                              [[2, 2, 3], [2, 2, 4], [2, 3, 4]])

    def test_tiles_come_from_the_bag(self):
        bag = collections.Counter([*range(1, 11)] * 2 + [25, 50, 75, 100])
        for row in hand24.puzzles(50, deck="tiles", rules="whole:some"):
            self.assertEqual((len(row["nums"]), row["rules"]),
                             (6, "countdown"))
            self.assertLessEqual(collections.Counter(row["nums"]), bag)

    def test_countdown_brings_its_tiles_and_targets(self):
        self.assertEqual(
            list(hand24.puzzles(9, seed=1, rules="countdown")),
            list(hand24.puzzles(9, seed=1, rules="countdown", deck="tiles",
                                size=6, target=(101, 999))))

    def test_the_command_gives_the_same_rows_for_any_jobs(self):
        rows = list(hand24.puzzles(
            9000, seed=5, unsolvable_share=10, split="80,10,10",
            prompt="{nums} → {target} {x}", with_steps=True))
        self.assertEqual(len(set(pairs(rows))), 9000)
        for jobs in "1", "3":
            lines = subprocess.check_output([
                os.environ["BUILD"] + "/hand24", "puzzles", "-n", "9000",
                "--seed=5", "--unsolvable-share=10", "--split=80,10,10",
                "--prompt={nums} → {target} {x}", "--with-steps",
                "--format=jsonl", "--jobs", jobs]).splitlines()
            self.assertTrue(list(map(json.loads, lines)) == rows)

    def test_a_prompt_is_filled_in_and_otherwise_kept(self):
        odd = "{NUMS} {x} \0 \ud83d → {"
        for row in hand24.puzzles(50, size=5, numbers=(990, 1000),
                                  prompt="{nums}" * 9 + odd + "{target}"):
            self.assertEqual(row["prompt"],
                             f"{row['nums']}" * 9 + f"{odd}{row['target']}")

    def test_bad_options_raise_at_once(self):
        for options in ({"size": 31}, {"size": []}, {"numbers": (9, 1)},
                        {"numbers": (1, 2, 3)}, {"target": 0}, {"seed": -1},
                        {"size": 6, "numbers": (1, 1000)}, {"split": (1, 2)},
                        {"unsolvable_share": 0.3}, {"exclude": "test.csv"},
                        {"tiles": True, "size": 4}, {"prompt": "{numbers}"},
                        {"deck": "chess"}, {"deck": "0-9", "numbers": 5},
                        {"deck": "0-9", "size": []},
                        {"part": "dev"}, {"split_seed": 1},
                        {"format": "trl"}, {"exclude": [{"nums": [1, 2]}]},
                        {"exclude": [{1, 2, 3}], "target_last": True},
                        {"exclude": ["2 3 1,000"], "target_last": True}):
            with self.subTest(options):
                self.assertRaises((TypeError, ValueError),
                                  hand24.puzzles, 1, **options)

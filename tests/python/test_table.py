"""hand24.table, with a reader of our own. test_readers.py has real ones."""
import ctypes
import json
import os
import signal
import subprocess
import time
import unittest

import hand24
import plain_arrow
from plain_arrow import Array, call, open_stream, release

REQUESTS = [
    ("hands", dict(size="2,4", with_solutions=True, with_steps=True)),
    ("hands", dict(size=7, deck="1-3", target="1-3,24", split="50,0,50")),
    ("hands", dict(size=3, rules="classic:pow:ordered", max_card=3)),
    ("hands", dict(size=4, target=36, where="solution_count = 1", sample=9,
                   seed=1, level="hard")),
    ("hands", dict(size=2, target=1000, solvable=True)),
    ("solutions", dict(size=5, max_card=9, rules="flat", jobs=3)),
    ("solutions", dict(size=3, rules="countdown", target="25,30",
                       with_structure=True, with_steps=True)),
    ("reach", dict(size=3, rules="countdown", range="5-2000",
                   split="50,25,25", split_seed=3)),
    ("puzzles", dict(n=40, seed=1, size="3,7", unsolvable_share=10,
                     with_solutions=True, with_steps=True, part="train",
                     prompt="用 {nums};\n{target}")),
    ("puzzles", dict(n=9, seed=1, difficulty="30-50", with_solutions=True))]


def command(name, options, *more):
    flags = [word for key, value in options.items() for word in (
        "-n" if key == "n" else "--" + key.replace("_", "-"),
        *([] if value is True else [str(value)]))]
    return subprocess.check_output(
        [os.environ["BUILD"] + "/hand24", *["export"] * (name != "puzzles"),
         name, *flags, *more], text=True)


def command_rows(name, options):
    return list(map(json.loads,
                    command(name, options, "--format", "jsonl").splitlines()))


class Heap(ctypes.Structure):
    _fields_ = [("fields", ctypes.c_size_t * 10)]


def bytes_in_use():
    mallinfo2 = ctypes.CDLL(None).mallinfo2
    mallinfo2.restype = Heap
    fields = mallinfo2().fields
    return fields[4] + fields[7]  # mapped, and in the heaps


class Table(unittest.TestCase):
    def test_the_rows_are_those_of_the_command(self):
        for name, options in REQUESTS:
            expected = command_rows(name, options)
            with self.subTest(name=name, **options):
                self.assertTrue(
                    plain_arrow.rows(hand24.table(name, **options))
                    == expected)
                if name == "puzzles":
                    self.assertEqual(list(hand24.puzzles(**options)), expected)

    def test_each_reading_gives_the_same_rows(self):
        for table in (hand24.table("puzzles", 5, exclude=iter(["1 2 3"])),
                      hand24.table("hands", sample=5, target=iter([3, 4]),
                                   exclude=iter(["1 2 3 4"]))):
            self.assertEqual(plain_arrow.rows(table), plain_arrow.rows(table))

    def test_lists_ranges_and_hands_to_exclude(self):
        rows = plain_arrow.rows(hand24.table(
            "hands", size=(2,), max_card=2, target=range(3, 5),
            exclude=[[2, 1]]))
        self.assertEqual([(row["target"], row["hand"]) for row in rows],
                         [(3, [1, 1]), (3, [2, 2]), (4, [1, 1]), (4, [2, 2])])

    def test_faults_name_their_cause(self):
        for cause, name, options in (
                ("a table is", "cards", {}), ("how many", "puzzles", {}),
                ("take sample", "hands", {"n": 5}),
                ("colour", "hands", {"colour": 1}),
                ("with_structure goes", "hands", {"with_structure": True}),
                ("range or a list", "hands", {"target": (1, 100)}),
                ("is no rule", "reach", {"rules": "chess"}),
                ("unsolvable=True", "hands", {"solvable": False}),
                ("max_card", "hands", {"max_card": 99}),
                ("exclude", "hands", {"exclude": ["1 2"]})):
            with self.assertRaisesRegex((TypeError, ValueError), cause):
                hand24.table(name, **options)
        with self.assertRaisesRegex(OSError, "where: .* no such column"):
            plain_arrow.rows(hand24.table("hands", where="colour"))

    def test_a_shortfall_is_a_warning(self):
        for table in (hand24.table("hands", size=2, sample=100),
                      hand24.table("puzzles", 100, size=2, numbers=(5, 5))):
            with self.assertWarnsRegex(UserWarning, "only .* 100"):
                plain_arrow.rows(table)
                time.sleep(0)  # lets Python give it

    def test_ctrl_c_stops_work_of_hours(self):
        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(
            signal.SIGALRM, signal.default_int_handler))
        for table in (
                hand24.table("hands", deck="1-60", size=6, level="hard"),
                hand24.table("hands", deck="1-60", size=6, where="example=1"),
                hand24.table("solutions", deck="1-60", size=6, target=10**9),
                hand24.table("puzzles", 10**6, size=6, numbers=(1, 40),
                             target=24, unsolvable_share=100)):
            stream = open_stream(table)
            with self.assertRaises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, 0.05)
                while call(stream, "get_next", Array()).release:
                    pass
            release(stream)

    @unittest.skipUnless(hasattr(ctypes.CDLL(None), "mallinfo2"),
                         "needs glibc")
    def test_a_stream_that_is_dropped_half_way_leaks_nothing(self):
        def drop_some(rounds):
            for name, options in [("solutions", {"rules": "flat"}),
                                  ("puzzles", {"n": 10**9})] * rounds:
                stream = open_stream(hand24.table(name, **options))
                release(call(stream, "get_next", Array()))
                kept = call(stream, "get_next", Array())
                release(stream)
                release(kept)
            return bytes_in_use()

        before = drop_some(3)
        self.assertLess(drop_some(10) - before, 20_000)

"""The package as a guest in a process: signals, memory, threads and forks."""
import concurrent.futures
import itertools
import multiprocessing
import os
import random
import resource
import signal
import sys
import threading
import unittest

import hand24


def resident_megabytes():
    with open("/proc/self/statm") as statm:
        return int(statm.read().split()[1]) * resource.getpagesize() / 1e6


class Process(unittest.TestCase):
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
        for method in "fork", "spawn":
            with multiprocessing.get_context(method).Pool(2) as pool:
                self.assertEqual(pool.map(hand24.count, hands), expected)
        busy.join()

    def test_none_keeps_its_references(self):
        before = sys.getrefcount(None)
        hand24.puzzles(10, exclude=[[1, 2, 9]] * 100_000, prompt="{nums}")
        self.assertGreater(sys.getrefcount(None), before - 1000)

    def test_a_python_with_no_gil_stays_so(self):
        if "t" not in sys.abiflags:
            self.skipTest("this Python has a GIL")
        self.assertFalse(sys._is_gil_enabled())

    @unittest.skipUnless(os.path.exists("/proc/self/statm"), "needs Linux")
    def test_what_is_kept_has_a_bound(self):
        def work(seed):
            rng = random.Random(seed)
            for _ in range(800):
                hand24.targets(rng.choices(range(1, 101), k=6))

        before = resident_megabytes()
        with concurrent.futures.ThreadPoolExecutor(4) as pool:
            list(pool.map(work, range(4)))
        # The manual's bound, and some slack that malloc holds on to.
        self.assertLess(resident_megabytes() - before, 256 + 64)

    def on_each_tick(self, handler):
        self.addCleanup(signal.signal, signal.SIGALRM,
                        signal.signal(signal.SIGALRM, handler))
        self.addCleanup(signal.setitimer, signal.ITIMER_REAL, 0)
        signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)

    def test_ctrl_c_stops_work_of_hours(self):
        def interrupt_at_third(*_):
            if next(ticks) == 3:
                raise KeyboardInterrupt

        for call in (
                lambda: list(hand24.puzzles(10**6, size=6, numbers=(1, 40),
                                            target=24, unsolvable_share=100)),
                lambda: list(hand24.puzzles(10**9)),
                lambda: hand24.find([2] * 50, 7, "whole:no-div",
                                    effort=10**6)):
            ticks = itertools.count(1)
            with self.assertRaises(KeyboardInterrupt):
                self.on_each_tick(interrupt_at_third)
                call()
        self.assertEqual(hand24.count([3, 3, 8, 8]), 1)

    @unittest.skipUnless(os.path.exists("/proc/self/task"), "needs Linux")
    def test_work_of_seconds_leaves_python_free_to_heed_signals(self):
        """It does so as the work of hours does, on a thread of its own."""
        def watch(before, seen):
            before.add(str(threading.get_native_id()))
            while before.issuperset(os.listdir("/proc/self/task")):
                pass
            seen.set()

        eight = [2, 3, 5, 7, 11, 13, 17, 19]
        for call in (lambda: hand24.solve(eight, 1),
                     lambda: hand24.count(eight, 999_999_000, "flat"),
                     lambda: hand24.check([4, 6], "<a " * 10**6, extract=True),
                     lambda: hand24.check([4, 6], "2=2\n" * 999, steps=True)):
            seen = threading.Event()
            threading.Thread(target=watch, daemon=True, args=[
                set(os.listdir("/proc/self/task")), seen]).start()
            self.assertTrue(any(call() is None or seen.is_set()
                                for _ in range(1000)))

    def test_a_signal_that_raises_nothing_stops_nothing(self):
        heard = []
        self.on_each_tick(lambda *_: heard.append(True))
        reply = "<a " * 10**5 + "<answer>4*6</answer>"
        while len(heard) < 5:
            self.assertTrue(hand24.check([4, 6], reply, extract=True))

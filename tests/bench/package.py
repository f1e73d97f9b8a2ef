"""Times the npm package on four cards, in turns with the Python package."""
import json
import os
import random
import statistics
import subprocess
import sys
import time

import hand24

TURNS = 7
rng = random.Random(1)
hands = [rng.choices(range(1, 14), k=4) for _ in range(20_000)]
answers = [("({}{}{}){}({}{}{})".format(
    hand[0], *(part for card in hand[1:] for part in
               (rng.choice("+-*/"), card)))) for hand in hands]
node = subprocess.Popen(
    ["node", os.path.join(os.path.dirname(__file__), "package.js"),
     sys.argv[1]], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def in_python(name, calls):
    function = getattr(hand24, name)
    started = time.perf_counter()
    for call in calls:
        function(*call)
    return time.perf_counter() - started


def in_node(name, calls):
    print(json.dumps([name, calls]), file=node.stdin, flush=True)
    return float(node.stdout.readline())


for name in "solve count solvable targets find moves check".split():
    calls = list(zip(hands, answers) if name == "check" else zip(hands))
    turns = [(in_node(name, calls), in_python(name, calls))
             for _ in range(TURNS)]
    ratio = statistics.median(ours / theirs for ours, theirs in turns)
    each = statistics.median(ours for ours, _ in turns) / len(calls) * 1e6
    print(f"{f'JavaScript {name}, as a share of Python':46} "
          f"{f'{each:.1f} us, {ratio:.1f} x':22} {'3 x':9} "
          f"{'ok' if ratio <= 3 else 'MISSED'}")
node.communicate()

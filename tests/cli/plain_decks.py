"""Compares what hand24 says of seeded decks with a count of every draw.

It shares nothing with the product: hands come from dealing the cards
themselves, and targets from trying every step in exact fractions.
"""
import collections
import csv
import functools
import itertools
import json
import random
import subprocess
import sys
from fractions import Fraction

HIGHEST = 60


def run(*arguments, status=0):
    done = subprocess.run(["hand24", *map(str, arguments)],
                          capture_output=True, text=True)
    same(done.returncode, status, arguments)
    return done.stdout


def rows(*arguments, status=0):
    text = run(*arguments, "--format", "csv", status=status)
    return list(csv.DictReader(text.split("\n")))


def key(hand):
    return " ".join(map(str, hand))


def random_deck(rng, size):
    """Its text, and the deals of each hand."""
    numbers = rng.sample([*range(13), 25, 50, 999], rng.randint(2, 5))
    if rng.random() < 0.4:
        draws = itertools.product(numbers, repeat=size)
        return (",".join(map(str, numbers)),
                collections.Counter(tuple(sorted(draw)) for draw in draws))
    parts = [(n, n + rng.randint(0, 1), rng.randint(1, 3)) for n in numbers]
    cards = sorted(card for low, high, copies in parts
                   for card in range(low, high + 1) for _ in range(copies))
    return (",".join(f"{low}-{high}x{copies}" for low, high, copies in parts),
            collections.Counter(itertools.combinations(cards, size)))


@functools.cache
def values(hand, whole):
    found = {Fraction(hand[0])} if len(hand) == 1 else set()
    for sides in itertools.product([False, True], repeat=len(hand)):
        if any(sides) and not all(sides):
            left = tuple(itertools.compress(hand, sides))
            right = tuple(c for c, side in zip(hand, sides) if not side)
            for a in values(left, whole):
                for b in values(right, whole):
                    found |= {a + b, a - b, a * b}
                    if b and (not whole or a % b == 0):
                        found.add(a / b)
    return found


def fewest_cards(hand, rules):
    """By target."""
    sizes = range(len(hand), 0, -1) if ":some" in rules else [len(hand)]
    return {int(value): size for size in sizes
            for part in itertools.combinations(hand, size)
            for value in values(part, rules.startswith("whole"))
            if value.denominator == 1 and 1 <= value <= HIGHEST}


def same(actual, expected, what):
    if actual != expected:
        sys.exit(f"{what}: {actual} is not {expected}"[:2000])


def compare(deck, deals, size, rules, target):
    options = "--deck", deck, "--size", size, "--rules", rules
    made = {hand: fewest_cards(hand, rules) for hand in sorted(deals)}
    solvable = [hand for hand in made if target in made[hand]]

    expected = [(key(hand), deals[hand], hand in solvable) for hand in made]
    query = ("select * from"
             f" hand24_hands('{rules}', {target}, {size}, '{deck}')")
    for found in (rows("export", "hands", *options, "--target", target),
                  rows("sql", query)):
        same([(row["hand"], int(row["deals"]), row["solvable"] == "1")
              for row in found], expected, options)

    expected = [(key(hand), *pair) for hand in made
                for pair in sorted(made[hand].items())]
    query = (f"select * from hand24_reach('{rules}', {size}, '{deck}')"
             f" where target <= {HIGHEST}")
    for found in (rows("export", "reach", *options, "--range", f"1-{HIGHEST}"),
                  rows("sql", query)):
        same([(row["hand"], int(row["target"]), int(row["fewest_cards"]))
              for row in found], expected, options)

    stats, = json.loads(run("stats", *options, "--target", target,
                            "--format", "json"))["sizes"]
    same([stats["hand_count"], stats["solvable_count"], stats["deal_count"],
          stats["solvable_deal_count"]],
         [len(deals), len(solvable), sum(deals.values()),
          sum(deals[hand] for hand in solvable)], options)

    every = *options, "--target", target, "-n", len(deals), "--seed", 0
    falls_short = len(solvable) < len(deals)
    dealt = run("deal", *every, status=falls_short)
    same(sorted(dealt.splitlines()), sorted(map(key, solvable)), options)

    drawn = rows("puzzles", *every, status=falls_short)
    same(sorted(tuple(sorted(map(int, row["nums"].split()))) for row in drawn),
         solvable, options)


def main():
    rng = random.Random(1)
    compared = 0
    while compared < 24:
        size = rng.randint(2, 4)
        deck, deals = random_deck(rng, size)
        rules = rng.choice(["classic", "whole", "whole:some", "classic:some"])
        if 0 < len(deals) < 80:
            compare(deck, deals, size, rules, rng.randint(1, 24))
            compared += 1
    print(compared, "decks agree")


main()

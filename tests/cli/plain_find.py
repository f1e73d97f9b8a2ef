"""Holds find, targets and check against a slow solver that shares nothing
with them. Usage: plain_find.py SEED COUNT
"""
import ast
import collections
import functools
import itertools
import json
import math
import random
import re
import subprocess
import sys
from fractions import Fraction

FIVE = ["pow", "sqrt", "fact", "join", "ordered"]
LIMIT = 10**15


def root(number, degree):
    guess = round(number ** (1 / degree))
    return guess if number < 2 or (degree < 64 and guess**degree == number) \
        else None


def power(a, b):
    if (a == 0 and b <= 0) or (a < 0 and b.denominator > 1):
        return None
    top, bottom = (a.numerator, a.denominator) if b.denominator == 1 else (
        root(a.numerator, b.denominator), root(a.denominator, b.denominator))
    if top is None or bottom is None:
        return None
    base = Fraction(top, bottom)
    if base in (0, 1, -1) or abs(b.numerator) < 64:
        return base ** b.numerator
    return None


def step(rules, op, a, b=None):
    """The value of one step, or None if the rules do not allow it."""
    if op in ("pow", "sqrt", "fact") and op not in rules:
        return None
    if op in "*/" and "add-sub" in rules or op == "/" and "no-div" in rules:
        return None
    if op == "fact":
        is_fit = a.denominator == 1 and 0 <= a < 30
        value = Fraction(math.factorial(int(a))) if is_fit else None
    elif op in ("pow", "sqrt"):
        value = power(a, Fraction(1, 2) if op == "sqrt" else b)
    elif op == "/":
        value = a / b if b else None
    else:
        value = a + b if op == "+" else a - b if op == "-" else a * b
    if value is None or ("no-negative" in rules and value < 0) \
            or ("whole" in rules and value.denominator > 1):
        return None
    is_large = max(abs(value.numerator), value.denominator) > LIMIT
    return None if is_large and set(rules) & set(FIVE) else value


def cuts(rules, cards):
    if "ordered" in rules:
        return [(cards[:at], cards[at:]) for at in range(1, len(cards))]
    return {(tuple(c for c, left in zip(cards, sides) if left),
             tuple(c for c, left in zip(cards, sides) if not left))
            for sides in itertools.product([0, 1], repeat=len(cards))
            if 0 < sum(sides) < len(cards)}


@functools.cache
def values(rules, cards):
    """Each value of all these cards, with its fewest extra operators."""
    found = {}

    def add(value, extras):
        if value is not None and extras < found.get(value, 99):
            found[value] = extras
            add(step(rules, "sqrt", value), extras + 1)
            add(step(rules, "fact", value), extras + 1)

    if len(cards) == 1:
        add(Fraction(cards[0]), 0)
    elif "join" in rules and max(cards) < 10:
        for order in ([cards] if "ordered" in rules
                      else itertools.permutations(cards)):
            if order[0]:
                add(Fraction("".join(map(str, order))), len(cards) - 1)
    for left, right in cuts(rules, cards):
        for a, a_extras in values(rules, left).items():
            for b, b_extras in values(rules, right).items():
                for op in "+", "-", "*", "/", "pow":
                    add(step(rules, op, a, b),
                        a_extras + b_extras + (op == "pow"))
    return found


def simplest(rules, cards):
    """For each whole value: the fewest cards, and then the fewest extras."""
    best = {}
    for size in range(1 if "some" in rules else len(cards), len(cards) + 1):
        for part in itertools.combinations(cards, size):
            for value, extras in values(rules, part).items():
                if value.denominator == 1:
                    best[int(value)] = min(best.get(value, (99, 0)),
                                           (size, extras))
    return best


def read(rules, text):
    """Its value and its numbers, as Python's own grammar has them."""
    numbers = []
    names = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/",
             ast.Pow: "pow"}

    def value_of(node):
        if isinstance(node, ast.Constant):
            numbers.append(node.value)
            return Fraction(node.value)
        op, *operands = (
            ("sqrt", *node.args) if isinstance(node, ast.Call)
            else ("fact", node.value) if isinstance(node, ast.Subscript)
            else (names[type(node.op)], node.left, node.right))
        operands = [value_of(one) for one in operands]
        return None if None in operands else step(rules, op, *operands)

    assert not re.search(r"!!|\^\d+[!^]|!\^", text), text
    code = text.replace("^", "**").replace("!", "[0]")
    return value_of(ast.parse(code, mode="eval").body), numbers


def random_answer(dice, numbers):
    if len(numbers) == 1:
        text = str(numbers[0])
    else:
        at = dice.randrange(1, len(numbers))
        text = (f"({random_answer(dice, numbers[:at])}{dice.choice('+-*/^')}"
                f"{random_answer(dice, numbers[at:])})")
    return dice.choice(["{}"] * 8 + ["(sqrt({}))", "({}!)"]).format(text)


def hand24(rows, *words):
    lines = "".join(json.dumps(row) + "\n" for row in rows)
    output = subprocess.run(
        ["hand24", *words, "--batch", "-", "--format", "jsonl"], input=lines,
        text=True, capture_output=True).stdout.splitlines()
    assert len(output) == len(rows), words
    return [json.loads(line) for line in output]


def draw(dice):
    rules = (dice.choice(["classic", "classic", "whole"]),
             *dice.choice([[], [], [], [], ["no-div"], ["add-sub"]]),
             *(name for name in ["some", "no-negative"] if dice.random() < .2),
             *(name for name in FIVE if dice.random() < .4))
    is_quick = "ordered" in rules or not {"sqrt", "fact"} & set(rules)
    size = dice.choice([1, 2, 3, 3, 3, 4] + [4, 4] * is_quick
                       + [5] * ("ordered" in rules and "sqrt" not in rules))
    highest = dice.choice([2, 9, 9, 9, 30, 1000, 10**9])
    return rules, tuple(dice.randint(0, highest) for _ in range(size))


def hold_example(rules, cards, row, value, best):
    found, numbers = read(rules, row["example"])
    assert found == value, row
    joined = collections.Counter(numbers) - collections.Counter(cards)
    joins = sum(len(str(number)) - 1 for number in joined.elements())
    extras = joins + len(re.findall(r"[!^s]", row["example"]))
    assert (len(numbers) + joins, extras) == best[value], (row, best[value])


def hold_find(dice, hands):
    asked = []
    for rules, cards, best in hands:
        made = [value for value in best if abs(value) < 2**62] or [24]
        for target in (*dice.choices(made, k=3), dice.choice(made) + 1,
                       dice.randint(-30, 100)):
            asked.append((rules, cards, best, target))
    rows = [{"rules": ":".join(rules), "hand": cards, "target": target}
            for rules, cards, _, target in asked]
    answers = []
    for (rules, cards, best, target), row, near in zip(
            asked, hand24(rows, "find", "--with-steps"),
            hand24(rows, "find", "--within", "7")):
        assert row["solvable"] is (target in best), row
        if row["solvable"]:
            hold_example(rules, cards, row, target, best)
            answers.append(row)
        nearest = min((value for value in range(target - 7, target + 8)
                       if value in best), default=None,
                      key=lambda value: (abs(value - target), value))
        assert near["reached"] == nearest, near
        if nearest is not None:
            hold_example(rules, cards, near, nearest, best)
    for how in (["example"], ["example", "--steps"], ["steps", "--steps"],
                ["steps", "--steps", "--backtrack"]):
        for row, judged in zip(answers, hand24(
                answers, "check", "--answer-column", *how)):
            assert judged["verdict"] == "correct", (how, row, judged)
    return len(answers), len(asked) - len(answers)


def hold_targets(hands):
    hands = [hand for hand in hands if set(hand[0]) & set(FIVE)]
    rows = [{"rules": ":".join(rules), "hand": cards}
            for rules, cards, _ in hands]
    for (_, _, best), row in zip(hands, hand24(rows, "targets")):
        made = sum(1 <= value <= 1000 for value in best)
        assert row["reachable_count"] == made, row


def hold_check(dice, hands):
    rows, verdicts = [], []
    for rules, cards, _ in hands * 5:
        numbers = dice.choice([cards, dice.sample(cards, len(cards))])
        answer = random_answer(dice, numbers)
        value, _ = read(rules, answer)
        is_sound = value is not None and value.denominator == 1 and abs(
            value) < 2**62 and ("ordered" not in rules or (*numbers,) == cards)
        if len(cards) > 1:
            rows.append({"rules": ":".join(rules), "hand": cards,
                         "answer": answer, "target": int(value or 0) % 2**62
                         if not is_sound else int(value)})
            verdicts.append(is_sound)
    for is_sound, row, judged in zip(verdicts, rows, hand24(rows, "check")):
        assert (judged["verdict"] == "correct") is is_sound, (row, judged)
    for is_sound, row, judged in zip(verdicts, rows,
                                     hand24(rows, "check", "--steps")):
        assert is_sound or judged["verdict"] != "correct", (row, judged)


def main():
    dice = random.Random(int(sys.argv[1]))
    hands = [draw(dice) for _ in range(int(sys.argv[2]))]
    hands = [(rules, cards, simplest(rules, cards)) for rules, cards in hands]
    hold_targets(hands)
    hold_check(dice, hands)
    print(*hold_find(dice, hands))


main()

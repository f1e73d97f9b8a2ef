"""A solver and a checker that share nothing with the product."""
import ast
import functools
import itertools
import operator
from fractions import Fraction

OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub,
             ast.Mult: operator.mul, ast.Div: operator.truediv}


@functools.cache
def values(cards):
    """All that a sorted tuple of cards can make under classic rules."""
    if len(cards) == 1:
        return {Fraction(cards[0])}
    found = set()
    for size in range(1, len(cards)):
        for part in itertools.combinations(range(len(cards)), size):
            first = tuple(cards[i] for i in part)
            rest = tuple(c for i, c in enumerate(cards) if i not in part)
            for a, b in itertools.product(values(first), values(rest)):
                found |= {a + b, a - b, a * b, a / b if b else a * b}
    return found


def check(cards, answer, target=24):
    used = []

    def value(node):
        if isinstance(node, ast.Constant):
            used.append(node.value)
            return Fraction(node.value)
        return OPERATORS[type(node.op)](value(node.left), value(node.right))

    try:
        made = value(ast.parse(answer, mode="eval").body)
    except ZeroDivisionError:
        return False
    return made == target and sorted(used) == sorted(cards)

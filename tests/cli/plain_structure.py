"""Works out the structure of solutions from their text, and compares.

It reads rows of JSON Lines, and prints how many it has checked. It shares
nothing with the product: Python parses each solution, and the core is the
shortest start of it that only adding 0 or multiplying by 1 can complete.
"""
import ast
import collections
import json
import math
import re
import string
import sys
from fractions import Fraction

SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}


def tree_of(text, base):
    if base == "chain":
        text = "(" * len(re.findall(r"\d+", text)) + re.sub(r"(\d+)", r"\1)",
                                                            text)
    return ast.parse(text, mode="eval").body


def value_of(tree, base, steps):
    if isinstance(tree, ast.Constant):
        return Fraction(tree.value)
    a, b = value_of(tree.left, base, steps), value_of(tree.right, base, steps)
    value = eval("a" + SIGNS[type(tree.op)] + "b", {"a": a, "b": b})
    steps.append(Fraction(math.trunc(value)) if base in ("flat", "chain")
                 else value)
    return steps[-1]


def core_of(text, base):
    tree = tree_of(text, base)
    while base in ("classic", "whole") and isinstance(tree, ast.BinOp) and (
            (SIGNS[type(tree.op)], value_of(tree.right, base, []))
            in (("+", 0), ("*", 1))):
        tree = tree.left
    return text if base == "chain" else ast.get_source_segment(text, tree)


def structure_of(row):
    base = row["rules"].replace("countdown", "whole").split(":")[0]
    core, steps = core_of(row["expr"], base), []
    tree = tree_of(core, base)
    assert value_of(tree, base, steps) == row["target"], row
    spare = collections.Counter(numbers(row["hand"]))
    spare.subtract(map(int, re.findall(r"\d+", core)))
    letters = iter(string.ascii_lowercase)
    return {"core": core, "spare": sorted(spare.elements()),
            "shape": re.sub(r"\d+", lambda _: next(letters), core),
            "last_operator": SIGNS[type(tree.op)] if steps else None,
            "fractions": any(step.denominator > 1 for step in steps),
            "largest": rounded(max(steps) if steps else None)}


def numbers(cell):
    return cell if isinstance(cell, list) else [*map(int,
                                                     (cell or "").split())]


def rounded(number):
    return None if number is None else float(f"{float(number):.15g}")


checked = 0
for checked, row in enumerate(map(json.loads, sys.stdin), 1):
    expected = structure_of(row)
    row.update(spare=numbers(row["spare"]), largest=rounded(row["largest"]))
    assert {name: row[name] for name in expected} == expected, (row, expected)
print(checked)

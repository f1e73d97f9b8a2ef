"""Puzzle sets, with the options of the command `hand24 puzzles`."""
import logging
import secrets
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from hand24 import _core
from hand24._game import Cards, whole

Numbers = int | str | Sequence[int]
Row = dict[str, Any]
_INT_MAX = 2**31 - 1
_USUAL_SIZES = 0
_USUAL = -2**31  # HAND24_USUAL
_TOO_MANY = 31  # the library refuses this size, and so any larger one
_ANY_TEXT = "surrogatepass"  # even half of a pair comes back as it was


def _numbers(name: str, given: Numbers, separator: str) -> list[int]:
    if isinstance(given, str):
        return _numbers(name, list(map(int, given.split(separator))), "")
    items: Iterable[Any] = given if isinstance(given, Iterable) else [given]
    return [whole(name, item, _INT_MAX) for item in items]


def _span(name: str, given: Numbers | None) -> tuple[int, int]:
    if given is None:
        return _USUAL, _USUAL
    if isinstance(given, range) and given.step == 1 and given:
        given = given[0], given[-1]
    ends = _numbers(name, given, "-")
    if len(ends) not in (1, 2) or isinstance(given, range):
        raise ValueError(f"{name} takes one number, or a lowest and a highest")
    return ends[0], ends[-1]


def _size_bits(size: Numbers) -> int:
    if isinstance(size, str) and "-" in size:
        low, high = _span("size", size)
        size = range(low, min(high, _TOO_MANY) + 1)
    sizes = _numbers("size", size, ",")
    if not sizes:
        raise ValueError("size needs at least one number")
    return sum({1 << min(one, _TOO_MANY) for one in sizes})


def puzzles(n: int, *, size: Numbers | None = None,
            numbers: Numbers | None = None, deck: str | None = None,
            target: Numbers | None = None, rules: str = "classic",
            seed: int | None = None, unsolvable_share: int = 0,
            split: Numbers | None = None, split_by: str = "hand",
            split_seed: int = 0, part: str | None = None,
            exclude: Iterable[Cards] = (), prompt: str | None = None,
            with_steps: bool = False, jobs: int | None = None,
            target_last: bool | None = None, faces_ten: bool = False,
            format: str | None = None) -> Iterator[Row]:
    """Draws `n` different puzzles: the rows of `hand24 puzzles`, as dicts.

    `size` (default 3 and 4) lists how many numbers a puzzle has, up to 30.
    Above 6, the solution count and the difficulty are None. `numbers`
    (default 1 to 100) and `target` (10 to 100) include both ends, as (1, 100)
    or "1-100". Instead of `numbers`, `deck` names one such as "cards", "tiles"
    or "1-10x4". Under the rules "countdown" six tiles are the default, with
    targets from 101 to 999. `unsolvable_share` is in percent, and `prompt` has
    {nums} and {target} filled in. It warns if too few puzzles exist. Without a
    `seed`, each call draws afresh.

    `split`, such as (80, 10, 10), is in percent. A puzzle's part depends on
    `split_seed`, and not on `seed`. `part` draws all rows from "train",
    "validation" or "test", by default of the split (90, 5, 5).

    `exclude` holds hands to leave out. The last number of each may be its
    target, so both readings are left out, unless `target_last` says which is
    right. With `faces_ten`, J, Q and K count as 10. It raises ValueError if
    none of the hands could have been drawn.

    With format="verl", rows also have the columns that verl reads, and the
    prompt is a list of chat messages. By default it states the rules.
    """
    if deck is not None and numbers is not None:
        raise ValueError("deck and numbers do not go together")
    if split_by not in ("hand", "target"):
        raise ValueError(f"split_by is 'hand' or 'target', not {split_by!r}")
    if (split_by != "hand" or split_seed) and split is None and part is None:
        raise ValueError("split_by and split_seed need a split or a part")
    if isinstance(exclude, str):
        raise TypeError("exclude takes hands, not a file's name or one text")
    if format not in (None, "verl"):
        raise ValueError(f"format is 'verl' or None, not {format!r}")
    if seed is None:
        seed = secrets.randbelow(10**15)
        logging.getLogger("hand24").info(
            "to draw the same again, add seed=%d", seed)
    drawing = _core.puzzles_start(
        whole("n", n, 2**63), whole("seed", seed, 2**64 - 1), rules,
        _USUAL_SIZES if size is None else _size_bits(size), deck,
        _span("numbers", numbers), _span("target", target),
        whole("unsolvable_share", unsolvable_share, 100),
        None if split is None
        else ",".join(map(str, _numbers("split", split, ","))),
        split_by == "target", whole("split_seed", split_seed, 2**64 - 1), part,
        0 if jobs is None else whole("jobs", jobs, _INT_MAX))
    if format and prompt is None:
        prompt = _usual_prompt(rules, unsolvable_share > 0)
    if prompt is not None:
        _core.puzzles_prompt(drawing, str.encode(prompt, errors=_ANY_TEXT))
    if not isinstance(exclude, tuple) or exclude:
        logging.getLogger("hand24").info("%s", _core.puzzles_exclude(
            drawing, iter(exclude), faces_ten,
            -1 if target_last is None else bool(target_last)))
    rows = _rows(drawing, n, _core.rules_name(rules), with_steps)
    return _for_verl(rows) if format else rows


def _usual_prompt(rules: str, may_be_unsolvable: bool) -> str:
    return (_core.rules_prompt(rules)
            + " Give your expression between <answer> and </answer>."
            + ' If there is none, answer "no solution".' * may_be_unsolvable)


def _for_verl(rows: Iterable[Row]) -> Iterator[Row]:
    """The plain columns stay, so that TRL and the command read it too."""
    for index, row in enumerate(rows):
        truth = {"numbers": list(row["nums"]), "target": row["target"],
                 "rules": row["rules"]}
        split = {"split": row["split"]} if "split" in row else {}
        yield row | {
            "data_source": "hand24",
            "prompt": [{"role": "user", "content": row["prompt"]}],
            "ability": "math",
            "reward_model": {"style": "rule", "ground_truth": truth},
            "extra_info": {"index": index} | split}


def _rows(drawing: object, wanted: int, rules: str,
          with_steps: bool) -> Iterator[Row]:
    found = 0
    while drawn := _core.puzzles_next(drawing):
        target, nums, count, example, difficulty, split, steps, prompt = drawn
        row = {"rules": rules, "target": target, "nums": nums,
               "solvable": example is not None,
               "solution_count": count if len(nums) <= 6 else None,
               "example": example, "difficulty": difficulty if count else None}
        if split:
            row["split"] = split
        if prompt:
            row["prompt"] = prompt.decode(errors=_ANY_TEXT)
        if with_steps:
            row["steps"] = steps.splitlines() if steps else []
        found += 1
        yield row
    if found < wanted:
        warnings.warn(f"only {found} of the {wanted} puzzles could be found",
                      stacklevel=2)

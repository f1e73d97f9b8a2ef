"""Puzzle sets, with the options of the command `hand24 puzzles`."""
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from hand24 import _core
from hand24._game import Cards, solve, whole
from hand24._options import (INT_MAX, LOG, Numbers, exclusion_of, list_text,
                             numbers_of, settled_seed, span_of)

Row = dict[str, Any]
Scores = str | Sequence[float]
_USUAL_SIZES = 0
_TOO_MANY = 31  # the library refuses this size, and so any larger one
_ANY_TEXT = "surrogatepass"  # even half of a pair comes back as it was


def _size_bits(size: Numbers) -> int:
    if isinstance(size, str) and "-" in size:
        low, high = span_of("size", size)
        size = range(low, min(high, _TOO_MANY) + 1)
    sizes = numbers_of("size", size, ",")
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
            difficulty: Scores | None = None, with_solutions: bool = False,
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
    `seed`, each call draws afresh. `difficulty`, such as (40, 99.5), holds
    the solvable puzzles to those scores.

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
    if format not in (None, "verl"):
        raise ValueError(f"format is 'verl' or None, not {format!r}")
    if format and prompt is None:
        prompt = _usual_prompt(
            rules, whole("unsolvable_share", unsolvable_share, 100) > 0)
    drawing = start_drawing(
        n, size=size, numbers=numbers, deck=deck, target=target, rules=rules,
        seed=seed, unsolvable_share=unsolvable_share, split=split,
        split_by=split_by, split_seed=split_seed, part=part, exclude=exclude,
        prompt=prompt, difficulty=difficulty, jobs=jobs,
        target_last=target_last, faces_ten=faces_ten)
    rows = _rows(drawing, n, _core.rules_name(rules), with_solutions,
                 with_steps)
    return _for_verl(rows) if format else rows


def start_drawing(
        n: int, *, size: Numbers | None = None, numbers: Numbers | None = None,
        deck: str | None = None, target: Numbers | None = None,
        rules: str = "classic", seed: int | None = None,
        unsolvable_share: int = 0, split: Numbers | None = None,
        split_by: str = "hand", split_seed: int = 0, part: str | None = None,
        exclude: Iterable[Cards] = (), prompt: str | None = None,
        difficulty: Scores | None = None, jobs: int | None = None,
        target_last: bool | None = None, faces_ten: bool = False) -> object:
    if deck is not None and numbers is not None:
        raise ValueError("deck and numbers do not go together")
    if split_by not in ("hand", "target"):
        raise ValueError(f"split_by is 'hand' or 'target', not {split_by!r}")
    if (split_by != "hand" or split_seed) and split is None and part is None:
        raise ValueError("split_by and split_seed need a split or a part")
    exclusion = exclusion_of(exclude, faces_ten, target_last)
    drawing = _core.puzzles_start(
        whole("n", n, 2**63), settled_seed(seed), rules,
        _USUAL_SIZES if size is None else _size_bits(size), deck,
        span_of("numbers", numbers), span_of("target", target),
        whole("unsolvable_share", unsolvable_share, 100),
        None if split is None else list_text("split", split),
        split_by == "target", whole("split_seed", split_seed, 2**64 - 1), part,
        _scores_text(difficulty),
        0 if jobs is None else whole("jobs", jobs, INT_MAX))
    if prompt is not None:
        _core.puzzles_prompt(drawing, str.encode(prompt, errors=_ANY_TEXT))
    if exclusion:
        LOG.info("%s", _core.puzzles_exclude(drawing, exclusion))
    return drawing


def _scores_text(scores: Scores | None) -> str | None:
    if scores is None or isinstance(scores, str):
        return scores
    if not isinstance(scores, Iterable):
        raise TypeError("difficulty takes a lowest and a highest score")
    return "-".join(f"{score:.2f}" for score in scores)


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


def _rows(drawing: object, wanted: int, rules: str, with_solutions: bool,
          with_steps: bool) -> Iterator[Row]:
    found = 0
    while drawn := _core.puzzles_next(drawing):
        target, nums, count, example, difficulty, split, steps, prompt = drawn
        row = {"rules": rules, "target": target, "nums": nums,
               "solvable": example is not None,
               "solution_count": count if len(nums) <= 6 else None,
               "example": example, "difficulty": difficulty if count else None}
        if with_solutions:
            row["solutions"] = (solve(nums, target, rules) if len(nums) <= 6
                                else None)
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

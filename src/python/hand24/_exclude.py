"""Leaves hands out of a puzzle set, and warns where they seem misread."""
import collections
import itertools
import logging
import warnings
from collections.abc import Iterable

from hand24 import _core
from hand24._game import Cards, solvable

# By chance, about every second hand of small cards makes its last number.
_FEWEST_TRIED = 10
_MOST_TRIED = 40
_ADVICE = "; if each ends in its target, say target_last=True"


def _makes_its_last_number(hand: Cards, faces_ten: bool) -> bool:
    try:
        rest = _core.numbers(hand, faces_ten, True)
        last = sum(_core.numbers(hand, faces_ten, False)) - sum(rest)
        return len(rest) <= 6 and solvable(rest, last, "classic")
    except ValueError:
        return False


def exclude_hands(drawing: object, hands: Iterable[Cards], faces_ten: bool,
                  target_last: bool) -> None:
    rest = iter(hands)
    tried = list(itertools.islice(rest, _MOST_TRIED))
    sizes: collections.Counter[int] = collections.Counter()
    drawable = 0
    for hand in itertools.chain(tried, rest):
        cards = _core.numbers(hand, faces_ten, target_last)
        drawable = _core.puzzles_exclude(drawing, cards)
        sizes[len(cards)] += 1
    if not tried:
        warnings.warn("exclude holds no hands", stacklevel=3)
        return
    logging.getLogger("hand24").info(
        "excluding %s; the first is %s",
        ", ".join(f"{count} of {size} cards"
                  for size, count in sorted(sizes.items())),
        sorted(_core.numbers(tried[0], faces_ten, target_last)))
    if drawable == 0:
        warnings.warn("no hand in exclude has the sizes and numbers that were"
                      " asked for" + _ADVICE * (not target_last), stacklevel=3)
    elif not target_last and len(tried) >= _FEWEST_TRIED and all(
            _makes_its_last_number(hand, faces_ten) for hand in tried):
        warnings.warn(f"the first {len(tried)} hands in exclude can all make"
                      " their own last number" + _ADVICE, stacklevel=3)

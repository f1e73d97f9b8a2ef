"""Leaves hands out of a puzzle set."""
import collections
import logging
from collections.abc import Iterable

from hand24 import _core
from hand24._game import Cards


def _readings(hand: Cards, faces_ten: bool,
              target_last: bool | None) -> list[list[int]]:
    """Where `target_last` is None, each way in which it can be read."""
    readings, fault = [], None
    for is_last in (False, True) if target_last is None else (target_last,):
        try:
            readings.append(_core.numbers(hand, faces_ten, is_last))
        except ValueError as error:
            fault = fault or error
    # Without its target, a hand of two would be no hand.
    readings = [cards for cards in readings if len(cards) > 1] or readings[:1]
    if fault and not readings:
        raise fault
    return readings


def exclude_hands(drawing: object, hands: Iterable[Cards], faces_ten: bool,
                  target_last: bool | None) -> None:
    sizes: collections.Counter[int] = collections.Counter()
    first, drawable = None, 0
    for hand in hands:
        readings = _readings(hand, faces_ten, target_last)
        for cards in readings:
            drawable = _core.puzzles_exclude(drawing, cards)
        sizes[len(readings[0])] += 1
        first = first or sorted(readings[0])
    if not sizes:
        raise ValueError("exclude holds no hands")
    contents = ", ".join(f"{count} of {size} cards" for size, count
                         in sorted(sizes.items())) + f"; the first is {first}"
    if drawable == 0:
        raise ValueError("no hand in exclude has the sizes and numbers that"
                         f" were asked for: it has {contents}")
    logging.getLogger("hand24").info("excluding %s", contents)

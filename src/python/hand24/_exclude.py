"""Leaves hands out of a puzzle set."""
import collections
import itertools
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


def _seem_numbered(firsts: list[int]) -> bool:
    steps = [after - before for before, after in itertools.pairwise(firsts)]
    return (len(steps) >= 4 and min(steps) > 0
            or len(steps) >= 2 and set(steps) == {1})


def exclude_hands(drawing: object, hands: Iterable[Cards], faces_ten: bool,
                  target_last: bool | None) -> None:
    sizes: collections.Counter[int] = collections.Counter()
    firsts: list[int] = []
    shown, drawable, shorter_drawable = "", 0, False
    for hand in hands:
        readings = _readings(hand, faces_ten, target_last)
        for at, cards in enumerate(readings):
            before, drawable = drawable, _core.puzzles_exclude(drawing, cards)
            shorter_drawable |= at > 0 and drawable > before
        sizes[len(readings[0])] += 1
        firsts += readings[0][:1]
        shown = shown or " or ".join(str(sorted(cards)) for cards in readings)
    if not sizes:
        raise ValueError("exclude holds no hands")
    contents = ", ".join(f"{count} of {size} cards" for size, count
                         in sorted(sizes.items())) + f"; the first is {shown}"
    if drawable == 0:
        raise ValueError("no hand in exclude has the sizes and numbers that"
                         f" were asked for: it has {contents}")
    if shorter_drawable and _seem_numbered(firsts):
        raise ValueError("the first numbers in exclude look like row numbers;"
                         " if they are cards, say target_last=True or False")
    logging.getLogger("hand24").info("excluding %s", contents)

"""The keywords that `puzzles` and `table` share."""
import logging
import secrets
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from hand24._game import Cards, whole

Numbers = int | str | Sequence[int]
Exclusion = tuple[Iterator[Cards], bool, int] | None
INT_MAX = 2**31 - 1
USUAL = -2**31  # HAND24_USUAL
LOG = logging.getLogger("hand24")


def numbers_of(name: str, given: Numbers, separator: str) -> list[int]:
    if isinstance(given, str):
        return numbers_of(name, list(map(int, given.split(separator))), "")
    items: Iterable[Any] = given if isinstance(given, Iterable) else [given]
    return [whole(name, item, INT_MAX) for item in items]


def span_of(name: str, given: Numbers | None) -> tuple[int, int]:
    if given is None:
        return USUAL, USUAL
    if isinstance(given, range) and given.step == 1 and given:
        given = given[0], given[-1]
    ends = numbers_of(name, given, "-")
    if len(ends) not in (1, 2) or isinstance(given, range):
        raise ValueError(f"{name} takes one number, or a lowest and a highest")
    return ends[0], ends[-1]


def list_text(name: str, given: Numbers) -> str:
    return (given.replace(", ", ",") if isinstance(given, str)
            else ",".join(map(str, numbers_of(name, given, ""))))


def settled_seed(seed: int | None) -> int:
    if seed is None:
        seed = secrets.randbelow(10**15)
        LOG.info("to draw the same again, add seed=%d", seed)
    return whole("seed", seed, 2**64 - 1)


def exclusion_of(exclude: Iterable[Cards], faces_ten: bool,
                 target_last: bool | None) -> Exclusion:
    """Only the default, an empty tuple, asks for nothing to be left out."""
    if isinstance(exclude, str):
        raise TypeError("exclude takes hands, not a file's name or one text")
    if isinstance(exclude, tuple) and not exclude:
        return None
    return (iter(exclude), faces_ten,
            -1 if target_last is None else bool(target_last))

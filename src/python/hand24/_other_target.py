"""Keeps a reward from assuming 24 where a column may hold the target."""
import itertools
import json
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from hand24 import _core
from hand24._game import Cards


def _as_whole(value: Any) -> int | None:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    is_truth = str(value) in ("True", "False")
    fits = number.is_integer() and abs(number) < 2**63
    return int(number) if fits and not is_truth else None


def _wholes_in(path: tuple[str, ...], value: Any, in_list: bool = False
               ) -> Iterator[tuple[tuple[str, ...], int, bool]]:
    """The first item of a list stands for all, as in the command."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        try:
            value = json.loads(value)
        except ValueError:
            return
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _wholes_in((*path, str(key)), inner, in_list)
    elif isinstance(value, Collection) and not isinstance(value, (str, bytes)):
        for first in itertools.islice(value, 1):
            yield from _wholes_in(path, first, True)
    elif (number := _as_whole(value)) is not None:
        yield path, number, in_list


def refuse_other_target(cards: Cards, faces_ten: bool, name: str,
                        value: Any) -> None:
    """For one puzzle's value in a column that nothing uses."""
    for path, number, in_list in _wholes_in((name,), value):
        if _core.doubts_target(cards, faces_ten, path[-1], number, in_list):
            raise ValueError(
                f"the dataset has no column 'target', but {'.'.join(path)!r}"
                " could be it; add that column, even if it is always 24")

"""Keeps a reward from assuming 24 where a column may hold the target."""
import contextlib
import itertools
import json
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from hand24 import _core
from hand24._game import Cards

Path = tuple[str, ...]


def is_list(value: object) -> bool:
    return (isinstance(value, Collection)
            and not isinstance(value, (str, bytes, Mapping)))


def _as_whole(value: Any) -> int | None:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    is_truth = str(value) in ("True", "False")
    fits = number.is_integer() and abs(number) < 2**63
    return int(number) if fits and not is_truth else None


def _values_in(path: Path, value: Any,
               in_list: bool = False) -> Iterator[tuple[Path, Any, bool]]:
    """The first item of a list stands for all, as in the command."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        with contextlib.suppress(ValueError):
            value = json.loads(value)
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _values_in((*path, str(key)), inner, in_list)
    elif is_list(value):
        for first in itertools.islice(value, 1):
            yield from _values_in(path, first, True)
    else:
        yield path, value, in_list


def refuse_other_target(cards: Cards, faces_ten: bool, name: str,
                        value: Any) -> None:
    """For one puzzle's value in a column that nothing uses."""
    for path, inner, in_list in _values_in((name,), value):
        if (number := _as_whole(inner)) is not None:
            doubts = _core.doubts_target(cards, faces_ten, path[-1], number,
                                         in_list)
        else:
            doubts = isinstance(inner, str) and _core.asks_other_target(
                name, inner.encode(errors="replace"))
        if doubts:
            raise ValueError(
                f"the dataset has no column 'target', but {'.'.join(path)!r}"
                " could hold it; add that column, even if it is always 24")

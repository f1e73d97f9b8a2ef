"""Exports and puzzle sets as Arrow streams."""
import contextlib
import functools
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from hand24 import _core
from hand24._game import Cards, load, whole
from hand24._options import (LOG, Numbers, exclusion_of, list_text,
                             settled_seed, span_of)
from hand24._puzzles import start_drawing

_VIEWS = ["hands", "solutions", "reach"]  # as View in pipeline/export.h


class Table:
    """Rows for any reader of Arrow. Each reading makes the same ones anew."""

    def __init__(self, start: Callable[[], object]) -> None:
        self._start = start
        start()  # so that a faulty option raises here, and not in a reader

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._start()


def table(name: str, /, n: int | None = None, **options: Any) -> Table:
    """The rows of `hand24 export NAME`, or of `hand24 puzzles`, for Arrow.

    `name` is "hands", "solutions", "reach" or "puzzles". pyarrow, polars,
    pandas and DuckDB read the result, and get the types of JSON Lines.

    "puzzles" takes `n` and the keywords of `puzzles`, but for `format`.

    The others take `rules`, `target`, `size`, `deck`, `max_card`, `range`,
    `solvable`, `unsolvable`, `level`, `where`, `sample`, `seed`, `split`,
    `split_seed`, `with_solutions`, `with_steps`, `with_structure` and `jobs`.
    `target` and `size` are a number, a list, a range, or text such as
    "1-10,24". `exclude`, `target_last` and `faces_ten` are as for `puzzles`.
    """
    if name not in (*_VIEWS, "puzzles"):
        raise ValueError("a table is 'hands', 'solutions', 'reach' or"
                         f" 'puzzles', not {name!r}")
    if (n is None) == (name == "puzzles"):
        raise TypeError("n is how many puzzles; other tables take sample")
    options = {key: list(value) if isinstance(value, Iterator) else value
               for key, value in options.items()}  # for more than one reading
    if name == "puzzles" or options.get("sample") is not None:
        options["seed"] = settled_seed(options.get("seed"))
    return Table(functools.partial(_stream_puzzles, n, **options)
                 if name == "puzzles" else
                 functools.partial(_stream_export, name, **options))


def _stream_puzzles(n: Any, *, with_solutions: bool = False,
                    with_steps: bool = False, **options: Any) -> object:
    str(options.get("prompt")).encode()  # Arrow's text must be valid
    return _core.puzzles_stream(start_drawing(n, **options), with_solutions,
                                with_steps)


def _stream_export(
        name: str, /, *, rules: str = "classic", target: Numbers | None = None,
        size: Numbers | None = None, deck: str | None = None,
        max_card: int | None = None, range: Numbers | None = None,
        solvable: bool | None = None, unsolvable: bool = False,
        level: str | None = None, where: str | None = None,
        sample: int | None = None, seed: int | None = None,
        split: Numbers | None = None, split_seed: int | None = None,
        with_solutions: bool = False, with_steps: bool = False,
        with_structure: bool = False, jobs: int | None = None,
        exclude: Iterable[Cards] = (), target_last: bool | None = None,
        faces_ten: bool = False) -> object:
    if solvable is not None and not solvable and not unsolvable:
        raise ValueError("for hands with no solution, say unsolvable=True;"
                         " for all hands, leave solvable out")
    if solvable and unsolvable:
        raise ValueError("solvable and unsolvable do not go together")
    if split_seed and split is None:
        raise ValueError("split_seed needs a split")
    if isinstance(target, tuple) and len(target) == 2:
        raise ValueError(f"target={target} could be a range or a list; write"
                         f" '{target[0]}-{target[1]}' or {list(target)}")
    texts = {"rules": rules or "", "deck": deck, "level": level,
             "where": where}
    if range is not None:
        texts["range"] = "%d-%d" % span_of("range", range)
    for key, numbers in ("target", target), ("size", size), ("split", split):
        texts[key] = None if numbers is None else list_text(key, numbers)
    for key, number in dict(max_card=max_card, sample=sample, seed=seed,
                            split_seed=split_seed, jobs=jobs).items():
        if number is not None:
            texts[key] = str(whole(key, number, 2**64 - 1))
    for key, is_on in dict(solvable=solvable, unsolvable=unsolvable,
                           with_solutions=with_solutions,
                           with_steps=with_steps,
                           with_structure=with_structure).items():
        texts[key] = "" if is_on else None
    if where is not None:
        _lend_sqlite()
    stream, excluded = _core.export_stream(
        _VIEWS.index(name),
        {key.replace("_", "-"): (key.encode(), _encoded(key, text))
         for key, text in texts.items() if text is not None},
        exclusion_of(exclude, faces_ten, target_last))
    if excluded:
        LOG.info("%s", excluded)
    return stream


def _encoded(key: str, text: object) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"{key} takes text, not {type(text)}")
    if "\0" in text:
        raise ValueError(f"{key} holds a null character")
    return text.encode()


@functools.cache
def _lend_sqlite() -> None:
    """The package has no SQLite, but can use the one that has loaded it."""
    import sqlite3
    with contextlib.closing(sqlite3.connect(":memory:")) as connection:
        load(connection)

"""Names, defaults and result types for the functions of the C module."""
import operator
import sys
from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple, SupportsIndex

from hand24 import _core

if TYPE_CHECKING:
    import sqlite3

Cards = str | Collection[SupportsIndex | str]
Target = SupportsIndex | str
Number = SupportsIndex | Fraction | Decimal | float | str


class Judgement(NamedTuple):
    """What `check` found. As a truth value, it is `correct`."""

    correct: bool
    verdict: str
    value_text: str | None
    reason: str
    answer: str
    step: int | None
    lost_at: int | None
    distance: Fraction | None

    @property
    def value(self) -> Fraction | None:
        """The exact value of the answer, if it was worked out."""
        return None if self.value_text is None else Fraction(self.value_text)

    def __bool__(self) -> bool:
        return self.correct


class Move(NamedTuple):
    """A step, the numbers that it leaves, and whether they can still win."""

    step: str
    left: tuple[Fraction, ...]
    winning: bool


class Finding(NamedTuple):
    """What `find` came to. `solvable` is None if that is unknown.

    As a truth value it is `solvable`, and raises ValueError if that is
    unknown, so that no `if` can take an unknown for a no.
    """

    solvable: bool | None
    example: str | None
    reached: int | None
    steps: tuple[str, ...]

    def __bool__(self) -> bool:
        if self.solvable is None:
            raise ValueError("it is unknown whether there is a solution; test"
                             " `.solvable is None` first, or raise the effort")
        return self.solvable

    def __str__(self) -> str:
        return self.example or ("unknown" if self.solvable is None
                                else "no solution")


def whole(name: str, value: SupportsIndex, most: int) -> int:
    """Holds an argument to the whole numbers from 0 to `most`."""
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} takes a whole number, not {type(value)}")
    if not 0 <= operator.index(value) <= most:
        raise ValueError(f"{name} takes 0 to {most}, not {value}")
    return operator.index(value)


def solve(cards: Cards, target: Target = 24, rules: str = "classic",
          limit: int | None = None, *, fewest: bool = False,
          faces_ten: bool = False) -> list[str]:
    """The distinct solutions, simplest first; at most `limit` of them.

    With `fewest`, under rules that let cards go unused, only those that use
    the fewest cards.
    """
    most = sys.maxsize if limit is None else whole("limit", limit, sys.maxsize)
    return _core.solve(cards, target, rules, faces_ten, (most, fewest))


def find(cards: Cards, target: Target = 24, rules: str = "classic", *,
         within: int | None = None, effort: int = 1,
         faces_ten: bool = False) -> Finding:
    """One solution, for up to 100 numbers and any rules with brackets.

    With `within`, failing the target, one for the nearest number within that.
    `effort` multiplies the work after which the answer is unknown.
    """
    outcome, example, reached, steps = _core.find(
        cards, target, rules, faces_ten, whole("within", within or 0, 1000),
        whole("effort", effort, 10**6))
    if not example and isinstance(cards, str) and cards.strip().isdigit() \
            and int(cards) >= 100:
        raise ValueError(f"if {cards!r} is digits run together, put spaces"
                         " between the cards; if not, give it in a list")
    return Finding((False, True, None)[outcome], example,
                   reached if example else None,
                   tuple((steps or "").splitlines()))


def count(cards: Cards, target: Target = 24, rules: str = "classic", *,
          faces_ten: bool = False) -> int:
    """The number of distinct solutions."""
    return _core.measure(cards, target, rules, faces_ten)[0]


def difficulty(cards: Cards, target: Target = 24, rules: str = "classic", *,
               faces_ten: bool = False) -> float | None:
    """A score that is higher for a harder puzzle; None if it is unsolvable."""
    solutions, score = _core.measure(cards, target, rules, faces_ten)
    return score if solutions else None


def solvable(cards: Cards, target: Target = 24, rules: str = "classic", *,
             faces_ten: bool = False) -> bool:
    """Whether there is a solution. It stops at the first."""
    return _core.solvable(cards, target, rules, faces_ten)


def targets(cards: Cards, rules: str = "classic", low: Target = 1,
            high: Target = 1000, *, faces_ten: bool = False) -> list[int]:
    """The targets from `low` to `high` that 2 to 6 cards can make.

    Under rules that only `find` takes, it takes as many cards as it can
    search completely.
    """
    return _core.targets(cards, low, rules, faces_ten, high)


_core.use_judgement(Judgement, Fraction)
check = _core.check


def _number_text(number: Number) -> str:
    if isinstance(number, str) and len(number.replace(",", " ").split()) != 1:
        raise ValueError(f"{number!r} is not one number")
    if isinstance(number, (str, Fraction)):
        return str(number)
    if isinstance(number, (float, Decimal)):
        return str(Fraction(str(number)))
    if isinstance(number, bool):
        raise TypeError("a position holds numbers, not truth values")
    return str(operator.index(number))


def moves(position: str | Collection[Number], target: Target = 24,
          rules: str = "classic", *, faces_ten: bool = False) -> list[Move]:
    """The distinct next steps from 1 to 6 numbers, winning ones first.

    The numbers may be negative or fractions. A float is the decimal that it
    prints as, so give a third as Fraction(1, 3) or "1/3".
    """
    if isinstance(position, (bytes, bytearray, dict, set)):
        raise TypeError(f"a position is text or numbers, not {type(position)}")
    if not isinstance(position, str):
        position = " ".join(map(_number_text, position))
    found = _core.moves(position, target, rules, faces_ten)
    return [Move(step, tuple(Fraction(*parts) for parts in left), winning)
            for step, left, winning in found]


def load(connection: "sqlite3.Connection") -> None:
    """Adds hand24's SQL functions and tables to a connection.

    Afterwards it can load other extensions if it could before.
    """
    import sqlite3
    if not hasattr(connection, "execute"):
        raise TypeError(f"load takes a connection, not {type(connection)}")
    if not hasattr(connection, "enable_load_extension"):
        raise sqlite3.NotSupportedError(
            "this Python's sqlite3 module cannot load extensions: it was built"
            " without --enable-loadable-sqlite-extensions. Debian's and"
            " conda-forge's builds of Python can")
    # Before Python 3.12, trying is the only way to learn the setting.
    try:
        connection.load_extension(_core.__file__)
        return
    except sqlite3.OperationalError as error:
        if "not authorized" not in str(error):
            raise
    connection.enable_load_extension(True)
    try:
        connection.load_extension(_core.__file__)
    finally:
        connection.enable_load_extension(False)

"""Solve, check and draw puzzles of the 24 game and Countdown, exactly.

Cards are text such as "3 3 8 8", or a sequence such as ["K", "Q", 2, 2]. With
`faces_ten`, the letters J, Q and K count as 10. Rules are text such as
"classic", "countdown" or "whole:no-div". Anything else raises TypeError or
ValueError.
"""
from hand24 import _core, rewards
from hand24._game import (Finding, Judgement, Move, check, count, difficulty,
                          find, load, moves, solvable, solve, targets)
from hand24._puzzles import puzzles
from hand24._table import Table, table

__version__ = _core.VERSION
__all__ = ["Finding", "Judgement", "Move", "Table", "check", "count",
           "difficulty", "find", "load", "moves", "puzzles", "rewards",
           "solvable", "solve", "table", "targets"]

"""Looks a hand up with nothing but Python's standard library."""
import sqlite3
import sys


def solutions(db: sqlite3.Connection, cards: list[int]) -> list[str]:
    key = " ".join(str(card) for card in sorted(cards))
    rows = db.execute(
        "SELECT expr FROM solutions"
        " WHERE rules = 'classic' AND target = 24 AND hand = ? ORDER BY seq",
        (key,))
    return [expr for expr, in rows]


if __name__ == "__main__":
    connection = sqlite3.connect(f"file:{sys.argv[1]}?mode=ro", uri=True)
    print(solutions(connection, [int(card) for card in sys.argv[2:]]))

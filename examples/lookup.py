"""Looks a hand up with nothing but Python's standard library."""
import sqlite3
import sys

ONE_HAND = "WHERE rules = 'classic' AND target = 24 AND hand = ?"


def solutions(db: sqlite3.Connection, cards: list[int]) -> list[str]:
    key = [" ".join(str(card) for card in sorted(cards))]
    count = db.execute(f"SELECT solution_count FROM hands {ONE_HAND}", key)
    rows = db.execute(f"SELECT expr FROM solutions {ONE_HAND} ORDER BY seq",
                      key).fetchall()
    if count.fetchone() != (len(rows),):
        raise LookupError(f"the solutions of {key[0]} are not stored")
    return [expr for expr, in rows]


if __name__ == "__main__":
    connection = sqlite3.connect(f"file:{sys.argv[1]}?mode=ro", uri=True)
    try:
        print(solutions(connection, [int(card) for card in sys.argv[2:]]))
    except LookupError as error:
        sys.exit(str(error))

"""Times DuckDB on hand24.table, in turns with `hand24 sql` of AGAINST."""
import os
import statistics
import subprocess
import time

import duckdb
import hand24

TURNS = 7
OTHER = os.environ.get("AGAINST")
solutions = hand24.table("solutions", rules="flat")


def in_duckdb():
    return duckdb.sql("select count(*) from solutions"
                      " where contains(expr, '/')").fetchone()[0]


def in_sqlite():
    return int(subprocess.check_output(
        [OTHER, "sql", "--db", "all.db", "select count(*) from solutions"
         " where rules = 'flat' and instr(expr, '/')"]).split()[-1])


def timed(count):
    started = time.perf_counter()
    return count(), time.perf_counter() - started


in_duckdb()  # it imports more on first use
ours, theirs = zip(*((timed(in_duckdb), OTHER and timed(in_sqlite))
                     for _ in range(TURNS)))
result = f"{statistics.median(seconds for _, seconds in ours):.2f} s"
verdict = "needs AGAINST"
if OTHER:
    ratio = statistics.median(b[1] / a[1] for a, b in zip(ours, theirs))
    result += f", {ratio:.1f} x"
    verdict = ("DIFFERS" if ours[0][0] != theirs[0][0]
               else "ok" if ratio >= 3 else "MISSED")
print(f"{'DuckDB on hand24.table, all flat solutions':46} {result:22}"
      f" {'3 x':9} {verdict}")

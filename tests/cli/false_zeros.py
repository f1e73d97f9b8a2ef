"""Usage: false_zeros.py NARROW.db WIDE.db [SEED COUNT]

Makes random joins that ask for a value which only the wide database has. On
the narrow one, hand24 must refuse each, or give what plain SQLite gives on
the wide one.
"""
import random
import sqlite3
import subprocess
import sys

narrow, wide = sys.argv[1:3]
seed, count = map(int, sys.argv[3:] or (1, 400))
pick = random.Random(seed).choice
plain = sqlite3.connect(wide)
for table in "hands", "solutions":  # kept to the deck 1-3
    plain.execute(f"create temp table {table} as"
                  f" select * from main.{table} where hand not glob '*[4-9]*'"
                  " and hand not glob '*1[0-3]*'")

LACKING = {"target": "6", "size": "3", "rules": "'whole'"}
USUAL = {"target": "4", "size": "2", "rules": "'classic'"}
SOURCES = ["{}"] * 6 + ["(select * from {})", "(select * from {} limit 999)"]
JOINS = ["join", "cross join", "left join"]
CONDITIONS = [
    "{key} = {value}", "{value} = +{key}", "{key} in ({value}, null)",
    "{key} in (select {value})", "{key} = (select x from v)", "{key} in v",
    "exists (select 1 from v where x = {key})", "coalesce({key}, 0) = {value}"]


def make_query():
    key = pick(list(LACKING))
    names = "abc"[:pick([1, 2, 2, 3])]
    tables = [pick(SOURCES).format(pick(["hands", "solutions"])) + " " + name
              for name in names]
    joined = tables[0]
    by_name = pick([True, False])
    for place, name in enumerate(names[1:], 1):
        other = pick(names[:place])
        joined += f" {pick(JOINS)} {tables[place]} " + (
            "using (rules, target, size, hand)" if by_name else
            "on " + " and ".join(f"{name}.{column} = {other}.{column}"
                                 for column in (*LACKING, "hand")))
    asked = f"{pick(names)}.{key}"
    conditions = [f"a.{other} = {USUAL[other]}"
                  for other in USUAL if other != key]
    if pick([True, False, False]):
        joined += f" {pick(JOINS[:2])} v on {asked} = x"
    else:
        conditions.append(
            pick(CONDITIONS).format(key=asked, value=LACKING[key]))
    counts = ", ".join(f"count({name}.hand)" for name in names)
    return (f"with v (x) as (values ({LACKING[key]})) select {counts}"
            f" from {joined} where {' and '.join(conditions)}")


answered = 0
for query in (make_query() for _ in range(count)):
    run = subprocess.run(
        ["hand24", "sql", "--db", narrow, "--deck", "1-3", "--format", "csv",
         query], capture_output=True, text=True)
    expected = ",".join(map(str, plain.execute(query).fetchone()))
    if run.returncode == 0 and run.stdout.split()[-1] == expected:
        answered += 1
    elif run.returncode != 2 or "give hand24 sql --" not in run.stderr:
        print(query, run.stdout.split()[-1:], run.stderr, "but not", expected)
print("some answered" if answered else "none answered")

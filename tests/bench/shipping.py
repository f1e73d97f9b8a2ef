"""Measures the five ways of docs/shipping.md, each as Python calls it."""
import ctypes
import itertools
import json
import os
import shlex
import sqlite3
import statistics
import subprocess
import sys
import time

HANDS = list(itertools.combinations_with_replacement(range(1, 14), 4))
PREPARE = r"""
../hand24 sql --format tsv "select json_group_object(hand, example) from hands
    where rules = 'classic' and size = 4 and solvable" | tail -n 1 >hands.json
../hand24 export hands --size 4 -o hand24_table.h
echo 'const char *look_up(const int *cards) {
    return hand24_table_lookup(cards, 4); }' |
    cc -O2 -s -shared -fPIC -include hand24_table.h -x c - -o table.so
../hand24 export hands --size 4 --with-solutions -o hands.db
strip -o libhand24.so ../.libs/libhand24.so
strip -o hand24 ../hand24
"""
Cards = ctypes.c_int * 4


def key(hand):
    return " ".join(map(str, hand))


def from_json():
    with open("hands.json") as file:
        table = json.load(file)
    return lambda hand: table.get(key(hand))


def from_header():
    look_up = ctypes.CDLL("./table.so").look_up
    look_up.restype = ctypes.c_char_p
    return lambda hand: look_up(Cards(*hand))


def from_database():
    connection = sqlite3.connect("hands.db")
    return lambda hand: connection.execute(
        "select example from hands where hand = ?", [key(hand)]).fetchone()[0]


def from_library():
    library = ctypes.CDLL("./libhand24.so")
    library.hand24_solutions_next.restype = ctypes.c_char_p
    handle, rules, found = ctypes.c_void_p(), ctypes.c_int(), ctypes.c_void_p()
    library.hand24_open(None, ctypes.byref(handle), None)
    library.hand24_parse_rules(b"classic", ctypes.byref(rules), None)

    def solve(hand):
        library.hand24_solve(handle, Cards(*hand), ctypes.c_size_t(4), rules,
                             24, ctypes.c_size_t(1), ctypes.byref(found), None)
        text = library.hand24_solutions_next(found)
        library.hand24_solutions_free(found)
        return text
    return solve


def from_pipe():
    child = subprocess.Popen(
        shlex.split("./hand24 --batch - --input-format lines --format jsonl"
                    " --source live"),
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(hand):
        print(key(hand), file=child.stdin, flush=True)
        return json.loads(child.stdout.readline())["example"]
    return ask


WAYS = {"hands.json": from_json, "table.so": from_header,
        "hands.db": from_database, "libhand24.so": from_library,
        "hand24": from_pipe}

if len(sys.argv) > 1:
    started = time.perf_counter()
    answer = WAYS[sys.argv[1]]()
    answer(HANDS[0])
    opened = time.perf_counter()
    assert sum(answer(hand) is not None for hand in HANDS) == 1362
    print(opened - started, (time.perf_counter() - opened) / len(HANDS))
    sys.exit()

subprocess.run(["bash", "-ec", PREPARE], check=True,
               env=os.environ | {"HAND24_DB": "all.db"})
print("\nShipped, with its size, time to the first answer and for each hand:")
for file in WAYS:
    first, each = map(statistics.median, zip(*(
        map(float, subprocess.check_output(
            [sys.executable, __file__, file]).split()) for _ in range(11))))
    print(f"{file:14} {os.path.getsize(file) / 1e3:5.0f} KB"
          f" {first * 1e3:6.2f} ms {each * 1e6:6.1f} µs")

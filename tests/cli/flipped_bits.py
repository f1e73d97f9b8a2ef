"""Flips seeded bits in copies of a database, and queries each copy.

A command must print what the stock sqlite3 reads in the sound file, or exit
with 3 after printing only a start of that.
"""
import random
import subprocess
import sys
from pathlib import Path

SOUND = sys.argv[1]
COMMANDS = [
    (["sql", query], query) for query in (
        *(f"select * from {table} order by 1, 2, 3, 4, 5"
          for table in ("hands", "solutions", "summary", "targets")),
        "select rules, hand, sum(target) from reach group by 1, 2")
] + [(["export", "solutions", "--size", "3", "--where", "example like '%/%'"],
      "select s.* from solutions s join hands using (rules, target, hand)"
      " where rules = 'classic' and target = 24 and example like '%/%'"
      " order by c1, c2, c3, seq")]
EXPECTED = [subprocess.check_output(
    ["sqlite3", "-header", "-separator", "\t", SOUND, query])
    for _, query in COMMANDS]

rng = random.Random(1)
sound = Path(SOUND).read_bytes()
# Most of a small file is empty space, where damage proves nothing.
used = [at for at, byte in enumerate(sound) if byte]
noticed = 0
for files in range(1, 101):
    damaged = bytearray(sound)
    for at in rng.sample(used, rng.choice([1, 3, 20])):
        damaged[at] ^= 1 << rng.randrange(8)
    Path("damaged.db").write_bytes(damaged)
    for (arguments, _), expected in zip(COMMANDS, EXPECTED):
        done = subprocess.run(
            ["hand24", *arguments, "--db", "damaged.db", "--format", "tsv"],
            capture_output=True)
        assert (done.stdout == expected if done.returncode == 0 else
                done.returncode == 3 and expected.startswith(done.stdout)), (
            files, arguments, done.returncode, done.stderr)
        noticed += b"damaged.db" in done.stderr
assert noticed > 100, noticed
print(files, "files")

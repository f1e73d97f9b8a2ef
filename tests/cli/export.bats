load common

hands() {
    hand24 export hands --rules classic --size 4 --format tsv "$@"
}

keys() {
    hands "$@" | tail -n +2 | cut -f 4
}

@test "writes the rows of the views, with a database or without" {
    for view in hands solutions; do
        hand24 export $view --rules whole --size 4 >exported.csv
        same "$(sed 's/0$//; s/\.0$/./' exported.csv)" "$(sqlite3 -header -separator , "$HAND24_DB" \
            "select * from $view where rules = 'whole' and size = 4" | sed 's/0$//')"
        without_database hand24 export $view --rules whole --size 4 | cmp - exported.csv
    done
}

@test "goes by size, and takes sizes and targets that the database lacks" {
    same "$(hand24 export solutions --size 3,2 --max-card 2 --target 4 --rules classic | cut -d , -f 3,4 | uniq | paste -sd '|' -)" \
        'size,hand|2,2 2|3,1 1 2|3,1 2 2'
}

@test "JSON Lines and SQLite hold the same values as CSV" {
    for view in 'hands --with-solutions' solutions; do
        for format in csv jsonl sqlite; do
            # shellcheck disable=SC2086 # a list of words
            hand24 export $view --rules classic --size 4 --split 50,25,25 --format $format -o out.$format --force
        done
        python3 -c '
import csv, json, sqlite3, sys
def cell(value):
    if isinstance(value, list):
        return " ".join(map(str, value))
    if isinstance(value, float):
        return "%.2f" % value
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)
header, *rows = csv.reader(open("out.csv"))
objects = [json.loads(line) for line in open("out.jsonl")]
table = sqlite3.connect("out.sqlite").execute("select * from " + sys.argv[1])
assert len(rows) in (1820, 3017) and list(objects[0]) == header == [c[0] for c in table.description]
assert rows == [list(map(cell, o.values())) for o in objects] == [list(map(cell, row)) for row in table]' "${view% *}"
    done
}

@test "an SQLite export has an index on hand, and may replace an earlier one" {
    for view in hands solutions reach; do
        hand24 export $view --size 2 -o $view.db
        hand24 export $view --size 3 -o $view.db
        contains "$(sqlite3 $view.db "explain query plan select * from $view where hand = '1 3 8'")" "USING INDEX ${view}_by_hand"
    done
}

@test "the C header is strict C99, and answers all 1820 hands in any order" {
    hand24 export hands --rules classic --size 4 --format c -o hand24_table.h
    compile -std=c99 -Wall -Wextra -pedantic -Werror -I. -x c - -o lookup <<'END'
#include "hand24_table.h"
#include <stdio.h>
int main(void) {
    int c[4], beyond[] = {0, 3, 8, 1, 1, 14};
    puts("hand,answer");
    while (scanf("%d %d %d %d", &c[2], &c[0], &c[3], &c[1]) == 4) {
        const char *solution = hand24_table_lookup(c, 4);
        printf("%d %d %d %d,%s\n", c[0], c[1], c[2], c[3], solution ? solution : "no solution");
    }
    return hand24_table_lookup(beyond, 5) || hand24_table_lookup(beyond + 1, 5) || hand24_table_lookup(NULL, 4);
}
END
    keys | ./lookup >answers.csv
    same "$(grep -c 'no solution' answers.csv)" 458
    contains "$(hand24 check --batch answers.csv 2>&1 >/dev/null)" 'correct 1820,'
}

@test "filters choose hands" {
    same "$(keys --solvable | wc -l)" 1362
    same "$(keys --unsolvable | wc -l)" 458
    same "$(keys --max-card 10 | wc -l)" 715
    same "$(keys --where "c1 = 3 and example like '%/(%/%' -- a comment" --max-card 8)" '3 3 8 8'
    fails_with 2 'no such column' hands --where 'colour = 1'
    fails_with 2 'one SQL statement' hands --where '1); delete from sets; select (1'
}

@test "several targets give the rows of one export for each in turn" {
    for options in '' '--level hard --sample 9 --seed 1' '--unsolvable --where c1=2 --exclude test.txt' '--rules classic:pow --max-card 3'; do
        echo '2 2 2 2' >test.txt
        # shellcheck disable=SC2086 # a list of words
        same "$(hands --target 36,9-10 $options | tail -n +2 | digest)" \
            "$(for target in 9 10 36; do hands --target $target $options | tail -n +2; done | digest)"
    done
    same "$(echo 3 3 8 8 | keys --target 1-3 --exclude - | wc -l)" $((3 * 1819))
    run -1 hands --target 24,1200 --solvable --sample 60 --seed 1 -o rows.tsv
    same "$output" 'hand24: only 59 such hands exist, fewer than the 60 asked for, with the target 1200'
    fails_with 2 'one target' hand24 export hands --target 1,2 --format c
    fails_with 2 '1,000' hands --target 1,000
    fails_with 2 'at most 10000' hands --target 1-10001
}

@test "levels are thirds by difficulty" {
    for level in easy medium hard; do
        hands --level $level | tail -n +2 | cut -f 15 | sort -n >$level.txt
        same "$(wc -l <$level.txt)" 454
    done
    cat easy.txt medium.txt hard.txt | sort -nc
}

@test "--exclude leaves out the hands of any batch files" {
    printf 'Rank,Puzzles\n1,8 3 8 3\n2,1 2 3 19\n' >a.csv
    echo '{"nums": [1, 1, 1, 1], "target": 4}' >b.jsonl
    same "$(diff <(keys) <(keys --exclude a.csv --exclude b.jsonl) | grep '^[<>]')" $'< 1 1 1 1\n< 3 3 8 8'
    printf '1 2 3 4\n4878\n' >bad.txt
    fails_with 2 'bad.txt:2' hands --exclude bad.txt -o out.tsv
    fails_with 2 'no hands' hands --exclude /dev/null -o out.tsv
    [ ! -e out.tsv ]
}

# Expected values here were worked out with libxxhash in Python, from the method in docs/datasets.md.
@test "samples and splits are the same everywhere" {
    same "$(keys --sample 3 --seed 0 | paste -sd '|' -)" '1 7 11 13|4 8 9 13|5 7 7 13'
    same "$(keys --sample 3 --seed 7 | paste -sd '|' -)" '1 2 4 6|2 2 2 10|3 7 9 12'
    same "$(hands --max-card 2 --split 40,30,30 | column 16)" 'test|train|train|train|validation'
    same "$(hands --max-card 2 --split 40,30,30 --split-seed 7 | column 16)" 'train|train|train|test|validation'
}

@test "a hand is on one side of a split, whatever else is chosen" {
    {
        hands --split 80,10,10 | cut -f 4,16
        hand24 export solutions --size 4 --target 10 --sample 900 --seed 0 --split 80,10,10 --format tsv | cut -f 4,7
    } | sort -u >sides
    is_empty "$(cut -f 1 sides | uniq -d)"
    train=$(hands --sample 500 --seed 0 --split 80,10,10 | grep -c train)
    [ "$train" -gt 370 ]
    [ "$train" -lt 430 ]
}

@test "bad usage names its cause" {
    fails_with 2 'export hands' hand24 export
    fails_with 2 'add up to 100' hands --split 80,10,5
    fails_with 2 '-o FILE' hand24 export hands --format sqlite
    fails_with 2 'do not go together' hands --solvable --unsolvable
    fails_with 2 'from 2 to 8' hand24 export hands --size 9
}

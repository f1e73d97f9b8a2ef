# A test set stays out of training: fresh draws, splits that all draws share, and --exclude.
# shellcheck disable=SC2154 # bats's `run` sets stderr
load common

# The puzzles of a set on standard input, as `target,sorted hand,part`.
puzzles_of() {
    python3 -c '
import csv, sys
for row in csv.DictReader(sys.stdin):
    print(row["target"], " ".join(sorted(row["nums"].split(), key=int)), row.get("split"), sep=",")' | sort
}

@test "with no seed each draw is fresh, and says how to draw it again" {
    for command in 'puzzles -n 20' 'export hands --size 4 --sample 20' 'deal -n 20'; do
        # shellcheck disable=SC2086 # a list of words
        draw() { hand24 $command "$@"; }
        draw >first 2>said
        [ "$(draw | digest; draw | digest)" != "$(digest <first; digest <first)" ]
        same "$(draw --seed "$(sed 's/^hand24: to draw the same again, add --seed //' said)" 2>&1)" "$(cat first)"
    done
    is_empty "$(hand24 export hands --size 2 --split 80,10,10 2>&1 >/dev/null)"
}

@test "a hand is in one part whatever the seed, until --split-seed moves it" {
    draw() { hand24 puzzles -n 3000 --numbers 1-12 --split 90,5,5 "$@" | puzzles_of | cut -d , -f 2,3; }
    { draw --seed 0 && draw --seed 1; } >parts
    hand24 export hands --deck 1-12 --size 3,4 --split 90,5,5 --sample 900 --seed 2 | tail -n +2 | cut -d , -f 4,16 >>parts
    is_empty "$(sort -u parts | cut -d , -f 1 | uniq -d)"
    draw --seed 0 --split-seed 1 >>parts
    [ "$(sort -u parts | cut -d , -f 1 | uniq -d | wc -l)" -gt 100 ]
}

@test "--part draws all rows from one part, and every puzzle that it has" {
    for options in '' '--split-by target' '--split-by target --unsolvable-share 100' '--split-seed 3'; do
        # shellcheck disable=SC2086 # a list of words
        draw() { exits 1 hand24 puzzles -n 99999 --size 3 --numbers 1-7 $options "$@" | puzzles_of; }
        draw --seed 1 --split 90,5,5 >all
        for part in train validation test; do
            same "$(draw --seed 2 --part $part | digest)" "$(grep ",$part$" all | digest)"
            grep -q ",$part$" all
        done
    done
    same "$(hand24 puzzles -n 500 --seed 1 --part test --split 98,1,1 | grep -c ',test$')" 500
    for by in hand target; do
        same "$(hand24 puzzles -n 9 --seed 1 --size 9 --part validation --split-by $by | grep -c ',validation$')" 9
    done
}

@test "a part that can have no puzzle is refused" {
    fails_with 2 'train, validation or test' hand24 puzzles -n 1 --part dev
    fails_with 2 'no share' hand24 puzzles -n 1 --part validation --split 90,0,10
    fails_with 2 'none of the targets' hand24 puzzles -n 1 --part test --split-by target --split 99,0,1 --target 24
    fails_with 2 'needs --split or --part' hand24 puzzles -n 1 --split-seed 1
}

@test "a set that falls short is written, and exits with 1" {
    exits 1 hand24 puzzles -n 1 --seed 0 --size 8 --unsolvable-share 100 -o none.csv
    exits 1 hand24 deal -n 2000 --seed 0 -o dealt.txt
    exits 1 hand24 export hands --size 2 --sample 100 --seed 0 -o sample.csv
    same "$(wc -l <none.csv) $(wc -l <dealt.txt) $(wc -l <sample.csv)" '1 1362 92'
}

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

# left_out FILE ARGUMENT...: the hands that --exclude takes from the command's rows. FILE may hold \n.
left_out() {
    printf '%b\n' "$1" >held
    hands() { command hand24 "$@" 2>/dev/null | hand24 --batch - | tail -n +2 | cut -f 3 | sort -u; }
    comm -3 <(hands "${@:2}") <(hands "${@:2}" --exclude held ${HOW:+"$HOW"}) | paste -sd '|' -
}

@test "puzzles leaves out both readings of a row that gives no target" {
    small=(puzzles -n 9999 --seed 0 --numbers 1-4 --target 1-9)
    for file in '3 1 2 4' '{"input": "3,1,2,4"}' '1. 3 1 2 4' 'c1,c2,c3,c4\n3,1,2,4' 'hand,target\n3 1 2 4,'; do
        same "$(left_out "$file" "${small[@]}")" '1 2 3|1 2 3 4'
    done
    for file in '3 1 2\t4' '"3,1,2",4' '3 1 2 -7' '[[3, 1, 2, 5000]]'; do
        same "$(left_out "$file" "${small[@]}")" '1 2 3'
    done
    same "$(left_out 'hand,goal\n3 1 2 4,9' "${small[@]}")" '1 2 3 4'
    same "$(HOW=--target-last left_out '3 1 2 4' "${small[@]}")" '1 2 3'
    same "$(HOW=--no-target-last left_out '3 1 2 4' "${small[@]}")" '1 2 3 4'
    run -0 --separate-stderr hand24 puzzles -n 1 --seed 0 --exclude - <<<'19 70 79 10'
    [[ $output != *'70 19 79'* ]]
    contains "$stderr" 'has 1 hand to exclude if the last numbers are targets (1 of 3 cards); the first is 19 70 79'
}

@test "export and deal take the one reading that can match, or ask" {
    for command in 'export hands' 'deal -n 9999 --seed 0 --format csv'; do
        read -ra four <<<"$command --size 4"
        for file in 'Rank,Puzzles\n901,8 3 8 3' '3 3 8 8 24' '3 3 8 8 2' '1. 3 3 8 8' '1) 3 3 8 8'; do
            same "$(left_out "$file" "${four[@]}")" '3 3 8 8'
        done
        fails_with 2 'or else --no-target-last' hand24 "${four[@]}" --exclude - <<<$'3 1 2 6\n6 1 6 6 6'
    done
    fails_with 2 'add --target-last if' hand24 export hands --exclude - <<<'3 3 8 8 2'
    same "$(HOW=--target-last left_out '3 3 8 8 2' export hands --size 4,5)" '3 3 8 8'
    same "$(HOW=--no-target-last left_out '3 3 8 8 2' export hands --size 4,5)" '2 3 3 8 8'
    same "$(left_out '3 3 8 8 K' export hands --size 4,5)" '3 3 8 8 13'
    echo 3 3 8 8 >held
    contains "$(hand24 deal --exclude held --no-target-last --faces-ten --format html)" 'held --no-target-last --faces-ten'
}

@test "rows that look numbered, or that repeat their target, are asked about" {
    for firsts in '1 2 3' '1 2 4 7 9' '24 24' '4 4'; do
        for command in 'export hands' 'export hands --size 4' 'puzzles -n 1 --size 4,5'; do
            [[ $firsts != 24* || $command == puzzles* ]] || continue
            # shellcheck disable=SC2086 # lists of words
            fails_with 2 'look like row numbers' hand24 $command --exclude - < <(printf '%s,3,3,8,8\n' $firsts)
        done
    done
    same "$(left_out 'nums,target,Target\n3 3 8 8,24,x' export hands --size 3,4)" '3 3 8 8'
    fails_with 2 'ends in its own target' hand24 puzzles -n 1 --exclude - <<<'{"input": "15,44,79,50", "target": 50}'
}

@test "an exclusion that can match nothing stops the command" {
    for command in 'export hands' deal 'puzzles -n 1'; do
        # shellcheck disable=SC2086 # a list of words
        fails_with 2 'would exclude nothing' hand24 $command --exclude - -o out <<<'200 300 400 500'
    done
    [ ! -e out ]
}

@test "court cards do not slip into a deck that has them as tens" {
    tens=(--size 4 --deck '1-9x4,10x16')
    for file in 'K Q 2 2' $'1 2 3 4\nK Q 2 2' $'1 2 3 4\n4 8 9 13'; do
        fails_with 2 'add --faces-ten' hand24 export hands "${tens[@]}" --exclude - <<<"$file"
    done
    same "$(HOW=--faces-ten left_out 'K Q 2 2' export hands "${tens[@]}")" '2 2 10 10'
    same "$(HOW=--faces-ten left_out '4 8 12 13' export hands "${tens[@]}")" '4 8 10 10'
    same "$(left_out 'K Q 2 2' puzzles -n 999 --seed 0 --target 24 "${tens[@]}")" '2 2 10 10'
}

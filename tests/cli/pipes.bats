# What each command writes by default, every command that can read it agrees with.
# shellcheck disable=SC2094 # each file is named after the command that writes it
load common

# Solvable and unsolvable hands, among them some that only ordinary arithmetic gets right.
HANDS=('3 3 8 8' '1 5 5 5' '2 6 10 K' '1 1 1 1' '5 5 5 10' '1 2 4 7')

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    printf '%s\n' "${HANDS[@]}" >hands
    command hand24 deal -n 200 --seed 1 >deal
    command hand24 deal -n 40 --seed 1 --unsolvable >deal-unsolvable
    command hand24 puzzles -n 100 --seed 1 --unsolvable-share 20 >puzzles
    command hand24 export hands --size 4 --max-card 6 >export-hands
    command hand24 export solutions --size 4 --max-card 6 >export-solutions
    command hand24 export reach --size 4 --max-card 3 >export-reach
    for command in solve find hint moves targets; do command hand24 $command --batch hands >$command; done
    command hand24 check --batch export-solutions >check 2>/dev/null
}

setup() {
    cd "$BATS_FILE_TMPDIR" || return
}

# field NAME: that column of the CSV or TSV on standard input, a value on each line.
field() {
    python3 -c '
import csv, sys
lines = sys.stdin.readlines()
for row in csv.DictReader(lines, delimiter="\t" if "\t" in lines[0] else ","):
    print(row[sys.argv[1]])' "$1"
}

# What a file of rows says, or implies, about each of them being solvable.
says_solvable() {
    case $1 in
    deal) sed 's/.*/1/' "$1" ;;
    deal-unsolvable) sed 's/.*/0/' "$1" ;;
    export-solutions | export-reach | check) sed '1d; s/.*/1/' "$1" ;;
    targets) made_by "$1" <(printf '24\n%.0s' "${HANDS[@]}") ;;
    *) field solvable <"$1" ;;
    esac
}

# made_by ROWS_OF_TARGETS TARGETS: 1 for each row whose ranges hold the target on its line.
made_by() {
    paste <(field reachable <"$1") "$2" | awk -F '\t' '{
        made = 0
        for (i = split($1, ranges, ","); i > 0; i--) { n = split(ranges[i], ends, "-"); made += ends[1] <= $2 && $2 <= ends[n] }
        print made }'
}

WRITTEN=(deal deal-unsolvable puzzles export-hands export-solutions export-reach solve find hint targets check)

@test "all commands agree about which rows can be solved" {
    for file in "${WRITTEN[@]}"; do
        expected=$(says_solvable "$file" | xargs)
        for command in solve find hint moves; do
            same "$file to $command: $(hand24 $command --batch - <"$file" | field solvable | xargs)" "$file to $command: $expected"
        done
        same "$file: $(made_by <(hand24 targets --batch - <"$file") <(hand24 --batch "$file" | field target) | xargs)" "$file: $expected"
    done
    same "$(hand24 moves --batch - <moves | field solvable | xargs)" "$(says_solvable solve | xargs)"
    same "$(says_solvable solve | xargs)" '1 1 1 0 0 1'
}

@test "check calls every written solution correct, and every empty one a true claim" {
    hand24 check --batch - -q <export-solutions
    for file in puzzles export-hands solve find; do
        paste <(hand24 --batch "$file" | cut -f 1-3) <(echo answer && field example <"$file" | sed 's/^$/no solution/') |
            hand24 check --batch - -q
    done
    for hand in "${HANDS[@]}"; do
        for answer in $(hand24 "$hand" | sed '$d'); do hand24 check "$hand" -q --answer "$answer"; done
        hand24 check "$hand" -q --answer "$(hand24 find "$hand")"
    done
}

@test "check follows the steps of hint, and the winning steps of moves" {
    for hand in '3 3 8 8' '1 5 5 5' '2 6 10 13'; do
        hand24 check "$hand" -q --steps --answer "$(hand24 hint "$hand" --level 3)"
        left=$hand working=''
        while [ "$left" != 24 ]; do
            step=$(hand24 moves "$left" | sed -n '1s/^wins *//p')
            working+=$step$'\n' left=${step#*left: } left=${left%)}
        done
        hand24 check "$hand" -q --steps --answer "$working"
    done
}

@test "--exclude takes each file, and leaves out just its hands" {
    hand24 export hands --size 4 | field hand >"$BATS_TEST_TMPDIR/every"
    for file in "${WRITTEN[@]}"; do
        left=$(hand24 --batch "$file" | field hand | grep -vxFf - "$BATS_TEST_TMPDIR/every" | digest)
        [ "$file" = puzzles ] || same "$file: $(hand24 export hands --size 4 --exclude - <"$file" | field hand | digest)" "$file: $left"
        is_empty "$(comm -12 <(hand24 --batch "$file" | field hand | sort -u) \
            <(hand24 puzzles -n 900 --seed 1 --numbers 1-"$([ "$file" = puzzles ] && echo 100 || echo 13)" --exclude - <"$file" |
                hand24 --batch - | field hand | sort -u))"
    done
}

@test "stats, sql and play count as export does" {
    solvable=$(hand24 export hands --size 4 | field solvable | grep -c 1)
    same "$solvable" 1362
    contains "$(hand24 stats --size 4)" '1,362 of 1,820'
    same "$(hand24 sql --named unsolvable --format csv | hand24 --batch - | field solvable | grep -c 0)" 458
    contains "$(hand24 deal -n 5 --seed 3 | hand24 --batch - | field example | hand24 play --seed 3)" 'Score: 50 of 50'
}

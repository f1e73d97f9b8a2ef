# find, and the five options that extend the rules, at each command that takes them.
# shellcheck disable=SC2046,SC2154 # lists of words; bats's `run` sets stderr
load common

ALL=classic:pow:sqrt:fact:join

# long_puzzles COUNT LEAST MOST: hands of so many numbers, with targets that are planted by Python.
long_puzzles() {
    python3 - "$@" <<'END'
import random, sys
count, least, most = map(int, sys.argv[1:])
dice = random.Random(1)
print("hand,target")
for _ in range(count):
    hand = [dice.randint(1, 300) for _ in range(dice.randint(least, most))]
    left = hand[:]
    while len(left) > 1:
        dice.shuffle(left)
        a, b = left.pop(), left.pop()
        left.append(dice.choice([a + b, a - b, a * b if abs(a * b) < 10**6 else a + b]))
    print(*hand, end=f",{left[0]}\n")
END
}

@test "find, targets and check agree with a plain solver under mixtures of all options" {
    read -r found missed < <(python3 -W ignore "$BATS_TEST_DIRNAME/plain_find.py" 1 200)
    ((found > 500 && missed > 200))
}

@test "the counts of all four-card hands are the reference's" {
    while read -r rules deck target solvable pairs; do
        hand24 export hands --size 4 --rules "$rules" --deck "$deck" --target "$target" -o hands.csv
        same "$rules $(cut -d , -f 11 hands.csv | grep -c '^1$')" "$rules $solvable"
        [[ $BUILD_FLAGS != *-fsanitize* || $rules != *sqrt:fact* ]] || continue
        same "$(hand24 targets --batch hands.csv | awk -F '\t' '{ n += $3 } END { print n }')" "$pairs"
    done <<END
classic:pow cards 24 1416 209831
whole:pow cards 24 1402 206214
classic:sqrt cards 24 1673 201611
classic:fact cards 24 1769 424861
classic:join cards 24 1435 237697
classic:pow:sqrt:fact cards 24 1807 704762
whole:pow:sqrt:fact:join cards 24 1810 773928
classic:no-div:pow cards 24 1232 185396
classic:some:pow cards 24 1576 231646
classic:ordered 0-9 10 5878 292106
whole:ordered 0-9 10 5752 285840
classic:pow:ordered 0-9 10 7014 401822
classic:join:ordered 0-9 10 6341 516944
classic:pow:sqrt:fact:ordered 0-9 10 9774 2485049
END
}

@test "four fours, and the 10958 problem" {
    same "$(hand24 targets 4 4 4 4 --rules $ALL --range 1-100 --format tsv | column 3,4)" $'79\t39'
    rules=classic:pow:join:ordered
    same "$(hand24 targets $(seq 9) --rules $rules --range 1-11111 --missing | head -n 1)" 9926,10589,10606,10838,10955,10958,11027
    same "$(hand24 find $(seq 9) --rules $rules --target 10958)" 'no solution'
}

@test "each long puzzle gets a solution that check accepts, as it stands and in steps" {
    { long_puzzles 60 7 12 && long_puzzles 100 13 100 | tail -n +2; } >long.csv
    for rules in classic whole classic:some classic:no-div:pow:fact; do
        hand24 find --batch long.csv --rules $rules --with-steps --format jsonl -o found.jsonl
        for how in example 'steps --steps'; do
            # shellcheck disable=SC2086 # a list of words
            contains "$(hand24 check --batch found.jsonl --answer-column $how 2>&1 >/dev/null)" 'correct 160,'
        done
    done
    same "$(hand24 find --batch long.csv --jobs 1 | digest)" "$(hand24 find --batch long.csv --jobs 3 | digest)"
}

@test "long hands keep to every option" {
    for rules in classic:ordered whole:no-negative:ordered:some classic:add-sub $ALL:ordered; do
        for target in 36 -36 1000; do
            [[ $rules != *no-negative* || $target -gt 0 ]] || continue
            set -- $(seq 60 -1 1) --rules "$rules" --target $target
            hand24 check "$@" --answer "$(hand24 find "$@")"
        done
    done
    hand24 check $(seq 100) --target 987654321987654321 --answer "$(hand24 find $(seq 100) --target 987654321987654321)"
    hand24 check $(yes 0 | head -n 30) --rules classic:fact --answer "$(hand24 find $(yes 0 | head -n 30) --rules classic:fact)"
}

@test "a long hand keeps the limit on a step under each option alone" {
    for option in pow sqrt fact join ordered; do
        same "$(hand24 find 1000000000 1000000000 1 1 1 1 1 1 1 --target 1000000000000000000 --rules classic:$option)" 'no solution'
    done
}

@test "a long sum of large numbers is found" {
    hand='18975 47714 183518 467859 474344 538914 667579 710083 724750 774422 917963 923027 935933 938647'
    for rules in classic:add-sub classic:no-div; do
        hand24 check "$hand" --target -1297558 --rules $rules --answer "$(hand24 find "$hand" --target -1297558 --rules $rules)"
    done
}

@test "check follows the steps for a long hand in order, and cuts no solution short" {
    set -- $(seq 100 | awk '{ print $1 * $1 % 3 + 1 }') --rules classic:ordered --target 5000
    hand24 check "$@" --steps --answer "$(hand24 find "$@" --with-steps | tail -n +2)"
    contains "$(exits 1 hand24 check $(seq 1000 1099) --target 123456 --answer 'no solution')" 'too long to show'
}

@test "large numbers that a spreadsheet has changed are not misread" {
    fails_with 2 "'12,500' could be one number or two cards" hand24 find 12,500 3 7
    fails_with 2 "'12,500' could be one number or two cards" hand24 find '3 12,500 7'
    same "$(hand24 find 12,500,3 --target 515 --format tsv | column 3)" '3 12 500'
    fails_with 2 'has rounded' hand24 find 3 8 --target 1.23457E+11
    contains "$(exits 2 hand24 find --batch - <<<$'nums,result\n1 2 3,-5' 2>&1)" "'result' could be it"
}

@test "it is complete wherever solve is, and for five of the largest numbers" {
    hand24 puzzles -n 40 --seed 0 --size 5,6 --numbers 0-30 --target 500-5000 --unsolvable-share 50 -o short.csv
    printf 'classic,%s,%s,,,,\n' 99991 '1 1 2 2 3 3 4' 9973 '1 1 1 2 2 3 5 7' 5039 '0 1 2 3 4 5 6 7' >>short.csv
    for rules in classic whole classic:no-div countdown; do
        same "$(hand24 find --batch short.csv --rules $rules | column 4)" "$(hand24 --batch short.csv --rules $rules | column 4)"
    done
    large='999999893 999999929 999999937 999999999 1000000000'
    same "$(hand24 find "$large" --target 123456789)" 'no solution'
    same "$(hand24 find '999999999 999999999 1000000000 1000000000 7' --target 7 --format tsv | column 4)" 1
    same "$(hand24 find 1 2 --target -1 --rules classic:no-negative)" 'no solution'
}

@test "unknown is never no solution" {
    even=$(seq -s ' ' 999999990 2 1000000000) # three of these make values past 64 bits
    set -- "$even" --rules whole:no-div --target 7
    same "$(hand24 find "$@")" unknown
    contains "$(hand24 find "$@" --format json)" '"solvable":null,"example":null,"error":null'
    fails_with 2 'cannot be judged' hand24 check "$@" --answer 'no solution'
    same "$(hand24 sql --format csv "select hand24_find('$even', 'whole:no-div', 7) as f, solvable is null as n
        from hand24_find('$even', 'whole:no-div', 7)")" $'f,n\nunknown,1'
    fails_with 2 'too many values' hand24 targets $(seq 13) --rules classic:ordered
}

@test "--within gives what asking about each target would" {
    hand24 puzzles -n 12 --size 3-7 --numbers 0-20 --target 2000-9000 --unsolvable-share 100 --seed 3 -o far.csv
    for rules in flat chain:no-div classic countdown; do
        while IFS=, read -r _ target hand _; do
            echo hand,target >each.csv
            for distance in $(seq 0 40); do printf '%s,%s\n' "$hand" $((target - distance)) "$hand" $((target + distance)); done >>each.csv
            hand24 --batch each.csv --rules $rules | awk -F '\t' '$4 == 1 && !found { found = $2 } END { print found }'
        done < <(tail -n +2 far.csv) | paste -sd '|' - >expected
        same "$(hand24 --batch far.csv --rules $rules --within 40 | column 9)" "$(cat expected)"
    done
    same "$(hand24 2 3 5 7 11 13 17 --target 510000 --within 1000 --limit 1 | head -n 1)" '2*3*5*7*11*13*17 = 510510'
    same "$(hand24 find 1 5 --target 5 --rules classic:add-sub --within 1)" '5-1 = 4'
}

@test "other commands refuse the five options, and name find" {
    for command in 'solve 1 2' 'hint 1 2' 'moves 1 2' deal play stats 'puzzles -n 1 --seed 0' 'export solutions' 'export reach'; do
        # shellcheck disable=SC2086 # a list of words
        fails_with 2 'use find' hand24 $command --rules classic:sqrt
    done
    contains "$(exits 2 hand24 --batch - <<<$'hand,rules\n3 8,classic:ordered' 2>&1)" 'use find'
    fails_with 2 'use find' hand24 sql "select hand24_count('3 8', 'classic:pow')"
    fails_with 2 'does not take --level' hand24 export hands --rules classic:pow --level easy
    fails_with 2 'only with classic and whole' hand24 find 3 8 --rules flat:pow
    fails_with 2 'needs rules with brackets' hand24 find 3 8 --rules chain
    fails_with 2 'find takes up to 100' hand24 $(seq 10)
    fails_with 2 '1 to 100 cards' hand24 find $(seq 101)
}

@test "the order of a hand is kept wherever the rules ask for it" {
    printf 'hand,rules\n"8,2",classic:ordered\n"8,2",classic\n' >hands.csv
    same "$(hand24 find --batch hands.csv --target -6 | column 3,4)" $'8 2\t0|2 8\t1'
    same "$(hand24 export hands --rules classic:ordered --deck 1-2x3 --size 2 --target 1 --format tsv | column 4,11,13)" \
        $'1 1\t1\t6|1 2\t0\t9|2 1\t1\t9|2 2\t1\t6'
    same "$(hand24 export hands --rules classic:ordered --deck 1-2 --size 2 --target 1 --unsolvable --format tsv | column 4)" '1 2'
    same "$(hand24 sql --format csv "select group_concat(target, ' ') as t, hand24_check('8 2', '2*8', 'classic:ordered', 16) as v
        from hand24_targets('2 8', 'classic:ordered')")" $'t,v\n10 16,not-allowed'
}

@test "one number is a hand, but may be digits run together" {
    same "$(hand24 find 24)" 24
    hand24 check 24 --answer 24
    for command in find targets 'check --answer none'; do
        # shellcheck disable=SC2086 # a list of words
        fails_with 2 'run together' hand24 $command 4444 --rules classic:sqrt
    done
    fails_with 2 'run together' hand24 find 3388
    fails_with 2 'run together' hand24 sql "select hand24_find('3388')"
    hand24 check 14 --target 87178291200 --rules classic:fact --answer '14!'
    same "$(hand24 find 576 --rules classic:sqrt)" 'sqrt(576)'
    same "$(hand24 find --batch - <<<'{"nums": [3388]}' | column 3,4)" $'3388\t0'
    same "$(hand24 find --digits 3388)" '8/(3-8/3)'
}

@test "long puzzles are truly labelled, split by their hands, and never repeat" {
    hand24 puzzles -n 90 --seed 0 --size 4,7,12,30 --target 1000-99999 --unsolvable-share 30 --split 50,0,50 --format jsonl -o set.jsonl
    same "$(grep -c '"solvable":false' set.jsonl)" 27
    (($(grep -c '"solvable":true,"solution_count":null,.*"difficulty":null' set.jsonl) > 30))
    contains "$(sed 's/"example":null/"example":"no solution"/' set.jsonl | hand24 check --batch - --answer-column example 2>&1 >/dev/null)" 'correct 90,'
    same "$(hand24 puzzles -n 70 --seed 0 --size 9 --jobs 1 | digest)" "$(hand24 puzzles -n 70 --seed 0 --size 9 --jobs 3 | digest)"
    echo 1 1 1 1 1 1 1 1 1 2 >used.txt
    run -1 --separate-stderr hand24 puzzles -n 20 --seed 0 --size 10 --numbers 1-2 --target 10 --exclude used.txt
    contains "$stderr" 'only 10 of the 20'
    fails_with 2 'shown to be unsolvable' hand24 puzzles -n 1 --size 9 --unsolvable-share 1
    fails_with 2 'need rules with brackets' hand24 puzzles -n 1 --size 10 --rules flat
    fails_with 2 'too few for a hand of 25' hand24 puzzles -n 1 --size 25 --deck tiles
}

@test "a hostile answer gets its verdict" {
    for answer in "$(printf '9^%.0s' $(seq 5000))9" "9$(printf '!%.0s' $(seq 5000))" "$(printf '√%.0s' $(seq 5000))1" \
        "$(printf '(%.0s' $(seq 250))1$(printf '!)%.0s' $(seq 250))$(printf '+√√√√√√√√1%.0s' $(seq 99))"; do
        exits 1 hand24 check 9 9 --rules $ALL --answer "$answer"
        exits 1 hand24 check $(yes 1 | head -n 100) --rules $ALL:ordered --steps --backtrack --answer "$answer=1"
    done
}

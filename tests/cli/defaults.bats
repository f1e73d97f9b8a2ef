# With no flags, every command plays the same game.
load common

@test "a hand is solved in ordinary arithmetic, from the database" {
    same "$(hand24 3 3 8 8 --source database 2>&1)" $'8/(3-8/3)\n1'
    same "$(hand24 1 5 5 5 2>&1)" $'(5-1/5)*5\n1'
    same "$(hand24 stats --size 4 2>&1 | head -n 1)" '4 cards, classic rules, target 24'
}

@test "judge input alone is flat, unless the rules are chosen" {
    same "$(printf '4\n10 2 K 6\n' | hand24 --source database 2>&1 | xargs)" \
        '6+10/2+13 6+13+10/2 10/2+6+13 10/2+13+6 13+6+10/2 13+10/2+6 6'
    same "$(printf '4\n3 3 8 8\n' | hand24 --rules classic)" $'8/(3-8/3)\n1'
    same "$(printf '4\n3 3 8 8\n' | HAND24_RULES=whole hand24)" 0
}

@test "every row of the default export is true in Python's arithmetic" {
    hand24 export solutions --size 4 2>said | python3 -c '
import csv, re, sys
from fractions import Fraction
values = [eval(re.sub(r"\d+", r"Fraction(\g<0>)", row["expr"])) for row in csv.DictReader(sys.stdin)]
assert values == [24] * 3017'
    is_empty "$(cat said)"
}

@test "countdown brings its tiles, and its targets where they are drawn" {
    contains "$(hand24 stats --rules countdown --size 3 2>&1)" '3 tiles, countdown rules, targets 101 to 999'
    same "$(hand24 export hands --rules countdown --size 2 2>&1 | tail -n 1 | cut -d , -f 2,4)" '24,75 100'
    for rules in countdown countdown:no-negative whole:some:no-div; do
        for command in 'deal -n 20' 'puzzles -n 20' 'deal --format html'; do
            # shellcheck disable=SC2086 # a list of words
            same "$(hand24 $command --seed 1 --rules $rules 2>&1)" \
                "$(hand24 $command --seed 1 --rules $rules --deck tiles --size 6 --target 101-999)"
        done
    done
    contains "$(hand24 play --rules countdown --seed 1 <<<quit)" $'4 5 6 7 8 100\n'
    same "$(hand24 sql --format csv "select count(*) from hand24_hands('countdown', 24, 6)
        union all select count(*) from hand24_reach('countdown', 6) where target = 952" | column 1)" '13243|11713'
}

@test "under countdown, another deck or target is still a flag away" {
    same "$(hand24 export hands --rules countdown --deck cards --size 4 | wc -l)" 1821
    same "$(hand24 puzzles -n 1 --seed 1 --rules countdown --numbers 11 --size 2 | cut -d , -f 2,3 | tail -n 1)" '121,11 11'
    contains "$(hand24 deal --rules countdown --deck cards --target 24 --seed 1 --format html)" '--deck cards'
}

# The other games of the family, against published figures.
load common

# each_hand SIZE LOWEST HIGHEST SEPARATOR
each_hand() {
    python3 -c '
import itertools, sys
size, lowest, highest = map(int, sys.argv[1:4])
for hand in itertools.combinations_with_replacement(range(lowest, highest + 1), size):
    print(*hand, sep=sys.argv[4])' "$@"
}

@test "make ten: 552 of 715 hands" {
    each_hand 4 0 9 '' | hand24 --batch - --digits --rules classic --target 10 >rows
    same "$(tail -n +2 rows | cut -f 4 | sort | uniq -c | tr -s ' ')" $' 163 0\n 552 1'
    same "$(hand24 0046 --digits --rules classic --target 10)" $'4+6+(0*0)\n1'
}

@test "Nowcoder HJ89" {
    contains "$(hand24 4 2 K A --rules chain)" $'\n13-1*4/2\n'
    same "$(hand24 K Q 6 K --rules chain)" 0
}

@test "UVa 10344" {
    same "$(printf '1 2 3 4 5\n2 3 5 7 11\n1 1 1 1 1\n' | hand24 --batch - --rules chain:no-div --target 23 | column 4)" '1|1|0'
}

@test "the counts for cards from 0 to 13 are the reference ones" {
    each_hand 4 0 13 ' ' >hands
    while read -r rules expected; do
        same "$rules $(hand24 --batch hands --rules "$rules" | tail -n +2 | cut -f 5 | digest | cut -c 1-16)" "$rules $expected"
    done <<'END'
flat 6ac5e2dfe7020deb
flat:no-div 709296fa499831c1
flat:add-sub 4533b2ebbe7ae03f
chain 01e79596c99b8af4
chain:no-div d0098b2bde1553d1
classic 1178e6e8b48ee110
classic:no-div 0e34698c6c921a23
classic:add-sub 0c8fd26443c70d2f
classic:some e4cc8e4095b0f1c7
whole f7a0b8c250189092
countdown 444383ec09d2285a
END
}

@test "under :some, cards may be left, and one alone is a solution" {
    same "$(hand24 24 4 6 --rules whole:some)" $'24\n4*6\n2'
    hand24 check 24 4 6 --rules countdown --answer 24
    contains "$(exits 1 hand24 check 24 4 6 --rules countdown --answer '4*4+6')" 'wrong-cards: extra numbers: 4'
    same "$(hand24 hint 24 5 --rules countdown --level 2)" 'So 24 = 24'
}

@test "--within comes as near as find does, also to 0 or past 10^9" {
    same "$(hand24 5 5 --rules whole:no-div --target 2 --within 10)" $'5-5 = 0\n1'
    same "$(hand24 5 9 9 --rules countdown:no-div --target 2 --within 10 --format csv | tail -n 1)" \
        'whole:no-div:some,2,5 9 9,1,1,9-9,,,0,2'
    python3 -c '
import random
dice = random.Random(1)
print("hand,target,rules\n1000 1000 1000 7,999999999,whole:no-div\n1000 1000 1000 7 9,999999999,classic:add-sub")
for _ in range(600):
    base = dice.choice(["classic", "whole"]) + dice.choice(["", ":no-div", ":add-sub"]) + dice.choice(["", ":some"])
    cards = [dice.choice([0, 20, 30, 30, 50, 70, 100]) for _ in range(dice.randint(2, 6))]
    print(*cards, end=f",{dice.randint(1, 9)},{base}\n")' >in
    hand24 --batch in --within 30 -o near.tsv
    same "$(column 9 <near.tsv)" "$(hand24 find --batch in --within 30 | column 7)"
    [ "$(cut -f 9 near.tsv | grep -cx 0)" -gt 100 ]
    awk -F '\t' '$9 != ""' near.tsv | hand24 check --batch - --answer-column example --target-column reached -q
}

@test "a target that solve cannot take points to find" {
    for target in 0 -5 1000000001; do
        fails_with 2 'find takes any whole number' hand24 3 3 --target $target
    done
    fails_with 2 'find takes any whole number' hand24 sql "select hand24_count('3 3', 'classic', 0)"
}

@test "--within answers for the nearest target, and the lower on a tie" {
    same "$(hand24 2 5 --rules classic --target 5 --within 2)" $'5-2 = 3\n1'
    same "$(hand24 2 5 --rules classic --target 9 --within 2)" $'2*5 = 10\n1'
    same "$(hand24 2 5 --rules classic --target 7 --within 2)" $'2+5\n1'
    same "$(printf '2 5\n3 6\n1 1\n' | hand24 --batch - --rules classic --target 9 --within 1 | column 2,4,9,10 | tr '\t' ,)" '9,1,10,1|9,1,9,0|9,0,,'
    contains "$(hand24 2 5 --target 9 --within 1 --format json)" '"reached":10,"distance":1}'
    exits 1 hand24 2 5 --target 12 --within 1 -q
    fails_with 2 'from 1 to 1000' hand24 2 5 --within 0
}

@test "check takes 100 numbers of any size, and any target" {
    numbers=$(seq 999999985 1000000000)
    # shellcheck disable=SC2086 # a list of words
    run -1 hand24 check $numbers --answer "1000000000/($(head -n 15 <<<"$numbers" | paste -sd '*' -))" --format tsv
    same "$(column 5 <<<"$output")" "$(python3 -c 'import fractions, math; print(fractions.Fraction(10**9, math.prod(range(999999985, 10**9))))')"
    hand24 check 3 8 --target -5 --answer '-5 = 3-8'
    hand24 check 3 3 --target 0 --answer 3-3
    fails_with 2 'needs the solver' hand24 check 3 8 --rules flat --target 0 --answer 'no solution'
    same "$(exits 2 hand24 check --rules flat --batch - <<<$'hand,answer\n3 2000,none\n3 8,3*8' | column 4)" '|correct'
    # shellcheck disable=SC2046 # a list of words
    fails_with 2 '2 to 100 cards, not 101' hand24 check $(seq 101) --answer 1
}

@test "--unary-minus allows a sign, and options ban their operators" {
    hand24 check 1 5 5 --unary-minus --answer '-(1-5*5)'
    hand24 check 2 3 30 --unary-minus --rules chain --answer '-2*3+30'
    contains "$(exits 1 hand24 check 1 5 5 --answer '-1+5*5')" 'unary minus is not allowed'
    contains "$(exits 1 hand24 check 48 2 --rules classic:no-div --answer '\frac{48}{2}')" 'not-allowed: classic:no-div rules do not allow division'
    contains "$(exits 1 hand24 check 4 6 --rules whole:add-sub --answer '4(6)')" 'do not allow multiplication'
}

@test "every command takes every rule" {
    for rules in chain flat:add-sub classic:no-div countdown; do
        hand24 export solutions --rules $rules --size 3 -o all.csv
        contains "$(hand24 check --batch all.csv 2>&1 >/dev/null)" "correct $(($(wc -l <all.csv) - 1)),"
        contains "$(hand24 stats --rules $rules --size 3)" "$rules rules"
        contains "$(hand24 deal --rules $rules --format html)" "--rules $rules "
        contains "$(hand24 play --rules $rules --target 24 --seed 1 <<<skip)" ' = 24'
    done
    fails_with 2 'only with classic and whole' hand24 1 2 --rules flat:some
    fails_with 2 'stored only for' hand24-gen -o x.db --rules chain
}

@test ":no-negative binds steps, and changes no list" {
    same "$(hand24 1 2 3 4 5 --rules classic:no-negative --source database)" \
        "$(hand24 1 2 3 4 5 --rules classic --source live)"
    same "$(hand24 targets 3 6 25 50 75 100 --rules countdown:no-negative --source database)" \
        "$(hand24 targets 3 6 25 50 75 100 --rules countdown --source live)"
    same "$(hand24 4 6 --rules countdown:no-negative --format csv | tail -n 1 | cut -d, -f1)" countdown:no-negative
    same "$(hand24 moves 2 26 --rules whole:add-sub:no-negative | grep -c '(left')" 2
    hand24 deal --rules classic:no-negative --format html | grep -q 'No step may go below zero'
    fails_with 2 'only with classic and whole' hand24 1 2 3 4 --rules flat:no-negative
}

# hint, deal and play. None of them needs a database.
load common

export HAND24_DB=no-such.db

@test "each level of hint gives away no more than it should" {
    same "$(hand24 hint 3 3 8 8)" '3 3 8 8 can make 24.'
    same "$(hand24 hint 3 3 8 8 --level 2)" 'Start with 8 / 3 = 8/3'
    same "$(hand24 hint 3 3 8 8 --level 3)" $'8 / 3 = 8/3\n3 - 8/3 = 1/3\n8 / (1/3) = 24\nSo 8/(3-8/3) = 24'
    same "$(hand24 hint 3 3 8 8 --level 3 --rules whole)" '3 3 8 8 cannot make 24.'
    same "$(hand24 hint 2 7 --target 3 --level 2 --rules flat)" 'Start with 7 / 2 = 3 (dropping the remainder)'
    fails_with 2 'from 1 to 3' hand24 hint 3 3 8 8 --level 4
}

# The expected hands were worked out with libxxhash in Python, from the method in docs/datasets.md.
@test "a seed deals the same hands everywhere" {
    same "$(hand24 deal -n 3 --seed 7 | paste -sd '|' -)" '3 7 9 12|1 2 4 6|2 2 2 10'
    same "$(hand24 deal -n 20 --seed 7 --level hard)" "$(hand24 deal -n 20 --seed 7 --level hard --db "$BUILD/hand24.db")"
    [ "$(hand24 deal -n 9; hand24 deal -n 9)" != "$(hand24 deal -n 9; hand24 deal -n 9)" ]
}

@test "deals solvable hands without repeats, and says when it runs out" {
    hand24 deal -n 2000 >dealt 2>err
    same "$(sort -u dealt | wc -l)" 1362
    contains "$(cat err)" 'only 1362'
    hand24 --batch dealt --rules classic --quiet
    same "$(hand24 deal -n 500 --unsolvable 2>/dev/null | hand24 --batch - --rules classic | grep -c $'\t0\t0\t')" 458
}

@test "deals only what one deck can hold" {
    same "$(hand24 deal -n 99 --size 5 --max-card 2 --target 2 2>/dev/null | sort | paste -sd '|' -)" \
        '1 1 1 1 2|1 1 1 2 2|1 1 2 2 2|1 2 2 2 2'
}

@test "levels are thirds of the hands that the other options leave" {
    for level in easy medium hard; do
        hand24 deal -n 999 --max-card 10 --level $level --format tsv 2>/dev/null | tail -n +2 | cut -f 7 | sort -n >$level.txt
    done
    same "$(wc -l <easy.txt) $(wc -l <medium.txt) $(wc -l <hard.txt)" '188 189 189'
    cat easy.txt medium.txt hard.txt | sort -nc
}

@test "deal's rows are those of solve --batch" {
    for format in csv jsonl; do
        same "$(hand24 deal -n 5 --seed 1 --format $format)" \
            "$(hand24 deal -n 5 --seed 1 | hand24 --batch - --rules classic --format $format)"
    done
}

@test "a worksheet has cards, room to write, the rules, and right answers on their own page" {
    hand24 deal --format html --seed 1 --rules whole -o sheet.html
    same "$(grep -o '<rect' sheet.html | wc -l)" 48
    same "$(grep -c 'class="working"' sheet.html)" 12
    contains "$(cat sheet.html)" 'must leave no remainder'
    contains "$(cat sheet.html)" '.answers { break-before: page }'
    { echo hand,answer && sed -n 's|<li><b>\(.*\)</b>\([^<]*\).*|\1,\2|p' sheet.html; } >answers.csv
    contains "$(hand24 check --batch answers.csv --rules whole 2>&1)" 'correct 12,'
}

@test "a game through a pipe" {
    mapfile -t answers < <(hand24 deal -n 5 --seed 1 --format tsv | tail -n +2 | cut -f 6)
    printf '%s\n' "${answers[0]}" hint 1+1 '((' 'no solution' "${answers[1]}" skip hint hint quit >moves
    run -0 hand24 play --seed 1 <moves
    contains "$output" '┌────┐'
    contains "$output" 'Correct! 10 points'
    contains "$output" 'Not yet: there is a solution.'
    contains "$output" 'Correct! 4 points'
    contains "$output" "So ${answers[2]} = 24"
    contains "$output" 'So far: 14 of 20 points.'
    contains "$output" 'Score: 14 of 40 points. Solved 2 of 4'
    [[ $output != *"${answers[4]}"* && $output != *$'\033'* ]]
}

@test "on a terminal the clock runs, and Ctrl-C or Ctrl-D ends with a score and a clean terminal" {
    for key in '\003' '\004'; do
        rm -f screen
        # shellcheck disable=SC2094 # it types once the clock shows on the screen
        { eventually grep -qs ' 0:0[1-9]' screen && printf '%b' "$key" && eventually grep -q Score screen; } |
            SHELL=$BASH on_terminal 'trap : INT; stty -g >before; env --default-signal hand24 play; stty -g >after' >screen
        contains "$(cat screen)" 'Score: 0 of 0'
        cmp before after
    done
}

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
    exits 1 hand24 deal -n 2000 >dealt 2>err
    same "$(sort -u dealt | wc -l)" 1362
    contains "$(cat err)" 'only 1362'
    hand24 --batch dealt --rules classic --quiet
    same "$(exits 1 hand24 deal -n 500 --unsolvable 2>/dev/null | hand24 --batch - | grep -c $'\t0\t0\t')" 458
}

@test "deals only what one deck can hold" {
    same "$(exits 1 hand24 deal -n 99 --size 5 --max-card 2 --target 2 2>/dev/null | sort | paste -sd '|' -)" \
        '1 1 1 1 2|1 1 1 2 2|1 1 2 2 2|1 2 2 2 2'
}

@test "levels are thirds of the hands that the other options leave" {
    for level in easy medium hard; do
        exits 1 hand24 deal -n 999 --max-card 10 --level $level --format tsv 2>/dev/null | tail -n +2 | cut -f 7 | sort -n >$level.txt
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

@test "a worksheet has cards, room to write, the rules, and right answers" {
    hand24 deal --format html --seed 1 --rules whole -o sheet.html
    same "$(grep -o '<rect' sheet.html | wc -l)" 48
    same "$(grep -c 'class="working"' sheet.html)" 12
    contains "$(cat sheet.html)" 'must leave no remainder'
    { echo hand,answer && sed -n 's|<li><b>\(.*\)</b><span>\([^<]*\).*|\1,\2|p' sheet.html; } >answers.csv
    contains "$(hand24 check --batch answers.csv --rules whole 2>&1)" 'correct 12,'
}

@test "sheets share no hand, and each goes from easy to hard" {
    hand24 deal -n 12 --sheets 5 --ramp --seed 3 --format tsv | tail -n +2 >week.tsv
    same "$(cut -f 3 week.tsv | sort -u | wc -l)" 60
    for first in 1 13 25 37 49; do
        sed -n "$first,$((first + 11))p" week.tsv | cut -f 7 | sort -nc
    done
    hand24 deal -n 30 --sheets 2 --format html -o long.html
    same "$(grep -c 'class="name"' long.html)" 6
}

@test "the command on the key makes the same worksheet" {
    hand24 deal -n 30 --max-card 6 >'last week.txt'
    hand24 deal --format html --sheets 2 -n 5 --ramp --max-card 6 --level easy --lang zh --with-solutions \
        --title "4B's <b>&\"week\"" --exclude 'last week.txt' --where "hand not like '1 %'" -o sheet.html
    command=$(sed -n 's|.*<code>\(.*\)</code>.*|\1|p' sheet.html | sed 's/&#60;/</g; s/&#62;/>/g; s/&#34;/"/g; s/&#38;/\&/g')
    same "$(eval "$command")" "$(cat sheet.html)"
    contains "$(cat sheet.html)" "<h1>4B's &#60;b&#62;&#38;"
    sed -n 's|<li><b>\([^<]*\)</b>.*|\1|p' sheet.html >hands
    is_empty "$(grep -e '^1 ' hands || grep -xFf 'last week.txt' hands)"
    same "$(grep -o ' = 24' sheet.html | wc -l)" "$(hand24 --batch hands --rules classic | awk -F '\t' '{ n += $5 } END { print n }')"
}

@test "a key states its rules, and has a short answer with no step below zero" {
    hand24 deal --format html --rules flat:add-sub -n 100 --seed 1 -o sheet.html
    contains "$(cat sheet.html)" '<p class="rules">Use each card exactly once, in any order, with + − to make 24. No brackets.</p>'
    sed -n 's|<li><b>.*</b><span>\([^=]*\)=.*|\1|p' sheet.html | sed 's/− /-/g; s/+ //g' >terms
    same "$(wc -l <terms)" 100
    is_empty "$(awk '{ sum = 0; for (i = 1; i <= NF; i++) if ((sum += $i) < 0) print }' terms)"
    hand24 deal --format html --deck 2-3x1,25x1,100x1 --size 4 --rules countdown --target 75 -n 1 -o tiles.html
    contains "$(cat tiles.html)" 'Use each number at most once'
    grep -Eq '<span>(100 − 25|3 × 25|25 × 3) = 75' tiles.html
}

@test "the rules mention only what is on the page" {
    rules() { hand24 deal --format html --seed 1 "$@" | sed -n 's|^<p>Use.*24\. \(.*\)</p>|\1|p'; }
    same "$(rules --where "hand = '1 2 3 12'" -n 1)" 'Brackets are allowed. A is 1, Q is 12.'
    same "$(rules --where "hand = '3 3 8 8'" -n 1)" 'Brackets and fractions are allowed.'
    fails_with 2 '--format html' hand24 deal --title Monday
    fails_with 2 'zh' hand24 deal --format html --lang xx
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

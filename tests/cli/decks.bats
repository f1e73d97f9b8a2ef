# Decks, at every command that takes one.
# shellcheck disable=SC2154 # bats's `run` sets stderr
load common

COUNTDOWN=(--deck tiles --rules countdown)
BY_FEWEST='57482|700961|3144019|4597226|2359058'

@test "seeded decks agree with a count of every draw" {
    same "$(python3 "$SOURCE/tests/cli/plain_decks.py")" '24 decks agree'
}

@test "Countdown's puzzles by the fewest tiles, and the sets that make them" {
    hand24 export reach "${COUNTDOWN[@]}" --range 101-999 --format tsv | awk -F '\t' '
        NR > 1 { puzzles[$5]++; sets += $4 == 952; all += ++made[$3] == 899 }
        END { print puzzles[2] "|" puzzles[3] "|" puzzles[4] "|" puzzles[5] "|" puzzles[6], sets, all }' >figures
    same "$(cat figures)" "$BY_FEWEST 11713 1226"
    same "$(hand24 sql --named cards-needed --format tsv | column 6)" "$BY_FEWEST"
    same "$(hand24 sql --named all-targets --format tsv | tail -n +2 | wc -l)" 1226
    same "$(hand24 sql --named cards-needed --rules classic --range 24-24 --format tsv | column 1-)" $'classic\tcards\t4\t24-24\t4\t1362'
}

@test "stats on the tiles agrees with the view targets" {
    hand24 stats "${COUNTDOWN[@]}" --target 952 >text
    contains "$(cat text)" '11,713 of 13,243'
    contains "$(cat text)" '1,226 of 13,243'
    contains "$(cat text)" "$(hand24 sql --format csv "select printf('%.2f%%', 100 * deal_probability) from targets
        where rules = 'countdown' and target = 952" | tail -n 1)"
    hand24 stats "${COUNTDOWN[@]}" --target 952 --format html -o page.html
    contains "$(cat page.html)" 4,597,226
    contains "$(hand24 stats --rules classic --size 4 --range 24-24)" 'puzzles   74.84%  1,362 of 1,820'
    run -1 grep -E 'src=|href=|<script|url\(' page.html
}

@test "a deck has many spellings, and the released options are cases of it" {
    tiles=$(hand24 export hands --deck tiles --size 3 --rules whole | digest)
    for deck in 1-10x2,25x1,50x1,75x1,100x1 '100X1, 75 x 1, 50×1, 25x1, 1-10x1, 1-10x1'; do
        same "$(hand24 export hands --deck "$deck" --size 3 --rules whole | digest)" "$tiles"
    done
    same "$(hand24 export hands --deck 1-10x4 --size 4 --rules whole)" "$(hand24 export hands --max-card 10 --size 4 --rules whole)"
    same "$(hand24 export hands --deck 1-6x1 --max-card 5 --rules whole)" "$(hand24 export hands --deck 1-5x1 --size 4,5 --rules whole)"
    same "$(hand24 puzzles -n 50 --seed 0 --deck 3-40)" "$(hand24 puzzles -n 50 --seed 0 --numbers 3-40)"
    same "$(hand24 puzzles -n 20 --seed 0 --deck tiles)" "$(hand24 puzzles -n 20 --seed 0 --deck 1-10x2,25x1,50x1,75x1,100x1 --size 6)"
}

@test "a bad deck is refused with an example" {
    for deck in ' ' chess 1-10x 1-10x0 x4 10-1 1-1001 1,,2 1-10x2,25 1-5,5 1,000 -3 '1 2 3' 1-3x2x2 1.5; do
        for command in 'export hands' stats deal play 'puzzles -n 1 --seed 0'; do
            # shellcheck disable=SC2086 # a list of words
            fails_with 2 'such as 1-10x2,25x1' hand24 $command --deck "$deck"
        done
    done
    fails_with 2 'such as 1-10x2,25x1' hand24 sql "select * from hand24_reach('whole', 2, 'chess')"
    fails_with 2 'has 3 cards, too few for a hand of 4' hand24 deal --deck 1-3x1
    fails_with 2 'too high' hand24 export hands --deck 999-1000 --size 6
}

@test "a set of over 10^8 hands is refused, with its size" {
    for command in 'export hands' 'export solutions --sample 1 --seed 0' stats; do
        # shellcheck disable=SC2086 # a list of words
        fails_with 2 '202927725 hands' hand24 $command --deck 1-49 --size 7
    done
    fails_with 2 '1609344100 hands' hand24 deal --deck 1-100 --size 6
    fails_with 2 '1609344100 hands' hand24 sql "select * from hand24_hands('flat', 24, 6, '1-100')"
}

@test "hands of seven and eight cards" {
    hand24 export hands --deck 1-2 --size 7,8 --rules chain:add-sub --target 12 --format tsv >rows
    same "$(head -n 1 rows | cut -f 10-13)" $'c6\tc7\tc8\tsolvable'
    same "$(column 15 <rows)" '1|7|21|35|35|21|7|1|1|8|28|56|70|56|28|8|1'
    same "$(column 13 <rows)" '0|0|0|0|0|1|0|0|0|0|0|0|1|0|1|0|1'
    same "$(hand24 export hands --deck 1-2 --size 8 --rules whole --where 'c7 < c8' --format tsv | column 4)" '1 1 1 1 1 1 1 2'
    same "$(hand24 export hands --size 4 --rules whole --where 'c7 is null' | wc -l)" 1821
    contains "$(hand24 stats --deck 1-2 --size 8 --rules chain:add-sub --target 12)" '99 of 256'
    fails_with 2 'from 2 to 6' hand24 export reach --size 7
}

@test "with a range, each dealt hand has a target of its own" {
    hand24 deal -n 60 "${COUNTDOWN[@]}" --target 101-999 --seed 3 --format csv >rounds.csv
    [ "$(cut -d , -f 2 rounds.csv | sort -u | wc -l)" -gt 50 ]
    is_empty "$(awk -F , 'NR > 1 && ($2 < 101 || $2 > 999)' rounds.csv)"
    same "$(hand24 check --batch rounds.csv --answer-column example | grep -c $'\tcorrect')" 60
    hand24 deal -n 20 "${COUNTDOWN[@]}" --target 101-999 --seed 3 --unsolvable >none.txt
    same "$(hand24 --batch none.txt --target-last --rules countdown --source live | column 4 | tr -d '|')" 00000000000000000000
    same "$(hand24 deal -n 50 "${COUNTDOWN[@]}" --target 101-999 --where 'c3 = 25' | grep -c ' 25 50 75 100.[0-9]')" 50
    fails_with 2 'no such column: solvable' hand24 deal --target 1-9 --where solvable

    run -0 hand24 play -n 2 "${COUNTDOWN[@]}" --target 101-999 --seed 3 < <(sed -n 2,3p rounds.csv | cut -d , -f 6)
    contains "$output" 'Score: 20 of 20'
    hand24 deal "${COUNTDOWN[@]}" --target 101-999 --seed 3 --format html >sheet.html
    contains "$(cat sheet.html)" "$(sed -n 2p rounds.csv | awk -F , '{ print " = " $2 }')"
}

@test "--skip goes on where an earlier deal stopped" {
    for options in '' '--level hard' --unsolvable '--deck tiles --rules countdown --target 101-999'; do
        # shellcheck disable=SC2086 # a list of words
        deal() { hand24 deal --seed 5 $options "$@"; }
        same "$(deal -n 30 && deal -n 40 --skip 30)" "$(deal -n 70)"
    done
    contains "$(exits 1 hand24 deal --seed 5 --skip 1360 -n 5 2>&1)" 'only 2 such hands exist after those skipped'
    fails_with 2 --seed hand24 deal --skip 5
}

@test "--fewest keeps the solutions with the fewest cards" {
    for target in 25 450 453 952; do
        solve() { hand24 3 6 25 50 75 100 --rules countdown --target $target "$@"; }
        solve | sed '$d' | awk '{ n = split($0, _, /[-+*\/]/); all[n] = all[n] $0 "\n"; count[n]++ }
            END { for (n = 1; !count[n]; n++); print all[n] count[n] }' >expected
        same "$(solve --fewest)" "$(cat expected)"
        same "$(solve --fewest --count)" "$(tail -n 1 expected)"
    done
    same "$(echo 2 3 6 4 | hand24 --batch - --rules countdown --fewest | column 5,6)" $'1\t4*6'
    same "$(hand24 1 2 3 4 --rules classic --fewest)" "$(hand24 1 2 3 4 --rules classic)"
}

@test "export reach writes every format, and refuses options about one target" {
    reach() { hand24 export reach --deck 2-3x1,6x1 --size 2 --rules countdown --range 5-6 "$@"; }
    same "$(reach --format jsonl | head -n 1)" '{"rules":"countdown","size":2,"hand":[2,3],"target":5,"fewest_cards":2}'
    reach --format sqlite -o reach.db
    same "$(sqlite3 reach.db 'select hand, target + fewest_cards / 10.0 from reach' | paste -sd ,)" '2 3|5.2,2 3|6.2,2 6|6.1,3 6|6.1'
    fails_with 2 'goes with export hands or solutions' reach --solvable
    fails_with 2 'goes with export reach' hand24 export hands --range 1-5
}

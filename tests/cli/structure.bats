# The columns that say what a solution is made of.
load common

agreeing() {
    python3 "$SOURCE/tests/cli/plain_structure.py"
}

structures() {
    hand24 export solutions --with-structure --format jsonl "$@"
}

@test "the example of the manual" {
    same "$(hand24 export solutions --size 5 --with-structure --with-steps | grep -F '12+12+(4+8-12)' | cut -d , -f 7-)" \
        '12 + 12 = 24 (left: 4 8 12 24); 4 + 8 = 12 (left: 12 12 24); 12 - 12 = 0 (left: 0 24); 24 + 0 = 24 (left: 24),12+12,4 8 12,a+b,+,0,24'
}

@test "a slow program agrees on all four-card solutions, under each base" {
    same "$(structures --size 4 | agreeing)" 3017
    same "$(structures --size 4 --rules whole | agreeing)" 2914
    same "$(structures --size 4 --rules flat | agreeing)" 15251
    same "$(structures --size 4 --rules chain | agreeing)" "$(hand24 export solutions --size 4 --rules chain | tail -n +2 | wc -l)"
}

@test "and on seeded larger hands, zeros, lone cards and other options" {
    for rules in classic whole flat chain classic:some whole:add-sub classic:no-div; do
        structures --rules $rules --deck 0-13 --size 5,6 --solvable --sample 6 --seed 1 >rows
        structures --rules $rules --deck 0-4 --size 2,3,4 --target 1 >>rows
        for size in 7 8; do
            structures --rules $rules --deck 1,2,12,50 --size $size --solvable --sample 2 --seed 2 | awk 'NR % 17 == 1 && NR < 9000' >>rows
        done
        same "$(agreeing <rows)" "$(wc -l <rows)"
    done
}

@test "the steps of each solution are sound, and end in its target" {
    hand24 export solutions --size 4 --with-steps -o rows.csv
    contains "$(hand24 check --batch rows.csv --answer-column steps --steps 2>&1 >/dev/null)" 'correct 3017,'
    contains "$(grep -F '4*(12-3)-12' rows.csv)" '12 - 3 = 9 (left: 4 9 12); 4 * 9 = 36'
}

@test "each view refuses the columns of the others" {
    fails_with 2 '--with-structure goes with export solutions' hand24 export hands --with-structure
    fails_with 2 '--with-solutions goes with export hands' hand24 export solutions --with-solutions
    fails_with 2 '--with-steps goes with export hands or solutions' hand24 export reach --with-steps
    fails_with 2 'no place for --with-structure' hand24 export solutions --with-structure --format c
}

@test "so it does on the hidden columns in SQL" {
    structure='core, spare, shape, last_operator, fractions, largest'
    same "$(hand24 sql --format jsonl "select *, $structure from solutions where size = 4" | agreeing)" 21182
    same "$(hand24 sql --format jsonl "select 'countdown' as rules, 25 as target, '1 5 5 25' as hand, expr, $structure
        from hand24_solve('25 5 5 1', 'countdown', 25)" | agreeing)" "$(hand24 1 5 5 25 --rules countdown --target 25 --count)"
    same "$(hand24 sql --format csv "select spare is null, typeof(largest) from hand24_solve('3 8') where largest = '24'" | column 1)" 1,integer
}

@test "the analyses agree with the exported structure" {
    hand24 export solutions --size 5 --with-structure -o rows.db
    plain() { sqlite3 -separator $'\t' rows.db "$1" | paste -sd '|' -; }
    named() { hand24 sql --size 5 --format tsv --named "$1" | column "$2"; }
    same "$(named common-shapes 2,3)" "$(plain 'select shape, count(*) from solutions group by 1 order by 2 desc, 1 limit 20')"
    same "$(named needs-large-step 2)" "$(plain 'select hand from solutions group by 1 having min(largest) > 100 order by min(largest) desc, 1')"
    same "$(named needs-fractions 1)" "$(plain 'select hand from solutions group by 1 having min(fractions)')"
    same "$(named operator-use 3)" "$(plain "select sum(length(core) - length(replace(core, column1, '')))
        from solutions, (values ('+'), ('-'), ('*'), ('/')) group by column1 order by 1 desc")"
}

# The SQL functions and tables, built in and loaded into a stock sqlite3.
load common

sql() {
    hand24 sql --format csv "$1" | tail -n +2 | paste -sd '|' -
}

loaded() {
    sqlite3 -cmd ".load $BUILD/extension/.libs/hand24" "$@"
}

@test "the functions take any spelling, defaults and NULL" {
    same "$(sql "select hand24_key('K, 10, 6 2'), hand24_count('3 3 8 8'), hand24_count('2 6 10 K', 'flat'), hand24_count('1 2', 'chain', '3')")" '2 6 10 13,1,6,2'
    same "$(sql "select hand24_check('3 8', '3×8'), hand24_check('3 8', '3-8', 'whole', -5), hand24_check('3 8', '')")" correct,correct,unreadable
    same "$(sql "select hand24_key(null), hand24_count('1 2', null), hand24_check('1 2', null), count(*) from hand24_solve('3 8', 'flat', null)")" ,,,0
    fails_with 2 "hand24_count: 'x' is not a card" hand24 sql "select hand24_count('x 1')"
    fails_with 2 "hand24_solve: 'chess' is no rule" hand24 sql "select * from hand24_solve('1 2', 'chess')"
    fails_with 2 'hand24_hands(rules, target, size)' hand24 sql "select * from hand24_hands('flat')"
}

@test "the tables work in joins" {
    same "$(sql "select * from hand24_solve('Q Q 3 4')")" '1,(12+12)*(4-3)|2,4*(12-3)-12'
    same "$(sql "with t (hand, rules) as (values ('2 3', 'flat:add-sub'), ('2 3', 'whole')) select target from hand24_targets(hand, rules), t")" '1|5|1|5|6'
    same "$(sql "select count(*) from hands, hand24_solve(hand, rules, target) where size = 4 and rules = 'whole'")" 2914
    same "$(sql "select count(*) from hand24_solve where (hand_argument = '3 8' or hand_argument = '4 6' and seq = 1)")" 2
}

@test "hand24_hands equals the view, and takes any rules" {
    same "$(sql "select * from hand24_hands('whole', 24, 4)")" "$(sql "select * from hands where rules = 'whole' and size = 4")"
    same "$(sql "select example from hand24_hands where rules = 'chain' and target = 10 and size = 2 and hand in ('2 5', '1 2 3')")" '2*5'
    same "$(hand24 export hands --rules chain --size 2,3 --where "example = '3*8' or example = '1+2*8'" --format tsv | column 4)" '3 8|1 2 8'
}

@test "solutions has the rows of the view, under every plan" {
    hand24-gen -o game.db --size 3,4 --target 6,24 --reach none
    for condition in 1 "rules = 'FLAT' collate nocase and size = '3'" "target = 6.0 and hand in ('1 2 3', '1 1 2 3')" \
        "hand = '3 3 8 8' or hand = '1 2 3' and size = 3 or target = 6 and rules = 'whole'" "hand = null or seq = 40" \
        "(rules, hand) in (select rules, hand from hands where solution_count = 9)" "size > 3 and hand like '2 2%'"; do
        query="select * from solutions where $condition order by 1, 2, 4, 5"
        same "$(hand24 sql --db game.db --format tsv "$query" | digest)" "$(sqlite3 -header -separator $'\t' game.db "$query" | digest)"
    done
}

@test "the hidden columns count operators and brackets" {
    uses() { echo "length(expr) - length(replace(expr, '$1', ''))"; }
    same "$(sql "select count(*) from hand24_solutions where size = 5 and rules = 'classic' and
        (adds, subtracts, multiplies, divides, brackets) = ($(uses +), $(uses -), $(uses '*'), $(uses /), $(uses '('))")" 88503
}

@test "a stock sqlite3 loads it, and it links no SQLite of its own" {
    skip_under_sanitizers 'the shell cannot load an instrumented library'
    same "$(loaded "$HAND24_DB" "select expr, hand24_check(hand, expr) from hand24_solutions where hand = '3 3 8 8' and rules = 'classic'")" '8/(3-8/3)|correct'
    same "$(loaded :memory: "select count(*) from hand24_solutions where rules = 'classic' and size = 4")" 3017
    same "$(loaded :memory: '.parameter set :t 7500' "select * from hand24_targets('75 100') where target = :t")" 7500
    same "$(loaded :memory: '.parameter set :t 36' "select count(distinct hand) from hand24_solutions where +target = :t and rules = 'classic' and size = 4")" 1270
    contains "$(loaded :memory: '.parameter set :j "json_array(36)"' 'select 1 from hand24_solutions cross join json_each(:j) on target = value' 2>&1)" 24,36
    hand24-gen -o game.db --size 2 --rules classic
    same "$(loaded game.db 'update chunks set codes = zeroblob(3)' 'select expr from hand24_solutions' 'create table notes (x)')" \
        $'2*12\n3*8\n4*6\n11+13\n12+12'
    is_empty "$(nm -D --undefined-only "$BUILD/extension/.libs/hand24.so" | grep sqlite3)"
}

@test "a client's table is checked again once it has changed, and its own functions are not called for that" {
    skip_under_sanitizers 'the shell cannot load an instrumented library'
    query="select count(*) from hand24_solutions cross join v on target = t where rules = 'classic' and size = 4"
    run loaded :memory: 'create table v as select 24 as t' "$query" 'drop table v' 'create table v as select 36 as t' "$query"
    contains "$output" 3017
    contains "$output" '--target 24,36'
    same "$(echo '["3 3 8 8"]' >hands.json && loaded :memory: "select count(*) from hand24_solutions cross join json_each(cast(readfile('hands.json') as text)) on hand = value" 2>&1 | grep -c 'cannot tell')" 1
}

@test "a query can be interrupted, even where it gives no row, and shows on a terminal that it is working" {
    skip_under_sanitizers 'the shell cannot load an instrumented library'
    hopeless="'1 2 3 4 5 6 7 8 9 10 11 12', 'classic:some:pow:sqrt:fact:join', 987654321987653"
    for endless in 'hand24_solutions a, hand24_solutions b' "hand24_reach('classic:add-sub', 6, '1-50') where target = 1000" \
        "hand24_solutions where rules = 'classic' and size = 8 and target between 999999001 and 1000000000" \
        "hand24_hands('classic', 999999937, 8, '1-30') where solvable" "generate_series(1, 1e9) cross join hand24_find($hopeless + value)"; do
        rm -f begun
        env --default-signal sqlite3 -cmd ".load $BUILD/extension/.libs/hand24" "$HAND24_DB" \
            "select writefile('begun', '') union all select count(*) from $endless" >said 2>&1 &
        eventually test -e begun
        sleep 0.2 # lets it get into the table; too short a wait would only weaken the test
        kill -INT $!
        PATIENCE=20 eventually grep -q interrupted said || { kill -KILL $! && false; }
    done
    shows_while_working 'Working 0.' "hand24 sql 'select * from targets' --deck 1-60 --size 6"
}

@test "an optional argument can be read, and rows differ by the spelling of their arguments" {
    same "$(sql "select expr, rules_argument from hand24_solve('3 8')")" '3*8,'
    same "$(sql "select count(*) from hand24_solve where (hand_argument = '3 8' and seq = 1) or (hand_argument = '8 3' and seq < 2)")" 2
}

@test "an argument from a table that comes later in a CROSS JOIN is an error, not a lack of rows" {
    t="with t(h, r, g) as materialized (values ('1 2 3 4', 'whole', 10))"
    for call in 'hand24_solve(h)' "hand24_solve('1 2 3 4', r, g)" "hand24_solve('1 1', 'classic', g)" \
        "hand24_targets('1 2', r)" 'hand24_hands(r, g, 2)'; do
        fails_with 2 'before it in a CROSS JOIN' hand24 sql "$t select count(*) from $call cross join t"
    done
    fails_with 2 'CROSS JOIN' hand24 sql "$t select rules_argument from hand24_solve('3 8') cross join t where rules_argument = r"
    for join in 'hand24_solve(h, r, g), t' 't cross join hand24_solve(h, r, g)'; do
        same "$(hand24 sql --format csv "$t select count(*) from $join where seq < 3 or seq > 5" | tail -n 1)" \
            $(($(hand24 1 2 3 4 --rules whole --target 10 --count) - 3))
    done
}

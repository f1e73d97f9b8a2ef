# The tables that narrow and order their own rows, held against plain copies of those rows.
load common

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    command hand24-gen -o game.db --rules classic,whole --size 2,3 --target 6,10
    command hand24 export reach --deck 1-3x2,9-11x1,25x1 --size 3 --rules countdown --format sqlite -o reach.db
    command hand24 export hands --deck 0-3,9-11 --size 3 --rules classic --target 10 --format sqlite -o hands.db
}

# Queries in which TABLE stands for a table with the columns rules, size, hand and target.
common_queries() {
    for condition in 1 "hand = '1 2 3'" "hand in ('9 10 11', '1 1 1', '1 2', null)" "hand > '2' and size = '3'" \
        'target = 10.0' "target = '10'" 'target = 10.5' 'target > 9.5 and target < 12' 'target >= 990 and target <= 1e30' \
        "target < 'a'" 'target > -5 and target > 7 and target < 20' 'target between 30 and 20' 'target in (1, 10, 1000)' \
        'target = null' 'target > 9 and target < 12' "target > '9' and target <= 11.5" "target >= 'a'" \
        "hand = cast('1 2 3' as blob) or size = 'x'" 'size = 2.5' \
        "hand = '1 2 3' or target = 10 or target > 900" "rules = 'CLASSIC' collate nocase" \
        "(hand, target) in (values ('1 2 3', 6), ('9 10 11', 10))"; do
        echo "select hand, target from TABLE where $condition order by 1, 2"
    done
    echo "select hand, count(*), sum(target) from TABLE group by hand
select hand, max(target) from TABLE where target < 50 group by hand order by hand desc
select size, hand, count(*) from TABLE group by 1, 2 order by 3, 1, 2
select hand from TABLE group by hand order by hand limit 30
select distinct hand from TABLE order by hand
select hand from TABLE order by hand limit 40 offset 25
select count(*) from (select distinct hand from TABLE)
select target, count(*) from TABLE group by target
select count(*), sum(b.target) from TABLE a cross join TABLE b on a.hand = b.hand and a.size = b.size and a.target = b.target
select count(*), sum(b.target) from TABLE a join TABLE b on a.hand = b.hand and b.target = a.target - 1
select v.column1, count(t.hand) from (values (6), (10), (999)) v left join TABLE t on t.target = v.column1 group by 1"
}

# same_rows TABLE FILE PLAIN_TABLE: for each query on standard input, built in and in a stock shell.
same_rows() {
    local query expected
    while read -r query; do
        expected=$(sqlite3 -separator $'\t' "$BATS_FILE_TMPDIR/$2" "${query//TABLE/$3}" | digest)
        same "$query $(hand24 sql --db "$BATS_FILE_TMPDIR/game.db" --format tsv "${query//TABLE/$1}" | tail -n +2 | digest)" "$query $expected"
        [[ $BUILD_FLAGS == *-fsanitize* || $1 != hand24_* ]] || same "$query $(sqlite3 -separator $'\t' -cmd ".load $BUILD/extension/.libs/hand24" \
            "$BATS_FILE_TMPDIR/game.db" "${query//TABLE/$1}" | digest)" "$query $expected"
    done
}

@test "hand24_reach" {
    same_rows "hand24_reach('countdown', 3, '1-3x2,9-11x1,25x1')" reach.db reach < <(
        common_queries
        echo "select fewest_cards, count(*), sum(target) from TABLE group by 1
select fewest_cards, count(*) from TABLE where hand = '2 3 25' and target > 4 group by 1 order by 1 desc
select fewest_cards, count(*) from TABLE group by 1 order by 1 limit 2
select fewest_cards from TABLE where target < 30 order by 1
select hand, fewest_cards, count(*) from TABLE group by 1, 2
select * from TABLE where fewest_cards = 2 order by hand, target"
    )
}

@test "hand24_reach gives the same fewest cards, whether or not it comes in their order" {
    counted() { hand24 sql --format csv "select $1 as cards, count(*), sum(target) from hand24_reach('countdown', 2, '1-70') group by 1"; }
    same "$(counted fewest_cards)" "$(counted 'fewest_cards + 0')"
    same "$(counted fewest_cards | sed -n 2p)" "1,$((70 * 70)),$((70 * 70 * 71 / 2))"
}

@test "hand24_hands" {
    same_rows "hand24_hands('classic', 10, 3, '0-3,9-11')" hands.db hands < <(
        common_queries | grep -v '\btarget [=<>ib]\|target) in'
        echo "select solvable, count(*), sum(deals) from TABLE group by 1
select example, solvable, solution_count from TABLE where solvable order by hand
select solution_count, solvable, c3 from TABLE where not solvable or c1 = 9 order by hand"
    )
}

@test "reach" {
    same_rows reach game.db reach < <(
        common_queries
        echo "select rules, size, hand, count(*) from TABLE group by 1, 2, 3
select hand, rules from TABLE where target = 24 order by hand desc, rules
select rules, count(*) from TABLE group by 1"
    )
    contains "$(hand24 sql 'explain query plan select * from reach')" 'VIRTUAL TABLE'
}

# Queries on the keys alone. Each condition is also hidden from the planner, and joined both ways.
key_queries() {
    for condition in 1 "rules = 'whole' and target = '6'" 'size = 3.0 and target in (6, 10)' "target = 10 or size = 2 or rules = 'whole'" \
        'target = 6.5' "size < 3 and target = 10"; do
        for form in "$condition" "($condition) + 0"; do
            echo "select * from TABLE where $form order by 1, 2, 3, 4, 5"
        done
    done
    for join in 'v cross join TABLE t' 'TABLE t cross join v' 'TABLE t join v'; do
        echo "with v (n) as (values (5 + 1), (5 + 5), (1 - 2)) select t.* from $join on t.target = n order by 1, 2, 3, 4, 5"
    done
}

@test "hands, solutions, summary and targets" {
    for table in hands solutions summary targets; do
        same_rows $table game.db $table < <(key_queries)
    done
    same_rows hand24_solutions game.db solutions < <(key_queries)
    same_rows hands game.db hands < <(common_queries | grep -v '\btarget [=<>ib]\|target) in')
}

@test "joins on columns that are no keys" {
    same_rows hands game.db hands <<'END'
select count(*), sum(b.c3) from TABLE a join TABLE b on a.c1 = b.c2 and b.c1 = a.c2 - 1 and a.rules = b.rules
select count(*), sum(b.deals) from TABLE a join TABLE b using (difficulty, target)
select a.hand, count(s.seq) from TABLE a left join solutions s on s.expr = a.example group by 1
select count(*) from solutions a join solutions b on b.expr = a.expr and b.seq = a.seq where b.seq in (1, 2, 9)
select hand, (select count(*) from TABLE b where b.solution_count = a.c1 and b.size = 3) from TABLE a order by 1, 2
select count(*) from (values (1), ('2'), (' 3'), (4.0), (4.5), ('x'), (null), (x'33'), (-0.0)) cross join TABLE on solution_count = column1
select count(*) from solutions a where exists (select 1 from solutions b where (b.seq, b.expr) = (a.seq, a.expr))
select count(*) from solutions a join solutions b using (expr, hand) where a.expr || '' = a.expr and b.seq in (select 1 union select 2)
with v (n, m) as (values (1, 2), (2, 3), (1, 3), (3, 3), (2, 2), (1, 1), (4, 5)) select count(*) from TABLE where (c1, c2) in v
select count(*) from TABLE a cross join TABLE b on b.solution_count = a.solution_count || ''
END
    same "$(hand24 sql --format csv --rules classic --size 4 "select count(*) from solutions a join solutions b using (shape, hand)
        where a.shape in (select 'A*B' collate nocase)")" "$(hand24 sql --format csv --rules classic --size 4 \
        "select count(*) from solutions a join solutions b using (shape, hand) where a.shape || '' = 'a*b'")"
    query="select count(*) from solutions a join solutions b using (expr, seq)
        where a.rules = 'classic' and b.rules = 'classic' and a.size = 5 and b.size = 5"
    contains "$(hand24 sql "explain query plan $query")" 'expr'
    same "$(hand24 sql --format csv "$query" | tail -n 1)" 88503
}

@test "the analyses that need the extension run in a stock sqlite3 with it" {
    skip_under_sanitizers 'the shell cannot load an instrumented library'
    for name in cards-needed common-shapes needs-large-step operator-use; do
        same "$(sqlite3 -header -separator $'\t' -cmd ".load $BUILD/extension/.libs/hand24" -cmd '.parameter set :size 4' \
            <"$SOURCE/db/queries/$name.sql")" "$(hand24 sql --named $name --size 4 --format tsv)"
    done
}

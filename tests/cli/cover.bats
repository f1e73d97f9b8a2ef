# SQL never answers "none" for "not stored".
load common

sql() {
    hand24 sql --format csv "$@" | tail -n +2 | paste -sd '|' -
}

FOUR="rules = 'classic' and size = 4"

@test "a constant gets its true rows, however the query spells it" {
    for condition in 'target = 36' '36 = target' "target == '36'" 'target is 36.0' '+target = 36' 'target + 0 = 36' \
        'target = 6 * 6' 'target in (36)' 'target between 36 and 36' 'target > 35 and target < 37' 'h.target = 36' \
        '"h"."TARGET" /* = 7 */ = coalesce(null, 36)' '(target = 36 and c1 > 0)' \
        '6 * 6 = target' 'abs(-36) = +h.target' 'target is not distinct from round(36.2)' '(target, size) = (36, 4)' \
        '(size, target) in (values (4, 36))' 'target = 36 and target < 99 and size > 2'; do
        same "$condition $(sql "select count(*) from hands h where $FOUR and solvable and $condition")" "$condition 1270"
    done
    same "$(sql "select 0 union all select count(*) from hands where $FOUR and target = 36 and solvable")" '0|1270'
    same "$(sql "select example from hands where (rules, hand, target) in (('classic', '3 3 8 8', 24), ('whole', '2 5', 10))")" '8/(3-8/3)|2*5'
    same "$(sql "select count(distinct hand) from solutions where $FOUR and target = 36")" 1270
    same "$(sql "select solvable_count from summary where $FOUR and target in (24, 36)")" '1362|1270'
    same "$(sql "select sum(solvable) from hands where rules = 'chain' and size = 4")" 1500
    same "$(sql "select expr from solutions where hand = hand24_key('8 3') and rules = 'whole'")" '3*8'
    same "$(sql "select count(*) from hands where rules = 'countdown'")" 13243
    same "$(sql "select count(*) from reach where rules = 'countdown' and hand = '25 100' and target = 4")" 1
    same "$(sql "select count(*) from hands a join hands b using (hand) where a.rules = 'classic' and a.size = 4 and a.target = 36
        and b.rules = 'classic' and b.target = 24 and a.solvable")" 1270
}

@test "the targets of a hand go past 1000 where the query asks" {
    same "$(sql "select count(*) from hand24_reach('classic', 4) where target = 1200")" 59
    same "$(sql "select count(*) from reach where $FOUR and +target = 1200")" 59
    same "$(sql "select solvable_count from targets where $FOUR and target = 1200")" 59
    same "$(sql "select target from hand24_targets('75 100') where target <= 7500")" '25|175|7500'
    same "$(sql "select target from hand24_targets('75 100')")" '25|175'
    same "$(sql --named all-targets --rules classic --range 1200-1200 | tr '|' '\n' | wc -l)" 59
    fails_with 2 'such as target <= 1001' hand24 sql "select * from hand24_targets('75 100') where target > 1000"
    fails_with 2 'use hand24_count' hand24 sql "select * from hand24_targets('500 500') where target = 250000"
}

@test "a constant that cannot be covered is an error, which names the way to its rows" {
    while IFS='|' read -r message query; do
        fails_with 2 "$message" hand24 sql "select count(*) from $query" || same "$query" refused
    done <<'END'
hand24_key('8 3 8 3')|hands where hand = '8 3 8 3'
hand24_key('K Q')|hand24_hands('flat', 24, 2) where hand in ('1 2', 'K Q')
is not a card|solutions where hand = 'x y'
--deck 1-20|hands where hand = '1 2 3 20'
--deck 1-100|reach where rules = 'classic' and hand = '3 6 25 50 75 100'
spelt 'countdown'|reach where rules = 'whole:some'
is no rule|summary where rules = 'clasic'
no target below 1|hands where target = 0
no size above 6|targets where size = 7
--size LIST|hands where size > 6
--target LIST|hands where target < 30
--target 24,36|hands a join hands b using (hand) where a.target = 36
--target 24,36|(select * from hands limit 99999) where target = 36
--size 4,5,6,3|hands where hand in (select hand from hands where size = 3)
--target 24,36|(values (36)) v join hands on target = v.column1
--target 24,36|hands where target = (select 36)
--rules flat,classic,whole,chain|json_each('["x"]'), summary where rules in (select 'chain')
target <= 1200|(values (1100), (1200), (1150)) v join reach on target = v.column1
target <= 1200|reach where size = 4 and hand in (select hand from reach where target = 1200)
--target 24,36|hands where target = 36 or solution_count > 9
--target 24,36|summary group by target = 36
--target 24,36|summary where case target when 36 then 1 end
--target 24,36|(with h as (select * from hands), i as (select * from h) select * from i where target = 36)
--target LIST|hands where target < 30 or target > 20
--size 4,5,6,3|(select * from solutions) s cross join hands h using (hand) where h.size = 3
--target 24,36|hands h left join (select 1) on h.target = 36
--target 24,36|hands h where not exists (select 1 where h.target = 36)
hand24_key|hands where (hand) = '8 3 8 3' or c1 = 99
--target 24,10|json_each('[10, 24]') join summary on target = value
--target 24,2|summary where target = (select target from targets where size = 4 and rules = 'classic' order by deal_probability desc)
hand24_key('8 3 8 3')|json_each('["8 3 8 3"]') left join hands on hand = value
END
}

@test "what only looks like such a constant is none" {
    same "$(sql "select count(*) from summary where size < 6 and target > 0 and 2 * size = 8 and target <> 36 and rules not in ('chain')")" 3
    same "$(sql "select count(*) from summary -- where target = 36
        where 'target = 36' <> '' and size in (select size from (select 4 as size, 36 as target) where target = 36)")" 3
    same "$(sql "select count(*) from targets where $FOUR and target = 36 and 9 = (select count(*) from summary)")" 1
    same "$(sql "select count(*) from targets t join summary s using (rules, size) where t.target = 36")" 9
    same "$(sql "select count(*) from hands where not hand = '3 8'")" 79716
    same "$(sql "with h as (select * from summary), t (size) as (values (30)) select (select count(*) from h) from t where size = 30")" 9
    for join in 'a cross join targets b' 'b cross join targets a'; do
        same "$(sql "select count(*) from targets $join using (size, target) where a.rules = 'classic' and b.rules = 'countdown'")" 1000
    done
    for join in 'summary s cross join targets t' 'targets t cross join summary s'; do
        same "$(sql "select count(*) from $join using (rules, size, target) where s.hand_count > 1")" 9
    done
}

# Ways to match hands.KEY with the column x of a table v. In most, no plan hands x to the table.
matches() {
    sed "s/KEY/$1/g" <<'END'
v cross join hands h on h.KEY = x
hands h cross join v on KEY = x
hands cross join v where v.x = KEY
hands left join v on KEY = x where x is not null
hands cross join (select x as KEY from v) using (KEY)
hands natural left join (select x as KEY, x from v) where x is not null
(select * from hands limit 99999) h join v on h.KEY = x
(with h as materialized (select * from hands) select * from h join v on KEY = x)
hands h where exists (select 1 from v where x = h.KEY)
hands where exists (select 1 from v where x = KEY)
hands where +KEY in (select x from v)
hands where +KEY in v
hands h where KEY in (select x from v where h.c1 > 0)
hands where KEY = (select x from v) or c1 > 99
hands where (c1 > 0, KEY) in (select 1, x from v) or c1 > 99
hands cross join v on KEY in (x, null)
hands cross join v on KEY = coalesce(x, null)
hands cross join (select x, 1 as kept from v union select '1 2 3 20', 0 union select 7, 0) on KEY = x where kept
END
}

@test "values of another table are checked, whichever table is read first" {
    hand24-gen -o game.db --size 4 --rules classic
    while IFS='|' read -r key covered rows lacking message; do
        while read -r query; do
            same "$query $(sql --db game.db "with v (x) as (values ($covered)) select count(*) from $query")" "$query $rows"
            fails_with 2 "$message" hand24 sql --db game.db "with v (x) as (values ($lacking)) select count(*) from $query" || same "$query" refused
        done < <(matches "$key")
        for query in "v where x in (select $key from hands)" "v where (1, x) not in (select 2, h.$key from hands h)" \
            "(select x from v except select $key from hands)" "(select $key from hands intersect select x from v)"; do
            fails_with 2 "$message" hand24 sql --db game.db "with v (x) as (values ($lacking)) select count(*) from $query" || same "$query" refused
        done
    done <<'END'
target|24|1820|6 * 6|--target 24,36
size|4|1820|5|--size 4,5
rules|'classic'|1820|'whole'|--rules classic,whole
hand|'3 3 8 8'|1|'8 3 8 3'|hand24_key
END
}

@test "a condition that computes with a column, or joins two tables, hides no constant" {
    while IFS='|' read -r message query; do
        fails_with 2 "$message" hand24 sql "select count(*) from $query" || same "$query" refused
    done <<'END'
--target LIST|hands where target + 1 = 37
--target LIST|hands h where solvable and (c1 > 0 and abs(h.target) in (10, 36))
--target LIST|hands where cast(target as text) = '36'
--target LIST|hands where target <> 24
--target LIST|summary, (select 30 as low) where target > low
--target LIST|summary, (select 37 as n) where target + 1 = n
--rules LIST|summary where rules like 'chain%'
--size LIST|summary group by size having size * size = 9
hand24_key|hands where hand || '' = '8 3 8 3'
hand24_key|hands where hand like '8 3 8 3'
hand24_key|hands where hand = '8 3 8 3' collate nocase
--target 24,36|(select target as goal from hands limit 99999) where goal = 36
--target 24,30|(select 24 as low, 30 as high) join summary on target between low and high
target <= 1200|(select 1200 as high) join reach on target <= high
--target 24,36|(select * from reach where target = 36) join hands using (rules, size, hand, target)
--target LIST|targets t cross join summary s on s.target = t.target where t.target > 100
--target 24,36|hand24_hands('classic', 36, 4) join solutions using (rules, target, hand)
--target 24,36|solutions cross join hand24_hands('classic', 36, 4) using (rules, target, hand)
--target 24,36|(select 36 as t), hand24_hands('classic', t, 4) join solutions using (rules, target, hand)
--target 24,36|summary a cross join summary b on a.target = b.target + 12
--target 24,36|targets t cross join (values (36)) v cross join summary s on s.target = v.column1
--target 24,1-3,36|json_each('[1, 2, 24, 36, 3]') join summary on target = value
--target 24,36|(with v (target) as (select max(target) + 12 from summary) select * from hands cross join v using (target))
--target 24,36|hands cross join (select 36 as text) where target = text
--target 24,36|hands cross join (select 36 as end) v where v.end = target
--target 24,36|(select sum(h.target = g.target) from (select 36 as target) g, hands h)
--target 24,36|(with s as (select target from summary), t as (select * from s) select 1 where 36 not in (select * from t))
--target 24,36|(with s (goal) as (select target from summary) select 1 where 36 in (select goal from s))
--size 4,5,6,3|(with ok as (select hand from hands where solvable) select * from (values ('2 3 4')) where column1 not in ok)
--size 4,5,6,3|solutions s cross join hands h using (hand) cross join (select '2 3 4' as x) on h.hand = x
--size 6,4|(values ('1 2 3 4')) join reach on hand = column1 where rules = 'countdown'
--size 6,4|(values (4)) left join targets on size = column1 and rules = 'countdown'
--deck 1-100|json_each('["3 6 25 50 75 100"]') join reach on hand = value where rules = 'classic' and size = 6
--target 24,1-3|hand24_targets('1 2') t join summary using (target)
--target 24,1-3|reach r left join summary s on s.target = r.target where r.hand = '1 2' and r.rules = 'classic'
--target LIST|summary where target is not 24
cannot tell|hands cross join (values ('{', 0), ('24', 1)) where column2 + c1 > c1 and target = json_extract(column1, '$')
cannot tell|hands cross join (values (6)) a cross join (values (6)) b on target = a.column1 * b.column1
END
}

@test "random joins give the true rows or an error" {
    hand24-gen -o narrow.db --size 2 --rules classic --target 4 --reach none
    hand24-gen -o wide.db --size 2,3 --rules classic,whole --target 4,6,9 --reach none
    same "$(python3 "$SOURCE/tests/cli/false_zeros.py" narrow.db wide.db)" 'some answered'
}

@test "a hand that is to be left out must be written as its key" {
    for condition in "hand not in ('8 3 8 3')" "hand <> '8 3 8 3'" "'8 3 8 3' != hand" "hand is not '8 3 8 3'" \
        "hand not in (select value from json_each('[\"8 3 8 3\"]'))" "(size, hand) not in (values (4, '8 3 8 3'))"; do
        fails_with 2 hand24_key hand24 export hands --size 4 --where "$condition" || same "$condition" refused
        same "$(sql "select count(*) from hands where $FOUR and ${condition//8 3 8 3/3 8}")" 1820
    done
    played="with played (cards) as (values ('8 3 8 3'))"
    fails_with 2 hand24_key hand24 sql "$played select hand from hands left join played on cards = hand where cards is null"
    fails_with 2 hand24_key hand24 sql "$played select hand from hands except select cards from played"
}

@test "a join passes constants on" {
    for join in 'hands h join solutions s using (rules, target, hand)' 'solutions s cross join hands h using (rules, target, hand)' \
        'hands h join solutions s on s.rules = h.rules and h.target = s.target and s.hand = h.hand' \
        'reach h join hands g using (rules, target, hand) left join solutions s using (rules, target, hand)'; do
        same "$join $(sql "select count(distinct s.hand) from $join where h.rules = 'classic' and h.size = 4 and h.target = 36")" "$join 1270"
    done
    same "$(sql "select count(*) from summary a left join summary b on a.size = b.size and b.size = 4 where a.rules = 'flat'")" 5
}

@test "a column may be compared with what is no request for rows" {
    same "$(sql "select count(*) from hands where $FOUR and target = c1 * c2 * c3 * c4")" 6
    same "$(sql "with shoes (size) as (values (3), (7)) select count(*) from summary
        where exists (select 1 from shoes where size = 3 or size % 2 = 9 or size in (select 7))")" 9
    same "$(sql "with v (n) as (values (24), (36)) select count(*) from summary cross join v on target = n where n = (select min(n) from v)")" 9
    same "$(sql "select count(*) from reach a join reach b on b.hand = a.hand and b.rules = a.rules and b.target = a.target + 1
        where a.rules = 'classic' and a.hand = '10 10 10' and a.target <= 1000 and b.target <= 1000")" 2
    same "$(hand24 export hands --size 4 --where 'size <> 4 or c1 = 1' | tail -n +2 | wc -l)" 455
    same "$(sql "with recursive n (x) as (select 24 union all select x from n)
        select x from n where exists (select 1 from summary where +target = x) limit 1" --target 24)" 24
    same "$(sql "select count(*) from hands h, hand24_targets(h.hand) t where $FOUR and t.target = h.target")" 1362
    same "$(sql "select count(*) from hands join hand24_reach('classic', 4) using (rules, size, hand, target)")" 1362
    same "$(sql "select count(*) from summary where target % 12 = 0 and size * 2 > 9 and rules like '%a%'")" 4
    is_empty "$(sql 'select count(*) from summary group by size having count(distinct target) = 2')"
    same "$(sql "select n = target from summary, (select 23 as n) where $FOUR")" 0
    same "$(sql "select count(*) from summary, (select 99 as n) where n > target")" 9
    same "$(sql "select count(*) from summary, (select 99 as n where 0) where n < target")" 0
    same "$(sql "select count(*) from (select 7 as n) left join summary s on hand_count = n where s.target + 0 is null or s.size isnull")" 1
    same "$(sql "select count(*) from json_each('[\"3 8\", \"3 3 8 8\"]') j join hands on hand = j.value where $FOUR")" 1
}

@test "the options say what the tables and the analyses cover" {
    same "$(sql 'select count(*), sum(solvable) from hands' --rules classic --size 4 --target 24,36)" 3640,2632
    same "$(sql 'select rules, size, hand_count from summary where target < 30' --rules flat,chain --size 2-3 --target 7 --deck 0-9)" \
        'flat,2,55|flat,3,220|chain,2,55|chain,3,220'
    same "$(sql 'select count(*) from summary where size > 2' --size 2,4)" 3
    hand24-gen -o 36.db --size 4 --target 36 --reach none
    for name in unsolvable hardest needs-fractions one-solution rules-disagree by-card operator-use common-shapes needs-large-step; do
        same "$(sql --named $name --target 36)" "$(sql --named $name --target 36 --db 36.db)"
        same "$(sql --named $name --db 36.db)" "$(sql --named $name)"
    done
    same "$(sql --named unsolvable --target 36 | tr '|' '\n' | wc -l)" 550
    same "$(sql --named by-card --deck 20-22 --size 2 --target 42)" 'classic,20,3,1,0.4|classic,21,3,1,0.2|classic,22,3,1,0.4'
    same "$(sql 'select count(*) from hands join solutions using (rules, size, target, hand)' --rules classic --size 4)" 3017
    same "$(sql 'select count(*) from hands join reach using (rules, size, target, hand)' --rules classic --size 4 --target 1200)" 59
    fails_with 2 '--target 10,9,11' hand24 sql "select * from json_each('[9, 10, 11]') join summary on target = value" --target 10
    same "$(sql "select count(*) from json_each('[9, 10, 11]') join summary on target = value where target = 10")" 9
    fails_with 2 'takes one value' hand24 sql --named hardest --size 4,5
    fails_with 2 '--target has no effect' hand24 sql 'select * from reach' --target 36
    fails_with 2 'limit of 10^8' hand24 sql 'select * from hands' --deck 1-100
}

@test "with no database, or a lesser one, the rows are the same" {
    hand24-gen -o counts.db --size 4 --counts-only --reach none
    for query in 'select * from '{summary,targets,solutions,hands}' where size = 4 order by 1, 2, 3, 4, 5' \
        'select rules, count(*), sum(target) from reach where size = 4 group by 1'; do
        expected=$(sqlite3 -header -separator $'\t' "$HAND24_DB" "$query" | digest)
        same "$(without_database hand24 sql --format tsv --size 4 --rules flat,classic,whole "$query" | digest)" "$expected"
        same "$(hand24 sql --format tsv --db counts.db --rules flat,classic,whole --size 4 -j 1 "$query" | digest)" "$expected"
    done
    same "$(without_database sql "select hand24_count('3 3 8 8')")" 1
    same "$(without_database sql 'select count(*) from hands')" 79716
}

@test "--where takes any target, and its subqueries see the same hands" {
    keys() { hand24 export hands --size 4 --format tsv "$@" | tail -n +2 | cut -f 4; }
    same "$(keys --target 36 --where 'solution_count = 1')" \
        "$(hand24 export hands --size 4 --target 36 --format tsv | awk -F '\t' '$12 == 1 { print $4 }')"
    same "$(without_database keys --where "c1 = '3'" | wc -l)" 286
    same "$(keys --where 'solvable and hand not in (select hand from solutions where not fractions)' | wc -l)" 16
    same "$(keys --where "solvable and hand in (select hand from hands where rules = 'whole' and not solvable)" | wc -l)" 16
    same "$(keys --target 24,36 --where 'target = 36 and solvable' | wc -l)" 1270
    same "$(keys --where 'c1 = 1 or hand in (select hand from solutions where target = 36)' | wc -l)" 1431
    fails_with 2 'constants on target' hand24 export hands --size 4 --where "hand in (select hand from json_each('[36]') join hands on target = value)"
    fails_with 2 'give --target 36' hand24 export hands --where 'target = 36'
    fails_with 2 'give --size 5' hand24 deal --where 'size = 5'
    fails_with 2 hand24_key hand24 deal --where "hand = '8 3 8 3'"
}

@test "a draw tests its condition only on as many hands as it needs, and draws the same" {
    # abs() of the least integer is an error. This seed does not come to the hand 60 60 60 60.
    trap_at_end='abs(-9223372036854775807 - (c1 = 60))'
    fails_with 2 overflow hand24 export hands --size 4 --deck 1-60 --where "$trap_at_end < 0"
    same "$(hand24 deal --deck 1-60 --seed 1 --where "$trap_at_end and c1 = 1")" \
        "$(hand24 deal --deck 1-60 --seed 1 -n 200 | grep -m 1 '^1 ')"
    same "$(hand24 export hands --size 4 --deck 1-60 --seed 1 --sample 40 --where 'c2 = 1 and c3 < 3' | tail -n +2 | wc -l)" 40
}

@test "a view that the user has added goes by the same cover" {
    hand24-gen -o game.db --size 4 --rules classic
    sqlite3 game.db 'create view easy as select * from hands where solvable; create view "a b" as select * from easy where target = 36' \
        'create view hidden (n) as select sum(solvable) from hands where +target = 36' \
        'create view known as select hand from hands' 'create view either as select * from hands where target = 36 or c1 = 1'
    fails_with 2 '--size 4,3' hand24 sql --db game.db "select '2 3 4' in known"
    same "$(sql --db game.db 'select n from HIDDEN; -- the last line')" 1270
    fails_with 2 '--target 24,36' hand24 sql --db game.db "select count(*) from 'either'"
    fails_with 2 '--target 24,36' hand24 sql --db game.db 'select count(*) from easy cross join (select 36 as t) on target = t'
    same "$(sql --db game.db 'select count(*) from easy' --target 36)" 1270
    same "$(sql --db game.db 'select count(*) from "a b"' --target 36)" 1270
    fails_with 2 '--target 24,36' hand24 sql --db game.db 'select count(*) from easy where +target = 36'
    fails_with 2 '--target 24,36' hand24 sql --db game.db 'select count(*) from "a b"'
}

@test "a changed row is never shown" {
    hand24-gen -o game.db --size 4 --rules classic
    sqlite3 game.db "create table notes as select '3 3 8 8' as hand; update heads set example = '8/(3-8/2)' where hand = '3 3 8 8'"
    same "$(sql --db game.db 'select example from notes join hands using (hand)' 2>err)" '8/(3-8/3)'
    contains "$(cat err)" 'game.db is damaged'
    is_empty "$(hand24 export hands --db game.db --size 4 --where "example = '8/(3-8/2)'" | tail -n +2)"
    fails_with 2 private hand24 sql --db game.db 'select example from main.hands'
    fails_with 2 private hand24 sql --db game.db 'select hand from heads'
    same "$(sql --db game.db 'with shapes as (values (1)) select count(*) from shapes')" 1
    run sqlite3 game.db 'begin exclusive' '.shell hand24 sql --db game.db --format csv "select count(*) from hands"' \
        '.shell hand24 sql --db game.db "select * from notes"'
    contains "$output" $'count(*)\n1820'
    contains "$output" 'database is locked'
}

@test "with bits flipped in a hundred files, no query gives a false row" {
    hand24-gen -o good.db --size 3 --rules flat,classic --target 6,24
    same "$(python3 "$SOURCE/tests/cli/flipped_bits.py" good.db)" '100 files'
}

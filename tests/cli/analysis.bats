# sql and stats.
load common

named() {
    hand24 sql --format tsv --named "$@"
}

@test "sql writes a table, CSV, TSV and JSON Lines" {
    sql="select 12 as n, 0.5 as \"a\"\"b\", null as nothing_, '=1+1,\"x\"' as t"
    same "$(hand24 sql "$sql")" ' n  a"b  nothing_  t
--  ---  --------  --------
12  0.5            =1+1,"x"'
    same "$(hand24 sql "$sql" --format csv)" $'n,"a""b",nothing_,t\n12,0.5,,"\'=1+1,""x"""'
    same "$(hand24 sql "$sql" --format tsv)" $'n\ta"b\tnothing_\tt\n12\t0.5\t\t\'=1+1,"x"'
    same "$(hand24 sql "$sql" --format jsonl)" '{"n":12,"a\"b":0.5,"nothing_":null,"t":"=1+1,\"x\""}'
    same "$(hand24 sql "select x'ff0a' as b, 1e999 as i" --format jsonl)" '{"b":"?\n","i":"Inf"}'
    same "$(hand24 sql 'select hand from hands limit 2500' | wc -l)" 2502
}

@test "sql can read in any way, and do nothing else" {
    hand24-gen -o game.db --size 2
    cp game.db before.db
    for sql in 'delete from sets' 'create temp table t (x)' "attach 'new.db' as other" "vacuum into 'new.db'" \
        'pragma user_version = 9' 'pragma journal_mode = wal' "select load_extension('x')" \
        'update sets set size = 1 returning id' 'select 1; delete from sets' 'commit'; do
        fails_with 2 hand24: hand24 sql --db game.db "$sql"
    done
    cmp game.db before.db
    [ ! -e new.db ]
    same "$(hand24 sql --format tsv "select sum(value) from json_each('[1, 2]'); -- fine" | column 1)" 3
    contains "$(hand24 sql 'pragma table_info(summary)')" deal_probability
}

@test "sql names the cause of a failure" {
    fails_with 2 'no such table: nowhere' hand24 sql 'select * from nowhere'
    fails_with 2 'the argument --' hand24 sql "$(cat "$SOURCE/db/queries/hardest.sql")"
    fails_with 2 --list hand24 sql --named nothing
    fails_with 2 'no parameter :rules' hand24 sql 'select 1' --rules whole
}

@test "a misspelt name or an unset parameter is refused, not taken for text or NULL" {
    fails_with 2 solution_cont hand24 export hands --size 4 --where '"solution_cont" > 5'
    fails_with 2 hnad hand24 sql 'select "hnad" from hands'
    fails_with 2 'parameter :n' hand24 export hands --size 4 --where 'solution_count > :n'
    fails_with 2 'parameter ?' hand24 sql 'select ?'
    fails_with 2 'parameter :size' hand24 sql 'select :size'
    fails_with 2 'text goes in single quotes' hand24 sql 'select size from hands where hand = "1 2 3 4"'
    same "$(hand24 sql --format csv "select \"size\" from hands where rules = 'flat' and hand = '1 2 3 4'")" $'size\n4'
}

@test "a lone empty cell is not a blank line" {
    same "$(hand24 sql --format csv "select null as x union all select '' union all select 1")" $'x\n""\n""\n1'
}

@test "the named analyses give the reference figures" {
    contains "$(named deal-chance)" $'classic\t24\t4\t1362\t1820\t0.8046'
    same "$(named needs-fractions | tail -n +2 | wc -l)" 16
    same "$(named needs-fractions --size 5 | tail -n +2 | wc -l)" 4
    same "$(named unsolvable | tail -n +2 | wc -l)" 458
    same "$(named unsolvable --rules flat | tail -n +2 | wc -l)" 631
    contains "$(named one-solution)" '3 3 8 8'
    contains "$(named hardest)" '3 3 8 8'
    contains "$(named rules-disagree)" $'1 1 1 8\t\t(1+1+1)*8\t(1+1+1)*8'
    same "$(named by-card | column 3 | tr '|' '\n' | uniq -c | tr -s ' ')" ' 13 455'
    same "$(named best-target | head -n 4 | column 2)" '2|3|4'
    same "$(named most-targets --rules whole | head -n 2 | column 2,3)" "$(sqlite3 -separator $'\t' "$HAND24_DB" \
        "select hand, count(*) from reach where rules = 'whole' and size = 4 group by 1 order by 2 desc, 1 limit 1")"
    hand24-gen -o targets.db --size 4 --target 24,1200 --counts-only --reach none
    same "$(named best-target --db targets.db | grep -v $'\t1200\t59\t')" "$(named best-target)"
    same "$(named best-target --db targets.db | wc -l)" 1002
}

@test "the list of analyses comes in the format that is asked for" {
    hand24 sql --list -o list.jsonl
    contains "$(cat list.jsonl)" '{"name":"all-targets","description":"The hands that make every target of a range"}'
}

@test "each analysis gives the same rows in a stock sqlite3" {
    same "$(hand24 sql --list | cut -d ' ' -f 1)" "$(cd "$SOURCE/db/queries" && printf '%s\n' *.sql | sed 's/.sql//' | LC_ALL=C sort)"
    for file in "$SOURCE"/db/queries/*.sql; do
        ! grep -q extension "$file" || continue # plans.bats has those
        same "$(named "$(basename "$file" .sql)")" "$(sqlite3 -header -separator $'\t' "$HAND24_DB" <"$file")"
    done
}

@test "stats gives the reference figures, with a database or without" {
    run -0 hand24 stats --rules classic --size 4
    contains "$output" '74.84%  1,362 of 1,820'
    contains "$output" '80.46%  217,817 of 270,725'
    contains "$output" '0     458  █'
    same "$(without_database hand24 stats --rules classic --size 4)" "$output"
    contains "$(hand24 stats --rules classic --size 6)" '99.99%  20,358,492 of 20,358,520'
    contains "$(hand24 stats --size 2 --target 1000)" '0.00%  0 of 91'
}

@test "stats writes JSON, and takes --max-card" {
    hand24 stats --rules classic --size 4,5 --max-card 10 --format json | python3 -c '
import json, sys
four, five = json.load(sys.stdin)["sizes"]
assert (four["hand_count"], four["solvable_count"], four["deal_count"], five["size"]) == (715, 566, 91390, 5)
assert sum(row["hand_count"] for row in four["histogram"]) == 715 and len(four["hardest"]) == 5'
    contains "$(hand24 stats --size 5 --max-card 1 --format html)" '0 of 0'
}

@test "the stats page stands alone, and has only charts that say something" {
    hand24 stats --rules classic --format html -o stats.html
    same "$(grep -c 'by target' stats.html) $(grep -c 'each rule' stats.html) $(grep -c 'hold a card' stats.html)" '3 3 1'
    contains "$(cat stats.html)" 3,001,963
    contains "$(cat stats.html)" '<td>flat</td><td class="number">72.73%'
    run -1 grep -E 'src=|href=|<script|url\(' stats.html
}

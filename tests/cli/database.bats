# The default database, against the reference figures and through a stock sqlite3.
load common

query() {
    sqlite3 -readonly -cmd 'PRAGMA trusted_schema = OFF' "$HAND24_DB" "$1"
}

@test "the totals are the reference figures" {
    expected='classic|4|1820|1362|3017|217817
classic|5|6188|6104|88503|2593120
classic|6|18564|18554|3001963|20358492
flat|4|1820|1189|15251|196909
flat|5|6188|5772|764724|2538280
flat|6|18564|18346|38330451|20337804
whole|4|1820|1346|2914|216181
whole|5|6188|6100|76669|2592784
whole|6|18564|18553|2196866|20358476'
    same "$(query 'select rules, size, count(*), sum(solvable), sum(solution_count), sum(deals * solvable)
                   from hands where target = 24 group by 1, 2')" "$expected"
    same "$(query 'select rules, size, hand_count, solvable_count, solution_count, cast(round(deal_probability *
                   case size when 4 then 270725 when 5 then 2598960 else 20358520 end) as int)
                   from summary order by 1, 2')" "$expected"
}

DIGESTS=([4]=164096995e93440d9b32d9bd2356f0e488182f4479322a855f67919e91cf687c
    [5]=612bfe18d9460d8ab64eb46110b5d0100d461038a751631127ee3282c281f3c2
    [6]=1c8c7a2b8505a02174ccb612cee103a218429696411b39c81b8fe590af200531)

exported_digest() {
    hand24 export solutions --rules flat --size "$1" | tail -n +2 | cut -d , -f 6 | digest
}

@test "the flat solutions have the reference digests" {
    for size in 4 5 6; do
        same "$(exported_digest $size)" "${DIGESTS[size]}"
    done
}

@test "so do those of the view, the live solver and the portable kernel" {
    for size in 4 5; do
        same "$(query "select expr from solutions where rules = 'flat' and size = $size" | digest)" "${DIGESTS[size]}"
        same "$(without_database exported_digest $size)" "${DIGESTS[size]}"
        same "$(HAND24_KERNEL=portable without_database exported_digest $size)" "${DIGESTS[size]}"
    done
}

@test "the views have the public columns" {
    columns() { query "select group_concat(name, ' ') from pragma_table_info('$1')"; }
    same "$(columns hands)" 'rules target size hand c1 c2 c3 c4 c5 c6 solvable solution_count deals example difficulty'
    same "$(columns solutions)" 'rules target size hand seq expr'
    same "$(columns reach)" 'rules size hand target'
    same "$(columns targets)" 'rules size target hand_count solvable_count deal_probability'
    same "$(columns summary)" 'rules target size hand_count solvable_count solution_count deal_probability'
    same "$(query "select * from hands where rules = 'flat' and hand in ('2 6 10 13', '1 1 1 1 1') order by size")" \
        $'flat|24|4|2 6 10 13|2|6|10|13|||1|6|256|6+10/2+13|9.0\nflat|24|5|1 1 1 1 1|1|1|1|1|1||0|0|0||'
}

@test "the view lists what the tool lists, in order and without a scan" {
    for rules in flat classic whole; do
        sql="select seq, expr from solutions where rules = '$rules' and target = 24 and hand = '2 3 4 6 8 12' order by seq"
        same "$(query "$sql")" "$(hand24 2 3 4 6 8 12 --rules $rules --source live | sed '$d' | awk '{print NR "|" $0}')"
        plan=$(query "explain query plan $sql")
        contains "$plan" 'hand=?'
        [[ $plan != *SCAN* ]]
    done
}

@test "it is an ordinary file of format 2, within its size" {
    same "$(query 'pragma application_id; pragma user_version; pragma journal_mode')" $'1212428852\n2\ndelete'
    [ "$(wc -c <"$HAND24_DB")" -le 170000000 ]
}

@test "every stored hand equals a fresh solution" {
    run -0 hand24 verify --deep
    contains "$output" '79716 hands and 44480358 solutions'
}

@test "a reader holds up no writer, waits for none, and follows one that moves its pages" {
    hand24-gen -o 'a ?%20#.db' --size 4 --rules classic,flat
    coproc hand24 --batch - --db 'a ?%20#.db' --input-format lines --format jsonl --source database 2>warnings
    asked() { echo "$1" >&"${COPROC[1]}" && read -r -t 60 row <&"${COPROC[0]}" && contains "$row" "$2"; }
    asked '3 3 8 8' '8/(3-8/3)'
    sqlite3 './a ?%20#.db' "create table notes (x); delete from heads where id >> 24 = 1; vacuum"
    asked '1 5 5 5' '(5-1/5)*5'
    asked '10 12 12 13' '"solvable":true'
    is_empty "$(cat warnings)"
    run sqlite3 './a ?%20#.db' 'begin exclusive; insert into notes values (1)' '.shell hand24 3 3 8 8 --source database --db a*.db'
    same "$output" $'8/(3-8/3)\n1'
}

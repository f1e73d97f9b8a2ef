# hand24 targets, and the views of format 2.
load common

query() {
    sqlite3 -readonly -cmd 'PRAGMA trusted_schema = OFF' "$HAND24_DB" "$1"
}

@test "Project Euler 93: 1 2 5 8 makes 1 to 51, and not 52" {
    for source in database live; do
        same "$(hand24 targets 1 2 5 8 --range 1-52 --source $source)" $'1-51\n51'
        same "$(hand24 targets 1 2 5 8 --range 50-52 --missing --source $source)" $'52\n1'
    done
}

@test "prints ranges, rows and JSON" {
    same "$(hand24 targets 2 3)" $'1,5-6\n3'
    same "$(hand24 targets 2 3 --range 7-100000)" $'\n0'
    same "$(hand24 targets 2 3 --format json)" '{"rules":"classic","hand":[2,3],"reachable_count":3,"first_missing":2,"reachable":"1,5-6","error":null}'
    printf 'id,hand\nA,1 2\nB,1 2 3 4 5 6 7\nC,x\nD,2 2\n' >in
    same "$(exits 2 hand24 targets --batch in --range 1-3 --keep id --missing | column 1,4-6,8 | tr '\t' /)" 'A/3//1-3/|B////|C////|D/1/2/1/2-3'
    fails_with 2 '2 to 6 cards, not 7' hand24 targets 1 2 3 4 5 6 7
    fails_with 2 'from 1 to 100000' hand24 targets 1 2 --range 0-5
    fails_with 3 'does not hold' hand24 targets 1 2 3 4 --range 1-1001 --source database
}

@test "the published Countdown figures hold live, for any number of jobs" {
    query "select hand from reach_hands join reach_sets on id = set_id where rules = 'countdown'" >tiles
    hand24 targets --batch tiles --rules countdown --range 101-999 --source live --jobs 3 >rows
    same "$(awk -F '\t' 'NR > 1 { sets++; made += $3; all += $3 == 899; if ($3 == 0) none = none $2 } END { print sets, made, all, none }' rows)" \
        '13243 10858746 1226 1 1 2 2 3 3'
    hand24 targets --batch - --rules countdown --range 101-999 --source database --jobs 1 <tiles | cmp - rows
    same "$(hand24 sql --named hardest-targets --rules countdown --format tsv | head -n 2 | column 2,3)" $'947\t9017'
}

@test "a program can hold the process open and ask hand by hand" {
    coproc FINDER { hand24 targets --batch - --format jsonl; }
    input=${FINDER[1]}
    for card in 2 3; do
        echo "1 $card" >&"$input"
        read -r -t 30 reply <&"${FINDER[0]}"
        contains "$reply" "\"$((card - 1))-$((card + 1))\""
    done
    exec {input}>&-
    wait
}

@test "the views have the reference counts, and agree with each other" {
    same "$(query 'select solvable_count from targets order by rules, size, target' | digest)" cdf4ef0eb5f2f9943301d1fc2b707f6c9ac7a06d37f359a34bef49964421b46a
    same "$(query 'select count(*) from targets join summary s using (rules, size, target, hand_count, solvable_count, deal_probability)')" 9
    same "$(query "select target, count(*) from reach where rules = 'whole' and size = 4 group by 1")" \
        "$(query "select target, solvable_count from targets where rules = 'whole' and size = 4 and solvable_count")"
    same "$(query "select * from reach where hand = '1 1 1 1' and rules = 'classic' and target > 3")" 'classic|4|1 1 1 1|4'
    same "$(query "select deal_probability * 134596 from targets where rules = 'countdown' and target = 1")" 134596.0
    [[ $(query "explain query plan select * from reach where hand = '1 2 3 4'") != *'SCAN h'* ]]
}

@test "--reach chooses the rules" {
    stored() { hand24-gen -o t.db --size 2 "$@" && sqlite3 t.db "select ifnull(group_concat(rules || size), 'none') from targets where target = 1"; }
    same "$(stored)" flat2,classic2,whole2,countdown6
    same "$(stored --rules whole)" whole2
    same "$(stored --reach chain:no-div,flat,flat --rules whole)" flat2,chain:no-div2
    hand24 verify --deep --db t.db
    same "$(stored --reach none)" none
    fails_with 2 'no rule' stored --reach all
}

@test "damaged targets are set aside, and fail verify" {
    hand24-gen -o good.db --size 3 --rules classic
    for change in 'update reach_totals set solvable_count = 0 where target = 9' 'drop view reach' \
        "insert into reach_hands values (1, 'x', x'7f', 0, 0)" "update reach_sets set rules = 'whole'" \
        "delete from reach_hands where hand = '1 2 3'" "update reach_hands set target_count = 0" \
        "update reach_hands set bits = zeroblob(143) where hand = '1 2 3'"; do
        cp good.db game.db
        sqlite3 game.db "$change"
        fails_with 1 damaged hand24 verify --db game.db
        same "$(hand24 targets 1 2 3 --db game.db 2>err)" $'1-9\n9'
    done
    contains "$(cat err)" 'targets of 1 2 3 fail their checks'
}

@test "many targets are written about once" {
    [ -r /proc/self/io ] || skip 'needs /proc'
    written=$(sh -c 'hand24-gen -o t.db --size 4 --rules flat --target 1-150 --counts-only; sed -n "s/wchar: //p" /proc/$$/io')
    [ "$written" -le $((3 * $(wc -c <t.db))) ]
}

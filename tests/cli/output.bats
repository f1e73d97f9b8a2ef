# Where output goes, and that text from users stays text on the way.
load common

COUNT=(2 6 10 K --rules flat --count)

@test "no output overwrites an input, under any of its names" {
    echo 1 2 3 4 >in
    ln in hard
    ln -s in soft
    for command in '--batch - -o in <in' '--batch /dev/stdin -o in <in' '--batch hard -o soft' \
        '--batch in >>in' '--batch in -o /dev/fd/3 3>>in' '-o in <in' 'export hands --exclude - -o in <in'; do
        fails_with 2 'being read' sh -c "hand24 $command"
    done
    same "$(cat in)" '1 2 3 4'
}

@test "the name of the output chooses its format, unless --format does" {
    echo 3 3 8 8 >in
    while read -r name format command; do
        # shellcheck disable=SC2086 # a list of words
        hand24 $command -o "$name" 2>said && hand24 $command --format "$format" -o named
        cmp "$name" named
        is_empty "$(cat said)"
        rm named
    done <<'END'
a.jsonl jsonl export hands --size 2
a.NDJSON jsonl puzzles -n 3 --seed 1
a.db sqlite export hands --size 2
a.h c export hands --size 2
a.tsv tsv export hands --size 2
a.txt csv export hands --size 2
a.csv csv --batch in
a.json json 3 3 8 8
a.html html deal --seed 1
b.csv csv sql --named hardest
END
    hand24 export hands --size 2 --format jsonl -o rows.json
    cmp rows.json a.jsonl
}

@test "a name that promises another format is refused" {
    for name in out.parquet out.XLSX out.html out.json; do
        fails_with 2 'with --format: csv, tsv, jsonl, sqlite, c' hand24 export hands --size 2 -o $name
    done
    fails_with 2 'compressed' hand24 export hands --size 2 -o out.csv.gz
    fails_with 2 'compressed' hand24 export hands --size 2 --format csv -o out.csv.gz
    fails_with 2 'with --format: csv, tsv, jsonl' hand24 --batch - -o out.json <<<'3 8'
    fails_with 2 'with --format: csv, tsv, jsonl' hand24 puzzles -n 1 -o out.db
    is_empty "$(find . -name "out*")"
}

# spares STATUS COMMAND...: it leaves my.db alone, and replaces it with --force.
spares() {
    cp my.db before
    fails_with "$1" --force "${@:2}" -o my.db && cmp my.db before &&
        "${@:2}" -o my.db --force && ! cmp -s my.db before
}

@test "no command destroys a table that it did not write, unless forced" {
    export=(hand24 export hands --size 2)
    for change in 'create table mine (x)' 'create view mine as select 1' 'alter table hands add note' \
        'drop table hands; create table hands (player, hand)' 'drop table hands; create table hands (hand)' \
        'alter table hands rename to solutions' 'alter table hands add answer TEXT' \
        'drop table hands; create table hands (rules TEXT, hand TEXT)'; do
        "${export[@]}" -o my.db
        "${export[@]}" --with-steps --split 80,10,10 -o my.db
        sqlite3 my.db 'create index by_hand on hands (hand); analyze'
        "${export[@]}" -o my.db
        sqlite3 my.db "$change"
        spares 2 "${export[@]}"
    done
    spares 2 "${export[@]}" --format csv
    spares 2 "${export[@]}"
    spares 2 hand24 sql --named hardest --format csv
    rm my.db
    sqlite3 my.db 'create table hands (x); create table pupils (x)'
    fails_with 2 'lost: hands, pupils; --force replaces the whole file' "${export[@]}" -o my.db
    rm my.db
    for change in 'create table mine (x)' 'create view mine as select 1' 'pragma journal_mode = wal; create table mine (x)'; do
        hand24-gen --size 2 --reach none -o my.db
        sqlite3 my.db "$change"
        spares 3 hand24-gen --size 2 --reach none
    done
    spares 2 "${export[@]}"
}

@test "hand24-gen rebuilds a damaged or an old database without --force" {
    gzip -dc "$SOURCE/tests/format2/three-cards.db.gz" >old.db
    head -c 20000 old.db >short.db
    head -c 200 old.db >stub.db
    for file in old.db short.db stub.db; do
        hand24-gen --size 2 --reach none -o $file
        hand24 verify --db $file
    done
}

@test "a descriptor is written to where it stands" {
    ln -s /dev/stdout link
    for name in /dev/fd/1 /dev/stdout /proc/self/fd/1 link /dev/stderr /dev/fd/5 log; do
        echo old >log
        hand24 "${COUNT[@]}" -o $name >>log 2>&1 5>&1
        same "$(cat log)" $'old\n6'
        { echo old && hand24 "${COUNT[@]}" -o $name && echo new; } >log 2>&1 5>&1
        same "$(cat log)" $'old\n6\nnew'
    done
}

@test "a read-only file is refused" {
    bound_by_permissions true || skip 'cannot give up the rights of root'
    echo old >kept
    chmod a-w kept
    fails_with 3 'Permission denied' bound_by_permissions hand24 1 2 -o kept
    fails_with 3 'Permission denied' bound_by_permissions hand24-gen --size 2 --reach none --force -o kept
    same "$(cat kept)" old
}

@test "a dangling link gets its file, and a loop is refused" {
    mkdir folder
    ln -s new folder/inner
    ln -s folder/inner link
    hand24 "${COUNT[@]}" -o link
    same "$(cat folder/new) $(readlink link)" '6 folder/inner'
    ln -s loop loop
    fails_with 3 'symbolic link' hand24 1 2 -o loop
}

@test "a journal that the old file left is not applied to the new one" {
    for mode in delete wal; do
        for command in 'hand24 export hands --force' 'hand24-gen --force --rules flat'; do
            rm -f e.db*
            python3 -c '
import os, sqlite3, sys
db = sqlite3.connect("e.db")
db.executescript(f"pragma journal_mode = {sys.argv[1]}; pragma cache_size = 1; create table hands (x);"
                 + ("begin;" if sys.argv[1] == "delete" else "") + "insert into hands values (zeroblob(99999));" * 9)
os._exit(0)' $mode
            [ -s e.db-journal ] || [ -s e.db-wal ]
            $command --size 2 -o e.db
            same "$(sqlite3 e.db 'pragma integrity_check; select count(*) from hands')" $'ok\n91'
        done
    done
}

@test "a closed standard stream does not lend its number to a file" {
    exits 2 sh -c 'printf "x y\n1 2\n" >in; hand24 --batch in -o out 2>&-; hand24 --batch - -o out <in 2>&- >&-'
    same "$(cut -f 1 out)" $'rules\nclassic\nclassic'
    fails_with 3 'cannot write standard output' sh -c 'hand24 1 2 >&-'
}

@test "a pipe is no database" {
    mkfifo pipe
    fails_with 3 'is a pipe' timeout 20 hand24 1 2 --db pipe
    fails_with 3 'not a regular file' timeout 20 hand24 export hands --size 2 --format sqlite -o pipe
    fails_with 3 'not a regular file' timeout 20 hand24-gen --size 2 --reach none -o pipe
    HAND24_DB=pipe timeout 20 hand24 1 2
}

@test "the longest names work, and a long path does not crowd out the cause" {
    name=$(printf 'é%.0s' {1..127})
    hand24 "${COUNT[@]}" -o "$name"
    same "$(cat "$name")" 6
    hand24-gen --size 2 --reach none --force -o "$name"
    hand24 verify --db "$name"
    fails_with 3 'No such file' hand24 1 2 -o "missing/$name/$name/$name"
}

@test "options may follow cards, whatever the environment says" {
    same "$(POSIXLY_CORRECT=1 hand24 3 3 8 8 --rules classic --count)" 1
    same "$(hand24 3 3 --rules classic --count -- 8 8)" 1
    fails_with 2 '-o needs a value' hand24 -o
}

@test "nothing that steers a terminal gets through" {
    for code in $'\e' $'\xc2\x9b' $'\xe2\x80\xae' $'\xe2\x81\xa6' $'\x9b' $'\x7f'; do
        cp "$SOURCE/LICENSE" "a${code}b"
        hand24-gen --size 2 --reach none -o "a${code}b.db"
        fails_with 3 'a?b.csv' hand24 --batch "a${code}b.csv"
        fails_with 3 'a?b is not' hand24-gen -o "a${code}b"
        fails_with 2 'a?b' hand24 sql "select [a${code}b]"
        contains "$(hand24 verify --db "a${code}b.db")" 'a?b.db: ok'
        same "$(hand24 sql "select 'a${code}b' as x" | tail -n 1)" 'a?b'
        contains "$(on_terminal "hand24 sql --format csv \"select 'a${code}b' as x\"")" 'a?b'
        [[ $(exits 1 hand24 check 1 2 --answer "1${code}2") != *"$code"* ]]
    done
    same "$(hand24 sql --format jsonl 'select char(27, 155, 8238, 233) as x')" '{"x":"\u001B\u009B\u202Eé"}'
}

@test "a table lines up wide characters and accents" {
    same "$(hand24 sql "select '题目' as a, 1 as b union all select 'e' || char(769), 2")" \
        $'a     b\n----  -\n题目  1\ne\xcc\x81     2'
}

load common

setup_file() {
    hand24-gen -o "$BATS_FILE_TMPDIR/good.db" --size 4 --reach whole
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp "$BATS_FILE_TMPDIR/good.db" game.db
    export HAND24_DB=game.db
}

# is_set_aside MESSAGE: solve warns and is right, and verify says no.
is_set_aside() {
    hand24 3 3 8 8 --rules classic >out 2>err
    same "$(cat out)" $'8/(3-8/3)\n1'
    contains "$(cat err)" "$1"
    fails_with 3 'hand24-gen -o ' hand24 3 3 8 8 --rules classic --source database
    fails_with 1 "$1" hand24 verify
}

ENTRY="(select id from heads where hand = '3 3 8 8' and example = '8/(3-8/3)')"

@test "a sound file passes" {
    same "$(hand24 verify)" 'game.db: ok, 5460 hands and 21182 solutions'
    fails_with 3 hand24-gen without_database hand24 verify
}

@test "statistics, and a user's own tables and indexes, are no damage" {
    sqlite3 game.db 'create table notes (x); create index mine on heads (deals); analyze; vacuum'
    contains "$(hand24 verify)" ok
}

@test "a lack of memory is no damage" {
    skip_under_sanitizers 'they reserve more than any limit'
    under_each_limit hand24 verify --db "$BUILD/hand24.db"
}

@test "an empty, cut or foreign file" {
    : >game.db
    is_set_aside 'not a hand24 database'
    head -c 100000 "$BATS_FILE_TMPDIR/good.db" >game.db
    is_set_aside damaged
    fails_with 3 'rebuild it with: hand24-gen -o game.db' hand24 sql 'select * from summary'
    rm game.db && sqlite3 game.db 'create table hands (x)'
    is_set_aside 'not a hand24 database'
    fails_with 3 'hand24-gen -o FILE' hand24 sql 'select * from hands'
    same "$(hand24 export hands --size 4 --where solvable | wc -l)" 1363
    seq 1000 >game.db
    is_set_aside 'not a hand24 database'
}

@test "a locked file is not called damaged" {
    run sqlite3 game.db 'begin exclusive' '.shell hand24 verify; echo status $?'
    contains "$output" 'database is locked'
    contains "$output" 'status 3'
}

@test "a newer format" {
    sqlite3 game.db 'pragma user_version = 3'
    is_set_aside 'has format 3'
}

@test "a changed count" {
    sqlite3 game.db "update heads set solution_count = 0 where id = $ENTRY"
    is_set_aside 'entry for 3 3 8 8'
}

@test "a changed solution" {
    sqlite3 game.db "update chunks set codes = x'010000' where id = $ENTRY << 12"
    is_set_aside 'entry for 3 3 8 8'
}

@test "a lost hand, or a lost set" {
    sqlite3 game.db "delete from heads where id = $ENTRY"
    is_set_aside damaged
    sqlite3 game.db "delete from sets where rules = 'classic'"
    is_set_aside 'list of contents'
}

@test "changed shapes" {
    sqlite3 game.db 'update packed_shapes set shapes = substr(shapes, 5)'
    is_set_aside damaged
}

@test "verify also finds damage that only SQL clients would meet" {
    for change in "update shapes set pattern = '%d+%d' where id = 2048" 'update orders set s1 = 0 where id = 0' \
        'delete from slots where id = 3' 'drop view summary' 'update sets set solvable_count = 0' \
        "update heads set example = '24' where id = $ENTRY" "insert into chunks values (1, x'010000')"; do
        cp "$BATS_FILE_TMPDIR/good.db" game.db
        sqlite3 game.db "$change"
        fails_with 1 damaged hand24 verify
    done
}

@test "the other commands go on without a damaged file" {
    expected=$(hand24 export hands --size 4 --rules classic)
    sqlite3 game.db "update heads set difficulty = 1 where id = $ENTRY"
    same "$(hand24 export hands --size 4 --rules classic 2>err)" "$expected"
    same "$(wc -l <err)" 1
}

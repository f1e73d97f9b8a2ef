load common

@test "takes lists and ranges" {
    hand24-gen -o t.db --rules whole,flat --size 3,2-3 --target 7,1-2
    same "$(sqlite3 t.db 'select count(*), group_concat(distinct rules), min(size), max(size), sum(distinct target) from summary')" \
        '12|flat,whole|2|3|10'
    same "$(sqlite3 t.db "select expr from solutions where hand = '3 4' and target = 7 and rules = 'flat'")" $'3+4\n4+3'
    hand24 verify --deep --db t.db
}

@test "the file is the same for any number of jobs" {
    for jobs in 1 2 7; do
        hand24-gen -o $jobs.db --size 2-4 --target 1,24 --jobs $jobs
    done
    cmp 1.db 2.db
    cmp 1.db 7.db
}

@test "--counts-only keeps counts and examples, and lists come live" {
    hand24-gen -o c.db --size 4 --reach none --counts-only
    same "$(sqlite3 c.db 'select count(*) from solutions')" 0
    same "$(hand24 2 6 10 K --rules flat --limit 1 --db c.db --source database)" $'6+10/2+13\n6'
    same "$(hand24 2 6 10 K --db c.db)" "$(hand24 2 6 10 K)"
    fails_with 3 'only the count' hand24 2 6 10 K --db c.db --source database
    hand24 verify --deep --db c.db
}

@test "bad usage names its cause" {
    fails_with 2 '-o FILE' hand24-gen
    fails_with 2 "from 2 to 6, not '7'" hand24-gen -o x.db --size 4,7 --reach none
    fails_with 2 "not '9-3'" hand24-gen -o x.db --target 9-3
    fails_with 2 'at most 10000' hand24-gen -o x.db --target 1-1000000000
    fails_with 2 chess hand24-gen -o x.db --rules flat,chess
    fails_with 2 --jobs hand24-gen -o x.db --jobs 0
    [ ! -e x.db ]
}

@test "replaces only a hand24 database, unless forced" {
    sqlite3 other.db 'create table precious (x)'
    cp other.db before
    fails_with 3 --force hand24-gen -o other.db --size 2 --reach none
    cmp other.db before
    hand24-gen -o other.db --size 2 --reach none --force
    hand24-gen -o other.db --size 3 --reach none
    same "$(sqlite3 other.db 'select distinct size from summary')" 3
    fails_with 3 'not a regular file' hand24-gen -o . --size 2 --reach none --force
}

@test "writes through a link, keeps the mode, and takes names that SQLite would not" {
    hand24-gen -o real.db --size 2 --reach none
    chmod 640 real.db
    ln -s real.db :memory:
    hand24-gen -o :memory: --size 3 --reach none
    [ -L :memory: ]
    same "$(find real.db -perm 640)" real.db
    hand24 2 3 4 --db :memory: --source database
}

@test "shows progress only on a terminal" {
    shows_while_working 'Solving [' 'hand24-gen -o p.db --reach none --target 1-1000 --counts-only --jobs 1'
    is_empty "$(hand24-gen -o p.db --size 4 --reach none 2>&1)"
}

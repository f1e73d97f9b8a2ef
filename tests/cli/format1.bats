# Files of format 1 must open in every later release. The SQL that builds them is frozen.
load common

build() {
    cat "$SOURCE/tests/format1/frame.sql" "$SOURCE/tests/format1/$1" | sqlite3 -bail old.db
}

# A later difficulty model may order them differently.
solutions() {
    hand24 "$@" | sort
}

@test "a whole file verifies, answers, and serves its views" {
    build three-cards.sql
    hand24 verify --deep --db old.db
    same "$(solutions 2 4 8 --rules classic --db old.db --source database)" "$(solutions 2 4 8 --rules classic --source live)"
    same "$(hand24 sql --db old.db --format csv "select expr from solutions where hand = '1 2 8'")" $'expr\n(1+2)*8'
}

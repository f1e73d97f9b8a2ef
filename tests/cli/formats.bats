# Files of each format must open in every later release. The samples are frozen.
load common

build() {
    cat "$SOURCE/tests/format1/frame.sql" "$SOURCE/tests/format1/$1" | sqlite3 -bail old.db
}

# A later difficulty model may order them differently.
solutions() {
    hand24 "$@" | sort
}

@test "format 1 verifies, answers, and serves its views" {
    build three-cards.sql
    hand24 verify --deep --db old.db
    same "$(solutions 2 4 8 --rules classic --db old.db --source database)" "$(solutions 2 4 8 --rules classic --source live)"
    same "$(hand24 sql --db old.db --format csv "select expr from solutions where hand = '1 2 8'")" $'expr\n(1+2)*8'
    same "$(hand24 sql --db old.db --format tsv --named deal-chance | column 2,3,5)" $'24\t3\t455'
    same "$(hand24 targets 1 2 3 --db old.db)" $'1-9\n9'
    same "$(hand24 sql --db old.db --format csv "select max(target) from reach where hand = '1 2 3'" | column 1)" 9
}

# From: hand24-gen --size 3 --rules classic
@test "format 2 verifies, answers, and serves its views" {
    gzip -dc "$SOURCE/tests/format2/three-cards.db.gz" >old.db
    hand24 verify --deep --db old.db
    same "$(hand24 targets 1 2 3 --db old.db --source database)" $'1-9\n9'
    same "$(hand24 sql --db old.db --format csv "select expr, max(r.target) from solutions join reach r using (hand) where hand = '1 2 8'" | tail -n 1)" '(1+2)*8,24'
}

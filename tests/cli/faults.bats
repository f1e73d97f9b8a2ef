# Whatever goes wrong, the old file stays whole and nothing is left behind.
load common

setup() {
    mkdir "$BATS_TEST_TMPDIR/work"
    cd "$BATS_TEST_TMPDIR/work" || return
    export HAND24_RULES=flat
    hand24-gen -o game.db --size 4 --rules flat
    cp game.db ../before.db
}

untouched() {
    cmp game.db ../before.db && same "$(ls -A)" game.db
}

has_partial_file() {
    compgen -G '*.hand24-partial-*' >/dev/null
}

partial_file_is_over() {
    [ -n "$(find . -name '*.hand24-partial-*' -size +"$1"k)" ]
}

# The work is far too long to end first.
@test "a generator that is killed as it writes leaves the old file, and the next run tidies up" {
    for kilobytes in 0 3000 30000; do
        rm -f ./*.hand24-partial-*
        hand24-gen -o game.db --target 1-50 &
        eventually partial_file_is_over $kilobytes
        kill -KILL $!
        exits 137 wait $!
        has_partial_file
        cmp game.db ../before.db
    done
    hand24-gen -o game.db --size 4 --rules flat
    untouched
}

@test "an interrupted generator or export cleans up after itself" {
    set -m # or background jobs would ignore SIGINT
    for signal in INT TERM HUP; do
        for command in 'hand24-gen --target 1-50 -o game.db' 'hand24 export solutions --target 1 -o out.csv'; do
            env --default-signal sh -c "exec $command" &
            eventually has_partial_file
            kill -$signal $!
            status=0
            wait $! || status=$?
            same "$(kill -l $status)" $signal
            untouched
        done
    done
}

@test "a full disk is exit 3, with no partial file" {
    fails_with 3 'cannot write game.db' with_full_disk hand24-gen -o game.db --size 5 --reach none
    for format in csv jsonl sqlite; do
        fails_with 3 'cannot write out' with_full_disk hand24 export solutions --size 5 --format $format -o out
    done
    untouched
}

@test "a full device as standard output is exit 3" {
    [ -e /dev/full ] || skip 'needs /dev/full'
    fails_with 3 'No space left' sh -c 'hand24 2 6 10 K >/dev/full'
    fails_with 3 'No space left' hand24 export solutions -o /dev/full
    [ -c /dev/full ]
}

@test "a read-only folder can be read, and refuses a write cleanly" {
    bound_by_permissions true || skip 'cannot give up the rights of root'
    chmod a-w . game.db
    bound_by_permissions hand24 2 6 10 K --db game.db --source database
    bound_by_permissions sqlite3 game.db 'select * from summary'
    fails_with 3 'Permission denied' bound_by_permissions hand24-gen -o game.db --size 2 --reach none
    chmod u+w .
    untouched
}

@test "two generators on one path both succeed, and one whole file remains" {
    hand24-gen -o game.db --size 5 --reach none --target 1 --jobs 1 &
    first=$!
    eventually has_partial_file
    hand24-gen -o game.db --size 5 --reach none --target 2
    wait $first
    contains "$(hand24 verify --db game.db)" 'ok, 18564 hands'
    same "$(ls -A)" game.db
}

@test "readers are answered from a whole file while it is replaced" {
    (for target in $(seq 10); do hand24-gen -o game.db --size 4 --reach none --target "$target,24"; done) &
    while :; do
        same "$(hand24 2 6 10 K --count --db game.db --source database 2>&1)" 6
        kill -0 $! 2>/dev/null || break
    done
    wait $!
}

@test "a reader that is held open outlasts a replacement" {
    coproc SOLVER { hand24 --batch - --format jsonl --db game.db --source database; }
    input=${SOLVER[1]}
    for hand in '1 1 1 1' '2 6 10 K'; do
        echo "$hand" >&"$input"
        read -r -t 30 reply <&"${SOLVER[0]}"
        hand24-gen -o game.db --size 2 --reach none
    done
    contains "$reply" '"solution_count":6'
    exec {input}>&-
    wait
}

@test "a closed pipe ends the output quietly" {
    for command in 'export solutions --rules flat' '1 2 3 4 5 6 7' 'sql --named unsolvable --size 5' '--batch -'; do
        # shellcheck disable=SC2086 # a list of words
        yes 1 2 3 4 2>/dev/null | hand24 $command 2>../err | head -n 1 >/dev/null
        is_empty "$(cat ../err)"
    done
}

@test "-o replaces neither its input nor a database, nor anything after a refusal" {
    echo 1 2 3 4 >../in
    fails_with 2 'being read' hand24 --batch ../in -o ../in
    fails_with 2 --force hand24 export hands -o game.db
    fails_with 2 joker hand24 joker 2 -o ../in
    same "$(cat ../in)" '1 2 3 4'
    untouched
}

# --format dataset. The real library `datasets` reads such folders in tests/python/test_readers.py.
load common

SMALL=(export hands --size 3 --format dataset)

@test "each part has its rows, and the README counts them" {
    for command in 'export hands --size 4' 'export solutions --size 4' 'export solutions --size 4 --with-structure' \
        'export reach --size 3' 'puzzles -n 500 --seed 1'; do
        read -ra words <<<"$command --split 60,0,40"
        hand24 "${words[@]}" --format dataset -o set/
        same "$(echo set/*)" 'set/README.md set/test.jsonl set/train.jsonl'
        for part in train test; do
            hand24 "${words[@]}" --format jsonl | grep "\"split\":\"$part\"" | cmp - set/$part.jsonl
            contains "$(cat set/README.md)" "| $part | \`$part.jsonl\` | $(wc -l <set/$part.jsonl) |"
        done
    done
    contains "$(cat set/README.md)" $'| `nums` | list of int64 | the numbers'
    contains "$(cat set/README.md)" "$(hand24 --version) wrote"
    hand24 "${SMALL[@]}" -o set
    same "$(echo set* set/*) $(wc -l <set/train.jsonl)" 'set set/README.md set/train.jsonl 455'
}

@test "the README's command makes the folder again, whatever the seed and the environment were" {
    echo '3 3 8 8' >'my test.txt'
    HAND24_RULES=whole hand24 puzzles -n 20 --part test --exclude 'my test.txt' --prompt $'It\'s ```\n{nums}' \
        --format dataset -o "$PWD/set" -j 1
    mv set first
    sed -n '/^````*sh$/,$p' first/README.md | sed '1d;$d' >again.sh
    bash again.sh
    diff -r first set
    run -1 grep -F "$PWD" set/README.md
}

@test "it destroys nothing but an earlier dataset" {
    mkdir theirs && echo '{}' >theirs/train.jsonl && touch file
    fails_with 2 '--force replaces it' hand24 "${SMALL[@]}" -o theirs
    hand24 "${SMALL[@]}" -o theirs --force
    fails_with 2 'which is being read' hand24 "${SMALL[@]}" -o theirs --exclude theirs/train.jsonl
    echo '{}' >theirs/test.jsonl
    fails_with 2 'holds test.jsonl, which hand24 did not write' hand24 "${SMALL[@]}" -o theirs
    touch theirs/notes.txt
    fails_with 2 'holds notes.txt' hand24 "${SMALL[@]}" -o theirs --force
    fails_with 2 'not a folder' hand24 "${SMALL[@]}" -o file
    fails_with 2 '-o DIR' hand24 "${SMALL[@]}"
    fails_with 2 'no rows' hand24 "${SMALL[@]}" --target 9999 --solvable -o none
    [ ! -e none ]
    mkdir late
    fails_with 2 'holds notes.txt' hand24 "${SMALL[@]}" -o late --exclude <(
        eventually compgen -G 'late.hand24-partial-*' >/dev/null && touch late/notes.txt && echo 1 2 3)
    mkdir empty && cd empty
    fails_with 2 'give its name' hand24 "${SMALL[@]}" -o .
}

@test "it appears whole or not at all" {
    hand24 "${SMALL[@]}" -o set
    cp -R set before
    fails_with 3 'cannot write set' with_full_disk hand24 export solutions --format dataset -o set
    for signal in TERM KILL; do
        env --default-signal hand24 export hands --deck 1-60 --size 6 --format dataset -o set &
        eventually compgen -G 'set.hand24-partial-*/train.jsonl'
        kill -$signal $!
        wait $! || true
        diff -r before set
        [ $signal = KILL ] || same "$(echo set*)" set
    done
    hand24 "${SMALL[@]}" -o set
    same "$(echo set*)" set
}

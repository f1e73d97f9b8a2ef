# Files in the shapes that data sets and evaluation runs are published in.
# shellcheck disable=SC2154 # bats's `run` sets stderr
load common

@test "a thousand with a comma is no pair of cards, at any door" {
    for command in solve targets hint moves 'check --answer 1'; do
        # shellcheck disable=SC2086 # a list of words
        fails_with 2 "'1,000' could be one number" hand24 $command 1,000 25
    done
    for file in '1,000,25' $'hand\n1,000,25' $'id,hand\n7,"25 1,050"' '{"hand": "1,000 25"}'; do
        run -2 --separate-stderr hand24 --batch - <<<"$file"
        contains "$stderr" 'could be one number'
    done
    fails_with 2 'could be one number' hand24 sql "select hand24_count('1,000 25')"
    same "$(hand24 --batch - <<<$'hand\n01,10,02\n1,0,25' | column 3)" '1 2 10|0 1 25'
    same "$(hand24 --batch - <<<$'n1,n2,n3\n10,02,03' | column 3)" '2 3 10'
}

@test "a position in a spreadsheet's forms" {
    printf '%s\n' n1,n2 -4E+00,2.5E-01 '(4),6' >in
    run -2 --separate-stderr hand24 moves --batch in
    same "$(column 3 <<<"$output")" '-4 1/4|'
    contains "$stderr" "in:3: '(4)' could mean -4"
}

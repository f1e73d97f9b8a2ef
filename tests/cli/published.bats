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

@test "a column for each card, however many" {
    { seq -s , -f card%g 12 | sed 's/$/,answer/' && echo "$(seq -s , 12),$(seq -s + 12)"; } >in
    same "$(hand24 check --batch in --target 78 | column 3,4)" "$(seq -s ' ' 12)"$'\tcorrect'
    same "$(tail -n 1 in | hand24 check --batch - --target 78 --hand-column "$(seq -s , 12)" --answer-column 13 | column 4)" correct
    run -2 --separate-stderr hand24 --batch in
    contains "$stderr" 'in:2: a hand has 2 to 8 cards, not 12'
    fails_with 2 'more than 101 columns' hand24 check --batch - < <(seq -s , -f n%g 102)
}

@test "c1 to c4 name columns, though they could be clubs" {
    same "$(hand24 --batch - <<<$'c1,c2,c3,c4\n3,3,8,8' | column 3)" '3 3 8 8'
    same "$(hand24 --batch - <<<$'"C1";"C2"\n3;8' | column 3)" '3 8'
    same "$(hand24 --batch - <<<$'c1,c2,h3,c4\nc1 c2 c3 c4' | column 3)" '1 2 3 4|1 2 3 4'
}

@test "a kept field stays what it was, and stays text" {
    same "$(hand24 --batch - --keep x,y --format csv <<<'{"hand": "4 6", "x": Infinity, "y": [-Infinity]}' | cut -d , -f 1,2)" \
        $'x,y\nInfinity,[-Infinity]'
    for start in '\n' ' \r\n ' ' ' '\u00a0'; do
        for formula in =1+1 @A1 ＝1; do
            contains "$(hand24 --batch - --keep x --format csv <<<"{\"hand\": \"4 6\", \"x\": \"$start$formula\"}" | tail -n +2 | head -c 2)" "'"
        done
    done
    same "$(hand24 --batch - --keep x <<<'{"hand": "4 6", "x": " -5"}' | column 1)" ' -5'
}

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
    for header in '"C1";"C2"' ' c1 ; c2 ' 'c2;c1' 'c0;c1'; do
        same "$(hand24 --batch - <<<"$header"$'\n3;8' | column 3)" '3 8'
    done
    same "$(hand24 --batch - <<<$'c2,c3\nc1,c1' | column 3)" '2 3|1 1'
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
    same "$(hand24 --batch - --keep x --target 24 <<<'{"hand": "4 6", "x": " -5"}' | column 1)" ' -5'
}

@test "--target-last takes the hand's last number for its target, in every form of hand" {
    for file in '15,44,79,5000' '15 44 79,5000' '[15, 44, 79] 5000' $'hand\n15,44,79,5000' \
        $'id\tinput\n7\t15 44 79 5000' $'n1,n2,n3,n4,n5\n15,44,79,5000,' '[[15, 44, 79, 5.0e3]]' \
        '{"nums": [15, 44, 79, "5000"]}' '{"input": "15,44,79,5000", "target": 5000}'; do
        same "$(hand24 --batch - --target-last <<<"$file" 2>&1 | column 2,3)" $'5000\t15 44 79'
    done
    echo '{"input":"1,2,3,6","output":"1+2=3,3+3=6"}' >in
    same "$(hand24 check --steps --batch in --target-last | column 2-4)" $'6\t1 2 3\tcorrect'
    same "$(hand24 --batch in --target-last --target 5 | column 2,3)" $'5\t1 2 3'
    same "$(hand24 hint --batch in --target-last | column 2,3)" $'6\t1 2 3'
    same "$(hand24 targets --batch in --target-last | column 2)" '1 2 3'
    same "$(hand24 moves --batch - --target-last <<<'1/2 8 -4' | column 2,3)" $'-4\t1/2 8'
    same "$(hand24 --batch - --target-last --digits <<<'0046 10' | column 2,3)" $'10\t0 0 4 6'
}

@test "--target-last refuses a last number that is no target" {
    while IFS='|' read -r file message; do
        run -2 --separate-stderr hand24 --batch - --target-last <<<"$file"
        contains "$stderr" "$message"
    done <<'END'
{"hand": "1 2 3", "target": 6}|the hand ends in 3, but its target is given as 6
{"hand": "4 250 1,000"}|could be one number
{"hand": "1 2 K"}|'K'
{"hand": []}|no cards
END
    fails_with 2 'do not go together' hand24 --batch - --target-last --target-column t </dev/null
    fails_with 2 '--target-last needs --batch' hand24 1 2 3 6 --target-last
}

@test "* in a path is every item of a list" {
    echo '{"hand":"4 6","outputs":[{"response":"4*6"},{"response":"4+6"},{"n":1}]}' >in
    same "$(exits 1 hand24 check --batch in --each --answer-column 'outputs.*.response' --target 24 | column 4)" \
        'correct|wrong-value|unreadable'
    echo '{"c":[{"rank":"4"},{"rank":6}],"runs":[{"choices":[{"message":{"content":"4+6"}}]},
        {"choices":"[{\"message\":{\"content\":\"4*6\"}},{\"message\":{\"content\":\"6*4\"}}]"}]}' | xargs -d '\n' >in
    same "$(exits 1 hand24 check --batch in --each --hand-column 'c.*.rank' --answer-column 'runs.*.choices.*.message' \
        --keep 'c.*.rank' | column 1,4,5,9 | tr '\t' ' ')" '["4",6] 4 6 wrong-value 1|["4",6] 4 6 correct 2|["4",6] 4 6 correct 3'
    run -2 --separate-stderr hand24 --batch <(cat in in) --hand-column 'c.*.suit'
    contains "$stderr" "no column 'c.*.suit'"
    same "$(hand24 --batch - --records 'runs.*.hands' <<<'{"runs":[{"hands":["1 2","1 3"]},{},{"hands":["1 4"]}],"hands":["1 5"]}' |
        column 3)" '1 2|1 3|1 4'
}

@test "a message about a missing field suggests its path" {
    while IFS='|' read -r record options path; do
        # shellcheck disable=SC2086 # a list of words
        run -2 --separate-stderr hand24 check --batch - --each $options <<<"$record"
        contains "$stderr" "try $path"
    done <<'END'
{"hand":"4 6","outputs":[{"response":"4*6"}]}||--answer-column 'outputs.*.response'
{"hand":"4 6","outputs":[{"id":"a","response":"4*6"}]}|--answer-column outputs|--answer-column 'outputs.*.response'
{"hand":"4 6","outputs":[{"response":"4*6"}]}|--answer-column outputs.response|--answer-column 'outputs.*.response'
{"hand":"4 6","output":[{"id":"a","text":"4*6"}]}||--answer-column 'output.*.text'
{"output":"4*6","reward_model":{"ground_truth":"{\"numbers\":[4,6]}"}}||--hand-column 'reward_model.ground_truth.numbers'
END
}

@test "with no header and columns by number, rows may differ in length" {
    for delimiter in '\t' ',' ';'; do
        printf '%b\n' "3 8${delimiter}3*8" "2 12${delimiter}2*12${delimiter}12*2" '1 1' >in
        for order in cat tac; do
            same "$($order in | hand24 --batch - --hand-column 1 --delimiter "$delimiter" | $order | grep -v hand | cut -f 3 | xargs)" '3 8 2 12 1 1'
            same "$($order in | exits 1 hand24 check --batch - --hand-column 1 --answer-column 2 --keep 3 |
                $order | grep -v hand | cut -f 1,5 | xargs)" 'correct 12*2 correct unreadable'
        done
    done
    same "$(exits 1 hand24 check --batch - --hand-column 1 --answer-column 2 <<<$'[1, 1, 1]\n[1, 3, 8]\t1*3*8' | column 3,4)" \
        $'1 1 1\tunreadable|1 3 8\tcorrect'
    contains "$(exits 2 hand24 --batch - --hand-column 1 <<<$'1 1\n3 8;24' 2>&1)" 'input:2: these cards are separated unevenly'
    fails_with 2 "in:1: there is no column '4'" hand24 check --batch in --hand-column 1 --answer-column 4
    run -2 --separate-stderr hand24 --batch - --hand-column 1 <<<$'hand,note\n3 8,a,b'
    contains "$stderr" 'the row has 3 cells and the header 2'
}

@test "a spreadsheet's thousands are not taken for two numbers, or for a decimal" {
    for file in '50,40,"2,503"' '50;40;2,503' $'50,40,2\u00a0503' '"1,200",4,24' $'n1,n2,n3\n50,40,"2,503"'; do
        run -2 --separate-stderr hand24 --batch - --target-last <<<"$file"
        same "$(column 3 <<<"$output")." .
    done
    same "$(hand24 --batch - --target-last <<<$'"2,3,503"\n2 3,503\n2,3,503' | column 2,3 | xargs)" '503 2 3|503 2 3|503 2 3'
    same "$(hand24 --batch - <<<'"2,503"' | column 3)" '2 503'
    for file in '-1.500;3' $'n1;n2\n-1.500;3'; do
        run -2 --separate-stderr hand24 moves --batch - <<<"$file"
        contains "$stderr" 'could be a decimal or a number of thousands'
    done
    same "$(hand24 moves --batch - <<<$'1.500,3\n0.500;1.25' | column 3)" '3/2 3|1/2 5/4'
}

@test "an unknown header is blamed at its own line" {
    fails_with 2 'input:2: no column is named' hand24 --batch - <<<$'Week 3\nname,drawn\nAnn,x y\nBob,z w'
}

@test "a row's number or a target beside a quoted hand is no card" {
    exits 2 hand24 --batch - <<<'"2,5,2",25'
    for file in '0,"[2, 5, 2]"' '0,[2, 5, 2]'; do
        fails_with 2 'could leak' hand24 puzzles -n 1 --exclude - <<<"$file"
    done
    exits 2 hand24 --batch - --target-last <<<'0,"[2, 5, 2]"'
    same "$(hand24 --batch - --target-last <<<$'"2,5,2",25\n"2","5","2","25"' | column 2,3 | xargs)" '25 2 2 5|25 2 2 5'
}

@test "ragged rows do not cut a number or a hand in two" {
    run -2 --separate-stderr hand24 --batch - --hand-column 1 <<<$'1 2 3 4\n25 50 1,000\n1 2, 3 4\n1,2,3,4'
    same "$(column 3 <<<"$output")" '1 2 3 4|||1 2 3 4'
    run -2 --separate-stderr hand24 --batch - --hand-column 1 --target-column 2 <<<$'1 2,10\n1 2,1,000'
    contains "$stderr" 'input:2: a cell such as'
}

@test "a numbered column is a card only if the others lead up to it" {
    same "$(hand24 --batch - --target 3 <<<$'n1,n2,n24\n1,2,7' | column 3)" '1 2'
    same "$(hand24 check --batch - --target 10 <<<"$(seq -f c%g 10 | sort | paste -sd ,),answer"$'\n1,1,1,1,1,1,1,1,1,1,1+1+1+1+1+1+1+1+1+1' | column 4)" correct
}

@test "the values of an object may be the records" {
    echo '{"0":{"target":25,"nums":[2,5,2]},"1":{"target":3,"nums":[1,2]}}' >in
    fails_with 2 "try --records '*'" hand24 puzzles -n 1 --exclude in
    same "$(hand24 --batch in --records '*' | column 2,3 | xargs)" '25 2 2 5|3 1 2'
    same "$(hand24 --batch - --records 'nums.*' --target 3 <<<'{"nums":{"0":[2,5,2],"1":[1,2]},"x":{"0":[7,7]}}' | column 3)" '2 2 5|1 2'
}

@test "what is judged is the model's reply" {
    printf '%s\n' hand,answer "4 6,\"['<answer>4+6</answer>', '<answer>4*6</answer>']\"" >in
    contains "$(exits 2 hand24 check --batch in --extract 2>&1)" 'JSON Lines'
    same "$(tr "'" '"' <in | sed 's/"</""</g; s/>"/>""/g' | exits 1 hand24 check --batch - --extract | column 4)" wrong-value
    same "$(hand24 check --batch - <<<$'hand,answer\n1 2 3 4,[{1+2+3}*4]' | column 4)" correct
    printf '{"hand":"4 6","response":[%s{"role":"user","content":"4*6"}]}\n' '' '{"role":"assistant","content":"4+6"},' >in
    same "$(exits 1 hand24 check --batch in | column 4)" 'unreadable|wrong-value'
}

@test "an unknown header is refused whole, though some of its names could be cards" {
    for header in p,q,r,s,target i,j,k,l,target target,d,c,b,a 'x;y;z; t;goal'; do
        row=8,8,3,3,24
        [[ $header != *';'* ]] || row=${row//,/;}
        fails_with 2 'input:1: no column is named' hand24 --batch - <<<"$header"$'\n'"$row"
    done
    # With a number among them, or only one word, the line is a hand with a typing error.
    for row in x,y,3,K A,K,Q,x; do
        run -2 --separate-stderr hand24 --batch - <<<"$row"$'\n3,3,8,8'
        same "$(column 3 <<<"$output")" '|3 3 8 8'
    done
}

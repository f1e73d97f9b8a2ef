load common

@test "one answer gets a verdict, a reason and an exit status" {
    run -0 without_database hand24 check 1 4 6 7 --answer '4/(7/6-1)'
    same "$output" correct
    run -1 hand24 check 1 2 4 6 --answer '4*6+1/2' --format json
    same "$output" '{"rules":"classic","target":24,"hand":[1,2,4,6],"verdict":"wrong-value","value":"49/2","reason":"the value is 49/2, not 24; the answer is correct under --rules flat","error":null}'
    run -1 hand24 check 1 2 3 4 --answer ''
    contains "$output" 'unreadable: '
    run -0 hand24 check K 2 --faces-ten --target 20 --extract --answer $'Hm.\nAnswer: K*2'
    run -1 hand24 check 1 2 --answer 1+2 --quiet
    is_empty "$output"
    fails_with 2 --answer hand24 check 1 2 3 4
}

@test "the None of a reply that Python never got is no claim" {
    printf '%s\n' hand,answer '1 1 1 1,'{None,none,NONE,'<answer>None</answer>'} >in
    same "$(exits 1 hand24 check --batch in --extract | column 4)" 'unreadable|correct|correct|correct'
    same "$(hand24 sql --format csv "select hand24_check('1 1 1 1', 'None')" | column 1)" unreadable
}

@test "a batch has a row for each answer, and totals" {
    printf 'rules,hand,target,Response\nflat,1 2 4 6,24,4*6+1/2\nwhole,3 3 8 8,24,no solution\n,1 2,3,\n,3 3 8 8,24,"So:\nnone"\n' >in
    run -1 --separate-stderr without_database hand24 check --batch in --extract
    same "${lines[0]}" $'rules\ttarget\thand\tverdict\tvalue\treason\terror'
    same "$(column 4 <<<"$output")" 'correct|correct|unreadable|missed-solution'
    # shellcheck disable=SC2154 # set by run
    same "$stderr" 'correct 2, missed-solution 1, unreadable 1, not-allowed 0, wrong-cards 0, division-by-zero 0, wrong-value 0, bad rows 0'
}

@test "a bad row outranks a wrong answer in the exit status" {
    run -2 --separate-stderr hand24 check --batch - <<<$'hand,answer\nx 1,1\n3 8,3+8\n3 8,3*8'
    same "$(column 4 <<<"$output")" '|wrong-value|correct'
}

@test "the answer's column is found by each name, or chosen" {
    for name in answer expr expression solution solutions output response completion; do
        hand24 check -q --batch - <<<"{\"hand\": [3, 8], \"$name\": \"3*8\"}"
    done
    printf 'hand,solution,response\n3 8,3+8,3*8\n' >in
    fails_with 2 --answer-column hand24 check --batch in
    hand24 check --batch in --answer-column response
    hand24 --batch in
    fails_with 2 --answer-column hand24 check --batch - <<<'3 8'
    hand24 check --batch - --hand-column 1 --answer-column 2 <<<'3 8,3*8'
}

@test "a list of answers is correct only if each one is" {
    run -1 --separate-stderr hand24 check --batch - <<'END'
{"numbers": [3, 8], "solutions": ["3×8", "8×3"]}
{"numbers": [3, 8], "solutions": ["3×8", "8+3"]}
{"numbers": [3, 8], "solutions": []}
END
    same "$(column 4 <<<"$output")" 'correct|wrong-value|unreadable'
    contains "$output" 'answer 2: the value is 11'
}

@test "in a chat, the last message is the answer" {
    hand24 check --batch - <<<'{"nums": [3, 8], "completion": [{"content": "3+8"}, {"role": "assistant", "content": "3*8"}]}'
}

@test "every exported solution is correct under its rules" {
    for rules in flat classic whole; do
        hand24 export solutions --rules $rules --size 5 -o all.csv
        contains "$(hand24 check --batch all.csv 2>&1 >/dev/null)" "correct $(($(wc -l <all.csv) - 1)),"
    done
}

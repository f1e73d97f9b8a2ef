# Where a file leaves the target or the answer in doubt, hand24 stops and names the flag.
# shellcheck disable=SC2154 # bats's `run` sets stderr
load common

# stops FILE MESSAGE ARGUMENT...: no row is answered. FILE may hold \n.
stops() {
    run -2 --separate-stderr hand24 "${@:3}" --batch - < <(printf '%b\n' "$1")
    contains "$1: $stderr" "$2" && is_empty "$(tail -n +2 <<<"$output")"
}

# answers FILE COLUMNS EXPECTED ARGUMENT...: with no message but the totals.
answers() {
    run --separate-stderr hand24 "${@:4}" --batch - < <(printf '%b\n' "$1")
    same "$1: $(column "$2" <<<"$output" | xargs)" "$1: $3" && [[ $stderr != *hand24:* ]]
}

@test "goal is a name for the target" {
    answers '{"nums":[3,8],"goal":11,"answer":"3*8"}' 2,4 '11 wrong-value' check
    answers 'Goal,hand\n3,1 2' 2,4 '3 1'
    answers 'goal,target,hand\nto win,3,1 2' 2,4 '3 1'
    run -2 --separate-stderr hand24 --batch - <<<$'goal,hand\nto win,3 8'
    contains "$stderr" 'give that with --target'
}

@test "an empty target is a bad row, unless --target is given" {
    for file in 'nums,answer,target\n3 8,3*8' 'nums,target,answer\n3 8, ,3*8' \
        '{"nums":[3,8],"answer":"3*8","target":null}' '{"nums":[3,8],"answer":"3*8","goal":NaN}'; do
        run -2 --separate-stderr hand24 check --batch - < <(printf '%b\n' "$file")
        contains "$stderr" 'the target is empty'
        same "$(column 2-4 <<<"$output")" $'\t3 8\t'
        answers "$file" 2,4 '24 correct' check --target 24
    done
}

@test "a record without the target that others have is not given 24" {
    printf '%s\n' '{"hand":"3 8","target":11}' '{"hand":"3 8"}' >in
    same "$(exits 2 hand24 --batch in | column 2,4)" $'11\t1|\t'
    run -2 --separate-stderr hand24 --batch <(tac in)
    contains "$stderr" 'line 1 has no target, though that at line 2 has'
}

@test "an unused whole number that could be the target stops the reading" {
    while IFS='|' read -r file options field; do
        for keep in '' '--keep all'; do
            # shellcheck disable=SC2086 # lists of words
            stops "$file" "--target-column '$field'" $options $keep
        done
        # shellcheck disable=SC2086 # a list of words
        answers "$file" 2 50 $options --target-column "$field"
        # shellcheck disable=SC2086 # a list of words
        answers "$file" 2 24 $options --target 24
    done <<'END'
{"nums":[15,44,79],"output":"50"}||output
{"nums":[1,2,3,4],"result":50}||result
{"nums":[1,2,3,4],"tokens":7,"targetNumber":50.0}||targetNumber
{"nums":[15,44,79],"tokens":7,"label":50}||label
id,nums,n\n7,15 44 79,50||n
id,nums,n\n7,1 2 3 25,50||n
cards,目标值\n1 2 3 4,50||目标值
A,1 2 3 4,50|--hand-column 2|3
{"m":{"n":"1 2 3 4","goal":50}}|--hand-column m.n|m.goal
{"truth":"{\\"nums\\":[1,2],\\"target\\":50}"}|--hand-column truth.nums|truth.target
{"p":[{"nums":[1,2],"target":50}]}|--hand-column p.0.nums|p.0.target
{"nums":[1,2,3,4],"targets":[50]}||targets.0
{"nums":[1,2,3,4],"target_no":50}||target_no
Cards,Make this\n1 2 3 4,50||Make this
Cards,Zielzahl\n1 2 3 4,50||Zielzahl
Cards,Цель\n1 2 3 4,50||Цель
END
    stops 'cards,\xc4\xbf\xb1\xea\n1 2 3 4,50' "--target-column '2'"
    for number in 78,00 3.750 '3 750'; do
        stops "cards;Target value\n25 50 3;$number" "--target-column 'Target value'"
    done
    for command in find hint moves; do
        stops '{"nums":[15,44,79],"output":"50"}' "'output'" $command
    done
    run -2 --separate-stderr hand24 --batch - -o out <<<$'nums,n\n1 2 3 4,7\n15 44 79,50'
    contains "$stderr" "input:3: no column is named 'target'"
    [ ! -e out ]
}

@test "so does one beside the records" {
    while IFS='|' read -r file records field; do
        run -2 --separate-stderr hand24 --batch - --records "$records" <<<"$file"
        contains "$stderr" "'$field' beside them could be it; give the target with --target"
    done <<'END'
{"target":10,"r":[{"hand":[1,2,3,4]}]}|r|target
{"seed":7,"r":[{"hand":[1,2,3,4]}],"config":{"goal":"10"}}|r|config.goal
{"nums":[[1,2,3,4]],"y":[10]}|nums|y
{"n":10,"r":["1 2"]}|r|n
{"runs":[{"target":10,"r":["1 2"]}]}|runs.0.r|runs.0.target
END
    for file in '{"seed":7,"r":[{"hand":"1 2","target":24}]}' '{"r":["1 2"],"other":[[5,2]],"id":9}' \
        '{"seed":7,"r":["3 3 8 8"]}' '{"target":24,"r":["1 2"]}'; do
        answers "$file" 2 24 --records r
    done
}

@test "so does a title or a prompt that asks for another target" {
    for title in 'Target,36' 'Week 3\nMake 36' '目标: 36' 'Ziel: 36'; do
        stops "$title\nName,Cards\nBo,1 2 3 6" 'give the target with --target'
    done
    stops 'Cards,Answer (make 36)\n1 2 3 6,' 'give the target with --target'
    stops 'Make 36\n1 2 3 6' 'give the target with --target' --header
    answers 'Week 3: make 24 in 10 minutes\nName,Cards\nBo,1 2 3 6' 2 24
    stops '{"nums":[3,5,7,13],"prompt":"Write an equation that equals 28."}' "'prompt' asks for 28"
    stops '{"nums":[3,5,7,13],"chat":[{"role":"user","content":"Make 28"}]}' 'asks for 28'
    answers '{"nums":[3,5,7,13],"prompt":"Make 4 cards into 24","note":"make 5"}' 2 24
}

@test "a name is still doubted after many others" {
    seq 12000 | sed 's/.*/{"nums":[3,3,8,8],"meta":{"k&k":5}}/' >many.jsonl
    echo '{"nums":[3,3,8,8],"meta":{"total":36}}' >>many.jsonl
    run -2 --separate-stderr hand24 --batch many.jsonl
    contains "$stderr" "many.jsonl:12001: no column is named 'target', but 'meta.total'"
}

@test "a pupil's bare number, or the index of pandas, is no target" {
    answers 'Id;Pupil;Cards;Answer\n1;A;3 3 8 8;8/(3-8/3)\n2;B;1 2 3 4;10' 2 '24|24'
    answers ',0,1,2,3\n0,4,5,6,10\n9,3,3,8,8' 3 '4 5 6 10|3 3 8 8' --hand-column 2,3,4,5
    answers '7,1 2 3 4' 2 24 --hand-column 2
}

@test "numbers that cannot be the target need no flag" {
    while read -r file; do
        answers "$file" 2 24
    done <<'END'
Rank,Puzzles\n901,4 5 6 10
Rank,Puzzles\n901,3 9 15 16
Rank,Puzzles,AMT (s),Solved rate\n901,4 5 6 10,5,99%
,hand\n77,3 8
Unnamed: 0,task_id,No.,hand\n77,78,79,3 8
Question,hand\n1,3 8
hand\tanswer\tlabel\n6 7 8 9\tnone\t1
{"hand":"3 3 8 8","output_tokens":512,"solution_count":3,"extra":{"index":9}}
{"hand":"3 8","result":24,"score":0.5,"ok":true,"ids":[5,6]}
{"hand":"3 8","problemId":9}
{"hand":"3 8","usage":{"total":57,"output":9}}
END
}

@test "check does not grade what may be the reference" {
    while IFS='|' read -r file first second; do
        stops "$file" "'$first' and '$second' could both be the answer to judge; choose with --answer-column" check
        run -1 hand24 check --batch - --answer-column "$second" < <(printf '%b\n' "$file")
    done <<'END'
nums,solution,pred\n3 8,3*8,3+8|solution|pred
nums,solution,pred\n3 8,3*8,|solution|pred
nums,solution,modelOutput\n3 8,3*8,I give up|solution|modelOutput
nums,Answer,gpt\n3 8,3*8,So (8 - 3) it is|Answer|gpt
nums,expr,gpt\n3 8,3*8,8-3|expr|gpt
nums,solution,value\n3 8,3*8,6\\times 4|solution|value
input,output,prediction\n3 8,3*8,3+8|output|prediction
input,output,llama3\n3 8,3*8,3+8|output|llama3
input,completion,generated_text\n3 8,3*8,3+8|completion|generated_text
input,response,pred\n3 8,3*8,3+8|response|pred
nums,solution,gpt\n3 8,3*8,No solution.|solution|gpt
nums,solution,gpt\n3 3 8 8,8/(3-8/3),8/3-3|solution|gpt
nums,answer,response_to_prompt\n3 8,3*8,3+8|answer|response_to_prompt
{"nums":[3,8],"answer":"3*8","samples":["","3+8",""]}|answer|samples.1
{"nums":[3,8],"answer":"3*8","m":{"pred":"none"}}|answer|m.pred
{"nums":[3,8],"answer":"3*8","run":{"text":"3+8"}}|answer|run.text
{"nums":[3,8],"answer":"3*8","chat":[{"role":"user","content":"Go"},{"role":"assistant","content":"3+8"}]}|answer|chat.1.content
END
    run -2 --separate-stderr hand24 check --batch - --keep gpt <<<$'nums,solution,gpt\n3 8,3*8,no idea\n4 6,4*6,4+6'
    [[ $stderr == *input:3:*--answer-column* && $stderr != *correct* ]]
}

@test "prompts, dates, marks and names are no second answer" {
    while read -r file; do
        answers "$file" 4 correct check
    done <<'END'
Id;Pupil;Cards;Answer\n17;Zoë;1 2 3 4;1×2×3×4
Date;Class;Mark;Cards;Answer\n12/3/2026;4-2;3/4;2 3 4 12;(4-3)*2*12
when,model,hand,answer\n2026-12-31T12:25:42+01:00,mixtral-8x7b-v0.1,3 8,3*8
prompt_text,question,hand,solution\nFor example (1+2)/3,Like 4*6,3 8,3*8
{"hand":"3 8","answer":"3*8","has_answer":true,"messages":[{"role":"user","content":"Like 4*6"}]}
{"hand":"3 8","response":"3*8","gold":"8*3","correct_answer":"8*3","usage":{"output":9}}
{"input":"3 8","output":"3*8","reasoning":"3+8 is too small"}
END
}

@test "a file with no rows is bad input to check" {
    for file in '' 'hand,answer\n' '[]'; do
        fails_with 2 'no answers to judge' hand24 check --batch - -q < <(printf '%b' "$file")
    done
}

@test "a row above the header is not taken for a title" {
    stops 'Week 3\nAnn,1 2 3 4,1+2\nPupil,Cards,Answer\nZoe,3 8,3*8' 'input:2: this row has a hand' check
    fails_with 2 'above the header' hand24 export hands --size 4 --exclude - <<<$'1,3 3 8 8\nid,cards\n3,1 2 3 4'
}

@test "a card's column with a slip in its name is not passed over" {
    for last in crad4 'Card 4 (last)'; do
        stops "card1,card2,card3,$last\n3,3,8,K" "'$last' may hold a card too"
    done
}

@test "above cards that are chosen by number, the other names show a header" {
    for header in 'Pupil,Cards,,,,Answer' 'Pupil,K1,K2,K3,K4,Answer'; do
        answers "$header\nA,3,3,8,8,8/(3-8/3)" 4 correct check --hand-column 2,3,4,5
    done
    answers 'K1,K2,Mine\n3,8,3*8' 4 correct check --hand-column 1,2 --answer-column Mine
    stops 'K1,K2,Mine\n3,8,3*8' 'give --header' check --hand-column 1,2
}

# JSON documents, targets, kept fields and totals.
# shellcheck disable=SC2154 # bats's `run` sets stderr
load common

document() {
    python3 -m json.tool >in <<'END'
{"model": "m", "results": [
 {"id": 7, "meta": {"numbers": [2, 3, 5], "goal": 17}, "tries": ["2+3*5", "2*3+5"]},
 {"id": 8, "meta": {"numbers": [1, 2, 3, 4], "goal": 24}, "tries": ["1+2+3+4"]}]}
END
}

PATHS=(--records results --hand-column meta.numbers --target-column meta.goal --answer-column tries)

@test "--each gives a row for each item, and the shares" {
    document
    run -1 --separate-stderr hand24 check --batch in "${PATHS[@]}" --each --keep id,line --with-answer
    same "${lines[0]}" $'id\tline\trules\ttarget\thand\tverdict\tvalue\treason\terror\titem\tanswer'
    same "$(column 1,2,6,10,11 <<<"$output" | tr '\t' ' ')" '7 4 correct 1 2+3*5|7 4 wrong-value 2 2*3+5|8 19 wrong-value 1 1+2+3+4'
    contains "$stderr" 'mean 0.3333, any correct 0.5000 (1 of 2 records)'
}

@test "--each takes chats, empty lists, and lists inside cells" {
    printf '{"hand": "3 8", "answer": %s}\n' '[[{"content": "3+8"}, {"content": "3*8"}], null]' '[]' '"3*8"' >in
    same "$(exits 1 hand24 check --batch in --each | column 4,8 | tr '\t' ' ')" 'correct 1|unreadable 2|unreadable |correct 1'
    same "$(exits 1 hand24 check --batch - --each <<<$'hand,answer\n3 8,"[""3+8"", ""3*8""]"' | column 4)" 'wrong-value|correct'
}

@test "without --records, or with a wrong one, the message names the arrays" {
    document
    fails_with 2 '--records: results' hand24 check --batch in
    fails_with 2 "no array 'rows' for --records; it has: results" hand24 --batch in --records rows
    fails_with 2 '--records: a.puzzles, hands' hand24 --batch - <<<'{"n": [1], "a": {"puzzles": [[1, 2]]}, "hands": ["1 2"]}'
    fails_with 2 'is for JSON' hand24 --batch - --records x <<<'1 2'
}

@test "a document that breaks off gives its rows so far, and the line" {
    for ending in '' '{"hand": "1' 'oops]'; do
        run -2 --separate-stderr hand24 --batch - <<<$'[\r\n{"hand": "1 2"},\r\n'"$ending"
        same "$(column 3 <<<"$output")" '1 2'
        [[ $stderr == *input:[34]:\ not\ valid\ JSON* ]]
    done
}

@test "--target-column names the target" {
    printf '{"input": "2,3,%s", "output": "%s"}\n' 5 17 4 97 >in
    same "$(hand24 --batch in --target-column output 2>&1 | column 2,4)" $'17\t1|97\t0'
    same "$(exits 2 hand24 --batch - --target-column t <<<$'hand,t\n1 2,\n1 2,3' | column 2)" '|3'
    fails_with 2 "no column 'goal'" hand24 --batch - --target-column goal <<<$'hand\n1 2'
    fails_with 2 'do not go together' hand24 --batch in --target 3 --target-column output
}

@test "a record with too many fields is a bad row" {
    echo "{\"hand\": \"1 2\", $(printf '"k%d": 0, ' $(seq 4096)) \"target\": 3}" >in
    run -2 --separate-stderr hand24 --batch in
    contains "$output" 'more than 4096 fields'
}

@test "--totals-by marks a class" {
    printf 'Pupil;Cards;Answer\nZoë;1 2 3 4;1×2×3×4\nP2;1 2 3 4;1+2+3+4\nZoë ;4 6 2 2;4×6×2÷2\n' | iconv -t CP1252 >in
    same "$(exits 1 hand24 check --batch in --encoding windows-1252 --totals-by pupil --format csv)" \
        $'Pupil,answers,correct\nZoë,2,2\nP2,1,0'
    run -2 --separate-stderr hand24 check --batch in
    contains "$stderr" "in:2: the text is not UTF-8, so name its encoding with --encoding"
    same "$(column 4 <<<"$output")" '|wrong-value|'
    same "$(exits 1 hand24 check --batch in --encoding utf-8 | column 4)" 'unreadable|wrong-value|unreadable'
    same "$(hand24 --batch in --keep pupil | iconv -f CP1252 | column 1)" 'Zoë|P2|Zoë '
    same "$(exits 2 hand24 --batch in --keep pupil --format jsonl | grep -c 'not UTF-8')" 2
    contains "$(printf '1\xa02\n' | exits 2 hand24 --batch - 2>&1)" 'name its encoding'
    fails_with 2 "'klingon' is unknown" hand24 --batch in --encoding klingon
}

@test "Chinese headers are known, and give way to English ones" {
    printf '姓名,题目,目标,答案\n甲,1 2 3 4,10,答：1+2+3+4=10\n' | iconv -t GBK >in
    same "$(hand24 check --batch in --encoding gbk --extract --keep all | column 1,8)" $'甲\tcorrect'
    fails_with 2 --encoding hand24 check --batch in
    same "$(hand24 --batch - <<<$'题目,cards\nx,1 2' | column 3)" '1 2'
}

@test "--keep copies fields as text, on bad rows too" {
    printf '%s\n' '{"hand": "1 2", "id": 12345678901234567890, "m": {"a": [-1.50, null, "é"]}, "ok": true}' '{"id": -3, "hand": "x"}' >in
    run -2 --separate-stderr hand24 --batch in --keep all --format jsonl
    contains "${lines[0]}" '{"input_hand":"1 2","id":"12345678901234567890","m":"{\"a\":[-1.50,null,\"é\"]}","ok":"true","rules"'
    contains "${lines[1]}" '{"input_hand":"x","id":"-3","m":null,"ok":null,'
    contains "$(exits 2 hand24 --batch <(tac in) --keep all 2>&1)" ':2 has fields that the first record lacks'
    same "$(exits 2 hand24 --batch in --keep id,m.a.2 | column 1,2)" $'12345678901234567890\té|-3\t'
    contains "$(exits 2 hand24 --batch in --keep name 2>&1)" "no field 'name'"
    fails_with 2 "no field 'name'" hand24 --batch - --keep name <<<$'hand\n1 2'
    same "$(hand24 --batch - --hand-column 2 --keep 1,line <<<'=A1,1 2' | cut -f 1,2)" $'column_1\tline\n\'=A1\t1'
}

@test "--marker and --with-answer show what was judged" {
    same "$(hand24 check 3 8 --marker '####' --with-answer --answer $'#### 3*8\nAnswer: 3+8')" $'correct\nanswer: 3*8'
    same "$(exits 1 hand24 check 3 8 --marker '<a>' --answer '3*8')" 'unreadable: the reply does not have the marker'
}

@test "memory does not grow with a document, or much with a record" {
    skip_under_sanitizers 'they reserve more than any limit'
    python3 -c 'print("{\"r\": [" + "{\"hand\": [3, 8], \"x\": \"%s\"}," % ("y" * 999) * 100000 + "[3, 8]]}")' >in
    same "$(with_memory 64000 hand24 --batch in --records r | wc -l)" 100002
    fails_with 2 '--records: r' with_memory 90000 hand24 --batch in
    python3 -c 'print("{\"hand\": [3, 8], \"x\": [" + "{}," * 5000000 + "0]}")' >in
    with_memory 128000 hand24 --batch in
}

@test "in a document too, a record over the limit spoils only its own row" {
    python3 -c 'print("[[1, 2], {\"x\": \"" + "\\\\y" * 15000000 + "\"},\n[" + "[1, 1]," * 5000000 + "1], [3, 4]]")' >in
    same "$(exits 2 hand24 --batch in | column 3,8 | tr -d '\t')" '1 2|the record is over the limit of 16 MiB|the record is over the limit of 16 MiB|3 4'
}

@test "a long JSON reply without the memory for it is no crash" {
    skip_under_sanitizers 'they reserve more than any limit'
    python3 -c 'print("{\"hand\": [3, 8], \"answer\": \"" + "so\\n" * 250000 + "3*8\"}")' >in
    HAND24_DB=none under_each_limit hand24 check --batch in --extract -q
}

@test "only Python's own spellings of NaN and Infinity are JSON, whatever else the record holds" {
    for rest in '' ', "y": "N I"'; do
        for word in nan infinity -INFINITY; do
            contains "$(exits 2 hand24 --batch - <<<"{\"hand\": \"3 8\", \"x\": $word$rest}" 2>&1)" 'not valid JSON'
        done
        hand24 --batch - <<<"{\"hand\": \"3 8\", \"x\": [NaN, -Infinity]$rest}"
    done
}

@test "one record that holds a list is no file of records, once the format is named" {
    echo '{"prompt": [{"role": "user"}], "truth": {"numbers": [3, 8]}}' >in
    fails_with 2 'give --input-format jsonl' hand24 --batch in
    contains "$(exits 2 hand24 --batch in --input-format jsonl 2>&1)" "try --hand-column 'truth.numbers'"
}

@test "--keep all loses no field whose name is repeated" {
    for file in '[["3 8","x"],["4 6","y","z"]]' $'{"hand":"3 8","a":"x"}\n{"hand":"4 6","a":"p","a":"q"}'; do
        contains "$(exits 2 hand24 --batch - --hand-column 1 --keep all <<<"$file" 2>&1)" 'that the first record lacks'
    done
}

@test "--keep all finds each of thousands of fields, in any order" {
    python3 -c '
import json, random
random.seed(1)
for _ in range(5):
    fields = [(f"f{i}x", str(i)) for i in range(4000)] + [("hand", "3 8")]
    random.shuffle(fields)
    print(json.dumps(dict(fields)))' >in
    same "$(hand24 --batch in --keep all --target 24 --format jsonl | python3 -c '
import json, sys
print(sum(row[f"f{i}x"] == str(i) for row in map(json.loads, sys.stdin) for i in range(4000)))')" 20000
}

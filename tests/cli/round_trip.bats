# Whatever hand24 writes as rows, it reads back.
# shellcheck disable=SC2154 # bats's `run` sets stderr
load common

# Each line writes solvable puzzles only, and is followed by its columns of answers.
WRITERS='puzzles -n 60 --seed 0 --size 2-5 --numbers 1-20 --with-steps --split 80,10,10 --prompt =Use,"{nums}";|example steps
puzzles -n 60 --seed 0 --size 5 --target 1-300 --rules countdown --with-steps|example steps
export hands --rules classic --size 2-5 --solvable --sample 60 --seed 0 --with-steps --with-solutions|example steps solutions
export hands --rules countdown --deck cards --size 4 --target 6 --solvable --sample 60 --seed 0 --with-steps --with-solutions|example steps solutions
export hands --rules flat --size 4 --solvable --sample 60 --seed 0 --with-solutions|example solutions
export solutions --rules whole --size 4 --max-card 5|expr
deal --rules classic -n 30 --seed 1 --with-steps --with-solutions|example steps solutions
solve --batch given.csv --keep id --with-steps --with-solutions|example steps solutions
solve 3 3 8 8 --rules classic --with-steps --with-solutions|example steps solutions
check --batch given.csv --with-answer --unary-minus|answer'

# The rules, target and hand of each row on standard input, as read by Python's own parsers.
puzzles_in() {
    python3 -c '
import csv, json, sys
rows = (map(json.loads, sys.stdin) if sys.argv[1] == "jsonl" else
        csv.DictReader(sys.stdin, delimiter="," if sys.argv[1] == "csv" else "\t"))
for row in rows:
    hand = row.get("hand") or row["nums"]
    hand = sorted(map(int, hand.split() if isinstance(hand, str) else hand))
    print(row["rules"], row["target"], " ".join(map(str, hand)), sep="\t")' "$1"
}

each_with() {
    sed "s/$/\t$1/"
}

round_trip() {
    printf '%s\n' id,hand,target,rules,answer '=a,3 27,24,classic,-3+27' 'b,1 2 3 4,10,whole,1+2+3+4' >given.csv
    while IFS='|' read -r writer answers; do
        echo "$writer"
        # shellcheck disable=SC2086 # a list of words
        hand24 $writer --format "$1" >rows
        puzzles=$(puzzles_in "$1" <rows)
        same "$(hand24 solve --batch rows | tail -n +2 | cut -f 1-4)" "$(each_with 1 <<<"$puzzles")"
        for answer in $answers; do
            [ "$answer" = steps ] && how=--steps || how=--unary-minus
            same "$(hand24 check --batch rows --answer-column "$answer" "$how" | tail -n +2 | cut -f 1-4)" \
                "$(each_with correct <<<"$puzzles")"
        done
        hand24 export hands --size 2-5 --exclude rows --format tsv 2>said | cut -f 4 >left
        contains "$(cat said)" "rows has $(wc -l <<<"$puzzles") hand"
        same "$(cut -f 3 <<<"$puzzles" | grep -vxFf - every | digest)" "$(digest <left)"
    done <<<"$WRITERS"
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    hand24 export hands --size 2-5 --format tsv | cut -f 4 >every
}

@test "CSV" {
    round_trip csv
}

@test "TSV" {
    round_trip tsv
}

@test "JSON Lines" {
    round_trip jsonl
}

@test "one JSON object, and the rows of the other commands" {
    hand24 1 2 3 4 --rules classic --with-steps --format json >rows
    same "$(hand24 check --batch rows --each --answer-column solutions | column 4)" 'correct|correct|correct'
    same "$(hand24 check --batch rows --steps --answer-column steps | column 4)" correct
    for format in csv tsv jsonl; do
        for command in targets hint; do
            same "$(hand24 $command --batch - --rules whole --format $format <<<'8 3' | hand24 --batch - | column 1-4)" $'whole\t24\t3 8\t1'
        done
        same "$(hand24 moves -4 1/3 --target -12 --format $format | hand24 moves --batch - | column 2-4)" $'-12\t-4 1/3\t1'
    done
}

@test "each solution in a cell is judged" {
    printf '%s\n' 'hand,Solutions ' '1 3 8,1*3*8 (1+8)*3' '1 3 8,1 * 3 * 8' >in
    same "$(exits 1 hand24 check --batch in --each | column 4)" 'correct|wrong-value|correct'
}

@test "a list under --steps is the lines of one working, or else several workings" {
    while IFS='|' read -r list options expected; do
        # shellcheck disable=SC2086 # a list of words
        run --separate-stderr hand24 check --batch - --steps $options <<<"{\"hand\": \"1 2 3 4\", \"answer\": $list}"
        same "$list $(column 4,8,9 <<<"$output" | xargs)" "$list $expected"
    done <<'END'
["1+2=3", "3+3=6", "6*4=24"]||correct
["Let me see.", "1+2=3", "3+3=6, 6*4=24", "Answer: (1+2+3)*4 = 24"]||correct
["1+2=3", "3+3=7", "7*4=28"]||wrong-step 2
["Let me see.", "1+2=4"]||wrong-step 1
["1+2=3", "3*4=12", "12+3=15"]||wrong-value 2
["1+2=3", "3+3=6", "6*4=24"]|--extract|correct
["1+2=3", "3+3=6", "6*4=24"]|--each|wrong-cards |wrong-cards 1 |wrong-cards 1
["1+2=3, 3+3=6, 6*4=24", "1*2*3*4=24"]||correct
["1+2=3, 3+3=6, 6*4=24", "1+2+3+4=10"]||wrong-value 1
["1+2+3+4=10", "1*2*3*4=24"]||wrong-value 1
["1*2*3*4=24", ""]||unreadable
["I give up.", "1*2*3*4=24"]||unreadable
["no solution", "1+2=3", "3+3=6", "6*4=24"]||missed-solution
["<answer>1+2=3</answer>", "<answer>1*2*3*4=24</answer>"]|--extract|wrong-cards
["2*3*4=24", "2*3*4=24", "Pass."]|--rules countdown|unreadable
["2*3=6", "6*4=24"]|--rules countdown|correct
["1+2=3", "2*3*4=24"]|--rules countdown|wrong-value
["<answer>1*2</answer>", "<answer>2*3*4</answer>"]|--extract|wrong-cards
["<a>1+2=3, 3+3=6</a>", "3+3=7", "<a>6*4=24</a>"]|--marker <a>|wrong-cards
END
}

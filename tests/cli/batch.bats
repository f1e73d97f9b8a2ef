load common

# keeps_its_place BAD_LINE MESSAGE: the file `in` has three rows, of which the second is bad.
keeps_its_place() {
    run -2 --separate-stderr hand24 --batch in
    # shellcheck disable=SC2154 # set by run
    contains "$stderr" "in:$1: "
    same "$(column 4 <<<"$output")" '1||0'
    contains "$(column 8 <<<"$output")" "$2"
}

@test "writes TSV, CSV and JSON Lines" {
    printf '1 1 1 1\n2 6 10 K\n' >in
    export HAND24_RULES=flat
    same "$(hand24 --batch in --format csv)" 'rules,target,hand,solvable,solution_count,example,difficulty,error
flat,24,1 1 1 1,0,0,,,
flat,24,2 6 10 13,1,6,6+10/2+13,9.00,'
    same "$(hand24 --batch in)" "$(hand24 --batch in --format csv | tr , '\t')"
    same "$(hand24 --batch in --format jsonl | head -n 1)" \
        '{"rules":"flat","target":24,"hand":[1,1,1,1],"solvable":false,"solution_count":0,"example":null,"difficulty":null,"error":null}'
}

@test "--with-solutions adds the list" {
    same "$(hand24 --batch - --with-solutions --rules classic <<<'3 4 Q Q' | column 9)" '(12+12)*(4-3) 4*(12-3)-12'
    contains "$(hand24 --batch - --with-solutions --rules flat --limit 2 --format jsonl <<<'2 6 10 K')" \
        '"solutions":["6+10/2+13","6+13+10/2"]}'
}

@test "rows set their own target and rules, unless a flag overrides them" {
    printf 'Target,rules,hand\n10,whole,1 2\n24,,1 2\n' >in
    same "$(hand24 --batch in | column 1,2)" $'whole\t10|classic\t24'
    same "$(hand24 --batch in --target 3 --rules classic | column 1,2)" $'classic\t3|classic\t3'
}

@test "a bad row keeps its place and loses no other" {
    printf '2 6 10 K\n\njoker 1 2 3\n1 1 1 1\n' >in && keeps_its_place 3 joker
    printf '2 6 10 K\n1 2 3 4,24\n1 1 1 1\n' >in && keeps_its_place 2 unevenly
    printf '2,6,10,K\n,2,3,4\n1,1,1,1\n' >in && keeps_its_place 2 'first card'
    printf '2\t6\t10\tK\n1\t\t3\t4\n1\t1\t1\t1\n' >in && keeps_its_place 2 unevenly
    printf 'id,a,b\n1,3,8\nTotal,4,9\n2,1,1\n' >in && keeps_its_place 3 totals
    printf 'c1,c2,c3,c4\n2,6,10,K\n1,2,3\n1,1,1,\n' >in && keeps_its_place 3 "ends before the column 'c4'"
    printf 'hand,x\n2 6 10 K,"a\nb"\n1,2,3,4,c\n1 1 1 1\n' >in && keeps_its_place 4 '5 cells'
    printf 'hand,target\n2 6 10 K,24\n1 2,lots\n1 1 1 1,24\n' >in && keeps_its_place 3 lots
    printf '{"hand":"2 6 10 K"}\n{"hand":\n{"hand":"1 1 1 1"}\n' >in && keeps_its_place 2 JSON
    printf '{"hand":"2 6 10 K"}\n{"hand":[1,null]}\n{"hand":"1 1 1 1"}\n' >in && keeps_its_place 2 'item 2'
    printf '2 6 10 K\n1 2\0 3\n1 1 1 1\n' >in && keeps_its_place 2 'not a card'
}

@test "a quote left open spoils only its own row" {
    printf 'hand,x\n2 6 10 K,a\n1 2 3 4,"b\n1 1 1 1,c\n' >in && keeps_its_place 3 'not closed'
    printf 'hand,x\n2 6 10 K,a\n1 2 3 4,"b\n1 1 1 1,"c"\n' >in && keeps_its_place 3 'not closed'
}

@test "a record over the limit spoils only its own row" {
    { echo 2 6 10 K && head -c 40000000 /dev/zero | tr '\0' 1 && printf '\r\n1 1 1 1\n'; } >in
    keeps_its_place 2 '16 MiB'
}

@test "with no header, a first row that is no hand is a bad row" {
    printf 'My hands\n1 1 1 1\n' >in
    run -2 --separate-stderr hand24 --batch in
    same "$(column 4 <<<"$output")" '|0'
    printf ',6,10,13\n1,1,1,1\n' >in
    for file in in <(cat in); do
        same "$(exits 2 hand24 --batch "$file" 2>/dev/null | column 4)" '|0'
    done
}

@test "what a flag says about a file is never overruled" {
    while IFS='/' read -r file options hands; do
        # shellcheck disable=SC2086 # a list of words
        same "$file: $(printf '%b\n' "$file" | exits 2 hand24 --batch - $options 2>/dev/null | column 3)" "$file: $hands"
    done <<'END'
hand\n1 2/--no-header/|1 2
id,hand\nA,1 2/--no-header --hand-column 2/|1 2
hand\n1 2/--input-format lines/|1 2
{"hand": "3 4"}\n1 2/--input-format lines/|1 2
1 2\n[3, 4]/--input-format jsonl/|3 4
[1, [3, 4]]/--input-format json/|3 4
END
    same "$(hand24 --batch - --no-header <<<$'c1,c2\n3,8' | column 3)" '1 2|3 8'
    fails_with 2 --hand-column hand24 --batch - --input-format tsv <<<$'id,hand\nA,B;1 2\nx\ty'
    fails_with 2 --hand-column hand24 --batch - --delimiter ';' --header <<<$'id,hand,x;y\n7,1 2,;'
    fails_with 2 'input:1: no column' hand24 --batch - --header <<<$'Week 3,hard\nid,hand\n7,1 2'
    while IFS='|' read -r options message; do
        # shellcheck disable=SC2086 # a list of words
        fails_with 2 "$message" hand24 --batch - $options <<<'1 2'
    done <<'END'
--header --no-header|do not go together
--input-format json --header|leave out --header
--records r --delimiter ,|leave out --delimiter
--input-format csv --records r|--records does not go with
--input-format lines --hand-column 1|--hand-column does not go with
--delimiter ab|--delimiter takes
--delimiter 1|--delimiter takes
--input-format xml|jsonl
END
    same "$(hand24 export hands --deck 1-2 --size 2 --exclude - --delimiter '|' --header <<<$'cards|x\n1 2|y' 2>/dev/null | cut -d , -f 4 | xargs)" 'hand 1 1 2 2'
}

@test "a delimiter that the table does not have never joins a cell to the hand" {
    while IFS='|' read -r file options; do
        # shellcheck disable=SC2086 # a list of words
        same "$file: $(printf '%b\n' "$file" | exits 2 hand24 --batch - $options 2>/dev/null | column 3)" "$file: 3 3 8 8|"
    done <<'END'
[3, 3, 8, 8]\n[1, 2, 3, 4]\t24|--hand-column 1
(3, 3, 8, 8)\n(1, 2, 3, 4),24|--hand-column 1
hand\n3,3,8,8\n[1, 2, 3, 4];24|
hand\n3 3 8 8\n1 2 3 4\t24|--delimiter ;
3 3 8 8,hard\n1 2 3 4;24|--hand-column 1
hand\n"3, 3, 8 8"\n,2,3,4|
END
}

@test "a header with too many columns is refused for that" {
    fails_with 2 'input:1: the row has more than 4096 cells' hand24 --batch - < <(seq -s , -f x%g 5000 | sed 's/$/,hand/')
}

@test "with the format named, even a first bad line is answered at once" {
    for options in '--input-format lines' '--input-format jsonl' --no-header '--input-format tsv --no-header --hand-column 1'; do
        # shellcheck disable=SC2086 # a list of words
        coproc SOLVER { exits 2 hand24 --batch - --format jsonl $options 2>/dev/null; }
        input=${SOLVER[1]}
        echo hello >&"$input"
        read -r -t 60 reply <&"${SOLVER[0]}"
        contains "$reply" '"solvable":null'
        exec {input}>&-
        wait
    done
}

@test "no row is mistaken for a header" {
    printf '"Pupil\nname, first",hand,old\nA,1 2,5 6\n' >in
    same "$(hand24 --batch in | column 3)" '1 2'
    for text in 'id,hand,type\n1,1 2 X,puzzle\n2,1 2,puzzle' 'hand\n1 2 X,puzzle\n1 2' '1 2 X,puzzle\n1 2'; do
        printf '%b\n' "$text" >in
        same "$(exits 2 hand24 --batch in 2>/dev/null | column 3)" '|1 2'
    done
    printf 'hand,x\n1001 1,x\nhand,x\n1 2,x\n' >in
    same "$(exits 2 hand24 --batch in 2>/dev/null | column 3)" '||1 2'
    same "$(printf '1,1001\n1,2\n' | exits 2 hand24 --batch - --hand-column 1,2 2>/dev/null | column 3)" '|1 2'
    same "$(printf 'AKQJ\n1 2\n' | exits 2 hand24 --batch - --hand-column 1 2>/dev/null | column 3)" '|1 2'
}

@test "a hand past the limits is not printed half made" {
    same "$(exits 2 hand24 --batch - <<<'999 999 999 999 999 999' 2>/dev/null | column 1-3)" $'classic\t24\t'
}

@test "an ambiguous file is refused, naming the flag that chooses" {
    fails_with 2 --hand-column hand24 --batch - <<<$'hand,cards\n1 2,3 4'
    fails_with 2 --hand-column hand24 --batch - <<<'{"nums": [1, 2], "input": "3 4"}'
    fails_with 2 --hand-column hand24 --batch - <<<$'id,first,second\n1,3,8'
    fails_with 2 --hand-column hand24 --batch - <<<$',0,1,2,3\n0,1,2,3,4\n1,5,6,7,8'
    fails_with 2 --target hand24 --batch - <<<$'hand,target,Target\n1 2,3,4'
    fails_with 2 "no column 'deal'" hand24 --batch - --hand-column deal <<<$'hand\n1 2'
}

@test "other kinds of file are named" {
    fails_with 2 gzip hand24 --batch <(echo 1 2 | gzip)
    fails_with 2 workbook hand24 --batch <(printf 'PK\3\4')
    fails_with 3 'No such file' hand24 --batch missing.csv
    fails_with 3 directory hand24 --batch .
}

@test "text from the file stays text in the output" {
    printf '=cmd|\x27/c\x27!A1 2\n1 \\u\x01\xe2\x98\x83\n' >in
    exits 2 hand24 --batch in --format csv >out.csv
    exits 2 hand24 --batch in --format jsonl >out.jsonl
    python3 -c '
import csv, json
rows = list(csv.DictReader(open("out.csv", encoding="utf-8")))
errors = [json.loads(line)["error"] for line in open("out.jsonl", encoding="utf-8")]
assert [row["error"] for row in rows] == errors and len(errors) == 2
assert all(error[0] not in "=+-@" for error in errors) and "\\u?\u2603" in errors[1]'
}

@test "a program can hold the process open and ask hand by hand" {
    ask() {
        coproc SOLVER { exits 2 hand24 --batch - --rules flat --format jsonl 2>/dev/null; }
        local input=${SOLVER[1]} reply
        printf '%b' "$1" >&"$input"
        for request in "$2" 'nonsense' "$2"; do
            printf '%s\r\n' "$request" >&"$input"
            read -r -t 30 reply <&"${SOLVER[0]}"
            contains "$reply" "$([ "$request" = nonsense ] && echo '"solvable":null' || echo '"solution_count":6')"
        done
        exec {input}>&-
        wait
    }
    ask '' '2 6 10 K'
    ask 'id,hand\n' '1,"2 6 10 K"'
    ask '' '{"hand": [2, 6, 10, 13]}'
}

@test "ten times the input takes no more memory" {
    skip_under_sanitizers 'they hold freed memory back'
    peak() {
        python3 -c '
import os, random, subprocess, sys
child = subprocess.Popen(["hand24", "--batch", "-", "-o", os.devnull], stdin=subprocess.PIPE, text=True)
random.seed(1)
child.stdin.write("note,hand\n")
for _ in range(int(sys.argv[1])):
    child.stdin.write("\"a\nb\",%d %d\n" % (random.randint(1, 1000), random.randint(1, 1000)))
child.stdin.flush()
print([line.split()[1] for line in open(f"/proc/{child.pid}/status") if "VmHWM" in line][0])
child.stdin.close()
sys.exit(child.wait())' "$1"
    }
    [ -d /proc/self ] || skip 'needs /proc'
    small=$(peak 100000)
    large=$(peak 1000000)
    [ "$large" -le $((small + 1024)) ]
}

# The same three hands, saved in each way that people save them, give the same rows.
load common

reads_alike() {
    cat >hands
    expected=$'rules\ttarget\thand\tsolvable\tsolution_count
classic\t24\t3 4 12 12\t1\t2
classic\t24\t1 1 1 1\t0\t0
classic\t24\t5 5 7 7\t1\t4'
    hand24 --batch hands --rules classic "$@" >from-file
    same "$(cut -f 1-5 from-file)" "$expected"
    dd if=hands bs=7 2>/dev/null | hand24 --batch - --rules classic "$@" >from-pipe
    cmp from-file from-pipe
}

csv() {
    printf 'id,hand\n1,3 4 12 12\n2,1 1 1 1\n3,5 5 7 7\n'
}

@test "one hand a line" {
    printf '3 4 12 12\n1 1 1 1\n5 5 7 7' | reads_alike
}

@test "each card spelling" {
    printf '[3, 4, 12, 12]\n♠A AH SA a\n５，５，７，７\n' | reads_alike
}

@test "a numbered list" {
    printf '1. 3 4 12 12\n2) 1,1,1,1\n(3)\t[5, 5, 7, 7]\n' | reads_alike
}

@test "CSV" {
    csv | reads_alike
}

@test "TSV" {
    csv | tr , '\t' | reads_alike
}

@test "semicolons" {
    csv | tr , ';' | reads_alike
}

@test "a byte order mark" {
    { printf '\xef\xbb\xbf' && csv | cut -d, -f2; } | reads_alike
}

@test "CRLF" {
    csv | sed 's/$/\r/' | reads_alike
}

@test "bare carriage returns" {
    csv | tr '\n' '\r' | reads_alike
}

@test "UTF-16 with a byte order mark" {
    csv | sed 's/$/\r/' | iconv -t UTF-16 | reads_alike
}

@test "UTF-16 without one is as its name says, and is not guessed at" {
    csv | iconv -t UTF-16BE | reads_alike --encoding UTF-16BE
    fails_with 2 'name its encoding with --encoding' hand24 --batch hands
    { echo 一年级 && csv; } | iconv -t UTF-16LE | reads_alike --encoding UTF-16LE
}

@test "blank rows" {
    csv | sed 's/^/\n,\n  \n/' | reads_alike
}

@test "title rows" {
    { printf 'Week 3, hard ones\n,\nexported,2026\n' && csv; } | reads_alike
}

@test "a note to Excel" {
    printf 'sep=;\n3;4;12;12\n1;1;1;1\n5;5;7;7\n' | reads_alike
}

@test "any letter case" {
    csv | sed 's/hand/ PUZZLES /' | reads_alike
}

@test "4.0 for 4" {
    printf '3.0,4.0,12.0,1.2E+01\n1.0,1,1,1\n5,5,7,7\n' | reads_alike
}

@test "one card per column" {
    printf '3\t4\tQ\tQ\n1\t1\t1\t1\n"5"\t"5"\t"7"\t"7"\n' | reads_alike
}

@test "an empty first and last column" {
    printf ',3,4,12,12,\n,1,1,1,1,\n,5,5,7,7,\n' | reads_alike
}

@test "one card per column, under a header" {
    printf 'id,Card 1,card2,c3,c4\n7,3,4,12,12\n8,1,1,1,1\n9,5,5,7,7\n' | reads_alike
}

@test "a header of one cell, above cards with commas" {
    printf 'cards\n3,4,12,12\n"1,1,1,1"\n5 5 7 7\n' | reads_alike
}

@test "quoted cells with line breaks" {
    printf '"a\nnote",hand\n"x,\n\n""y""","3,4,12,12"\n,"1 1\n1 1"\n"1,2 3 4 5\n","[5, 5, 7, 7]"\n' | reads_alike
}

@test "TSV that was written with no quoting" {
    printf 'note\thand\n"odd\t3 4 12 12\nsay "x"\t1 1 1 1\nend"\t5 5 7 7\n' | reads_alike
}

@test "JSON Lines" {
    reads_alike <<'END'
{"id": 123456789012345678901234567890, "nums": [3, 4, 12.0, "Q"]}
{"Input": "1 1 1 1", "target": "24", "rules": null, "score": [NaN, -Infinity], "cut": "\"NaN \ud83d\ude00 \ud83d"}
[5, 5, 7, 7]
END
}

@test "a JSON document of hands, or of records" {
    echo '[[3, 4, 12, 12], [1, 1, 1, 1], [5, 5, 7, 7]]' | reads_alike
    echo '["3,4,12,12", "1,1,1,1", "5,5,7,7"]' | reads_alike
    records='[{"hand": [3, 4, 12.000, 1.2e1], "x": NaN}, {"x": "\ud83d\\", "hand": "1 1 1 1"}, {"Cards": "5 5 7 7"}]'
    echo "$records" | reads_alike
    echo "$records" | python3 -m json.tool | sed 's/$/\r/' | iconv -t UTF-16 | reads_alike
    echo "$records" | python3 -m json.tool --tab | tr '\n' '\r' | iconv -t UTF-32 | reads_alike
    echo "{\"old\": [[1, 2]], \"runs\": [0, {\"a.b\": $records}]}" | reads_alike --records runs.1.a.b
}

@test "indented JSON records, one after another" {
    printf '{\n "hand": "%s"\n}\n' '3 4 12 12' '1 1 1 1' '5 5 7 7' | reads_alike
}

@test "fields that nobody uses never matter" {
    printf '%b\n' '{"hand": "3 4 12 12", "x": {"\\u0000": -1}}' '{"hand": "1 1 1 1", "x": 1, "x": {"1": 2, "1": 3}}' \
        '{"hand": "5 5 7 7", "x": "\xff", "y": 1e9999}' | reads_alike
}

@test "a path, also into JSON inside a cell" {
    printf '{"m": {"n": [0, [%s]]}}\n' 3,4,12,12 1,1,1,1 5,5,7,7 | reads_alike --hand-column m.n.-1
    { echo id,m && printf '1,"{""n"": [%s]}"\n' 3,4,12,12 1,1,1,1 5,5,7,7; } | reads_alike --hand-column M.n
    csv | sed 's/hand/a.b/' | reads_alike --hand-column a.b
    printf '[[0, "%s"]]' '3 4 12 12' '1 1 1 1' '5 5 7 7' | reads_alike --hand-column 2
}

@test "any encoding, by name" {
    csv | sed 's/hand/题目/' | iconv -t GBK | reads_alike --encoding gbk
    csv | iconv -t IBM037 | reads_alike --encoding IBM037
    csv | iconv -t UTF-16 | reads_alike --encoding utf-16
    { printf '\xff\xfe' && csv | iconv -t UTF-16LE; } | reads_alike --encoding UTF-16LE
    for name in gbk utf-8 UTF-16BE UTF-32; do
        fails_with 2 'has the byte order mark of UTF-16' hand24 --batch hands --encoding $name
    done
    { printf '\xef\xbb\xbf' && csv; } | reads_alike --encoding utf-8-sig
    printf '1 2\n\x81\n3 4\n' >hands
    run -2 --separate-stderr hand24 --batch hands --encoding cp1252
    # shellcheck disable=SC2154 # set by run
    same "$(column 3 <<<"$output"): $stderr" '1 2: hand24: hands goes on with bytes that are not cp1252; see --encoding'
}

@test "a quoted TSV cell whose last line looks like a row" {
    printf 'note\thand\n"a\nb"\t3 4 12 12\nc\t1 1 1 1\n"d\n\ne"\t5 5 7 7\n' | reads_alike
}

@test "each name for the hand's column" {
    for name in hand cards numbers nums puzzle puzzles input; do
        csv | sed "s/hand/$name/" | reads_alike
    done
}

@test "--hand-column by name, number or list" {
    csv | sed 's/id,hand/hand,deal/' | reads_alike --hand-column Deal
    csv | reads_alike --hand-column 2
    csv | tail -n +2 | reads_alike --hand-column 2
    printf 'w,x,y,z,n\n3,4,12,12,1\n1,1,1,1,2\n5,5,7,7,3\n' | reads_alike --hand-column w,x,y,z
}

@test "a title that looks like a header" {
    { printf 'Puzzles,\nfor Monday\n' && csv; } | reads_alike
    { echo Puzzles && csv; } | reads_alike
}

@test "a message that offers a very long path for --records keeps its end" {
    printf '{"%s": [[1, 2]], "%s_end": [[1, 2]]}\n' "$(printf 'a%.0s' {1..200})" "$(printf 'b%.0s' {1..1000})" >hands
    fails_with 2 bbb_end hand24 --batch hands
}

@test "a first hand that opens a quote and never closes it" {
    printf '"3 4 12 12\n1 1 1 1\n5 5 7 7\n' | reads_alike
}

@test "each format, when it is named" {
    printf '3 4 12 12\n1,1,1,1\n[5, 5, 7, 7]\n' | reads_alike --input-format lines
    { echo Week 3 && csv; } | tr , ';' | reads_alike --input-format csv
    csv | tr , '\t' | reads_alike --input-format tsv
    printf '%s\n' '"3 4 12 12"' '["1", 1, 1, 1]' '{"hand": "5 5 7 7"}' | reads_alike --input-format jsonl
    printf '{"r": [%s]}\n' '"3 4 12 12"' '"1 1 1 1", "5 5 7 7"' | reads_alike --input-format jsonl --records r
    printf '{"hand":\n"%s"}' '3 4 12 12' '1 1 1 1' '5 5 7 7' | reads_alike --input-format json
}

@test "any delimiter, when it is named or the file names it" {
    csv | tr , '|' | sed 's/^/||\n/' | reads_alike --delimiter '|'
    csv | tr , '|' | tail -n +2 | reads_alike --delimiter '|' --hand-column 2
    csv | tr , '\t' | reads_alike --delimiter tab
    csv | sed -E 's/,(.*)/ "\1"/' | reads_alike --delimiter ' '
    printf '|3|4|12|12\n|1|1|1|1\n|5|5|7|7\n' | reads_alike --delimiter '|'
    { echo 'sep=|' && csv | tr , '|'; } | reads_alike
}

@test "a header that looks like a row, or like a title" {
    csv | sed '1s/.*/7,1 2 3 4/' | reads_alike --header --hand-column 2
    printf 'My deals\n3 4 12 12\n1 1 1 1\n5 5 7 7\n' | reads_alike --header
    printf '1 2 3 4\n3 4 12 12\n1 1 1 1\n5 5 7 7\n' | reads_alike --header --input-format lines
    csv | tail -n +2 | reads_alike --no-header --hand-column 2
}

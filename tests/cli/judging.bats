# check, on what people and models really write.
# shellcheck disable=SC2154 # bats's `run` sets stderr
load common

# In answers.tsv, ⏎ is a line end, "any fault" is any verdict but correct, and a blank step is any.
@test "each listed answer gets its verdict and its step" {
    local kind hand target rules flags answer verdict step found rows=0 wrong=0
    while IFS=$'\x1f' read -r kind hand target rules flags answer verdict step; do
        eval "set -- $flags"
        found=$("$BUILD/hand24" check "$hand" --target "$target" --rules "$rules" "$@" --answer="${answer//⏎/$'\n'}" || true)
        rows=$((rows + 1))
        case $verdict:$found in
        'any fault':correct* | 'any fault':) ;;
        'any fault':* | correct:correct | "$verdict:$verdict: ${step:+step $step: }"*) continue ;;
        esac
        echo "$kind: $answer: expected $verdict $step, and got $found"
        wrong=$((wrong + 1))
    done < <(tail -n +2 "$BATS_TEST_DIRNAME/answers.tsv" | tr '\t' '\037')
    same $wrong 0
    [ $rows -gt 250 ]
}

@test "a claim is refused where signs could give solutions that no search tries" {
    same "$(hand24 check 2 3 16 --rules classic:pow --target 128 --unary-minus --answer '16/2^-3')" correct
    fails_with 2 'unary minus' hand24 check 2 2 --rules classic:pow --unary-minus --answer 'no solution'
    fails_with 2 'unary minus' hand24 check 2 2 --rules chain --unary-minus --answer 'no solution'
    contains "$(exits 1 hand24 check 3 5 --target -8 --unary-minus --answer 'no solution')" 'a solution: -('
}

@test "in a chain, the reason gives the place of the line that is wrong" {
    same "$(exits 1 hand24 check 4 4 6 8 --steps --answer $'(4+8)×(6-4)\n=12×3\n=24')" \
        "wrong-step: step 1: at position 14 ('12×3'): (4+8)×(6-4) is 24, not 12×3"
}

@test "the totals count a false stated value without --steps" {
    printf 'hand,answer\n3 8,3*8 = 25\n3 8,3*8 = 24\n' >stated.csv
    run -1 --separate-stderr hand24 check --batch stated.csv --each
    contains "$stderr" 'wrong-value 0, wrong-step 1, bad rows 0; mean 0.5000'
}

@test "a hundred of the largest numbers are worked out exactly" {
    numbers=$(seq 999999901 1000000000)
    answer="($(head -n 50 <<<"$numbers" | paste -sd '*' -))/($(tail -n 49 <<<"$numbers" | paste -sd '*' -))-999999951"
    run -1 hand24 check "$numbers" --answer "$answer" --format tsv
    same "$(column 5 <<<"$output")" "$(python3 -c "from fractions import Fraction; print(Fraction(1)*$answer)")"
    same "$(column 3 <<<"$output")" "$(paste -sd ' ' - <<<"$numbers")"
}

@test "--within adds a distance to rows, and a count to the totals" {
    printf 'hand,answer\n1 2 4 6,4*6*(2-1)\n1 2 4 6,4*6+1/2\n1 2 4 6,4*6-1*2\n1 2 4 6,1+2+4+6\n1 2 4 6,4*6\n' >near.csv
    run -1 --separate-stderr hand24 check --batch near.csv --within 2
    same "$(column 4 <<<"$output")" 'correct|near|near|wrong-value|wrong-cards'
    same "$(column 8 <<<"$output")" '0|0.5|2|11|'
    contains "$stderr" 'wrong-value 1, near 2, bad rows 0'
    contains "$(exits 1 hand24 check 4 5 --answer '4*5' --within 4 --format json)" '"distance":4}'
    run -1 hand24 check --batch near.csv
    [[ $output != *near* && $output != *distance* ]]
}

@test "a search has no lost_at, and its flags need --steps" {
    contains "$(hand24 check 2 3 4 --steps --backtrack --answer '2+3=5, 2*3=6, 6*4=24' --format json)" '"lost_at":null'
    contains "$(exits 1 hand24 check 2 3 4 --steps --extract --answer '{"answer":"2+3=5\n5*4=20"}' --format json)" '"lost_at":1'
    fails_with 2 '--steps' hand24 check 4 6 --backtrack --answer '4*6'
    fails_with 2 '--steps' hand24 check 4 6 --rounded --answer '4*6'
}

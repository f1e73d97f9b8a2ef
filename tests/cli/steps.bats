# moves, check --steps, --with-steps, and play in steps.
load common

export HAND24_DB=no-such.db

@test "moves takes negative numbers, fractions and decimals, and names its limits" {
    same "$(hand24 moves -1.5 -16 | head -1)" 'wins   (-16) * (-3/2) = 24 (left: 24)'
    same "$(hand24 moves 24)" 'solvable: 0 winning, 0 losing'
    same "$(hand24 moves 0 -1/2 --target 0 --format csv | tail -1)" 'classic,0,-1/2 0,1,5,2,'
    fails_with 2 'divides by zero' hand24 moves 1/0 2
    fails_with 2 'not a number such as' hand24 moves 1/2/3 2
    fails_with 2 'decimal comma' hand24 moves '1,5 16'
    fails_with 2 '1 to 6 numbers, not 7' hand24 moves 1 2 3 4 5 6 7
    fails_with 2 'limit of 10^18' hand24 moves 10000000000 1/10000000000
    fails_with 2 'rules with brackets' hand24 moves 3 8 --rules flat
    contains "$(hand24 moves 1000 1000 1000 1000 1/1000 1 --target 1000000000)" 'solvable'
}

@test "moves --batch prefers the position to the hand, and a bad row spoils only itself" {
    printf 'hand,state,rules\n3 3 8 8,8 1/3,classic\n1 2,24,whole\n1 2,3 8,flat\n1 2,x,classic\n' >states.csv
    exits 2 hand24 moves --batch states.csv >rows 2>/dev/null
    same "$(column 3 <rows)|$(column 6 <rows)" '1/3 8|24|3 8||1|0||'
    same "$(echo '{"position": [0.1, "1/3", -2]}' | hand24 moves --batch - | column 3)" '-2 1/10 1/3'
    same "$(printf -- '-3 -8\n24\n' | hand24 moves --batch - | column 4)" '1|1'
}

@test "check --steps adds its columns and its verdict, and plain check points to it" {
    printf 'hand,answer\n1 2 3 4,1+2=3; 3*4=13\n1 2 3 4,1+2=3; 3*4=12; 12*2=24\n' >working.csv
    exits 1 hand24 check --batch working.csv --steps >rows 2>totals
    same "$(column 8 <rows)|$(column 9 <rows)" '2|3||2'
    contains "$(cat rows)" 'step 2: 3*4 is 12, not 13'
    contains "$(cat totals)" 'wrong-step 1'
    run -1 hand24 check --batch working.csv
    contains "$output" 'for working, use --steps'
    [[ $output != *wrong-step* && $output != *lost_at* ]]
    fails_with 2 'rules with brackets' hand24 check 3 8 --steps --answer 3*8 --rules chain
}

@test "the steps that each command prints check as correct" {
    hand24 check 3 3 8 8 --steps --answer "$(hand24 hint 3 3 8 8 --level 3)"
    hand24 export hands --rules classic --size 4 --solvable --with-steps >exported.csv
    hand24 deal -n 50 --rules countdown --with-steps --format tsv >dealt.tsv
    hand24 hint --batch dealt.tsv --level 3 >hinted.tsv
    hand24 solve --batch dealt.tsv --with-steps >solved.tsv
    for file in exported.csv dealt.tsv hinted.tsv solved.tsv; do
        hand24 check --batch $file --steps --answer-column steps --quiet
    done
    hand24 export hands --rules classic --size 2 --with-steps --format sqlite -o steps.db
    same "$(sqlite3 steps.db 'select count(steps), min(steps) from hands')" '5|11 + 13 = 24 (left: 24)'
}

@test "play shows what is left, takes a step back, and hints about the present position" {
    same "$(hand24 deal --level hard --max-card 10 --seed 7)" '3 3 7 8'
    printf '%s\n' 7*8 hint undo 7+8=16 hello 3*3 hint 9+7 '16+8' >moves
    run -0 hand24 play -n 1 --level hard --max-card 10 --seed 7 <moves
    contains "$output" $'Left: 3 3 56'
    contains "$output" 'These numbers cannot make 24. Type undo to go back.'
    contains "$output" 'Left: 3 3 7 8'
    contains "$output" 'Not yet: 7+8 is 15, not 16.'
    contains "$output" 'Try to reach 9 + 15.'
    contains "$output" 'Correct! 1 point'
    [[ $output != *'at position'* ]]
}

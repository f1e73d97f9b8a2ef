# shellcheck disable=SC2030,SC2031 # what a test exports is meant for that test alone
load common

SAMPLE='6+10/2+13
6+13+10/2
10/2+6+13
10/2+13+6
13+6+10/2
13+10/2+6
6'

@test "prints the judge problem's sample to the byte, from any source" {
    export HAND24_RULES=flat
    for source in auto database live; do
        hand24 2 6 10 K --source $source >out 2>err
        cmp out <(echo "$SAMPLE")
        [ ! -s err ]
    done
    same "$(without_database hand24 solve k,10,6,2)" "$SAMPLE"
    same "$(HAND24_KERNEL=portable hand24 --source live '♠2 6♥ HT KD')" "$SAMPLE"
}

@test "a list's number among the arguments is no card" {
    same "$(hand24 1. 3 3 8 8 && hand24 '2)' 3 3 8 8 && hand24 3. 3. 8. 8.)" "$(printf '8/(3-8/3)\n1\n%.0s' 1 2 3)"
}

@test "an unsolvable hand prints 0 and is answered" {
    run -0 hand24 1 1 1 1
    same "$output" 0
}

@test "--count, --limit, --target and --faces-ten" {
    export HAND24_RULES=flat
    same "$(hand24 2 6 10 K --count)" 6
    same "$(hand24 2 6 10 K --limit 2)" $'6+10/2+13\n6+13+10/2\n6'
    same "$(hand24 2 6 10 K --limit 1 --source live)" $'6+10/2+13\n6'
    same "$(hand24 2 6 10 K --limit 0)" 6
    same "$(hand24 2 6 10 K --limit 99)" "$SAMPLE"
    same "$(hand24 2 K --faces-ten --target 20)" $'2*10\n10*2\n2'
    same "$(hand24 1 2 3 4 5 6 7 8 --count)" 5355604
}

@test "--quiet answers by exit status alone" {
    for source in database live; do
        run -0 hand24 -q 3 3 8 8 --rules classic --source $source
        is_empty "$output"
        run -1 hand24 -q 3 3 8 8 --rules whole --source $source
        is_empty "$output"
    done
}

@test "--format json differs between sources only in its source" {
    same "$(hand24 2 6 10 K --rules flat --format json --limit 2)" \
        '{"hand":[2,6,10,13],"rules":"flat","target":24,"solvable":true,"solution_count":6,"solutions":["6+10/2+13","6+13+10/2"],"difficulty":9.00,"source":"database"}'
    same "$(hand24 1 1 1 1 --format json --source live)" \
        '{"hand":[1,1,1,1],"rules":"classic","target":24,"solvable":false,"solution_count":0,"solutions":[],"difficulty":null,"source":"live"}'
}

@test "HAND24_RULES sets the default, and --rules overrides it" {
    same "$(HAND24_RULES=flat hand24 2 6 10 K)" "$SAMPLE"
    same "$(HAND24_RULES=classic hand24 3 3 8 8 --rules whole)" 0
    HAND24_RULES=chess fails_with 2 HAND24_RULES hand24 3 3 8 8
}

@test "reads judge input in any layout, case after case" {
    same "$(printf '4\n10\n2\nK\n6\n' | hand24 2>&1)" "$SAMPLE"
    same "$(printf '\n4\r\n10 2\tK  6' | hand24 2>&1)" "$SAMPLE"
    same "$(printf '4\n1 1 1 1\n5\n1 1 1 1 1\n4\n2 6 10 K\n' | hand24 --count)" $'0\n0\n6'
}

@test "a count on the line of its cards gets a note" {
    hand24 <<<'4 10 2 K 6' >out 2>err
    same "$(cat out)" "$SAMPLE"
    contains "$(cat err)" 'read 4 as the number of cards'
}

@test "anything but judge input points to --batch, before any answer" {
    for input in '3 4 5 6' '4 5 6 7' $'4 5 6 10\n1 2 3 4' $'4\n1 2 3 4 5' 'hand,answer' $'9\n1 2 3 4 5 6 7 8 9'; do
        fails_with 2 --batch hand24 <<<"$input"
    done
    fails_with 2 'no cards' hand24 </dev/null
}

@test "bad usage names its cause" {
    fails_with 2 joker hand24 joker 2 3 4
    fails_with 2 'run together' hand24 4878
    fails_with 2 negative hand24 -3 4 5 6
    fails_with 2 'nor is it a command' hand24 slove 1 2 3 4
    fails_with 2 "unknown option '--colour'" hand24 1 2 --colour
    fails_with 2 "unknown option '--rul'" hand24 1 2 --rul classic
    fails_with 2 '--rules needs a value' hand24 1 2 --rules
    fails_with 2 '1 to 10^9' hand24 1 2 --target 1000000001
    fails_with 2 'does not take --deep' hand24 1 2 --deep
    fails_with 2 "not 'html'" hand24 1 2 --format html
    fails_with 2 'do not go together' hand24 1 2 --count --limit 1
}

@test "looks for the database in --db, HAND24_DB, then the data folder" {
    mkdir -p data/hand24
    hand24-gen -o data/hand24/hand24.db --size 2 --target 5
    hand24-gen -o other.db --size 2 --target 6
    ask() { hand24 2 3 --count --source database "$@"; }
    export XDG_DATA_HOME=$PWD/data
    HAND24_DB='' ask --target 5
    HAND24_DB=other.db ask --target 6
    HAND24_DB=other.db ask --target 5 --db data/hand24/hand24.db
    HAND24_DB=other.db fails_with 3 'does not hold' ask --target 5
}

@test "a missing --db, or a miss under --source database, is exit 3" {
    fails_with 3 'hand24-gen -o missing.db' hand24 1 2 3 4 --db missing.db
    fails_with 3 'does not hold 1 2 3 14' hand24 1 2 3 14 --source database
    fails_with 3 'no database' without_database hand24 1 2 3 4 --source database
}

@test "on a terminal it names the rules, and does not wait for input" {
    contains "$(on_terminal 'hand24 1 1 1 1 --rules flat')" 'flat rules: no brackets'
    contains "$(on_terminal 'hand24 hint 1 1 1 1')" $'\033[2mclassic rules'
    [[ $(NO_COLOR=1 on_terminal 'hand24 check 3 8 --answer 3x8') != *$'\033'* ]]
    run -2 on_terminal hand24
    contains "$output" Usage:
}

@test "every command has help with examples" {
    for command in '' solve targets check moves hint deal play export puzzles stats sql verify; do
        contains "$(hand24 $command --help)" Examples:
    done
    contains "$(hand24-gen --help)" Examples:
    [[ $(hand24 --version) =~ ^hand24\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
    [[ $(hand24-gen --version) =~ ^hand24-gen\ [0-9] ]]
}

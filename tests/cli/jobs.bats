# Batches and exports give the same bytes on any number of threads.
# shellcheck disable=SC2154 # bats's `run` sets stderr
load common

setup_file() {
    python3 - >"$BATS_FILE_TMPDIR/mixed.csv" <<'END'
import random
rng = random.Random(1)
print("pupil,hand,target,rules,answer")
for row in range(6000):
    cards = rng.choices(range(1, 14), k=rng.choice([2, 4, 4, 4, 5] + [7] * (row % 500 == 0)))
    hand = " ".join(map(str, cards)) if row % 97 else "x 1"
    rules = rng.choice(["classic", "whole", "countdown", "flat"])
    print(f"p{rng.randrange(1 + row // 50)},{hand},{rng.randint(1, 30)},{rules},{'+'.join(map(str, cards))}")
END
}

# The rows, the messages and the exit status.
outcome() {
    local status=0
    command hand24 "$@" 2>messages | digest
    status=${PIPESTATUS[0]}
    echo "$status $(wc -l <messages) $(digest <messages)"
}

# same_for_any_jobs STATUS ARGUMENT...
same_for_any_jobs() {
    local one
    one=$(outcome "${@:2}" --jobs 1)
    same "$(tail -n 1 <<<"$one" | cut -d ' ' -f 1)" "$1"
    for jobs in 2 7; do same "$(outcome "${@:2}" --jobs $jobs)" "$one"; done
}

@test "every batch, with bad rows and kept fields" {
    for command in 'solve --with-solutions --limit 20' 'hint --level 3' targets 'moves --format jsonl' \
        'check --steps --with-answer'; do
        # shellcheck disable=SC2086 # a list of words
        same_for_any_jobs 2 $command --batch "$BATS_FILE_TMPDIR/mixed.csv" --keep line,pupil
    done
    same "$(exits 2 hand24 --batch "$BATS_FILE_TMPDIR/mixed.csv" --keep line --jobs 7 2>/dev/null | column 1)" "$(seq -s '|' 2 6001)"
}

@test "totals, and the order of their groups" {
    same_for_any_jobs 2 check --batch "$BATS_FILE_TMPDIR/mixed.csv" --totals-by pupil
    same "$(exits 2 hand24 check --batch "$BATS_FILE_TMPDIR/mixed.csv" --totals-by pupil --jobs 7 2>/dev/null | column 1)" \
        "$(awk -F , 'NR > 1 && !seen[$1]++ { print $1 }' "$BATS_FILE_TMPDIR/mixed.csv" | paste -sd '|')"
}

@test "a failure ends the output at its own row" {
    { yes '1 2 3 4' | head -n 5000 && echo 1 2 3 && yes 'x 1' | head -n 5000; } >in
    same_for_any_jobs 3 --batch in --source database
    same "$(exits 3 hand24 --batch in --source database --jobs 7 2>&1 | wc -l)" 5002
}

@test "rows of many megabytes keep their order" {
    printf '%s\n' '1 2 3 4 5 6 7' '1 2' '2 3 4 5 6 7 8' '1 1 2 3 4 5 6 7' '3 8' >in
    same_for_any_jobs 0 --batch in --with-solutions
    # The second row is too long to hold, so it must wait for its turn.
    printf '%s\n' hand,rules,target '2 3 5 7 11 13 17 19,classic,9999' '1 1 2 2 3 4 5 6,flat,1' >in
    same_for_any_jobs 0 --batch in --with-solutions --limit 500000
    hand24 export hands --deck 1x2,2x2,3x1,4x1,5x1,6x1 --size 8 --rules flat --target 1 --with-solutions -o long.db
    same "$(sqlite3 long.db "select length(solutions) > 5e6, length(solutions) - length(replace(solutions, ' ', '')) + 1 = solution_count from hands")" '1|1'
}

@test "a closed pipe ends the work quietly" {
    for jobs in 1 7; do
        same "$(yes '3 3 8 8' | timeout 60 hand24 --batch - --rules classic --jobs $jobs 2>&1 | head -n 3 | column 6)" '8/(3-8/3)|8/(3-8/3)'
    done
}

@test "a program that asks hand by hand gets each answer at once" {
    for command in solve hint moves targets 'check --hand-column 1 --answer-column 2'; do
        # shellcheck disable=SC2086 # a list of words
        coproc command hand24 $command --batch - --format jsonl --jobs 7 2>/dev/null
        for card in $(seq 30); do
            [[ $command == check* ]] && echo "$card 1,$card*1" >&"${COPROC[1]}" || echo "$card 1" >&"${COPROC[1]}"
            read -r -t 60 row <&"${COPROC[0]}"
            [[ $row == *[\",]${card}[]\"]* ]]
        done
        eval "exec ${COPROC[1]}>&-"
        wait
    done
}

@test "every export, and stats" {
    for command in 'export hands --deck cards --size 2,5 --with-solutions --split 80,10,10' 'export solutions --deck cards --size 5 --format jsonl' \
        'export reach --deck tiles --size 4 --range 1-2000' 'export hands --deck 0-9 --size 5 --level hard --sample 300 --seed 0' \
        'export hands --deck cards --size 4 --format c' 'stats --deck tiles --size 4 --format html' 'stats --deck 1-3 --size 7 --format json' \
        'deal -n 200 --deck tiles --size 5 --target 101-999 --ramp --seed 1'; do
        # shellcheck disable=SC2086 # a list of words
        same_for_any_jobs 0 $command --rules countdown
    done
    for jobs in 1 7; do hand24 export solutions --size 4 --rules chain --format sqlite -o $jobs.db --jobs $jobs; done
    cmp 1.db 7.db
}

@test "a closed pipe ends an export of hours" {
    for jobs in 1 7; do
        same "$(timeout 60 hand24 export hands --deck 1-60 --size 6 --rules classic --jobs $jobs 2>&1 | head -n 2 | cut -d , -f 4)" $'hand\n1 1 1 1 1 1'
    done
}

@test "an export shows its progress on a terminal" {
    shows_while_working Exporting 'hand24 export hands --deck 1-60 --size 6 --rules classic -o hands.csv'
}

@test "a program that asks hand by hand hears of a failure at once" {
    mkfifo hands
    exec {asking}<>hands
    echo 1 2 3 >&$asking
    fails_with 3 'does not hold 1 2 3' timeout 60 hand24 --batch hands --format jsonl --source database --jobs 7
}

# While it waits for more input, after enough to have started every thread that it will.
threads_used() {
    mkfifo hands
    : >rows
    "$@" --batch - <hands >rows &
    local process=$! asking
    exec {asking}>hands
    printf '1 2 3 4 5\n%.0s' {1..3000} >&$asking
    eventually awk 'END { exit NR < 3001 }' rows
    find /proc/$process/task -mindepth 1 -maxdepth 1 | wc -l
    exec {asking}>&-
    wait
    rm hands
}

@test "it uses only the cores and the address space that it is allowed" {
    skip_under_sanitizers 'they have threads and address space of their own'
    [ -d /proc/self/task ] || skip 'needs Linux'
    core=$(sed -n 's/^Cpus_allowed_list:\s*\([0-9]*\).*/\1/p' /proc/self/status)
    same "$(threads_used taskset -c "$core" hand24)" 1
    [ "$(threads_used prlimit --as=1024000000 hand24 --jobs 64)" -le 5 ]
    same "$(with_memory 1000000 hand24 export solutions --size 5 --jobs 64 | wc -l)" 88504
}

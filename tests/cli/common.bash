# Loaded by every test file. `make check` sets BUILD, SOURCE and HAND24_DB.
# shellcheck disable=SC2154 # bats's `run` sets status, output and stderr

bats_require_minimum_version 1.5.0
PATH=$BUILD:$PATH
unset HAND24_RULES HAND24_KERNEL NO_COLOR

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# A status is lost in a pipe or inside $(...), so an unexpected one is noted until the test ends.
note_status() {
    echo "status $1 from: ${*:2}" >>"$BATS_TEST_TMPDIR.statuses"
    return 1
}

teardown() {
    ! cat "$BATS_TEST_TMPDIR.statuses" 2>/dev/null
}

# It must succeed, unless `run` or `exits` is there to look at its status.
hand24() {
    if [[ " ${FUNCNAME[*]} " =~ \ (run|exits)\  ]]; then
        command hand24 "$@"
    else
        command hand24 "$@" || note_status $? hand24 "$@"
    fi
}

# exits STATUS COMMAND...
exits() {
    local status=0
    "${@:2}" || status=$?
    [ $status = "$1" ] || note_status $status "${@:2}"
}

# same ACTUAL EXPECTED. Two commands that both print nothing do not agree: for that, use is_empty.
same() {
    [[ $1 == "$2" && -n $2 ]] || {
        printf 'expected: %s\n  actual: %s\n' "${2:-some text}" "$1"
        return 1
    }
}

is_empty() {
    same "[$1]" '[]'
}

# contains TEXT PART
contains() {
    [[ $1 == *"$2"* ]] || {
        printf 'expected to find: %s\n in: %s\n' "$2" "$1"
        return 1
    }
}

# fails_with STATUS MESSAGE COMMAND...: it prints no result, and a message that names the cause.
fails_with() {
    run --separate-stderr "${@:3}"
    contains "$stderr" "$2" && same "$status" "$1" && is_empty "$output"
}

# column N: that field of the TSV rows on standard input, without the header, joined by `|`.
column() {
    tail -n +2 | cut -f "$1" | paste -sd '|' -
}

digest() {
    sha256sum | cut -d ' ' -f 1
}

without_database() {
    HAND24_DB=no-such.db "$@"
}

# The limit on a file's size stands in for a full disk.
with_full_disk() (
    ulimit -f 200
    "$@"
)

# Root passes over permissions unless it gives that right up.
bound_by_permissions() {
    if [ "$(id -u)" = 0 ]; then setpriv --bounding-set=-dac_override --inh-caps=-dac_override "$@"; else "$@"; fi
}

# with_memory KILOBYTES COMMAND...
with_memory() (
    ulimit -v "$1"
    exec "${@:2}"
)

# under_each_limit COMMAND...: as memory grows it says "out of memory", until it has enough.
under_each_limit() {
    local refused=0
    for ((limit = 3000; limit < 100000; limit += 500)); do
        run with_memory $limit hand24 --version
        [ "$status" = 0 ] || continue
        run with_memory $limit "$@"
        [ "$status" != 0 ] || break
        same "$status: ${output##*: }" '3: out of memory'
        refused=$((refused + 1))
    done
    same "$status" 0 && [ $refused -gt 0 ]
}

on_terminal() {
    TERM=xterm script -qec "$1" /dev/null
}

# eventually COMMAND...: waits up to a minute, or PATIENCE seconds, for it to succeed.
eventually() {
    for _ in $(seq $((${PATIENCE:-60} * 50))); do
        "$@" && return
        sleep 0.02
    done
    return 1
}

# shows_while_working TEXT COMMAND: presses Ctrl-C once the terminal shows the text. Give it work
# that is too long for any machine to finish first.
shows_while_working() {
    local screen=$BATS_TEST_TMPDIR/screen
    # shellcheck disable=SC2094 # it types in answer to what the screen shows
    { eventually grep -qsF "$1" "$screen" || true; printf '\003'; } |
        on_terminal "exec timeout --foreground 120 env --default-signal $2" >"$screen" || true
    contains "$(cat "$screen")" "$1"
}

compile() {
    # shellcheck disable=SC2086 # lists of words
    $CC $BUILD_FLAGS "$@"
}

skip_under_sanitizers() {
    [[ $BUILD_FLAGS != *-fsanitize* ]] || skip "$1"
}

# Installs under $1 without building anything again, and points the environment at the copy.
install_staged() {
    MAKEFLAGS='' "$MAKE" -s -C "$BUILD" install-exec-am install-data-am DESTDIR="$1" >/dev/null 2>&1
    PKG_CONFIG_PATH=$(dirname "$(find "$1" -name hand24.pc)")
    sed -i "s|^prefix=|prefix=$1|" "$PKG_CONFIG_PATH/hand24.pc"
    export PKG_CONFIG_PATH LD_LIBRARY_PATH=${PKG_CONFIG_PATH%/pkgconfig}
}

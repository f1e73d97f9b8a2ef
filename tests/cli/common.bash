# Loaded by every test file. `make check` sets BUILD, SOURCE and HAND24_DB.
# shellcheck disable=SC2154 # bats's `run` sets status, output and stderr

bats_require_minimum_version 1.5.0
PATH=$BUILD:$PATH
unset HAND24_RULES HAND24_KERNEL NO_COLOR

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# same ACTUAL EXPECTED
same() {
    [ "$1" = "$2" ] || {
        printf 'expected: %s\n  actual: %s\n' "$2" "$1"
        return 1
    }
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
    contains "$stderr" "$2" && same "$status" "$1" && same "$output" ''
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

on_terminal() {
    TERM=xterm script -qec "$1" /dev/null
}

# eventually COMMAND...: waits up to a minute for it to succeed.
eventually() {
    for _ in $(seq 3000); do
        "$@" && return
        sleep 0.02
    done
    return 1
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

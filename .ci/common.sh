# shellcheck shell=bash
# What .ci/run and .ci/full share.
root=$(cd "$(dirname "$0")/.." && pwd)
cd "$root" || exit
jobs=-j$(nproc)
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT

step() {
    printf '\n== %s (after %d s)\n' "$*" $SECONDS
}

# in_variant NAME CONFIGURE_OPTION...: a build of its own, with warnings as errors.
in_variant() {
    mkdir -p "$scratch/$1"
    cd "$scratch/$1" || exit
    "$root/configure" -q --enable-werror "${@:2}"
}

# Shows only the totals, unless it fails.
make_quietly() {
    make "$jobs" VERBOSE=1 "$@" >make.log 2>&1 || {
        grep -vE '^(PASS|ok) ?' make.log | tail -n 150
        exit 1
    }
    grep -E '^# (PASS|SKIP|FAIL|ERROR):' make.log | paste -sd ' ' - || true
}

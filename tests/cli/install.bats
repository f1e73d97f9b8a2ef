load common

setup_file() {
    export STAGE=$BATS_FILE_TMPDIR/stage
    install_staged "$STAGE"
}

installed() {
    find "$STAGE" -name "$1" ! -type d | head -n 1
}

@test "a C program builds with pkg-config, and solves and checks from several threads" {
    # shellcheck disable=SC2046 # a list of words
    compile -std=c11 -Wall -Wextra -pedantic -Werror -pthread "$SOURCE/examples/threads.c" \
        $(pkg-config --cflags --libs hand24) -o threads
    same "$(./threads | sort)" $'1 1 1 1: 0 solutions, "none" is correct\n1 2 3 4: 3 solutions, "2*3*4*1" is correct\n3 3 8 8: 1 solutions, "8/(3-8/3)" is correct'
}

@test "the library exports just what its header declares" {
    same "$(nm -D --defined-only "$(installed libhand24.so.3)" | awk '{ print $3 }' | sort)" \
        "$(grep -oE 'hand24_[a-z_]+\(' "$(installed hand24.h)" | tr -d '(' | sort)"
}

@test "the library neither prints nor exits" {
    nm -D --undefined-only "$(installed libhand24.so.3)" >needed
    grep -q sqlite3_step needed
    run -1 grep -E ' _*(exit|abort|puts|f?printf|fputs|fwrite|perror|stderr|stdout|getenv)(_chk)?(@|$)' needed
}

options_in() {
    grep -oE -- '--[a-z][a-z-]+' | sort -u
}

@test "the man pages and the completion know every option" {
    # shellcheck source=/dev/null
    source "$(installed hand24.bash)"
    complete_words() {
        # shellcheck disable=SC2034 # read by the completion
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _hand24 "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        printf '%s\n' "${COMPREPLY[@]}"
    }
    commands=$(hand24 --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p')
    contains "$(xargs <<<"$commands")" 'solve find'
    for command in $commands; do
        same "$(complete_words hand24 "$command")" "$command"
        is_empty "$(comm -23 <(hand24 "$command" --help | options_in) <(sed 's/\\-/-/g' "$(installed hand24.1)" | options_in))"
    done
    same "$(hand24-gen --help | options_in)" "$(sed 's/\\-/-/g' "$(installed hand24-gen.1)" | options_in)"
    same "$(complete_words hand24 ex)" export
    same "$(complete_words hand24 export --s | sort | paste -sd ' ' -)" '--sample --seed --size --solvable --split --split-seed'
    same "$(complete_words hand24 hint --rules cl)" classic
    same "$(complete_words hand24 deal --lang z)" zh
    same "$(complete_words hand24 find --format '' | xargs)" 'text csv tsv json jsonl'
    same "$(complete_words hand24 sql --named needs-f)" needs-fractions
    same "$(complete_words hand24-gen --co)" --counts-only
}

@test "uninstall leaves no file behind" {
    install_staged "$PWD/stage"
    [ -n "$(find stage -name hand24-gen)" ]
    MAKEFLAGS='' "$MAKE" -s -C "$BUILD" uninstall DESTDIR="$PWD/stage"
    is_empty "$(find stage ! -type d)"
}

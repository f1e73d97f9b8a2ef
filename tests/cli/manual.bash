# Runs each `console` block of the manual, and compares. A line of `...` stands for any lines.
# A command must succeed, unless it ends in a comment such as `# exit 2`.

# check_example COMMAND EXPECTED
check_example() {
    local actual pattern='' line status=0
    [[ $1 =~ \#\ exit\ ([0-9])$ ]] && status=${BASH_REMATCH[1]}
    actual=$(set -o pipefail && exits "$status" eval "$1" 2>&1 </dev/null) || return
    while IFS= read -r line; do
        if [ "$line" = ... ]; then pattern+='*'; else pattern+=$(printf %q "$line")$'\n'; fi
    done <<<"$2"
    [ -n "$2" ] || pattern=$'\n'
    eval "[[ \$actual\$'\\n' == ${pattern//$'\n'/\$\'\\n\'} ]]" || same "$1: $actual" "$2"
}

runs_as_shown() {
    ln -s "$SOURCE/examples" examples
    ln -s "$BUILD/hand24" run
    ln -s "$HAND24_DB" hand24.db
    local command='' expected='' line ran=0
    while IFS= read -r line; do
        if [[ $command == *\\ ]]; then
            command+=$'\n'$line
        elif [[ $line == '$ '* || $line == '```'* ]]; then
            if [ -n "$command" ]; then
                check_example "$command" "${expected%$'\n'}" || return
                ran=$((ran + 1))
            fi
            command='' expected=''
            [[ $line == '```'* ]] || command=${line#'$ '}
        else
            expected+=$line$'\n'
        fi
    done < <(awk '/^```console/ { inside = 1 } inside { print } /^```$/ { inside = 0 }' "$SOURCE/$1")
    same $ran "$(grep -c '^\$ ' "$SOURCE/$1")"
}

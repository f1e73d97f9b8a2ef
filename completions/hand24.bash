# Bash completion for hand24 and hand24-gen. Options come from --help, so they cannot go stale.

_hand24() {
    local program=$1 current=$2 previous=$3 command=() words
    local commands='solve find targets check moves hint deal play export puzzles stats sql verify'
    if [[ $program != *-gen && $COMP_CWORD -gt 1 ]]; then
        command=(solve)
        [[ " $commands " == *" ${COMP_WORDS[1]} "* ]] && command=("${COMP_WORDS[1]}")
    fi

    case $previous in
    -o | --output | --db | --batch | --exclude) words= ;;
    --rules | --reach) words='flat classic whole chain countdown' ;;
    --lang) words=$("$program" deal --help | grep -e '^  --lang' | grep -oE '[a-z-]+ \(' | tr -d '(') ;;
    --input-format) words='lines csv tsv jsonl json' ;;
    --part) words='train validation test' ;;
    --split-by) words='hand target' ;;
    --source) words='auto database live' ;;
    --named) words=$("$program" sql --list | cut -d ' ' -f 1) ;;
    --level) [[ ${command[*]} == hint ]] && words='1 2 3' || words='easy medium hard' ;;
    --format)
        words=$("$program" "${command[@]}" --help | sed -n 's/^  --format FORMAT//p' |
            sed -E 's/;.*|\(default\)|,| or / /g')
        ;;
    *)
        if [[ $current == -* || $program == *-gen ]]; then
            [[ $program == *-gen || ${#command[@]} -gt 0 ]] || command=(solve)
            words=$("$program" "${command[@]}" --help | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')
        elif [[ $COMP_CWORD -eq 1 ]]; then
            words=$commands
        elif [[ $previous == export ]]; then
            words='hands solutions reach'
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _hand24 hand24 hand24-gen

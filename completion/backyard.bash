# Completion for backyard(6).
_backyard() {
    local games='quest endless swat stack bounce sandbox'
    local options='--difficulty --seed --daily --level --edit --room --watch --check --demo --scores
        --name --config --theme --no-mouse --touch --bell --state-dir --kiosk --idle
        --help --version'
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words

    # Bash splits --theme=night into three words.
    [[ $current == = ]] && current=
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    case $previous in
    --difficulty) words='easy normal hard' ;;
    --theme) words='day night terminal colourblind' ;;
    --seed | --name | --room | --watch | --idle) words= ;;
    --level | --edit | --config) compopt -o default; return ;;
    --state-dir) compopt -o dirnames; return ;;
    *)
        if [[ $current == -* ]]; then
            words=$options
        elif [[ " ${COMP_WORDS[*]} " == *' --check '* ]]; then
            compopt -o default
            return
        else
            words=$games
        fi
        ;;
    esac
    # shellcheck disable=SC2207 # the words hold no spaces, and macOS's bash has no mapfile
    COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -F _backyard backyard

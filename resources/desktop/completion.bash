# Completion for loam-cli. Commands, options and keys come from its --help.

_loam_cli() {
    local current=$2 previous=$3 command=${COMP_WORDS[1]} choices
    _loam_cli_help() { "${COMP_WORDS[0]}" "$@" --help 2>/dev/null; }
    if ((COMP_CWORD == 1)); then
        choices="--help --version $(_loam_cli_help | sed -n '/^Subcommands/,$s/^  \([a-z-]*\).*/\1/p')"
    elif [[ $current == -* ]]; then
        choices=$(_loam_cli_help "$command" | grep -E '^  -' | grep -oE -- '--[a-z-]+')
    else
        case $previous in
        --preset | --format | --view | --physics)
            choices=$(_loam_cli_help "$command" | sed -n "s/^  $previous [^:]*: \([^(]*\).*/\1/p" | tr -d ,)
            ;;
        --set)
            choices=$(_loam_cli_help generate | sed -n '/^Keys/,$s/^  \([a-z.]*\).*/\1=/p')
            compopt -o nospace 2>/dev/null
            ;;
        *) return ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
}

complete -o default -F _loam_cli loam-cli

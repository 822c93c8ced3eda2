# shellcheck shell=bash
# Completion for kmsnake. Commands, options and their values all come from its --help.

# The words that may follow an option, given the hint that --help shows for it.
_kmsnake_values() {
    local program=$1 option=$2 hint=$3 help=$4 device
    case $option in
    --level) "$program" level --list 2>/dev/null | awk '{ print $1 }' ;;
    --theme | --rotate | --language) sed -En "s/^ *$option [^ ]+ +(.*: )?//p" <<<"$help" | sed 's/,\| or / /g' ;;
    --display)
        echo auto terminal
        for device in /sys/class/drm/card*-* /sys/class/graphics/fb[0-9]*; do
            [[ -e $device ]] && basename "${device#*/card*-}"
        done
        ;;
    *) tr '|' '\n' <<<"$hint" | grep -x '[a-z]*' ;;
    esac
}

_kmsnake() {
    local program=$1 word=$2 previous=$3 help hint words
    help=$("$program" --help 2>/dev/null) || return
    [[ $previous == level ]] && previous=--level
    [[ $previous =~ ^(--)?[a-z-]+$ ]] && hint=$(sed -En "s/^  $previous ([^ ]+) .*/\1/p" <<<"$help")

    if [[ $word == -* ]]; then
        words=$(grep -oE '^  --[a-z-]+' <<<"$help")
    elif [[ ${hint-} ]]; then
        words=$(_kmsnake_values "$program" "$previous" "$hint" "$help")
    else
        words=$(grep -oE '^  [a-z]+' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    if [[ ${hint-} =~ FILE|DIR|PNG ]]; then
        compopt -o default 2>/dev/null
    fi
}

complete -F _kmsnake kmsnake

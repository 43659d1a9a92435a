#!/bin/sh
# --help, the man page and the completions must name the same options, games and themes.
set -eu
cd "$BACKYARD_SOURCE"
help=$("$BACKYARD" --help)
status=0

# agree WHAT EXPECTED FOUND
agree() {
    expected=$(echo "$2" | tr -s ' ' '\n' | grep . | sort -u | tr '\n' ' ')
    found=$(echo "$3" | tr -s ' ' '\n' | grep . | sort -u | tr '\n' ' ')
    if [ -z "$expected" ] || [ "$expected" != "$found" ]; then
        printf '%s disagree:\n  expected: %s\n  found:    %s\n' "$1" "$expected" "$found"
        status=1
    fi
}

# items FILE SECTION MACRO
items() {
    sed -n "/^\.Sh $2/,/^\.Sh/s/^\.It $3 \([a-z-]*\).*/\1/p" "$1"
}

options=$(echo "$help" | sed -n 's/^  --\([a-z-]*\).*/\1/p')
agree 'man options' "$options" "$(items man/backyard.6 OPTIONS Fl | sed 's/^-//')"
agree 'bash options' "$options" "$(sed -n "/local options='/,/'\$/p" completion/backyard.bash | grep -o -e '--[a-z-]*' | cut -c3-)"
agree 'zsh options' "$options" "$(sed -n "s/^ *'\(([^)]*)\)\{0,1\}--\([a-z-]*\).*/\2/p" completion/_backyard)"
agree 'fish options' "$options" "$(sed -n 's/^complete -c backyard -l \([a-z-]*\).*/\1/p' completion/backyard.fish)"

games=$(echo "$help" | sed -n '/^Games:/,/^$/s/^  \([a-z]*\) .*/\1/p')
agree 'man games' "$games" "$(items man/backyard.6 'THE GAMES' Cm)"
agree 'bash games' "$games" "$(sed -n "s/.*local games='\(.*\)'/\1/p" completion/backyard.bash)"
agree 'zsh games' "$games" "$(sed -n 's/.*:game:(\([a-z ]*\)).*/\1/p' completion/_backyard)"
agree 'fish games' "$games" "$(sed -n "s/.* -d Game -a '\(.*\)'/\1/p" completion/backyard.fish)"

themes=$(echo "$help" | sed -n 's/^Themes://p')
agree 'man themes' "$themes" "$(items man/backyard-config.5 THEMES Cm)"
agree 'bash themes' "$themes" "$(sed -n "s/.*--theme) words='\(.*\)'.*/\1/p" completion/backyard.bash)"
agree 'zsh themes' "$themes" "$(sed -n 's/.*:theme:(\(.*\)).*/\1/p' completion/_backyard)"
agree 'fish themes' "$themes" "$(sed -n "s/.* -l theme .* -a '\(.*\)'/\1/p" completion/backyard.fish)"

agree 'man keys' "$(sed -n '/ACTION_NAMES\[ACTION_COUNT\] = /,/^};/p' src/store/keymap.c | grep -o '"[a-z]*"' | tr -d '"')" \
    "$(items man/backyard-config.5 KEYS Cm | sed 's/^key-//')"

# A file of data/ that Makefile.am does not list would be left out of the program.
agree 'data/ and Makefile.am' "$(echo data/*/*.txt)" "$(grep -o 'data/[a-z-]*/[a-z0-9-]*\.txt' Makefile.am)"
exit $status

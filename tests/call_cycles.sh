#!/bin/sh
# No source files call each other in a circle: tsort fails on one, and names its files.
set -eu
objects=$(cd "$BACKYARD_SOURCE" && find src -name '*.c' | sed 's/c$/o/')
# shellcheck disable=SC2086 # the list is to be split
symbols=$(nm -A -P -g $objects)
calls=$(echo "$symbols" | awk '
    $3 == "U" { uses[$1 " " $2] = 1; next }
    { owner[$2] = $1 }
    END {
        for (use in uses) {
            split(use, pair, " ")
            if (pair[2] in owner)
                print pair[1], owner[pair[2]]
        }
    }')
# Some versions of tsort only warn.
circles=$(echo "$calls" | tsort 2>&1 >/dev/null || true)
echo "$circles"
[ -n "$calls" ] && [ -z "$circles" ]

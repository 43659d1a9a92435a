#!/bin/sh
# Holds each layer to what docs/architecture.md lets it include.
set -eu
cd "$BACKYARD_SOURCE/src"
faults=$(mktemp)
trap 'rm -f "$faults"' EXIT

# may LAYER 'OTHER|LAYERS'
may() {
    grep -rnE '^#include "' "$1" | grep -vE "#include \"($1|$2)/" >>"$faults" || true
}

may base base
may physics base
may control base
may art base
may actors 'base|physics|control|art'
may level 'base|physics|art|actors'
may course 'base|physics|control|art|actors|level'
may solver 'base|physics|control|actors|level|course'
may modes 'base|physics|control|art|actors|level|course|solver'
may store 'base|control'
may term 'base|art'
may room 'base|control|modes|store'
may play 'base|art|control|level|modes|store|room'
may ui 'base|art|actors|modes|store|term|play'
may editor 'base|art|control|level|course|solver|store|term|ui'
for layer in */; do
    grep -q "^may ${layer%/} " "$BACKYARD_SOURCE/tests/layers.sh" || [ "$layer" = app/ ] ||
        echo "$layer: no rule for this layer" >>"$faults"
done

simulation='physics control art actors level course solver modes'
# shellcheck disable=SC2086 # the list is to be split
{
    # Modes never include one another, and a layer's private headers stay in it.
    for mode in modes/*/; do
        grep -rnE '^#include "modes/[a-z]+/' . | grep -v "^./$mode" | grep "\"$mode" || true
    done
    grep -rnE '^#include "physics/(step_internal|contact_solver)\.h' . | grep -v '^./physics/' || true
    grep -rnE '^#include "course/' . | grep -vE '^./course/|"course/(course|snapshot)\.h' || true
    # Only a kind's own file asks which kind a thing is. The rest go by its flags and behaviour.
    grep -rnE '([=!]=|case) THING_' . | grep -v '^./course/kinds/' || true
    grep -rnE '^#include <(n?curses|term)\.h' . | grep -v '^./term/' || true
    # One file reaches into curses' own data. A terminfo entry's fields are macros of term.h.
    grep -rnE '^#include <term\.h|(^|[^a-z_])(curscr|newscr|cur_term)([^a-z_]|$)' . |
        grep -v '^./term/curses_internals\.[ch]:' || true
    # The simulation has no clock, file or rand, and no function that differs between libms.
    grep -rnE '^#include (<(time|stdio|unistd|fcntl|signal)\.h|"base/(file|clock)\.h)' $simulation || true
    grep -rnE '[^a-z_.>](s?rand|random|sin|cos|tan|atan2|pow|exp|log|hypot|getenv)\(' $simulation || true
    # Nor has it a writable global.
    grep -rnE '^ *static ' $simulation | grep -vE 'static (const|inline) |static [^=]*\(' || true
} >>"$faults"

cat "$faults"
[ ! -s "$faults" ]

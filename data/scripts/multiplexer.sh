#!/bin/sh
# Run by src/term/multiplexer.c, with the game's terminal as $1.
#
# The game asks the player's terminal where its cursor is, through tmux or screen. Left alone, they
# would type the answer into whichever pane is active by then. This binds the game's four possible
# answers as keys, so that they reach the game or nothing.
#
# It prints "tmux 0", "screen SLOT" or "none". In tmux it answers each empty line of input with 1 if
# the pane is as wide as its window, or 0. It undoes everything when its input ends, as that does
# however the game ends.
trap '' HUP INT QUIT PIPE TERM TSTP

terminal=$1

# A report from the top row is F3 with modifiers. Unlike user-keys, which crash tmux 3.3a when they
# arrive at a prompt, these are keys that it knows.
tmux_keys='M-S-F3 C-S-F3 C-M-F3 C-M-S-F3'

# Prints the greeting, and returns when the game ends: successfully if no answer is on its way.
serve() {
    echo "$1"
    while read -r line; do
        [ "$line" != settled ] || return 0
        tmux display -p -t "$TMUX_PANE" '#{==:#{pane_width},#{window_width}}'
    done
    return 1
}

outwait_answers() {
    sleep 2
}

# All the games in one server share the bindings, and each marks its own pane.
serve_tmux() {
    # The player's own bindings are not ours to replace.
    if tmux list-keys | grep -E -e '-T +(root|prefix) +([CMS]-){2,}F3 ' | grep -qv @backyard; then
        exit
    fi
    passthrough=$(tmux show -pqv -t "$TMUX_PANE" allow-passthrough)
    # In copy mode the answer would be read as commands, and a synchronized pane would pass it on.
    is_played='#{==:#{@backyard}#{pane_in_mode}#{pane_synchronized},100}'

    set -- set -p -t "$TMUX_PANE" @backyard 1 ';'
    column=1
    unbind=
    for key in $tmux_keys; do
        deliver="if -F '$is_played' 'send-keys -l \"\\e[2;${column}R\"'"
        # An answer that comes just after the prefix key must not cancel it.
        set -- "$@" bind -n "$key" "$deliver" ';' \
            bind -T prefix "$key" "$deliver ; switch-client -T prefix" ';'
        unbind="${unbind:+$unbind ; }unbind -n $key ; unbind -T prefix $key"
        column=$((column + 1))
    done
    tmux "$@" set -pq -t "$TMUX_PANE" allow-passthrough on && serve 'tmux 0'
    settled=$?

    if [ -n "$passthrough" ]; then
        set -- set -pq -t "$TMUX_PANE" allow-passthrough "$passthrough"
    else
        set -- set -pqu -t "$TMUX_PANE" allow-passthrough
    fi
    tmux set -pu -t "$TMUX_PANE" @backyard ';' "$@"
    [ "$settled" -eq 0 ] || outwait_answers
    tmux if -F '#{==:#{S:#{W:#{P:#{@backyard}}}},}' "$unbind"
}

# Each window has answers of its own; see answer_spot in multiplexer.c.
serve_screen() {
    # $WINDOW is out of date once the window has been renumbered.
    window=$(screen -Q -- -number) || exit
    window=${window%%[!0-9]*}
    [ -n "$window" ] || exit
    slot=$((window % 108))

    set --
    for number in 1 2 3 4; do
        answer="[$((2 + slot % 12));$((4 * (slot / 12) + number))R"
        screen -X bindkey "\\033$answer" eval "@-at $window\\# stuff '^[$answer'"
        set -- "$@" "$answer"
    done
    serve "screen $slot" || outwait_answers
    for answer; do
        screen -X bindkey "\\033$answer"
    done
}

# Both variables are inherited by terminals and multiplexers that were started from a pane.
if [ -n "$TMUX" ]; then
    pane_terminal=$(tmux display -p -t "$TMUX_PANE" '#{pane_tty}') || [ -n "$STY" ] || exit
fi
if [ "$pane_terminal" = "$terminal" ]; then
    serve_tmux
elif [ -n "$STY" ]; then
    serve_screen
else
    echo none
fi

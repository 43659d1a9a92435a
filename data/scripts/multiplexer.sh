#!/bin/sh
# Run by src/term/multiplexer.c, with the game's terminal as $1.
#
# The game asks the player's terminal where its cursor is, through tmux or screen. Left alone, they
# would type the answer into whichever pane is active by then. This binds the game's eight possible
# answers as keys, so that they reach the game or nothing. It prints "tmux SLOT", "screen SLOT" or
# "none". In tmux it answers each line of input with 1 if the pane is as wide as its window, or 0.
# It undoes everything when its input ends, as it does however the game ends.
trap '' HUP INT QUIT PIPE TERM TSTP

terminal=$1
numbers='0 1 2 3 4 5 6 7'
escape=$(printf '\033')

# The rest of answer $1 after its ESC. Each game has a slot of its own; see answer_spot in the C.
answer() {
    text="[$((2 + slot % 12));$((1 + 8 * (slot / 12) + $1))R"
}

wait_for_the_game() {
    echo "$1 $slot"
    while read -r _; do
        tmux display -p -t "$pane" '#{==:#{pane_width},#{window_width}}'
    done
}

serve_tmux() {
    pane=$TMUX_PANE
    slot=0
    while [ -n "$(tmux show -sqv "user-keys[$((900 + slot * 8))]")" ]; do
        slot=$((slot + 1))
        [ "$slot" -lt 12 ] || exit
    done
    passthrough=$(tmux show -pqv -t "$pane" allow-passthrough)
    # In copy mode the answer would be read as commands, and a synchronized pane would pass it on.
    is_played="#{==:#{pane_id}#{pane_in_mode}#{pane_synchronized},${pane}00}"

    set --
    for number in $numbers; do
        answer "$number"
        key=$((900 + slot * 8 + number))
        deliver="if -F '$is_played' 'send-keys -l \"\\e$text\"'"
        # An answer that comes just after the prefix key must not cancel it.
        set -- "$@" set -s "user-keys[$key]" "$escape$text" ';' bind -n "User$key" "$deliver" ';' \
            bind -T prefix "User$key" "$deliver ; switch-client -T prefix" ';'
    done
    tmux "$@" set -pq -t "$pane" allow-passthrough on && wait_for_the_game tmux

    set --
    for number in $numbers; do
        key=$((900 + slot * 8 + number))
        set -- "$@" unbind -n "User$key" ';' unbind -T prefix "User$key" ';' \
            set -su "user-keys[$key]" ';'
    done
    if [ -n "$passthrough" ]; then
        tmux "$@" set -pq -t "$pane" allow-passthrough "$passthrough"
    else
        tmux "$@" set -pqu -t "$pane" allow-passthrough
    fi
}

serve_screen() {
    # $WINDOW is out of date once the window has been renumbered.
    window=$(screen -Q -- -number) || exit
    window=${window%%[!0-9]*}
    [ -n "$window" ] || exit
    slot=$((window % 48))

    for number in $numbers; do
        answer "$number"
        screen -X bindkey "\\033$text" eval "-at $window\\# stuff '^[$text'"
    done
    wait_for_the_game screen
    for number in $numbers; do
        answer "$number"
        screen -X bindkey "\\033$text"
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

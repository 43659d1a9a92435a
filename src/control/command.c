#include "control/command.h"

static FixedVec clamp_fixed(FixedVec vec, int limit)
{
    return (FixedVec){clamp_int(vec.x, -limit, limit), clamp_int(vec.y, -limit, limit)};
}

static Tap tap_bounded(Tap tap)
{
    return (Tap){.kind = (TapKind)clamp_int((int)tap.kind, TAP_PRESS, TAP_RELEASE),
                 .target = max_int(tap.target, NO_TARGET),
                 .on_target = clamp_fixed(tap.on_target, TARGET_UNITS),
                 .at = clamp_fixed(tap.at, TAP_POSITION_MAX * TILE_UNITS),
                 .age = clamp_int(tap.age, 0, LAG_MAX),
                 .view_span = clamp_int(tap.view_span, 0, VIEW_SPAN_MAX)};
}

Command command_bounded(const Command *command)
{
    const unsigned all_buttons = BUTTON_BIT(BUTTON_COUNT) - 1;
    Command bounded = {
        .order = (unsigned)command->order < ORDER_COUNT ? command->order : ORDER_NONE,
        .lag = clamp_int(command->lag, 0, LAG_MAX),
        .dir = clamp_int(command->dir, -1, 1),
        .pace = clamp_int(command->pace, 0, FULL_PACE),
        .guess = command->guess,
        .between_repeats = command->between_repeats,
        .interrupted = command->interrupted,
        .absent = command->absent,
        .pressed = command->pressed & all_buttons,
        .held = command->held & all_buttons,
        .letter_count = clamp_int(command->letter_count, 0, TAPS_MAX),
        .tap_count = clamp_int(command->tap_count, 0, TAPS_MAX),
    };
    for (int i = 0; i < bounded.letter_count; i++)
        bounded.letters[i] = clamp_int(command->letters[i], NO_SLOT, LETTER_SLOTS - 1);
    for (int i = 0; i < bounded.tap_count; i++)
        bounded.taps[i] = tap_bounded(command->taps[i]);
    return bounded;
}

#include "app/sight.h"

static const double GRACE = 0.1; /* seconds */

Frame *sight_add(Sight *sight)
{
    return &sight->frames[++sight->latest % FRAMES_KEPT];
}

static int oldest(const Sight *sight)
{
    return max_int(sight->latest - FRAMES_KEPT + 1, min_int(sight->latest, 1));
}

void sight_note_shown(Sight *sight, int number, double now)
{
    for (int i = max_int(sight->shown + 1, oldest(sight)); i <= number; i++)
        sight->frames[i % FRAMES_KEPT].shown_at = now;
    sight->shown = max_int(sight->shown, number);
}

const Frame *sight_seen(const Sight *sight)
{
    return &sight->frames[max_int(sight->shown, oldest(sight)) % FRAMES_KEPT];
}

Tap sight_tap(const Sight *sight, TapKind kind, Spot spot, double earliest, int tick)
{
    const Frame *const seen = sight_seen(sight);
    Tap tap = {.kind = kind,
               .target = NO_TARGET,
               .at = fixed_position(camera_point(&seen->camera, spot)),
               .age = tick - seen->tick};
    for (int number = max_int(sight->shown, oldest(sight)); number >= oldest(sight); number--) {
        const Frame *const frame = &sight->frames[number % FRAMES_KEPT];
        const Target *const target =
            frame->scene == seen->scene ? targets_at(&frame->in_game, spot) : NULL;
        if (target) {
            tap.target = target->id;
            tap.on_target =
                fixed_on_target((Vec){2 * (spot.col - target->col + 0.5) / target->cols - 1,
                                      2 * (spot.row - target->row + 0.5) / target->rows - 1});
            tap.age = tick - frame->tick;
        }
        /* The one before left the screen when this one came. */
        if (target || earliest - frame->shown_at > GRACE)
            break;
    }
    return tap;
}

#include "app/frame_history.h"

static const double GRACE = 0.1; /* seconds */

Frame *frame_history_add(FrameHistory *history)
{
    return &history->frames[++history->latest % FRAMES_KEPT];
}

void frame_history_free(FrameHistory *history)
{
    for (Frame *frame = history->frames; frame < history->frames + FRAMES_KEPT; frame++) {
        targets_free(&frame->in_game);
        targets_free(&frame->controls);
    }
}

static int oldest(const FrameHistory *history)
{
    return max_int(history->latest - FRAMES_KEPT + 1, min_int(history->latest, 1));
}

void frame_history_note_shown(FrameHistory *history, int number, double now)
{
    for (int i = max_int(history->shown + 1, oldest(history)); i <= number; i++)
        history->frames[i % FRAMES_KEPT].shown_at = now;
    history->shown = max_int(history->shown, number);
}

const Frame *frame_history_seen(const FrameHistory *history)
{
    return &history->frames[max_int(history->shown, oldest(history)) % FRAMES_KEPT];
}

typedef const Target *(*TargetFinder)(const Targets *targets, Spot spot);

/* Says whether it found a target. A spent one gives way to another that was there just before. */
static bool aim(Tap *tap, const FrameHistory *history, TargetFinder find, Spot spot,
                double earliest)
{
    const Frame *const seen = frame_history_seen(history);
    const int age = tap->age;
    bool found = false;
    for (int number = max_int(history->shown, oldest(history)); number >= oldest(history);
         number--) {
        const Frame *const frame = &history->frames[number % FRAMES_KEPT];
        const Target *const target =
            frame->screen_id == seen->screen_id ? find(&frame->in_game, spot) : NULL;
        const bool spent = target && target - frame->in_game.items < frame->in_game.spent;
        if (target && (!found || (!spent && target->id != tap->target))) {
            found = true;
            tap->target = target->id;
            tap->on_target = fixed_on_target(
                (Vec){clamp(2 * (spot.col - target->col + 0.5) / target->cols - 1, -1, 1),
                      clamp(2 * (spot.row - target->row + 0.5) / target->rows - 1, -1, 1)});
            tap->age = age + seen->tick - frame->tick;
            if (!spent)
                break;
        }
        /* The one before left the screen when this one came. */
        if (earliest - frame->shown_at > GRACE)
            break;
    }
    return found;
}

Tap frame_history_tap(const FrameHistory *history, TapKind kind, Spot spot, double earliest,
                      int tick)
{
    const Frame *const seen = frame_history_seen(history);
    const Box shown = camera_visible_box(&seen->camera);
    Tap tap = {.kind = kind,
               .target = NO_TARGET,
               .at = fixed_position(camera_point(&seen->camera, spot)),
               .age = tick - seen->tick,
               .view_span =
                   floor_int(greater(shown.max.x - shown.min.x, shown.max.y - shown.min.y))};
    if (!aim(&tap, history, targets_at, spot, earliest) && seen->by_touch)
        aim(&tap, history, targets_near, spot, earliest);
    return tap;
}

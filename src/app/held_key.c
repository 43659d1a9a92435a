#include "app/held_key.h"

/* In seconds. */
static const double SLOWEST_REPEAT_GAP = 0.125; /* 12 a second, with some jitter */
static const double UNEVEN_GAP = 0.3;      /* allowed for the link, once a hold is beyond doubt */
static const double LONGEST_SILENCE = 1.0; /* before repeats begin: 660 ms, and the link's delay */

enum {
    SURE_REPEATS = 3,
    BURST_MAX = 4, /* more presses than this at once are repeats that a stalled link held back */
};

Stroke held_key_press(HeldKey *held, const Input *input, double now)
{
    const double gap = now - held->at;
    if (input->physical != held->key) {
        *held = (HeldKey){.key = input->physical, .at = now, .burst = 1};
        return input->repeat ? STROKE_REPEAT : STROKE_FIRST;
    }
    held->at = now;
    if (input->repeat)
        return STROKE_REPEAT;
    if (gap > (held->repeats >= SURE_REPEATS ? UNEVEN_GAP : SLOWEST_REPEAT_GAP)) {
        held->after_silence = gap <= LONGEST_SILENCE || held->repeats > 0;
        held->burst = 1;
        held->repeats = 0;
        return STROKE_AGAIN;
    }
    if (!held->after_silence && held->burst < BURST_MAX) {
        held->burst++;
        return STROKE_BURST;
    }
    held->repeats = min_int(held->repeats + 1, SURE_REPEATS);
    return STROKE_REPEAT;
}

void held_key_release(HeldKey *held, const Input *input)
{
    if (input->physical == held->key)
        *held = (HeldKey){0};
}

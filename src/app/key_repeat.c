#include "app/key_repeat.h"

/* In seconds. */
static const double REPEAT_GAP = 0.125;    /* the slowest repeats, 12 a second, with some jitter */
static const double UNEVEN_GAP = 0.3;      /* allowed for the link, once a hold is beyond doubt */
static const double LONGEST_SILENCE = 1.0; /* before repeats begin: 660 ms, and the link's delay */

enum {
    SURE_REPEATS = 3,
    BURST_MAX = 4, /* more presses than this at once are repeats that a stalled link held back */
};

Stroke key_repeat_press(KeyRepeat *repeat, const Input *input, double now)
{
    const double gap = now - repeat->at;
    if (input->physical != repeat->key) {
        *repeat = (KeyRepeat){.key = input->physical, .at = now, .burst = 1};
        return input->repeat ? STROKE_REPEAT : STROKE_FIRST;
    }
    repeat->at = now;
    if (input->repeat)
        return STROKE_REPEAT;
    if (gap > (repeat->repeats >= SURE_REPEATS ? UNEVEN_GAP : REPEAT_GAP)) {
        repeat->after_silence = gap <= LONGEST_SILENCE || repeat->repeats > 0;
        repeat->burst = 1;
        repeat->repeats = 0;
        return STROKE_AGAIN;
    }
    if (!repeat->after_silence && repeat->burst < BURST_MAX) {
        repeat->burst++;
        return STROKE_BURST;
    }
    repeat->repeats = min_int(repeat->repeats + 1, SURE_REPEATS);
    return STROKE_REPEAT;
}

void key_repeat_release(KeyRepeat *repeat, const Input *input)
{
    if (input->physical == repeat->key)
        *repeat = (KeyRepeat){0};
}

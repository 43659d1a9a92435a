#include "control/key_repeat.h"

#include <stdlib.h>
#include <string.h>

#include "base/vec.h"

enum {
    SHORTEST_DELAY = TICKS_IN_MS(200),
    LONGEST_DELAY = TICKS_IN_MS(1100),
    ASSUMED_DELAY = TICKS_IN_MS(660), /* the longest in common use */
    DELAY_MARGIN = TICKS_IN_MS(67),
    GAP_MARGIN = TICKS_IN_MS(67),
    DELAYS_NEEDED = 2, /* a single sample may have been shortened by the link */

    /* This many presses in this time are too fast for a finger, so they must be repeats. */
    PROOF_COUNT = 4,
    PROOF_TICKS = PROOF_COUNT * TICKS_IN_MS(100),
};

static void remember(uint8_t *samples, uint8_t *count, int capacity, int ticks)
{
    memmove(samples + 1, samples, (size_t)capacity - 1);
    samples[0] = (uint8_t)ticks;
    *count = (uint8_t)min_int(*count + 1, capacity);
}

/* Estimates use the longest sample: one that is too short would stall the hero. */
static int longest(const uint8_t *samples, int count)
{
    int ticks = 0;
    for (int i = 0; i < count; i++)
        ticks = max_int(ticks, samples[i]);
    return ticks;
}

void key_repeat_begin(KeyRepeat *repeat)
{
    repeat->silence = repeat->quick_count = repeat->quick_ticks = 0;
}

void key_repeat_observe(KeyRepeat *repeat, int gap)
{
    if (gap > SLOWEST_REPEAT_TICKS) {
        /* A gap after repeats have begun is a stalled link or a release, not the delay. */
        const bool may_be_delay =
            repeat->quick_count == 0 && gap >= SHORTEST_DELAY && gap <= LONGEST_DELAY;
        key_repeat_begin(repeat);
        repeat->silence = may_be_delay ? gap : 0;
    } else if (repeat->quick_count == PROOF_COUNT) {
        remember(repeat->gaps, &repeat->gap_count, GAPS_KEPT, gap);
    } else {
        repeat->quick_ticks += gap;
        if (++repeat->quick_count == PROOF_COUNT && repeat->quick_ticks <= PROOF_TICKS &&
            repeat->silence > 0)
            remember(repeat->delays, &repeat->delay_count, DELAYS_KEPT, repeat->silence);
    }
}

int key_repeat_delay(const KeyRepeat *repeat)
{
    const int seen = longest(repeat->delays, repeat->delay_count);
    return (repeat->delay_count < DELAYS_NEEDED ? max_int(seen, ASSUMED_DELAY) : seen) +
           DELAY_MARGIN;
}

bool key_repeat_is_delay(const KeyRepeat *repeat, int silence)
{
    for (int i = 0; i < repeat->delay_count; i++)
        if (abs(silence - repeat->delays[i]) <= DELAY_MARGIN / 2)
            return true;
    return false;
}

int key_repeat_gap(const KeyRepeat *repeat)
{
    return repeat->gap_count < GAPS_KEPT
               ? SLOWEST_REPEAT_TICKS
               : min_int(longest(repeat->gaps, GAPS_KEPT) + GAP_MARGIN, SLOWEST_REPEAT_TICKS);
}

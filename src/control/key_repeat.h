/* Learns a keyboard's repeat delay and rate from the arrows that are held on it. */
#ifndef BACKYARD_CONTROL_KEY_REPEAT_H
#define BACKYARD_CONTROL_KEY_REPEAT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/tick.h"

enum {
    SLOWEST_REPEAT_TICKS = TICKS_IN_MS(150), /* 12 a second, on an uneven link */
    DELAYS_KEPT = 4,
    GAPS_KEPT = 16,
};

/* Starts as {0}. Times are in ticks. */
typedef struct {
    uint8_t delays[DELAYS_KEPT], gaps[GAPS_KEPT]; /* newest first */
    uint8_t delay_count, gap_count;

    /* The current run of presses of one arrow. */
    int silence;     /* the gap before the run, if it may be the repeat delay; else 0 */
    int quick_count; /* presses that came within SLOWEST_REPEAT_TICKS of the last */
    int quick_ticks; /* the time that those took in all */
} KeyRepeat;

/* Call for a press of an arrow that cannot be a repeat. */
void key_repeat_begin(KeyRepeat *repeat);

/* Call when the same arrow comes again after `gap`, with no other key between. */
void key_repeat_observe(KeyRepeat *repeat, int gap);

/* How long after a press the first repeat may still come, allowing for an uneven link. */
int key_repeat_delay(const KeyRepeat *repeat);

/* Whether a gap this long matches this keyboard's delay before its first repeat. */
bool key_repeat_is_delay(const KeyRepeat *repeat, int silence);

/* The longest wait from one repeat to the next. */
int key_repeat_gap(const KeyRepeat *repeat);

#endif

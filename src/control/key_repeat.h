/* Learns a keyboard's repeat delay and rate from the arrows that are held on it. */
#ifndef BACKYARD_CONTROL_KEY_REPEAT_H
#define BACKYARD_CONTROL_KEY_REPEAT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/tick.h"

enum {
    SLOWEST_REPEAT_TICKS =
        TICKS_IN_MS(150), /* the slowest repeats, 12 a second, on an uneven link */
    DELAYS_KEPT = 4,
    GAPS_KEPT = 16,
};

/* Starts as {0}. Times are in ticks. */
typedef struct {
    uint8_t delays[DELAYS_KEPT], gaps[GAPS_KEPT]; /* newest first */
    uint8_t delay_count, gap_count;

    /* The presses of one arrow that are under way. */
    int silence;     /* before them, if it may have been the delay; else 0 */
    int quick_count; /* how many have come quickly after the one before */
    int quick_ticks; /* and how long they took */
} KeyRepeat;

/* An arrow was pressed that cannot be a repeat. */
void key_repeat_begin(KeyRepeat *repeat);

/* The same arrow came again after `gap`, with no other key between. */
void key_repeat_observe(KeyRepeat *repeat, int gap);

/* How long after a press the first repeat may still come, allowing for an uneven link. */
int key_repeat_delay(const KeyRepeat *repeat);

/* Whether a silence this long is just what this keyboard leaves before its first repeat. */
bool key_repeat_is_delay(const KeyRepeat *repeat, int silence);

/* The longest wait from one repeat to the next. */
int key_repeat_gap(const KeyRepeat *repeat);

#endif

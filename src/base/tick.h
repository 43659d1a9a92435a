/* The one clock that the simulation knows. */
#ifndef BACKYARD_BASE_TICK_H
#define BACKYARD_BASE_TICK_H

enum { TICKS_PER_SECOND = 60 };

#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

/* A constant length of time in milliseconds, as the nearest whole number of ticks. */
#define TICKS_IN_MS(ms) (((ms)*TICKS_PER_SECOND + 500) / 1000)

/* One tick off a timer that stays at 0. */
static inline void count_down(int *ticks)
{
    *ticks -= *ticks > 0;
}

#endif

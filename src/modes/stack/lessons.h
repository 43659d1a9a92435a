/* The captions that introduce each new thing, once in a game and one at a time. */
#ifndef BACKYARD_MODES_STACK_LESSONS_H
#define BACKYARD_MODES_STACK_LESSONS_H

#include <stdbool.h>

#include "base/tick.h"

enum { LESSON_TICKS = TICKS_IN_MS(3500) };

typedef enum {
    LESSON_METER,
    LESSON_NARROW,
    LESSON_HEAVY,
    LESSON_LIVE,
    LESSON_SURGE,
    LESSON_BLACKOUT,
    LESSON_COUNT
} Lesson;

/* Starts as {0}. */
typedef struct {
    bool taught[LESSON_COUNT];
    Lesson shown;
    int ticks_left;
} Lessons;

/* Shows it if it is new and no other is showing. */
void lessons_offer(Lessons *lessons, Lesson lesson);

/* Ends the one that is showing, and shows this one if it is new. */
void lessons_interrupt(Lessons *lessons, Lesson lesson, int ticks);

void lessons_step(Lessons *lessons);

/* Empty if none is showing. */
const char *lessons_caption(const Lessons *lessons);

#endif

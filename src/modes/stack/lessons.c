#include "modes/stack/lessons.h"

static const char *const CAPTIONS[LESSON_COUNT] = {
    [LESSON_METER] = "Each one's watts fill the meter",
    [LESSON_NARROW] = "A lamp is a narrow base",
    [LESSON_HEAVY] = "Heavy! Off centre, it sways more",
    [LESSON_LIVE] = "LIVE! Centre it for x2, or wait",
    [LESSON_SURGE] = "Surge: points x2, a heart mended",
    [LESSON_BLACKOUT] = "Blackout! No points for a while",
};

void lessons_offer(Lessons *lessons, Lesson lesson)
{
    if (lessons->ticks_left == 0)
        lessons_interrupt(lessons, lesson, LESSON_TICKS);
}

void lessons_interrupt(Lessons *lessons, Lesson lesson, int ticks)
{
    lessons->shown = lesson;
    lessons->ticks_left = lessons->taught[lesson] ? 0 : ticks;
    lessons->taught[lesson] = true;
}

void lessons_step(Lessons *lessons)
{
    count_down(&lessons->ticks_left);
}

const char *lessons_caption(const Lessons *lessons)
{
    return lessons->ticks_left > 0 ? CAPTIONS[lessons->shown] : "";
}

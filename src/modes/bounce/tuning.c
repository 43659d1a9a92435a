/* How hard bounce is, and how it grows harder. */
#include "modes/bounce/bounce.h"

const BounceTuning BOUNCE_TUNING[DIFFICULTY_COUNT] = {
    {5, 5, 0.04, 0.2, 25}, {3, 7, 0.07, 0.4, 15}, {1, 10, 0.12, 0.4, 10}};

static const double LATE_GRAVITY_PER_STAGE = 1.5; /* once all have been seen, so that games end */
static const double ROLL_OUT_GRAVITY = 40;        /* between rallies, so that the wait is short */

enum { KICKS_THAT_ADD_GRAVITY = 30 };

double bounce_gravity(const Bounce *bounce)
{
    const BounceTuning *const tuning = &BOUNCE_TUNING[bounce->setup.difficulty];
    if (bounce->ended != NEVER)
        return ROLL_OUT_GRAVITY;
    return tuning->gravity +
           tuning->gravity_per_kick * min_int(bounce->rally, KICKS_THAT_ADD_GRAVITY) +
           tuning->gravity_per_stage * bounce->stage +
           LATE_GRAVITY_PER_STAGE * max_int(bounce->stage + 2 - STAGE_COUNT, 0);
}

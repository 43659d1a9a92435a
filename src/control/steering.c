#include "control/steering.h"

#include "base/tick.h"

enum {
    SHORTEST_PRESS = TICKS_IN_MS(67), /* with releases, even the quickest tap moves */
    REPEAT_GAP = TICKS_IN_MS(117),    /* the slowest repeats, 12 a second, with some jitter */
    RUN_LASTS = TICKS_IN_MS(150),     /* after the last repeat; the hero needs 50 ms more */
    NUDGE_BRISK = TICKS_IN_MS(50),
    SPRINT_BRISK = TICKS_IN_MS(233), /* long enough that steady tapping is a steady run */
    EASING = TICKS_IN_MS(117),
    LONGEST_SILENCE = TICKS_IN_MS(700), /* before repeats begin */
};

/* The pace kept up through the silence: a hold never stalls, and a tap stays under two tiles. */
static const double CREEP = 0.34;

static int dir_of(Button button)
{
    return (button == BUTTON_RIGHT) - (button == BUTTON_LEFT);
}

static void press_arrow(Steering *steering, int dir)
{
    /* One that coasts may be waiting at a ledge and about to jump, so it too starts afresh. */
    if (dir != steering->dir || steering->gait == GAIT_STILL || steering->gait == GAIT_COAST)
        steering->gait = GAIT_NUDGE;
    else
        steering->gait = steering->age <= REPEAT_GAP ? GAIT_RUN : GAIT_SPRINT;
    steering->dir = dir;
    steering->age = 0;
}

void steering_other_key(Steering *steering)
{
    if (steering->gait == GAIT_RUN ||
        (steering->gait == GAIT_SPRINT && steering->age <= SPRINT_BRISK))
        steering->gait = GAIT_COAST;
}

void steering_press(Steering *steering, Button button)
{
    const bool repeat = steering->has_releases && (steering->held & BUTTON_BIT(button));
    steering->pressed |= BUTTON_BIT(button);
    if (steering->has_releases)
        steering->held |= BUTTON_BIT(button);
    if (repeat)
        return;
    if (dir_of(button))
        press_arrow(steering, dir_of(button));
    else if (button == BUTTON_DOWN)
        steering->gait = GAIT_STILL;
    else
        steering_other_key(steering);
}

void steering_release(Steering *steering, Button button)
{
    steering->held &= ~BUTTON_BIT(button);
}

/* Of two arrows held, the later wins. */
static void steer_exactly(const Steering *steering, Command *command)
{
    const bool left = steering->held & BUTTON_BIT(BUTTON_LEFT);
    const bool right = steering->held & BUTTON_BIT(BUTTON_RIGHT);
    const bool fresh = steering->gait != GAIT_STILL && steering->age < SHORTEST_PRESS;
    command->dir = (left && right) || (fresh && !left && !right) ? steering->dir : right - left;
    command->pace = command->dir != 0;
    command->guess = false;
    command->held = steering->held;
}

static double eased_pace(int age, int brisk)
{
    return 1 - (1 - CREEP) * clamp((double)(age - brisk) / EASING, 0, 1);
}

static void steer_by_guess(Steering *steering, Command *command)
{
    const int age = steering->age;
    if (steering->gait != GAIT_COAST &&
        age >= (steering->gait == GAIT_RUN ? RUN_LASTS : LONGEST_SILENCE))
        steering->gait = GAIT_STILL;

    const Gait gait = steering->gait;
    command->dir = gait == GAIT_STILL ? 0 : steering->dir;
    command->pace = gait == GAIT_NUDGE    ? eased_pace(age, NUDGE_BRISK)
                    : gait == GAIT_SPRINT ? eased_pace(age, SPRINT_BRISK)
                                          : gait != GAIT_STILL;
    command->guess = (gait != GAIT_RUN && gait != GAIT_SPRINT) || age >= REPEAT_GAP;
    command->held = JUMP_BITS; /* so every jump is a full one */
}

void steering_tick(Steering *steering, Command *command)
{
    if (steering->has_releases)
        steer_exactly(steering, command);
    else
        steer_by_guess(steering, command);
    command->pressed = steering->pressed;
    steering->pressed = 0;
    steering->age = min_int(steering->age + 1, LONGEST_SILENCE);
}

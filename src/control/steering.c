#include "control/steering.h"

enum {
    SHORTEST_PRESS = TICKS_IN_MS(67), /* with releases, even the quickest tap moves */
    NUDGE_FULL_SPEED = TICKS_IN_MS(50),
    SPRINT_FULL_SPEED = TICKS_IN_MS(233), /* long enough that steady tapping is a steady run */
    EASING = TICKS_IN_MS(67),
    LEAP_STEERS = TICKS_IN_MS(300), /* a jump may wait this long for the ground */
    WALK_LASTS = TICKS_IN_MS(500),  /* time to see that the run is not coming, and press again */
    LEAP_LASTS = TICKS_IN_MS(1350), /* a jump, and time to see it land */
    LATE_REPEAT = TICKS_IN_MS(300), /* a press this soon after the last is a late repeat */
    AGE_MAX = TICKS_IN_MS(2000),
};

/* How far a lone tap goes, in ticks at running speed: a little over one tile. */
static const double TAP_LENGTH = 11.5;
static const double WALK_PACE = 0.2;

static int dir_of(Button button)
{
    return (button == BUTTON_RIGHT) - (button == BUTTON_LEFT);
}

static Gait gait_after_same_arrow(const Steering *steering)
{
    const bool quick = steering->repeating && steering->age <= SLOWEST_REPEAT_TICKS;
    switch (steering->gait) {
    case GAIT_STILL:
        return steering->repeating && steering->age <= LATE_REPEAT ? GAIT_SPRINT : GAIT_NUDGE;
    case GAIT_NUDGE:
        return key_repeat_is_delay(&steering->repeat, steering->age) ? GAIT_RUN : GAIT_SPRINT;
    case GAIT_WALK:
        return GAIT_SPRINT;
    case GAIT_LEAP:
        return GAIT_RESUME;
    default:
        return quick ? GAIT_RUN : steering->gait;
    }
}

static void press_arrow(Steering *steering, int dir)
{
    const bool same = dir == steering->dir;
    if (same && steering->repeating && !steering->has_releases)
        key_repeat_observe(&steering->repeat, steering->age);
    else
        key_repeat_begin(&steering->repeat);
    steering->gait = same ? gait_after_same_arrow(steering) : GAIT_NUDGE;
    steering->dir = dir;
    steering->age = 0;
    steering->repeating = true;
}

/* Another key ends the repeats of a held arrow, so the gait so far decides what follows. */
static void end_repeats(Steering *steering, bool jump)
{
    const Gait gait = steering->gait;
    const bool eased =
        gait == GAIT_NUDGE || (gait == GAIT_SPRINT && steering->age > SPRINT_FULL_SPEED);
    steering->repeating = false;
    if (steering->has_releases && !steering->latched)
        return;
    if (gait == GAIT_STILL || ((gait == GAIT_WALK || gait == GAIT_LEAP) && !jump))
        return;
    if (eased && !jump) {
        steering->gait = GAIT_WALK;
        steering->walk_ends =
            max_int(key_repeat_delay(&steering->repeat), steering->age + WALK_LASTS);
    } else if (gait == GAIT_NUDGE || gait == GAIT_WALK || gait == GAIT_LEAP) {
        /* A single press may only have lined up the jump, so do not run on after it. But the arrow
         * may still be held, so a jump that follows at once goes the same way. */
        steering->gait = GAIT_LEAP;
        steering->age = 0;
    } else {
        steering->gait = GAIT_COAST;
    }
}

void steering_other_key(Steering *steering)
{
    end_repeats(steering, false);
}

void steering_press(Steering *steering, Button button)
{
    const bool repeat = steering->has_releases && (steering->held & BUTTON_BIT(button));
    steering->pressed |= BUTTON_BIT(button);
    steering->latched &= !button_moves(button);
    if (steering->has_releases)
        steering->held |= BUTTON_BIT(button);
    if (repeat)
        return;
    if (button == BUTTON_DOWN)
        steering->gait = GAIT_STILL;
    if (dir_of(button))
        press_arrow(steering, dir_of(button));
    else
        end_repeats(steering, (BUTTON_BIT(button) & JUMP_BITS) != 0);
}

void steering_tap(Steering *steering, Button button)
{
    steering->pressed |= BUTTON_BIT(button);
    if (!button_moves(button))
        return;
    if (!steering->latched || button == BUTTON_DOWN)
        steering->gait = GAIT_STILL;
    if (dir_of(button)) {
        steering->gait = GAIT_COAST;
        steering->dir = dir_of(button);
    }
    steering->latched = true;
    steering->repeating = false;
}

int steering_latched_dir(const Steering *steering)
{
    return steering->latched && steering->gait == GAIT_COAST ? steering->dir : 0;
}

void steering_release(Steering *steering, Button button)
{
    steering->held &= ~BUTTON_BIT(button);
}

void steering_forget_keys(Steering *steering)
{
    *steering = (Steering){.has_releases = steering->has_releases, .repeat = steering->repeat};
}

/* For terminals that report releases. If both arrows are held, the later one counts. */
static void steer_exactly(const Steering *steering, Command *command)
{
    const bool left = steering->held & BUTTON_BIT(BUTTON_LEFT);
    const bool right = steering->held & BUTTON_BIT(BUTTON_RIGHT);
    const bool fresh = steering->gait != GAIT_STILL && steering->age < SHORTEST_PRESS;
    command->dir = (left && right) || (fresh && !left && !right) ? steering->dir : right - left;
    command->pace = command->dir ? FULL_PACE : 0;
    command->guess = command->between_repeats = false;
    command->held = steering->held;
}

/* Full speed, and then a creep that spreads the rest of a tap's length over the repeat delay. */
static double eased_pace(const Steering *steering, int full_speed_ticks)
{
    const double start = NUDGE_FULL_SPEED + (EASING + 1) / 2.0;
    const double creep = (TAP_LENGTH - start) / (key_repeat_delay(&steering->repeat) - start);
    return 1 - (1 - creep) * clamp((double)(steering->age - full_speed_ticks) / EASING, 0, 1);
}

static double pace_of(const Steering *steering)
{
    switch (steering->gait) {
    case GAIT_STILL:
        return 0;
    case GAIT_NUDGE:
        return eased_pace(steering, NUDGE_FULL_SPEED);
    case GAIT_SPRINT:
        return eased_pace(steering, SPRINT_FULL_SPEED);
    case GAIT_WALK:
        return steering->age < NUDGE_FULL_SPEED + EASING ? eased_pace(steering, NUDGE_FULL_SPEED)
                                                         : WALK_PACE;
    case GAIT_LEAP: /* the jump keeps its own speed, and needs only a direction to begin with */
        return steering->age <= LEAP_STEERS;
    default:
        return 1;
    }
}

static bool gait_is_over(const Steering *steering)
{
    switch (steering->gait) {
    case GAIT_STILL:
    case GAIT_COAST:
        return false;
    case GAIT_RUN:
        return steering->age >= key_repeat_gap(&steering->repeat);
    case GAIT_WALK:
        return steering->age >= steering->walk_ends;
    case GAIT_LEAP:
        return steering->age >= LEAP_LASTS;
    default:
        return steering->age >= key_repeat_delay(&steering->repeat);
    }
}

static void steer_by_guess(Steering *steering, Command *command)
{
    if (gait_is_over(steering))
        steering->gait = GAIT_STILL;
    command->pace = round_int(pace_of(steering) * FULL_PACE);
    command->dir = command->pace > 0 ? steering->dir : 0;
    command->guess = steering->gait != GAIT_RUN;
    command->between_repeats = steering->gait == GAIT_RUN && steering->age > 0;
    command->held = JUMP_BITS; /* no release will come, so every jump has its full height */
}

void steering_tick(Steering *steering, Command *command)
{
    if (steering->has_releases && !steering->latched)
        steer_exactly(steering, command);
    else
        steer_by_guess(steering, command);
    command->pressed = steering->pressed;
    steering->pressed = 0;
    steering->age = min_int(steering->age + 1, AGE_MAX);
}

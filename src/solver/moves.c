#include "solver/moves.h"

#include "base/memory.h"

enum { RIDE_TICKS = 5 * WAIT_TICKS }; /* a long wait, for a raft or a lift, or on one */

#define MOVE(what, way, beat, then)                                           \
    {                                                                         \
        .kind = (what), .dir = (way), .turn_beat = (beat), .turn_dir = (then) \
    }
#define FLARE(what, way, beat, then, flare)                                    \
    {                                                                          \
        .kind = (what), .dir = (way), .turn_beat = (beat), .turn_dir = (then), \
        .flare_beat = (flare)                                                  \
    }
#define FLARES_TOWARDS(dir) \
    FLARE(MOVE_LEAP, dir, 0, 0, 3), FLARE(MOVE_LEAP, dir, 0, 0, 7), FLARE(MOVE_HOP, 0, 4, dir, 3)
#define MOVES_TOWARDS(dir)                                                                       \
    MOVE(MOVE_DASH, dir, 0, 0), MOVE(MOVE_STEP, dir, 0, 0), MOVE(MOVE_STEP, dir, 1, 0),          \
        MOVE(MOVE_STEP, dir, 2, -(dir)), MOVE(MOVE_LEAP, dir, 0, 0), MOVE(MOVE_LEAP, dir, 2, 0), \
        MOVE(MOVE_LEAP, dir, 4, 0), MOVE(MOVE_LEAP, dir, 6, 0), MOVE(MOVE_LEAP, dir, 3, -(dir)), \
        MOVE(MOVE_HOP, 0, 3, dir), MOVE(MOVE_KICK, dir, 0, 0)

const Move MOVES[] = {MOVES_TOWARDS(1),
                      MOVES_TOWARDS(-1),
                      {.kind = MOVE_HOP},
                      {.kind = MOVE_WAIT, .ticks = WAIT_TICKS},
                      {.kind = MOVE_WAIT, .ticks = RIDE_TICKS},
                      {.kind = MOVE_CARRY},
                      FLARES_TOWARDS(1),
                      FLARES_TOWARDS(-1),
                      FLARE(MOVE_HOP, 0, 0, 0, 3)};
const int MOVE_COUNT = COUNT_OF(MOVES);

enum {
    DASH_TICKS = 9 * BEAT_TICKS,
    SETTLE_TICKS = 5 * BEAT_TICKS,         /* for an appliance to land */
    ROLL_TICKS = 30 * BEAT_TICKS,          /* for a ball to come to rest */
    FIGHTING_ROLL_TICKS = 10 * BEAT_TICKS, /* near a boss there is no time for that */
    LONGEST_FALL = 15 * TICKS_PER_SECOND,
};

static bool is_beside(const Course *course, unsigned flags, double distance)
{
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (actor_is(actor, flags) &&
            vec_distance(actor->body.pos, course->players[0].hero.body.pos) < distance)
            return true;
    return false;
}

static bool is_by_track(const Course *course)
{
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (actor_is(actor, KIND_PLATFORM) &&
            box_holds(box_grown(course->level->things[actor->id].range, 3),
                      course->players[0].hero.body.pos))
            return true;
    return false;
}

static bool floor_ends(const Course *course, int dir)
{
    return tile_under(&course->level->tiles, vec_add(hero_feet(&course->players[0].hero),
                                                     (Vec){dir * 0.9, 0.1})) == TILE_AIR;
}

static bool can_flare(const Course *course)
{
    return course->players[0].totals.has_flare && course->players[0].carried == NOTHING;
}

bool move_applies(const Move *move, const Course *course)
{
    const bool standing = course->players[0].hero.body.grounded;
    if (move->flare_beat > 0)
        return can_flare(course);
    switch (move->kind) {
    case MOVE_STEP:
        return move->turn_beat == 0 || floor_ends(course, move->dir);
    case MOVE_DASH:
        return !floor_ends(course, move->dir);
    case MOVE_CARRY:
        return standing &&
               (course->players[0].carried != NOTHING || is_beside(course, KIND_PORTABLE, 2.5));
    case MOVE_WAIT:
        return move->ticks == WAIT_TICKS || (standing && is_by_track(course));
    case MOVE_KICK:
        return standing && is_beside(course, KIND_SPRINGY, 1.4);
    default:
        return true;
    }
}

static bool one_in(Rng *rng, int count)
{
    return rng_below(rng, count) == 0;
}

Move move_at_random(Rng *rng, const Course *course, Move before)
{
    static const unsigned arrows[] = {BUTTON_BIT(BUTTON_LEFT), BUTTON_BIT(BUTTON_RIGHT),
                                      BUTTON_BIT(BUTTON_LEFT), BUTTON_BIT(BUTTON_RIGHT),
                                      BUTTON_BIT(BUTTON_DOWN), 0};
    const bool standing = course->players[0].hero.body.grounded;
    if (standing && one_in(rng, 8)) {
        const Move *const whole = &MOVES[rng_below(rng, MOVE_COUNT)];
        if (move_applies(whole, course))
            return *whole;
    }
    Move beat = {.kind = MOVE_BEAT, .ticks = BEAT_TICKS};
    beat.keys = before.kind == MOVE_BEAT && !one_in(rng, 4)
                    ? before.keys & (arrows[0] | arrows[1])
                    : arrows[rng_below(rng, COUNT_OF(arrows))];
    if ((course->players[0].hero.coyote > 0 ||
         (can_flare(course) && !course->players[0].flare_spent)) &&
        one_in(rng, standing ? 6 : 3))
        beat.keys |= BUTTON_BIT(BUTTON_JUMP);
    if ((course->players[0].carried != NOTHING || is_beside(course, KIND_PORTABLE, 2.5)) &&
        one_in(rng, 8))
        beat.keys |= BUTTON_BIT(BUTTON_CARRY);
    if (is_beside(course, KIND_SPRINGY, 1.6) && one_in(rng, 8))
        beat.keys |= BUTTON_BIT(BUTTON_SWAT);
    /* Some places, such as a hole one tile wide, lie between the beats. */
    if (one_in(rng, 4))
        beat.ticks = BEAT_TICKS / 2 + rng_below(rng, BEAT_TICKS / 2);
    return beat;
}

static void press_dir(Steering *steering, int dir)
{
    steering_press(steering, dir > 0 ? BUTTON_RIGHT : dir < 0 ? BUTTON_LEFT : BUTTON_DOWN);
}

static void press_each(Steering *steering, unsigned keys)
{
    for (Button button = 0; button < BUTTON_COUNT; button++)
        if (keys & BUTTON_BIT(button))
            steering_press(steering, button);
}

static void press_keys(const Attempt *attempt, const Course *course, Steering *steering)
{
    const Move *const move = &attempt->move;
    const int beat = attempt->age / BEAT_TICKS - attempt->late_beats;
    const int air_beat = move->kind == MOVE_STEP ? attempt->air_ticks / BEAT_TICKS : beat;
    const bool turned = move->turn_beat > 0 && air_beat >= move->turn_beat;
    if (course->players[0].swatter_rest == 0 && course_swat_would_hit(course, 0))
        steering_press(steering, BUTTON_SWAT);

    if (move->kind == MOVE_BEAT) {
        press_each(steering, move->keys);
        return;
    }
    if (beat < 0)
        press_dir(steering, steering->gait == GAIT_STILL ? 0 : steering->dir);
    else if (move->kind == MOVE_KICK && beat > 0)
        press_dir(steering, 0);
    else
        press_dir(steering, turned ? move->turn_dir : move->dir);

    if ((beat == 0 || beat == move->flare_beat) &&
        (move->kind == MOVE_LEAP || move->kind == MOVE_HOP))
        steering_press(steering, BUTTON_JUMP);
    else if (beat == 0 && move->kind == MOVE_CARRY)
        steering_press(steering, BUTTON_CARRY);
    else if (beat == 1 && move->kind == MOVE_KICK)
        steering_press(steering, BUTTON_SWAT);
}

static bool is_over(const Attempt *attempt, const Course *course)
{
    const Hero *const hero = &course->players[0].hero;
    const int age = attempt->age - attempt->late_beats * BEAT_TICKS;
    if (course->state != COURSE_RUNNING || age > LONGEST_FALL)
        return true;
    if (attempt->move.kind == MOVE_BEAT)
        return age >= attempt->move.ticks;
    if (age < BEAT_TICKS)
        return false;
    if (!hero->body.grounded)
        return hero->jumping && hero->air_ticks == 0; /* off a ball */
    switch (attempt->move.kind) {
    case MOVE_DASH:
        return age >= DASH_TICKS || hero->body.vel.x == 0 || floor_ends(course, attempt->move.dir);
    case MOVE_WAIT:
        return age >= attempt->move.ticks;
    case MOVE_CARRY:
        return age >= SETTLE_TICKS || course->players[0].carried != NOTHING;
    case MOVE_KICK:
        return age >= (course_boss(course, 0) ? FIGHTING_ROLL_TICKS : ROLL_TICKS);
    case MOVE_STEP:
        /* The kinds that turn in the air are for leaving a ledge, and walk until they have. */
        return attempt->move.turn_beat == 0 || attempt->air_ticks > 0 || age >= DASH_TICKS;
    default:
        return true;
    }
}

bool attempt_next(Attempt *attempt, const Course *course, Steering *steering, Command *command)
{
    if (is_over(attempt, course))
        return false;
    if (attempt->age % BEAT_TICKS == 0)
        press_keys(attempt, course, steering);
    steering_tick(steering, command);
    attempt->age++;
    attempt->air_ticks += !course->players[0].hero.body.grounded;
    return true;
}

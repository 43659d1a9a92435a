#include "modes/swat/pest.h"

#include "physics/motion.h"

enum { DAZE = TICKS_IN_MS(800), HOVER = TICKS_IN_MS(1600) };

static const double HUNGRY_SHARE = 0.7;                  /* of the usual countdown */
static const double DART_SPEED = 16;                     /* tiles/s */
static const double DART_SHORTEST = 4, DART_LONGEST = 7; /* tiles across */

Vec pest_random_place(FlyKind kind, Rng *rng)
{
    const Box range = fly_range(kind, SWAT_SKY);
    const Vec place = rng_point(rng, range);
    if (kind != FLY_HUNGRY)
        return place;
    /* At a side and high up, far from the food. */
    return (Vec){place.x < SWAT_FOOD.x ? range.min.x : range.max.x, (range.min.y + place.y) / 2};
}

/* The next dart is towards the middle, so that its arrow is on the screen. */
static void hover(Pest *pest)
{
    Fly *const fly = &pest->fly;
    const double across = rng_between(&fly->rng, DART_SHORTEST, DART_LONGEST);
    fly->goal = rng_point(&fly->rng, fly_range(fly->kind, SWAT_SKY));
    fly->goal.x = fly->pos.x + (fly->pos.x < ARENA_WIDTH / 2.0 ? across : -across);
    pest->perch = fly->pos;
    pest->rest = HOVER;
    pest->darting = false;
}

void pest_take_habits(Pest *pest)
{
    pest->fly.health = FLY_SPECIES[pest->fly.kind].toughness;
    if (pest->fly.kind == FLY_HUNGRY)
        pest->deadline = pest->born + round_int((pest->deadline - pest->born) * HUNGRY_SHARE);
    if (pest->fly.kind == FLY_AGILE)
        hover(pest);
}

void pest_follow_habits(Pest *pest, int tick)
{
    Fly *const fly = &pest->fly;
    if (pest->rest > 0) {
        pest->rest--;
    } else if (fly->kind == FLY_AGILE) {
        pest->darting = true;
        if (motion_seek(&fly->pos, fly->goal, DART_SPEED))
            hover(pest);
    } else if (fly->kind == FLY_HUNGRY) {
        /* It is just over the food when its countdown ends. */
        const Vec above = vec_sub(SWAT_FOOD, (Vec){0, 1});
        fly->pos = vec_along(fly->pos, vec_sub(above, fly->pos), 1.0 / (pest->deadline - tick));
    } else {
        fly_step(fly, fly_range(fly->kind, SWAT_SKY));
    }
}

void pest_daze(Pest *pest, int tick)
{
    pest->rest = DAZE;
    pest->deadline = max_int(pest->deadline, tick) + DAZE;
}

int pest_tell(const Pest *pest)
{
    const Fly *const fly = &pest->fly;
    if (fly->kind != FLY_AGILE || fly->health == 0 || pest->rest == 0 || pest->rest > DART_TELL)
        return 0;
    return fly->goal.x < fly->pos.x ? -1 : 1;
}

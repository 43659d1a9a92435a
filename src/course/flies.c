/* What each kind of fly gets up to in a level. */
#include "course/parts.h"

static const Vec NOTICE = {7, 6}; /* tiles each way at which a fly minds the hero */
static const Vec QUEEN_NOTICE = {13, 9};
static const Vec HUNGER = {6, 4}; /* tiles from home at which a hungry fly sees a star */
static const Vec MINION_ROAM = {3, 1};

enum {
    STUN_TICKS = TICKS_IN_MS(700),
    WIND_UP_TICKS = TICKS_IN_MS(500), /* a dart is announced for this long */
    QUEEN_GUARD_TICKS = TICKS_IN_MS(2500),
    MINIONS_MAX = 3,
};

/* Ticks from one drip or dart to the next. */
static const int ATTACK_PERIOD[DIFFICULTY_COUNT] = {TICKS_IN_MS(3200), TICKS_IN_MS(2200),
                                                    TICKS_IN_MS(1500)};

Actor flies_hatch(const Course *course, Actor actor, FlyKind kind, Vec pos)
{
    actor.fly = fly_new(kind, pos, rng_stream(course->seed, (uint64_t)actor.id));
    actor.fly.health = FLY_SPECIES[kind].toughness;
    actor.timer = ATTACK_PERIOD[course->difficulty] / 2;
    return actor;
}

static Box sky_of(const Course *course, const Actor *actor)
{
    if (actor->id < THINGS_MAX)
        return course->level->things[actor->id].range;
    /* The queen's brood hangs about over the hero's head. */
    return box_around(vec_sub(course->hero.body.pos, (Vec){0, 2.5}), MINION_ROAM);
}

static void wind_up(const Course *course, Actor *actor)
{
    actor->on = true;
    actor->stun = WIND_UP_TICKS;
    actor->fly.goal = course->hero.body.pos;
    actor->fly.goal.y -= greater(FLY_SPECIES[actor->fly.kind].body / 2 - 0.5, 0);
}

static void drip(Course *course, const Actor *actor, double aside)
{
    prop_release(course, THING_DRIP, vec_add(actor->fly.pos, (Vec){aside, 0.8}), NOTHING);
}

static void summon(Course *course, FlyKind kind, Vec at)
{
    int minions = 0;
    for (int i = 0; i < course->actor_count; i++)
        minions += course->actors[i].kind == THING_FLY && course->actors[i].id >= THINGS_MAX;
    Actor *const minion = minions < MINIONS_MAX ? cast_add(course, THING_FLY) : NULL;
    if (minion)
        *minion = flies_hatch(course, *minion, kind, at);
}

/* Three phases, a third of her health each: she swoops; then drools and calls her brood; then all.
 */
static void queen_attacks(Course *course, Actor *actor)
{
    const int phase = 3 * (FLY_SPECIES[FLY_QUEEN].toughness - actor->fly.health) /
                      FLY_SPECIES[FLY_QUEEN].toughness;
    if (phase >= 1) {
        drip(course, actor, -1.5);
        drip(course, actor, 1.5);
        summon(course, phase == 1 ? FLY_HOUSE : FLY_AGILE, actor->fly.pos);
    }
    if (phase != 1 || rng_below(&actor->fly.rng, 2))
        wind_up(course, actor);
    actor->timer = actor->timer * (phase == 2 ? 3 : 5) / 4;
}

static void attack(Course *course, Actor *actor)
{
    actor->timer = ATTACK_PERIOD[course->difficulty];
    if (actor->fly.kind == FLY_DROOLER)
        drip(course, actor, 0);
    else if (actor->fly.kind == FLY_AGILE)
        wind_up(course, actor);
    else if (actor->fly.kind == FLY_QUEEN)
        queen_attacks(course, actor);
}

/* On each arrival it takes the star that it came for, or makes for the nearest. */
static void forage(Course *course, Actor *actor)
{
    const Box seen = box_around(box_centre(sky_of(course, actor)), HUNGER);
    const ThingRange things = level_things_between(course->level, seen.min.x, seen.max.x);
    double best = HUGE_VAL;
    for (int i = things.first; i < things.end; i++) {
        const Vec star = tile_centre(course->level->things[i].tile);
        const double distance = vec_distance(star, actor->fly.pos);
        if (course->level->things[i].kind != THING_STAR || course_is_gone(course, i) ||
            !box_holds(seen, star) || distance >= best || cast_holds_star(course, i))
            continue;
        best = distance;
        if (distance == 0)
            actor->loot = i;
        actor->fly.goal = distance == 0 ? box_centre(seen) : star;
    }
}

void flies_step(Course *course, Actor *actor, Events *events)
{
    Fly *const fly = &actor->fly;
    const bool queen = fly->kind == FLY_QUEEN,
               held_still = actor->stun > 0 && (!queen || actor->on);
    count_down(&actor->stun);
    if (fly->health == 0) {
        fly_step(fly, (Box){fly->pos, fly->pos});
        actor->over = fly->pos.y > course->level->tiles.rows + 2;
        return;
    }
    const bool arrived = !held_still && fly_step(fly, sky_of(course, actor));
    actor->on &= actor->stun > 0;
    if (!box_holds(box_around(fly->pos, queen ? QUEEN_NOTICE : NOTICE), course->hero.body.pos))
        return;

    if (arrived && fly->kind == FLY_HUNGRY && actor->loot == NOTHING)
        forage(course, actor);
    count_down(&actor->timer);
    if (actor->timer == 0 && actor->stun == 0)
        attack(course, actor);
    const Shape body = fly_body(fly);
    if ((actor->stun == 0 || actor->on) && hero_exposed_to(&course->hero, &body, fly->pos))
        course_harm(course, events);
}

static void kill(Course *course, Actor *actor, Events *events)
{
    const bool queen = actor->fly.kind == FLY_QUEEN;
    /* The brood is worth nothing, or the queen would be a source of points without end. */
    const int points = queen ? POINTS_QUEEN : actor->id < THINGS_MAX ? POINTS_FLY : 0;
    actor->fly.health = actor->stun = 0;
    course_remove(course, actor->id);
    course_award(course, EVENT_SWATTED, actor->fly.pos, points, events);
    if (actor->loot != NOTHING)
        prop_release(course, THING_LOOSE_STAR, actor->fly.pos, actor->loot);
    actor->loot = NOTHING;
    for (int i = 0; queen && i < course->actor_count; i++)
        if (course->actors[i].kind == THING_FLY && course->actors[i].id >= THINGS_MAX)
            course->actors[i].fly.health = 0;
}

void flies_hit(Course *course, Actor *actor, Events *events)
{
    const bool queen = actor->fly.kind == FLY_QUEEN;
    if (actor->fly.health == 0 || (queen && actor->stun > 0 && !actor->on))
        return;
    actor->on = false;
    if (actor->fly.health == 1) {
        kill(course, actor, events);
        return;
    }
    actor->fly.health--;
    actor->stun = queen ? QUEEN_GUARD_TICKS : STUN_TICKS;
    report(events, EVENT_STUNNED, actor->fly.pos, 0);
    if (queen) {
        /* She flees to the far side, where nothing harms her, and comes back angry. */
        const Box sky = sky_of(course, actor);
        actor->fly.goal =
            (Vec){course->hero.body.pos.x > box_centre(sky).x ? sky.min.x : sky.max.x, sky.min.y};
        actor->timer = 0;
    }
}

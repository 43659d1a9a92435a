/* What each kind of fly does in a level. */
#include "course/kinds/fly.h"

#include "course/kinds/common.h"
#include "course/kinds/drip.h"
#include "course/kinds/star.h"
#include "course/snapshot_fields.h"

static const Vec NOTICE = {7, 6}; /* tiles each way at which a fly minds the hero */
static const Vec HUNGER = {6, 4}; /* tiles from home at which a hungry fly sees a star */
static const Vec MINION_ROAM = {3, 1};

enum {
    STUN_TICKS = TICKS_IN_MS(700),
    WIND_UP_TICKS = TICKS_IN_MS(500), /* a dart is announced for this long */
    MINIONS_MAX = 3,
};

/* Ticks from one drip or dart to the next. */
static const int ATTACK_PERIOD[DIFFICULTY_COUNT] = {TICKS_IN_MS(3200), TICKS_IN_MS(2200),
                                                    TICKS_IN_MS(1500)};

static void hatch(const Course *course, Actor *actor, FlyKind kind, Vec pos)
{
    actor->fly = fly_new(kind, pos, rng_stream(course->seed, (uint64_t)actor->id));
    actor->fly.health = FLY_SPECIES[kind].toughness;
    actor->timer = ATTACK_PERIOD[course->difficulty] / 2;
}

static void wake(const Course *course, Actor *actor, const Thing *thing)
{
    hatch(course, actor, (FlyKind)thing->variant, tile_centre(thing->tile));
}

/* A fly goes for the nearest hero. */
static Vec prey_of(const Course *course, const Actor *actor)
{
    return players_nearest(course, actor->pos)->hero.body.pos;
}

static Box sky_of(const Course *course, const Actor *actor)
{
    if (actor_is_from_level(actor))
        return course->level->things[actor->id].range;
    /* The queen's brood hangs about over the hero's head. */
    return box_around(vec_sub(prey_of(course, actor), (Vec){0, 2.5}), MINION_ROAM);
}

static void wind_up(const Course *course, Actor *actor)
{
    actor->winding_up = true;
    actor->stun = WIND_UP_TICKS;
    actor->fly.goal = prey_of(course, actor);
    actor->fly.goal.y -= greater(FLY_SPECIES[actor->fly.kind].body / 2 - 0.5, 0);
}

void fly_summon(Course *course, FlyKind kind, Vec at)
{
    int minions = 0;
    for (int i = 0; i < course->actor_count; i++)
        minions += course->actors[i].kind == THING_FLY && !actor_is_from_level(&course->actors[i]);
    Actor *const minion =
        minions < MINIONS_MAX ? actors_add(course, THING_FLY, &FLY_BEHAVIOUR) : NULL;
    if (!minion)
        return;
    hatch(course, minion, kind, at);
    minion->stun = TICKS_IN_MS(1500); /* it may have hatched on top of a hero */
}

void flies_dismiss_summoned(Course *course)
{
    for (Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (actor->kind == THING_FLY && !actor_is_from_level(actor))
            actor->fly.health = 0;
}

static void attack(Course *course, Actor *actor)
{
    actor->timer = ATTACK_PERIOD[course->difficulty];
    if (actor->fly.kind == FLY_DROOLER)
        drip_release(course, vec_add(actor->fly.pos, (Vec){0, 0.8}), 0);
    else if (actor->fly.kind == FLY_AGILE)
        wind_up(course, actor);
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
        if (!thing_is_star(&course->level->things[i]) ||
            thing_is(&course->level->things[i], KIND_HIDDEN) || course_is_gone(course, i) ||
            !box_holds(seen, star) || distance >= best || actors_hold_star(course, i))
            continue;
        best = distance;
        if (distance == 0)
            actor->loot = i;
        actor->fly.goal = distance == 0 ? box_centre(seen) : star;
    }
}

static void step(Course *course, Actor *actor, Events *events)
{
    Fly *const fly = &actor->fly;
    const bool held_still = actor->stun > 0;
    count_down(&actor->stun);
    if (fly->health == 0) {
        fly_step(fly, (Box){fly->pos, fly->pos});
        actor->over = fly->pos.y > course->level->tiles.rows + 2;
        return;
    }
    const bool arrived = !held_still && fly_step(fly, sky_of(course, actor));
    actor->winding_up &= actor->stun > 0;
    if (!box_holds(box_around(fly->pos, NOTICE), prey_of(course, actor)))
        return;

    if (arrived && fly->kind == FLY_HUNGRY && actor->loot == NOTHING)
        forage(course, actor);
    count_down(&actor->timer);
    if (actor->timer == 0 && actor->stun == 0)
        attack(course, actor);
    const Shape body = fly_body(fly);
    if (actor->stun == 0 || actor->winding_up)
        players_harm_touching(course, &body, fly->pos, events);
}

static void kill(Course *course, Actor *actor, Player *by, Events *events)
{
    /* The brood is worth nothing, or the queen would be a source of points without end. */
    const int points = actor_is_from_level(actor) ? THING_TYPES[THING_FLY].points : 0;
    actor->fly.health = actor->stun = 0;
    course_remove(course, actor->id);
    player_award(by, EVENT_SWATTED, actor->fly.pos, points, events);
    if (actor->loot != NOTHING)
        star_release(course, actor->fly.pos, actor->loot);
    actor->loot = NOTHING;
}

static void hit(Course *course, Actor *actor, Player *by, Events *events)
{
    actor->winding_up = false;
    if (actor->fly.health == 1) {
        kill(course, actor, by, events);
        return;
    }
    actor->fly.health--;
    actor->stun = STUN_TICKS;
    player_report(by, EVENT_STUNNED, actor->fly.pos, events);
}

static Shape shape(const Actor *actor)
{
    return fly_body(&actor->fly);
}

static bool is_dead(const Actor *actor)
{
    return actor->fly.health == 0;
}

static Rect draw(const Course *course, const Actor *actor, View *view)
{
    (void)course;
    if (actor->loot != NOTHING)
        star_draw(view, vec_add(actor->fly.pos, (Vec){0, 1.1}), 0);
    const Rect rect = fly_draw(&actor->fly, view);
    if (actor->winding_up)
        draw_warning(view, rect);
    else if (actor->stun > 0)
        draw_dizzy(view, rect);
    return rect;
}

static void serialize(Serializer *record, const Level *level, Actor *actor)
{
    Fly *const fly = &actor->fly;
    serialize_point(record, level, &fly->pos);
    serialize_point(record, level, &fly->goal);
    serialize_bits(record, &fly->rng.state);
    serialize_int(record, &fly->health, 0, FLY_SPECIES[fly->kind].toughness);
}

static int variant(const Actor *actor)
{
    return (int)actor->fly.kind;
}

static bool reappear(const Course *course, Actor *actor, int species)
{
    hatch(course, actor, (FlyKind)species, (Vec){0, 0});
    return true;
}

const Behaviour FLY_BEHAVIOUR = {.wake = wake,
                                 .hit = hit,
                                 .step = step,
                                 .shape = shape,
                                 .is_dead = is_dead,
                                 .draw = draw,
                                 .serialize = serialize,
                                 .variant = variant,
                                 .reappear = reappear};

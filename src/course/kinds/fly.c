/* What each kind of fly does in a level. */
#include "course/kinds/fly.h"

#include "art/label.h"
#include "course/kinds/common.h"
#include "course/kinds/drip.h"
#include "course/kinds/star.h"
#include "course/snapshot_fields.h"

static const Vec NOTICE = {7, 6}; /* tiles each way at which a fly minds the hero */
static const Vec QUEEN_NOTICE = {13, 9};
static const Vec HUNGER = {6, 4}; /* tiles from home at which a hungry fly sees a star */
static const Vec MINION_ROAM = {3, 1};

enum {
    STUN_TICKS = TICKS_IN_MS(700),
    WIND_UP_TICKS = TICKS_IN_MS(500), /* a dart is announced for this long */
    QUEEN_GUARD_TICKS = TICKS_IN_MS(2500),
    MINIONS_MAX = 3,
    POINTS_QUEEN = 1000,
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
    if (actor->id < THINGS_MAX)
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

static void drip(Course *course, const Actor *actor, double aside)
{
    drip_release(course, vec_add(actor->fly.pos, (Vec){aside, 0.8}));
}

static void summon(Course *course, FlyKind kind, Vec at)
{
    int minions = 0;
    for (int i = 0; i < course->actor_count; i++)
        minions += course->actors[i].kind == THING_FLY && course->actors[i].id >= THINGS_MAX;
    Actor *const minion =
        minions < MINIONS_MAX ? actors_add(course, THING_FLY, &FLY_BEHAVIOUR) : NULL;
    if (minion)
        hatch(course, minion, kind, at);
}

/* Three phases, a third of her health each: she swoops; then drools and calls her
 * brood; then all. */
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
    const bool queen = fly->kind == FLY_QUEEN,
               held_still = actor->stun > 0 && (!queen || actor->winding_up);
    count_down(&actor->stun);
    if (fly->health == 0) {
        fly_step(fly, (Box){fly->pos, fly->pos});
        actor->over = fly->pos.y > course->level->tiles.rows + 2;
        return;
    }
    const bool arrived = !held_still && fly_step(fly, sky_of(course, actor));
    actor->winding_up &= actor->stun > 0;
    if (!box_holds(box_around(fly->pos, queen ? QUEEN_NOTICE : NOTICE), prey_of(course, actor)))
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
    const bool queen = actor->fly.kind == FLY_QUEEN;
    /* The brood is worth nothing, or the queen would be a source of points without end. */
    const int points = queen                    ? POINTS_QUEEN
                       : actor->id < THINGS_MAX ? THING_TYPES[THING_FLY].points
                                                : 0;
    actor->fly.health = actor->stun = 0;
    course_remove(course, actor->id);
    player_award(by, EVENT_SWATTED, actor->fly.pos, points, events);
    if (actor->loot != NOTHING)
        star_release(course, actor->fly.pos, actor->loot);
    actor->loot = NOTHING;
    for (int i = 0; queen && i < course->actor_count; i++)
        if (course->actors[i].kind == THING_FLY && course->actors[i].id >= THINGS_MAX)
            course->actors[i].fly.health = 0;
}

static void swat(Course *course, Actor *actor, Player *by, Events *events)
{
    const bool queen = actor->fly.kind == FLY_QUEEN;
    if (actor->fly.health == 0 || (queen && actor->stun > 0 && !actor->winding_up))
        return;
    actor->winding_up = false;
    if (actor->fly.health == 1) {
        kill(course, actor, by, events);
        return;
    }
    actor->fly.health--;
    actor->stun = queen ? QUEEN_GUARD_TICKS : STUN_TICKS;
    player_report(by, EVENT_STUNNED, actor->fly.pos, events);
    if (queen) {
        /* She flees to the far side, where nothing harms her, and comes back angry. */
        const Box sky = sky_of(course, actor);
        actor->fly.goal =
            (Vec){by->hero.body.pos.x > box_centre(sky).x ? sky.min.x : sky.max.x, sky.min.y};
        actor->timer = 0;
    }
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
    const Spot above = {rect.col + rect.cols / 2, rect.row - 1};
    if (actor->winding_up)
        label_draw(view, above, " !! ", (Style){INK_ALARM_TEXT, INK_ALARM});
    else if (actor->stun > 0)
        label_draw(view, above, "dizzy", (Style){INK_TEXT, INK_BAR});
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
    return species != FLY_QUEEN;
}

const Behaviour FLY_BEHAVIOUR = {.wake = wake,
                                 .swat = swat,
                                 .step = step,
                                 .shape = shape,
                                 .is_dead = is_dead,
                                 .draw = draw,
                                 .serialize = serialize,
                                 .variant = variant,
                                 .reappear = reappear};

static bool is_live_queen(const Actor *actor)
{
    return actor->kind == THING_FLY && actor->fly.kind == FLY_QUEEN && actor->fly.health > 0;
}

bool is_wounded_queen(const Actor *actor)
{
    return is_live_queen(actor) && actor->fly.health < FLY_SPECIES[FLY_QUEEN].toughness;
}

const Actor *course_queen(const Course *course, int player)
{
    const Vec hero = course->players[player].hero.body.pos;
    const Actor *nearest = NULL;
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (is_live_queen(actor) &&
            (!nearest || vec_distance(actor->pos, hero) < vec_distance(nearest->pos, hero)))
            nearest = actor;
    return nearest;
}

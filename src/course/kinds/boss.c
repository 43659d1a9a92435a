#include "course/kinds/boss.h"

#include "course/kinds/drip.h"
#include "course/kinds/fly.h"
#include "course/snapshot_fields.h"

static const Vec DEAD_VELOCITY = {0, 6};
static const double HEADROOM = 5; /* tiles over the lair, into which a ball can throw a hero */
static const double RAIN_HEIGHT = 3.8, RAIN_GAP = 3; /* tiles */

enum { STRIKES_MAX = 3, HEALTH_PER_FRIEND = 2, RAIN_HANG_TICKS = TICKS_IN_MS(700) };

static const int REST_TICKS[DIFFICULTY_COUNT] = {TICKS_IN_MS(2200), TICKS_IN_MS(1600),
                                                 TICKS_IN_MS(1100)};
static const double WARNING_SHARE[DIFFICULTY_COUNT] = {1.3, 1, 0.85};

static int health_for_party(const Course *course, const Thing *thing)
{
    int present = 0;
    for (const Player *player = course->players; player < players_end(course); player++)
        present += !player->away;
    return thing->type->health + HEALTH_PER_FRIEND * max_int(present - 1, 0);
}

void boss_wake(const Course *course, Actor *actor, const Thing *thing)
{
    const Vec home = tile_centre(thing->tile);
    const Vec pos = {home.x, lesser(home.y, boss_standing_at(course, actor, home.x).y)};
    const int health = health_for_party(course, thing);
    actor->boss = (Boss){.pos = pos,
                         .from = pos,
                         .goal = pos,
                         .health = health,
                         .full_health = health,
                         .facing = -1};
}

Vec boss_standing_at(const Course *course, const Actor *actor, double x)
{
    const Box lair = actor_thing(course, actor)->range;
    const Vec half = boss_shape(actor).half;
    const double room = greater((lair.max.x - lair.min.x) / 2 - half.x, 0),
                 middle = box_centre(lair).x;
    return (Vec){clamp(x, middle - room, middle + room), lair.max.y - half.y};
}

void boss_rain(Course *course, const Player *prey, bool wide)
{
    for (int side = -wide; side <= wide; side++) {
        const Vec at = vec_add(prey->hero.body.pos, (Vec){side * RAIN_GAP, -RAIN_HEIGHT});
        if (tile_under(&course->level->tiles, at) != TILE_SOLID)
            drip_release(course, at, RAIN_HANG_TICKS);
    }
}

void boss_land(Course *course, const Actor *actor, Events *events)
{
    const Vec half = boss_shape(actor).half, base = {actor->pos.x, actor->pos.y + half.y};
    const Shape column = shape_box(2 * half.x, HEADROOM);
    players_harm_touching(course, &column, (Vec){base.x, base.y - HEADROOM / 2}, events);
    report_for(events, NO_PLAYER, EVENT_LANDED, base, 0);
}

static bool notices(const Thing *thing, const BossMoves *moves, Vec hero)
{
    Box lair = thing->range;
    lair.min.y -= HEADROOM;
    return box_holds(lair, hero) ||
           box_holds(box_around(tile_centre(thing->tile), moves->notice), hero);
}

static void enter(Actor *actor, BossState state, int ticks)
{
    actor->boss.state = state;
    actor->timer = ticks;
}

static void warn(Course *course, Actor *actor, const BossMoves *moves, const Player *prey)
{
    enter(actor, BOSS_WARNING, round_int(moves->warning_ticks * WARNING_SHARE[course->difficulty]));
    moves->aim(course, actor, prey);
}

static void strike(Course *course, Actor *actor, const BossMoves *moves, const Player *prey,
                   Events *events)
{
    if (!moves->strike(course, actor, events))
        return;
    if (--actor->boss.strikes > 0)
        warn(course, actor, moves, prey);
    else
        enter(actor, BOSS_DAZED, moves->dazed_ticks);
}

void boss_step(Course *course, Actor *actor, const BossMoves *moves, Events *events)
{
    Boss *const boss = &actor->boss;
    const Thing *const thing = actor_thing(course, actor);
    const Player *const prey = players_nearest(course, boss->pos);
    if (boss->state == BOSS_WAITING && boss->health == boss->full_health)
        boss->health = boss->full_health = health_for_party(course, thing);
    if (boss->state == BOSS_BEATEN) {
        boss->pos = motion_drift(boss->pos, DEAD_VELOCITY);
        actor->over = boss->pos.y > thing->range.max.y + thing->type->size.y;
        return;
    }
    if (boss->state == BOSS_STRIKING) {
        actor->timer++;
        strike(course, actor, moves, prey, events);
        return;
    }
    if (!notices(thing, moves, prey->hero.body.pos)) {
        enter(actor, BOSS_WAITING, 0);
        return;
    }
    count_down(&actor->timer);
    if (moves->hover && boss->state != BOSS_DAZED)
        moves->hover(course, actor);
    if (boss->state == BOSS_RESTING)
        boss->facing = prey->hero.body.pos.x < boss->pos.x ? -1 : 1;
    if (actor->timer > 0)
        return;
    if (boss->state == BOSS_RESTING) {
        boss->strikes = 1 + STRIKES_MAX * (boss->full_health - boss->health) / boss->full_health;
        warn(course, actor, moves, prey);
    } else if (boss->state == BOSS_WARNING) {
        boss->from = boss->pos;
        enter(actor, BOSS_STRIKING, 0);
    } else {
        enter(actor, BOSS_RESTING, REST_TICKS[course->difficulty]);
    }
}

void boss_hit(Course *course, Actor *actor, Player *by, Events *events)
{
    if (actor->boss.state != BOSS_DAZED)
        return;
    if (--actor->boss.health > 0) {
        enter(actor, BOSS_RESTING, REST_TICKS[course->difficulty]);
        player_report(by, EVENT_BOSS_HIT, actor->pos, events);
        return;
    }
    enter(actor, BOSS_BEATEN, 0);
    course_remove(course, actor->id);
    flies_dismiss_summoned(course);
    player_award(by, EVENT_BOSS_BEATEN, actor->pos, THING_TYPES[actor->kind].points, events);
}

Shape boss_shape(const Actor *actor)
{
    return shape_box(THING_TYPES[actor->kind].size.x, THING_TYPES[actor->kind].size.y);
}

bool boss_is_dead(const Actor *actor)
{
    return actor->boss.state == BOSS_BEATEN;
}

void boss_serialize(Serializer *record, const Level *level, Actor *actor)
{
    Boss *const boss = &actor->boss;
    serialize_point(record, level, &boss->pos);
    serialize_point(record, level, &boss->from);
    serialize_point(record, level, &boss->goal);
    boss->state = (BossState)serialize_enum(record, (int)boss->state, BOSS_BEATEN);
    serialize_int(record, &boss->health, boss->state != BOSS_BEATEN, boss->full_health);
    serialize_int(record, &boss->strikes, boss_is_attacking(actor), STRIKES_MAX);
    serialize_int(record, &boss->facing, -1, 1);
}

void boss_draw_danger(View *view, double left, double right, double floor)
{
    const Spot from = camera_spot(&view->camera, (Vec){lesser(left, right), floor}),
               to = camera_spot(&view->camera, (Vec){greater(left, right), floor});
    canvas_fill(view->canvas, (Rect){from.col, from.row, to.col - from.col, 1}, '^', STYLE_ALARM);
}

Rect boss_draw(View *view, const Actor *actor, const char *pose)
{
    const Rect rect =
        draw_creature(view, pose, actor, actor->boss.facing, actor->boss.state == BOSS_WARNING);
    if (actor->boss.state == BOSS_DAZED)
        draw_dizzy(view, rect);
    return rect;
}

const Actor *course_boss(const Course *course, int player)
{
    const Vec hero = course->players[player].hero.body.pos;
    const Actor *nearest = NULL;
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (actor_is(actor, KIND_BOSS) && !boss_is_dead(actor) &&
            (!nearest || vec_distance(actor->pos, hero) < vec_distance(nearest->pos, hero)))
            nearest = actor;
    return nearest;
}

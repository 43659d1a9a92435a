#include "support/route.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "solver/search.h"

static const Vec SAME_PLACE = {0.7, 0.7}; /* tiles */
static const double SPACING = 0.25, LOOK_AHEAD = 16, ERRAND_RANGE = 3.5;
static const double ERRAND_WORTH = 20; /* tiles: more than the wait for a ball to stop */
static const double SAME_APPLIANCE = 0.5, SAME_BALL = 1.5;

bool route_hero_stands(const Course *course)
{
    const Hero *const hero = &course->players[0].hero;
    return hero->body.grounded || (hero->jumping && hero->air_ticks == 0);
}

static const Actor *actor_with(const Course *course, int id)
{
    for (int i = 0; i < course->actor_count; i++)
        if (course->actors[i].id == id)
            return &course->actors[i];
    return NULL;
}

static int nearest_ball(const Course *course)
{
    int id = NOTHING;
    double best = HUGE_VAL;
    for (const Actor *actor = course->actors; actor < course->actors + course->actor_count;
         actor++) {
        if (actor->kind == THING_BALL &&
            vec_distance(actor->body.pos, course->players[0].hero.body.pos) < best) {
            best = vec_distance(actor->body.pos, course->players[0].hero.body.pos);
            id = actor->id;
        }
    }
    return id;
}

static bool holds_switch_down(const Course *course, const Actor *prop)
{
    for (const Actor *actor = course->actors; actor < course->actors + course->actor_count; actor++)
        if (actor->kind == THING_SWITCH && bodies_overlap(&actor->body, &prop->body))
            return true;
    return false;
}

static void add_point(Route *route, const Course *course, Button errand, int prop, int air_ticks)
{
    const Actor *const moved = actor_with(course, prop);
    Waypoint point = {hero_feet(&course->players[0].hero),
                      0,
                      course->players[0].carried,
                      errand,
                      moved ? prop : NOTHING,
                      moved ? moved->body.pos : (Vec){0, 0},
                      moved && holds_switch_down(course, moved)};
    if (route->count > 0) {
        const Waypoint *const last = &route->points[route->count - 1];
        /* A hop on the spot is worth as much as running for that long. */
        const double step = greater(vec_distance(last->feet, point.feet),
                                    air_ticks * TICK_SECONDS * HERO_RUN_SPEED);
        if (errand == BUTTON_COUNT && step < SPACING)
            return;
        point.along = last->along + (errand == BUTTON_COUNT ? step : ERRAND_WORTH);
    }
    route->points = make_room(route->points, &route->capacity, route->count + 1, sizeof point);
    route->points[route->count++] = point;
}

static void follow(Route *route, Position *position, Move move)
{
    Course *const course = &position->course;
    const Button errand = move.kind == MOVE_CARRY  ? BUTTON_CARRY
                          : move.kind == MOVE_KICK ? BUTTON_SWAT
                                                   : BUTTON_COUNT;
    const int prop = move.kind == MOVE_KICK ? nearest_ball(course) : course->players[0].carried;
    Attempt attempt = {.move = move};
    for (Command command = {0}; attempt_next(&attempt, course, &position->steering, &command);) {
        const int air_ticks = course->players[0].hero.air_ticks;
        course_step(course, &command, &(Events){0});
        if (errand == BUTTON_COUNT &&
            (route_hero_stands(course) || course->state == COURSE_CLEARED))
            add_point(route, course, BUTTON_COUNT, NOTHING, air_ticks);
    }
    if (errand != BUTTON_COUNT)
        add_point(route, course, errand, prop, 0);
}

static bool is_unforeseen(ThingKind kind)
{
    return kind == THING_FLY || THING_TYPES[kind].flags & KIND_BOSS;
}

void route_find(Route *route, const Course *course)
{
    Position position = {.course = *course};
    Course *const calm = &position.course;
    for (int i = 0; i < calm->level->thing_count; i++)
        if (is_unforeseen(calm->level->things[i].kind))
            course_remove(calm, i);
    for (int i = calm->actor_count - 1; i >= 0; i--)
        if (is_unforeseen(calm->actors[i].kind))
            calm->actors[i] = calm->actors[--calm->actor_count];

    Search *const search = search_new(calm, WAYS_FORGIVING);
    search_run(search, INT_MAX);
    int count;
    Move *const way = search_way(search, &count);
    route->count = 0;
    add_point(route, calm, BUTTON_COUNT, NOTHING, 0);
    for (int i = 0; i < count; i++)
        follow(route, &position, way[i]);
    free(way);
    search_free(search);
}

void route_free(Route *route)
{
    free(route->points);
    *route = (Route){0};
}

static bool errand_is_done(const Waypoint *point, const Course *course)
{
    const Actor *const prop = actor_with(course, point->prop);
    if (course->players[0].carried != point->carried || !prop)
        return course->players[0].carried == point->carried;
    if (point->on_switch)
        return prop->body.grounded && holds_switch_down(course, prop);
    return prop->body.grounded && fabs(prop->body.vel.x) < 0.5 &&
           vec_distance(prop->body.pos, point->prop_at) <
               (prop->kind == THING_BALL ? SAME_BALL : SAME_APPLIANCE);
}

int route_advance(const Route *route, int reached, const Course *course)
{
    const Box near = box_around(hero_feet(&course->players[0].hero), SAME_PLACE);
    if (!route_hero_stands(course))
        return reached;
    const double from = route->points[reached].along;
    for (int i = reached + 1; i < route->count && route->points[i - 1].along < from + LOOK_AHEAD;
         i++) {
        const Waypoint *const point = &route->points[i];
        if (point->errand != BUTTON_COUNT)
            return errand_is_done(point, course) ? i : reached;
        if (box_holds(near, point->feet) && course->players[0].carried == point->carried)
            reached = i;
    }
    return reached;
}

const Waypoint *route_next_errand(const Route *route, int reached)
{
    const double limit = route->points[reached].along + ERRAND_RANGE;
    for (int i = reached + 1; i < route->count && route->points[i - 1].along < limit; i++)
        if (route->points[i].errand != BUTTON_COUNT)
            return &route->points[i];
    return NULL;
}

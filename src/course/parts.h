/* What the files of the simulation share. Only src/course includes this. */
#ifndef BACKYARD_COURSE_PARTS_H
#define BACKYARD_COURSE_PARTS_H

#include "course/course.h"

enum {
    POINTS_PER_TILE = 1,
    POINTS_STAR = 10,
    POINTS_FLY = 20,
    POINTS_WATER = 30,
    POINTS_HIDDEN_STAR = 50,
    POINTS_DOOR = 100,
    POINTS_QUEEN = 1000,
};

static inline bool actor_is_machine(const Actor *actor)
{
    return actor->kind >= THING_WATER && actor->kind <= THING_GATE;
}

/* It stands or patrols, and hurts. */
static inline bool actor_is_hazard(const Actor *actor)
{
    return actor->kind == THING_WATER || actor->kind == THING_SPRINKLER;
}

static inline Box course_edges(const Course *course)
{
    return (Box){{course->left_edge, -HUGE_VAL}, {course->level->tiles.cols, HUGE_VAL}};
}

static inline bool actor_is_prop(const Actor *actor)
{
    return actor->kind >= THING_APPLIANCE;
}

/* course.c */
void course_award(Course *course, EventKind kind, Vec at, int points, Events *events);
void course_harm(Course *course, Events *events);

/* guard.c: keeps a guess from costing a heart. */
void guard_step(Course *course, const Command *command, const World *world, Events *events);
void guard_harm(Course *course, Events *events); /* a hazard touches the hero */

/* cast.c: which actors are awake. */
Actor actor_of_thing(const Course *course, int thing);
Vec actor_pos(const Actor *actor);
Actor *cast_find(const Course *course, int id);
bool cast_holds_star(const Course *course, int thing);
Actor *cast_add(Course *course, ThingKind kind); /* NULL if there is no room */
void cast_wake(Course *course);
void cast_send_home(Course *course);
void cast_sweep(Course *course);

/* pickups.c: what the hero touches that stays where it is. */
void pickups_step(Course *course, Events *events);
void pickups_take_star(Course *course, int thing, Vec at, Events *events);

/* flies.c */
Actor flies_hatch(const Course *course, Actor actor, FlyKind kind, Vec pos);
void flies_step(Course *course, Actor *actor, Events *events);
void flies_hit(Course *course, Actor *actor, Events *events);

/* machines.c: water, sprinklers, rafts, lifts, switches and gates. */
typedef enum { JET_OFF, JET_WARNING, JET_ON } Jet;
Body machine_body(const Thing *thing, int tick);
int machine_period(const Thing *thing);
Box machine_reach(const Thing *hazard); /* all that it ever covers */
Jet machine_jet(const Thing *thing, int tick);
void machine_step(Course *course, Actor *actor);
void machine_touched(Course *course, Actor *machine, const Actor *by, Events *events);

/* props.c: appliances, balls, drips and dropped stars, which the physics moves. */
Appliance prop_appliance(const Thing *thing);
Ball prop_ball(const Thing *thing);
bool prop_has_lid(const Actor *actor);
Body prop_lid(const Actor *appliance);
bool prop_spring(Hero *hero, const Body *ball);  /* throws it up if it has come down on the ball */
Body prop_released_body(ThingKind kind, Vec at); /* of a drip or a loose star */
void prop_release(Course *course, ThingKind kind, Vec at, int loot);
void prop_settle(Course *course, Actor *actor, Events *events);

/* hands.c: swatting, kicking and carrying. */
void hands_step(Course *course, const Command *command, Events *events);
Vec hands_overhead(const Course *course, const Body *load);

#endif

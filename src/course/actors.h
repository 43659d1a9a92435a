/* The list of actors that are awake, and the record of things that are gone. */
#ifndef BACKYARD_COURSE_ACTORS_H
#define BACKYARD_COURSE_ACTORS_H

#include "course/course.h"

/* Only for an actor that is from the level. */
static inline const Thing *actor_thing(const Course *course, const Actor *actor)
{
    return &course->level->things[actor->id];
}

static inline Actor actor_new(int id, ThingKind kind, const Behaviour *behaviour)
{
    return (Actor){
        .behaviour = behaviour, .id = id, .kind = kind, .loot = NOTHING, .handler = NO_PLAYER};
}

/* What can be carried is solid from above only, and only at rest, so it never walls a hero in. */
static inline bool actor_has_lid(const Actor *actor)
{
    return actor_is(actor, KIND_PORTABLE) && actor->body.grounded;
}

static inline Body actor_lid(const Actor *actor)
{
    Body lid = actor->body;
    lid.activity = BODY_PASSIVE;
    lid.one_way = true;
    return lid;
}

/* What no body may leave. */
static inline Box course_edges(const Course *course)
{
    return (Box){{course->left_edge, -HUGE_VAL}, {course->level->tiles.cols, HUGE_VAL}};
}

/* A box of the kind's size. A prop's falls slowly; any other is left out of the physics. */
Body plain_body(const ThingType *type, Vec pos);

Actor *actors_find(const Course *course, int id); /* NULL if it is not awake */
bool actors_hold_star(const Course *course, int thing);

/* One that appears in play, with no body yet. NULL if there is no room. */
Actor *actors_add(Course *course, ThingKind kind, const Behaviour *behaviour);

/* Removes those that are over. */
void actors_sweep(Course *course);

#endif

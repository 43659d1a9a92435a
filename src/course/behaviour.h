/* What a kind of thing does in play. Each row of level/thing_kinds.def has one, in kinds/. */
#ifndef BACKYARD_COURSE_BEHAVIOUR_H
#define BACKYARD_COURSE_BEHAVIOUR_H

#include "base/serializer.h"
#include "course/course.h"

/* A touch that the physics reported, and whose the other body is. Both are NULL for a wall. */
typedef struct {
    const Touch *touch;
    Player *player;
    const Actor *actor;
} Collision;

/* Any of these may be NULL. */
struct Behaviour {
    /* For hazards and platforms, whose place must depend only on the tick: the body then, with its
     * velocity. It must stay within a body's size of the thing's range, or the guard misses it. */
    Body (*body_at)(const Thing *thing, int tick);
    int (*period)(const Thing *thing); /* ticks, a multiple of RHYTHM_TICKS; NULL for that */

    /* For any other actor: sets it up as it wakes. Without either, it gets a box of its size at
     * its tile, which the physics moves only if it is a prop. */
    void (*wake)(const Course *course, Actor *actor, const Thing *thing);

    /* In the order of a tick. */
    void (*kick)(Actor *actor, double side);
    void (*hit)(Course *course, Actor *actor, Player *by,
                Events *events);                   /* by one of its `blows` */
    void (*prepare)(Course *course, Actor *actor); /* before any actor steps */
    void (*step)(Course *course, Actor *actor, Events *events);
    void (*touched)(Course *course, Actor *actor, const Collision *collision, Events *events);
    void (*settle)(Course *course, Actor *actor, Events *events); /* after the physics */
    void (*collect)(Course *course, Player *player, int thing, Events *events); /* a fixture */

    /* For what has no body, or lingers when killed. */
    Shape (*shape)(const Actor *actor);
    bool (*is_dead)(const Actor *actor);

    /* What stays in its place: a fixture, or what is behind an actor. */
    void (*draw_fixed)(const Course *course, const Player *viewer, int thing, View *view);
    /* Returns the cells that a tap would hit. Without it, the sprite stands on the body's base. */
    Rect (*draw)(const Course *course, const Actor *actor, View *view);

    /* For saved runs. Without `serialize`, the fields of Actor and the body's motion are kept. */
    void (*serialize)(Serializer *record, const Level *level, Actor *actor);
    int (*variant)(const Actor *actor);
    /* Sets up one that appeared in play, as when new. False if that variant never does. */
    bool (*reappear)(const Course *course, Actor *actor, int variant);
};

#define THING_KIND(id, ...) extern const Behaviour id##_BEHAVIOUR;
#include "level/thing_kinds.def"
#undef THING_KIND

static inline Shape actor_shape(const Actor *actor)
{
    return actor->behaviour->shape ? actor->behaviour->shape(actor) : actor->body.shape;
}

static inline bool actor_is_dead(const Actor *actor)
{
    return actor->behaviour->is_dead && actor->behaviour->is_dead(actor);
}

static inline bool actor_is_hurt_by(const Actor *actor, Blow blow)
{
    return (THING_TYPES[actor->kind].blows & blow) && !actor->over && !actor_is_dead(actor);
}

#endif

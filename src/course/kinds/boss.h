/*
 * What all bosses share. A round is one to three strikes, more as the boss weakens. Each is aimed
 * at where a hero is, and shown before it comes. Then the boss is dazed, and takes one blow. So
 * whoever keeps to one spot is out of hearts long before the boss is.
 */
#ifndef BACKYARD_COURSE_KINDS_BOSS_H
#define BACKYARD_COURSE_KINDS_BOSS_H

#include "course/kinds/common.h"

typedef struct {
    Vec notice; /* tiles each way from home within which it fights outside its lair */
    int warning_ticks, dazed_ticks;

    void (*hover)(const Course *course,
                  Actor *actor); /* each tick of resting and warning; or NULL */
    void (*aim)(Course *course, Actor *actor,
                const Player *prey); /* sets the goal, as the warning begins */
    bool (*strike)(Course *course, Actor *actor,
                   Events *events); /* one tick; true once it is over */
} BossMoves;

/* The last strike of a round is always the usual one. The one before that is special. */
static inline bool boss_is_special(const Actor *actor)
{
    return actor->boss.strikes == 2;
}

static inline bool boss_is_attacking(const Actor *actor)
{
    return actor->boss.state == BOSS_WARNING || actor->boss.state == BOSS_STRIKING;
}

/* Where its centre is when it stands in its lair, as near to `x` as it fits. */
Vec boss_standing_at(const Course *course, const Actor *actor, double x);

/* Hangs a drip over the hero, and one on each side if `wide`. */
void boss_rain(Course *course, const Player *prey, bool wide);

/* Hurts whoever is under it, or has only jumped straight up. */
void boss_land(Course *course, const Actor *actor, Events *events);

void boss_step(Course *course, Actor *actor, const BossMoves *moves, Events *events);

/* Marks the floor where the strike will land. */
void boss_draw_danger(View *view, double left, double right, double floor);

/* With the words over it. */
Rect boss_draw(View *view, const Actor *actor, const char *pose);

/* For a Behaviour. */
void boss_wake(const Course *course, Actor *actor, const Thing *thing);
void boss_hit(Course *course, Actor *actor, Player *by, Events *events);
Shape boss_shape(const Actor *actor);
bool boss_is_dead(const Actor *actor);
void boss_serialize(Serializer *record, const Level *level, Actor *actor);

#define BOSS_HOOKS                                                                    \
    .wake = boss_wake, .hit = boss_hit, .shape = boss_shape, .is_dead = boss_is_dead, \
    .serialize = boss_serialize

#endif

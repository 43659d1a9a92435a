#include "support/fight.h"

#include "course/actors.h"
#include "solver/goals.h"

/* In tiles of progress. */
static const double WORTH_OF_LOAD = 8, COST_OF_TILE_TO_PROP = 1, COST_OF_FLEEING = 40;

enum { FOR_GOOD = 60 * TICKS_PER_SECOND };

bool fight_is_on(const Course *course)
{
    const Actor *const boss = course_boss(course, 0);
    return boss && boss->boss.state != BOSS_WAITING;
}

static bool is_warning(const Course *course)
{
    const Actor *const boss = course_boss(course, 0);
    return boss && boss->boss.state == BOSS_WARNING;
}

void fight_imagine_step(Course *course, const Command *command)
{
    const bool was_warning = is_warning(course);
    const int first_new = THINGS_MAX + course->appeared;
    Events events;
    events.count = 0;
    course_step(course, command, &events);
    if (was_warning || !is_warning(course))
        return;
    Actor *const boss = actors_find(course, course_boss(course, 0)->id);
    boss->boss.state = BOSS_RESTING;
    boss->timer = FOR_GOOD;
    for (Actor *actor = course->actors; actor < actors_end(course); actor++)
        actor->over |= actor->id >= first_new;
    actors_sweep(course);
}

bool fight_is_dangerous(const Course *course)
{
    if (!fight_is_on(course))
        return false;
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (actor->kind == THING_DRIP)
            return true;
    return is_warning(course) || course_boss(course, 0)->boss.state == BOSS_STRIKING;
}

/* Between blows it fetches the appliance, or keeps by the ball. */
static double readiness(const Course *course)
{
    const Player *const player = &course->players[0];
    if (player->carried != NOTHING)
        return WORTH_OF_LOAD;
    for (const Actor *prop = course->actors; prop < actors_end(course); prop++)
        if (actor_is(prop, KIND_PORTABLE | KIND_SPRINGY) &&
            box_holds(actor_thing(course, course_boss(course, 0))->range, prop->pos))
            return -COST_OF_TILE_TO_PROP * vec_distance(prop->pos, player->hero.body.pos);
    return 0;
}

double fight_progress(const Course *course)
{
    const double boss_work = goals_boss_work(course);
    if (!course_boss(course, 0))
        return -boss_work;
    const Box lair = actor_thing(course, course_boss(course, 0))->range;
    const double x = course->players[0].hero.body.pos.x;
    const bool in_lair = x > lair.min.x && x < lair.max.x;
    return (in_lair ? readiness(course) : -COST_OF_FLEEING - fabs(x - box_centre(lair).x)) -
           boss_work;
}

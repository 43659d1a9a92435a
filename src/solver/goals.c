#include "solver/goals.h"

static const double COST_OF_BOSS = 300, LONGEST_ERRAND = 16; /* tiles */

void goals_start(Goals *goals, const Level *level)
{
    *goals = (Goals){.level = level, .flood = flood_new(&level->tiles)};
    goals_aim(goals);
}

void goals_free(Goals *goals)
{
    flood_free(&goals->flood);
}

void goals_rule_out(Goals *goals, int thing)
{
    bitset_add(goals->ruled_out, thing);
}

bool goals_reached(const Goals *goals, int thing)
{
    return bitset_has(goals->reached, thing);
}

bool goals_aim(Goals *goals)
{
    flood_clear(&goals->flood);
    for (int i = 0; i < goals->level->thing_count; i++) {
        const Thing *const thing = &goals->level->things[i];
        const bool wanted = goals->for_stars ? thing_is_star(thing) && !goals_reached(goals, i)
                                             : thing_is(thing, KIND_EXIT);
        if (wanted && !bitset_has(goals->ruled_out, i))
            flood_add_goal(&goals->flood, thing->tile);
    }
    flood_spread(&goals->flood);
    goals->changed = false;
    return goals->flood.queued > 0;
}

bool goals_note(Goals *goals, const Course *course)
{
    bool found = false;
    const int count = goals->level->thing_count;
    for (int i = 0; (i = bitset_next_not_in(course->gone, goals->reached, i, count)) < count; i++) {
        bitset_add(goals->reached, i);
        found |= goals->for_stars && thing_is_star(&goals->level->things[i]);
    }
    goals->changed |= found;
    return found;
}

/* From the hero to what hurts the boss, and on from there to the boss. */
static double way_to_strike(const Course *course, const Actor *boss)
{
    const unsigned blows = THING_TYPES[boss->kind].blows;
    const Vec hero = course->players[0].hero.body.pos;
    double least = blows & BLOW_SWAT ? fabs(hero.x - boss->pos.x) : LONGEST_ERRAND;
    for (const Actor *prop = course->actors; prop < actors_end(course); prop++)
        if (actor_is(prop, blows & BLOW_LOAD ? KIND_PORTABLE : KIND_SPRINGY))
            least = lesser(least, fabs(hero.x - prop->pos.x) + fabs(prop->pos.x - boss->pos.x));
    return lesser(least, LONGEST_ERRAND);
}

double goals_boss_work(const Course *course)
{
    const Actor *const boss = course_boss(course, 0);
    if (!boss)
        return COST_OF_BOSS * course->bosses;
    const int full = boss->boss.full_health;
    const double errand =
        boss->boss.state == BOSS_DAZED ? way_to_strike(course, boss) : LONGEST_ERRAND;
    const double blows_done = full - boss->boss.health + (1 - errand / LONGEST_ERRAND) / 2;
    return COST_OF_BOSS * (course->bosses - blows_done / full);
}

double goals_distance(const Goals *goals, Vec pos, double boss_work)
{
    const int steps = flood_distance(&goals->flood, pos);
    if (steps == WALLED_OFF)
        return 2.0 * LEVEL_COLS_MAX - pos.x;
    return steps + (goals->for_stars ? 0 : boss_work);
}

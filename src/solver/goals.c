#include "solver/goals.h"

static const double COST_OF_QUEEN_HEALTH = 12; /* tiles */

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

int goals_queen_health(const Course *course)
{
    const Actor *const queen = course_queen(course, 0);
    const int full = FLY_SPECIES[FLY_QUEEN].toughness;
    return course->queens * full - (queen ? full - queen->fly.health : 0);
}

double goals_distance(const Goals *goals, Vec pos, int queen_health)
{
    const int steps = flood_distance(&goals->flood, pos);
    if (steps == WALLED_OFF)
        return 2.0 * LEVEL_COLS_MAX - pos.x;
    return steps + (goals->for_stars ? 0 : COST_OF_QUEEN_HEALTH * queen_health);
}

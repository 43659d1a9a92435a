/* What a search is making for: first a door, and then the stars that it has not touched yet. */
#ifndef BACKYARD_SOLVER_GOALS_H
#define BACKYARD_SOLVER_GOALS_H

#include "base/bitset.h"
#include "course/course.h"
#include "solver/flood.h"

typedef struct {
    const Level *level;
    Flood flood;
    bool for_stars;
    bool changed;                                /* a star was reached since goals_aim */
    uint8_t reached[BITSET_BYTES(THINGS_MAX)];   /* a bit for each thing that some way has taken */
    uint8_t ruled_out[BITSET_BYTES(THINGS_MAX)]; /* and for each that no way can */
} Goals;

void goals_start(Goals *goals, const Level *level);
void goals_free(Goals *goals);
void goals_rule_out(Goals *goals, int thing);
bool goals_reached(const Goals *goals, int thing);

/* Measures the level anew from the goals that are left. False if there are none. */
bool goals_aim(Goals *goals);

/* Records what has been taken in the course. Says whether that includes a goal. */
bool goals_note(Goals *goals, const Course *course);

/* What the bosses that are left add to the way, in tiles. */
double goals_boss_work(const Course *course);

/* How much is left to do from there, in tiles. */
double goals_distance(const Goals *goals, Vec pos, double boss_work);

#endif

/*
 * The finer search. It keeps a few positions for each place that it has been in, mid-air ones too,
 * and plays on from them with random keys, most often where it is near a goal or has seldom been.
 * Its random numbers are seeded, so a level always gets the same answer.
 */
#ifndef BACKYARD_SOLVER_EXPLORER_H
#define BACKYARD_SOLVER_EXPLORER_H

#include "solver/goals.h"
#include "solver/position.h"

typedef struct Explorer Explorer;

/* Where a way ends. */
typedef struct {
    Vec pos;
    int tick;
    double distance; /* from the goals */
    bool won;
} Ending;

/* The goals must outlast it. It records there the stars that it touches. */
Explorer *explorer_new(Goals *goals);
void explorer_free(Explorer *explorer);

/* Gives it a position to go on from. `origin` is the caller's number for that, from 0 up. */
void explorer_add(Explorer *explorer, const Position *position, int origin);

/* To be called after goals_aim. */
void explorer_aim(Explorer *explorer);

/* Plays on from one position for a few seconds, and returns the work done. */
int explorer_step(Explorer *explorer);

/* Whether it has long got no nearer, or has used up its memory. */
bool explorer_is_spent(const Explorer *explorer);

/* The way to the door or, failing that, to the nearest place. */
Ending explorer_end(const Explorer *explorer);

/* That way's moves, from the position numbered `origin`. The caller frees them. */
Move *explorer_way(const Explorer *explorer, int *count, int *origin);

#endif

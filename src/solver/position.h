/* A moment of play as the search sees it: to be stored, tried from, and told from others. The
 * solver plays the first player, and takes any others to stand still. */
#ifndef BACKYARD_SOLVER_POSITION_H
#define BACKYARD_SOLVER_POSITION_H

#include "solver/moves.h"

typedef struct {
    Steering steering;
    Course course;
} Position;

/* Only the part in use, on the heap: a few kilobytes. */
void *position_store(const Position *position);
size_t position_size(const Position *position);
void position_restore(Position *position, const void *stored);

/*
 * Plays the move. False if it ends with no hearts or, unless it is a beat, in a pit. Adds to
 * `work`, which is counted in actors stepped so that a limit on it is the same on any machine.
 */
bool position_play(Position *position, Attempt attempt, int *work);

/* Equal for positions so alike, but for their hearts, that one need be tried. */
uint64_t position_key(const Position *position);

/* Coarser: equal for the same tile, load, open gates and stage of a fight. */
uint64_t position_place(const Position *position);

/* What tells positions in one place apart: how the hero moves, and what the steering guesses. */
uint64_t position_motion(const Position *position);

#endif

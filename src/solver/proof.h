/* All that can be said of a level: whether it can be won, how, and which stars can be reached. */
#ifndef BACKYARD_SOLVER_PROOF_H
#define BACKYARD_SOLVER_PROOF_H

#include "solver/search.h"

typedef enum { PROOF_SEEKS_DOOR, PROOF_SEEKS_FLARE_WAY, PROOF_SEEKS_STARS, PROOF_DONE } ProofStage;

typedef struct {
    const Level *level;
    Physics *physics;
    Course *start;
    Reach *reach;
    Search *search;
    ProofStage stage;

    /* Once it no longer seeks the door. The way is to that or, failing it, to the nearest place. */
    bool won, forgiving;
    Move *way;
    int way_length, ticks;
    Vec end;
} Proof;

/* The level must outlast it. */
Proof proof_new(const Level *level, Difficulty difficulty, uint64_t seed);
void proof_free(Proof *proof);

/* Works for a few milliseconds. */
void proof_work(Proof *proof);

int proof_stars_reached(const Proof *proof);

/* Where the hero's feet are along the way, every few ticks. The caller frees them. */
Vec *proof_trace_way(const Proof *proof, int *count);

/* In seconds, for a way that took so many ticks. */
int par_for(int ticks);

#endif

/* Swat each fly before its countdown ends and it gets to the picnic. */
#ifndef BACKYARD_MODES_SWAT_SWAT_H
#define BACKYARD_MODES_SWAT_SWAT_H

#include "actors/fly.h"
#include "modes/mode.h"

enum { SWAT_ALIVE_MAX = 7, SWAT_PESTS_MAX = 32 /* including dead ones that still fall */ };

#define SWAT_FLOOR 10.0 /* tiles from the top */

/* A fly with its countdown. */
typedef struct {
    Fly fly;
    int id;
    int born, deadline; /* ticks */
    int slot;           /* of the letter that swats it; NO_SLOT where there is a mouse */
} Pest;

typedef struct {
    Setup setup;
    Rng rng;
    int tick, hearts, score, streak, best_streak, misses, escapes;
    int hatched;     /* flies so far, and so the next id */
    double interval; /* seconds from one fly to the next */
    int next_hatch;  /* a tick */
    int count;
    Pest pests[SWAT_PESTS_MAX];
} Swat;

/* From 9 down to 0. */
static inline int pest_countdown(const Pest *pest, int tick)
{
    return clamp_int(10 * (pest->deadline - tick - 1) / (pest->deadline - pest->born), 0, 9);
}

void swat_draw(const void *game, int player, View *view);

#endif

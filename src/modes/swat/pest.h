/* A fly with its countdown, and the habits that each kind has on easy and normal. */
#ifndef BACKYARD_MODES_SWAT_PEST_H
#define BACKYARD_MODES_SWAT_PEST_H

#include "actors/fly.h"
#include "base/playfield.h"
#include "base/tick.h"

#define SWAT_FLOOR 10.0 /* tiles from the top */

/* The strip at the top is for countdowns. */
static const Box SWAT_SKY = {{0, 0.6}, {ARENA_WIDTH, SWAT_FLOOR - 1}};
static const Vec SWAT_FOOD = {ARENA_WIDTH / 2.0, SWAT_FLOOR - 2};

enum { DART_TELL = TICKS_IN_MS(500) };

typedef struct {
    Fly fly;
    int id;
    int born, deadline; /* ticks */
    int slot;           /* of the letter that swats it; NO_SLOT where there is a mouse */
    bool in_swarm;
    int rest;     /* ticks for which it stays put: a dazed macho fly, or an agile one */
    bool darting; /* an agile fly, on its way from `perch` */
    Vec perch;
} Pest;

/* From 9 down to 0. */
static inline int pest_countdown(const Pest *pest, int tick)
{
    return clamp_int(10 * (pest->deadline - tick - 1) / (pest->deadline - pest->born), 0, 9);
}

/* A place for a new fly of that kind to appear. */
Vec pest_random_place(FlyKind kind, Rng *rng);

/* Gives a new pest its kind's health, countdown and first move. */
void pest_take_habits(Pest *pest);

/* One tick of a live pest that has time left. */
void pest_follow_habits(Pest *pest, int tick);

/* For one that has survived a swat. */
void pest_daze(Pest *pest, int tick);

/* -1 or 1 while it shows that it is about to dart left or right; otherwise 0. */
int pest_tell(const Pest *pest);

#endif

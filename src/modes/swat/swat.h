/* Swat each fly before its countdown ends and it gets to the picnic. */
#ifndef BACKYARD_MODES_SWAT_SWAT_H
#define BACKYARD_MODES_SWAT_SWAT_H

#include "modes/mode.h"
#include "modes/swat/pest.h"
#include "modes/swat/swarm.h"

enum {
    SWAT_ALIVE_MAX = 7,
    SWAT_PESTS_MAX = 32, /* including dead ones that still fall */
    SWAT_SPLATS_MAX = 3,
    SWAT_CLAIMS_MAX = 32,
    SWAT_HARMLESS_TARGET = 1000000, /* no fly's id: a tap on it neither hits nor misses */
};

/* What a drooler leaves. It holds the flies that touch it, and stops their countdowns. */
typedef struct {
    Vec pos;
    int dry_at; /* a tick */
} Splat;

typedef struct {
    int hearts, score, streak, best_streak, misses;
    bool away;
} Swatter;

/* A hit whose point is not yet given, since a rival's earlier tap may still be on its way. */
typedef struct {
    int pest, slot, player;
    int seen, made; /* ticks: of the frame that was tapped, and of the first tap's arrival */
    Vec at;
} Claim;

typedef struct {
    Setup setup;
    Rng rng;
    int tick, hits, escapes;
    bool over;
    int players, claim_count;
    Swatter swatters[PLAYERS_MAX];
    Claim claims[SWAT_CLAIMS_MAX];
    int hatched;     /* flies so far, and so the next id */
    double interval; /* seconds from one fly to the next */
    int next_hatch;  /* a tick */
    Swarm swarm;
    Splat splats[SWAT_SPLATS_MAX];
    int count;
    Pest pests[SWAT_PESTS_MAX];
} Swat;

/* Hard has no swarms, and its kinds differ only in size and speed. */
static inline bool swat_has_swarms(const Swat *swat)
{
    return swat->setup.difficulty != HARD;
}

/* In a room, flies have letters and can be tapped too. */
static inline bool swat_has_letters(const Swat *swat)
{
    return !swat->setup.mouse || swat->setup.together;
}

void swat_hatch_first(Swat *swat);

/* Adds the flies that are due at this tick. */
void swat_hatch(Swat *swat);

/* Or NULL. A dead fly keeps its letter as it falls, so that a key that repeats is not a miss. */
Pest *pest_with_letter(Swat *swat, int slot);

void swat_draw(const void *game, int player, View *view);

#endif

/* Who has lately beaten this player on a shared table. */
#ifndef BACKYARD_PLAY_RIVALRY_H
#define BACKYARD_PLAY_RIVALRY_H

#include "store/scores.h"

typedef struct {
    const ScoreTable *table; /* NULL if nobody has */
    const Score *theirs, *own;
} Defeat;

/* The latest from the last week that the player has not yet made good. */
Defeat latest_defeat(const Scores *scores, const char *name);

#endif

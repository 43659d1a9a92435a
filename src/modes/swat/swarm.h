/* When swarms come, and how large: the better the play, the sooner and the larger. */
#ifndef BACKYARD_MODES_SWAT_SWARM_H
#define BACKYARD_MODES_SWAT_SWARM_H

#include "actors/fly.h"

typedef enum { SWARM_LULL, SWARM_WARNING, SWARM_ATTACK } SwarmPhase;

/* How the player did against the last swarm. */
typedef enum { SWARM_NONE_YET, SWARM_HURT, SWARM_CLEAN, SWARM_FAST } SwarmResult;

enum { SWARM_SIZE_MIN = 4, SWARM_SIZE_MAX = 16 };

typedef struct {
    SwarmPhase phase;
    int elapsed; /* ticks of this phase */
    int length;  /* ticks that a lull or a warning lasts */
    int number;  /* of the latest to be announced, from 1 */
    int size;    /* flies in this swarm or, in a lull, in the next */
    int waiting; /* those of them that have yet to come */
    int hits;    /* since the attack began */
    bool hurt;   /* whether a heart was lost since then */
    SwarmResult result;
} Swarm;

Swarm swarm_new(void);

/* One tick. `alive` counts the swarm's own flies in the yard. */
void swarm_step(Swarm *swarm, int alive);

/* Whether to let in one of the waiting flies now. */
bool swarm_fly_is_due(const Swarm *swarm);

/* Whether a warning has just begun that shows a new kind, and so needs a fly of that kind. */
bool swarm_scout_is_due(const Swarm *swarm);

/* The kind that was introduced last, and any of those introduced so far. */
FlyKind swarm_newest_kind(const Swarm *swarm);
FlyKind swarm_random_kind(const Swarm *swarm, Rng *rng);

void swarm_note_hit(Swarm *swarm);
void swarm_note_lost_heart(Swarm *swarm);

/* Leaves `text` alone when there is nothing to say. */
void swarm_caption(const Swarm *swarm, char *text, size_t size);

#endif

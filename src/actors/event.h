/* What happened in a step. Effects, the bell and saving react to these. */
#ifndef BACKYARD_ACTORS_EVENT_H
#define BACKYARD_ACTORS_EVENT_H

#include "base/vec.h"

typedef enum {
    EVENT_JUMPED,
    EVENT_LANDED,
    EVENT_HURT,
    EVENT_STAR,
    EVENT_HEART,
    EVENT_CHECKPOINT,
    EVENT_SWATTED,
    EVENT_STUNNED,
    EVENT_MISSED,
    EVENT_ESCAPED,
    EVENT_SPLASHED,
    EVENT_KICKED,
    EVENT_DROPPED,
    EVENT_OUT_OF_REACH,
    EVENT_PERFECT,
    EVENT_TOPPLED,
    EVENT_CLEARED,
    EVENT_LIFTED,
    EVENT_NO_USE,
    EVENT_BOSS_HIT,
    EVENT_BOSS_BEATEN,
    EVENT_FLARED,
    EVENT_FLARE_EARNED,
    EVENT_SURGED,
    EVENT_FUSE_BLOWN,
    EVENT_BASKET,
    EVENT_POPPED,
    EVENT_RELIT,
    EVENT_CLAIMED,
    EVENT_KIND_COUNT
} EventKind;

enum { PLAYERS_MAX = 4, NO_PLAYER = -1 };

typedef struct {
    EventKind kind;
    int player; /* who did or suffered it, or NO_PLAYER */
    Vec at;
    int points;
} Event;

enum { EVENTS_MAX = 16 };

typedef struct {
    int count;
    Event items[EVENTS_MAX];
} Events;

/* The rules never read these back, so one too many in a tick can be dropped. */
static inline void report_for(Events *events, int player, EventKind kind, Vec at, int points)
{
    if (events->count < EVENTS_MAX)
        events->items[events->count++] = (Event){kind, player, at, points};
}

/* For the first or only player. */
static inline void report(Events *events, EventKind kind, Vec at, int points)
{
    report_for(events, 0, kind, at, points);
}

/* Makes the events from index `first` on that player's. */
static inline void events_credit(Events *events, int first, int player)
{
    for (int i = first; i < events->count; i++)
        events->items[i].player = player;
}

#endif

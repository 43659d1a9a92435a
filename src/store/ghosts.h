/*
 * The tracks of best runs, to race against. A track is places and not commands, so it outlives any
 * change to the rules. Each is a file COURSE/MERIT-PLAYER, so the best is found by its name, and no
 * two players write the same file.
 */
#ifndef BACKYARD_STORE_GHOSTS_H
#define BACKYARD_STORE_GHOSTS_H

#include "store/paths.h"
#include "store/settings.h"

enum { GHOST_TILE = 16 /* units */, GHOST_POINTS_MAX = 72000, COURSE_NAME_SIZE = 32 };

typedef struct {
    int level_index, tick;
    int x, height; /* of the feet */
} GhostPoint;

/* Starts as {0}. */
typedef struct {
    char name[NAME_SIZE];
    GhostPoint *points; /* in order of level, and then of tick */
    int count, capacity;
} Ghost;

typedef struct {
    char course[COURSE_NAME_SIZE]; /* "level-ID", or "daily-DATE" */
    int merit;                     /* more is better */
    uint64_t player;
} GhostKey;

uint64_t ghost_player(const char *name);

/* A point that is out of order, or one too many, is left out. */
void ghost_add(Ghost *ghost, GhostPoint point);

/* The best of one player's or, if `player` is 0, of all. With none, it has no points. */
void ghost_load(Ghost *ghost, const Paths *paths, const char *course, uint64_t player);

/* Appends the whole file. */
void ghost_write(const Ghost *ghost, Buffer *out);

/* Keeps the file if it is that player's best. Of the dailies, only the latest is kept. */
bool ghost_store(const Paths *paths, GhostKey key, Span file, Problem *problem);

void ghost_free(Ghost *ghost);

#endif

/* One player's levels reached, and the runs that they can continue. */
#ifndef BACKYARD_STORE_PROGRESS_H
#define BACKYARD_STORE_PROGRESS_H

#include "base/difficulty.h"
#include "base/file.h"
#include "store/scores.h"

/* Where a game's seed and levels came from. Games of different origins never share a table. */
typedef enum { ORIGIN_ORDINARY, ORIGIN_DAILY, ORIGIN_SEED, ORIGIN_LEVEL, ORIGIN_COUNT } Origin;

/* All that it takes to start the same game again. */
typedef struct {
    char mode[16];
    Origin origin;
    Difficulty difficulty;
    uint64_t seed;
    char date[DATE_SIZE]; /* of a daily run */
    char file[PATH_SIZE]; /* of the player's own level */
    uint64_t level_digest;
} Ticket;

typedef struct {
    Ticket ticket;
    Buffer facts; /* `key = value` lines; all but `level` and `score` are the mode's affair */
} SavedRun;

/* Starts as {0}. A run is known by its mode, origin and seed. */
typedef struct {
    int levels_reached; /* beyond the first */
    SavedRun *runs;     /* the latest first */
    int count, capacity;
    bool damaged;
} Progress;

/* One change to it. With no facts the run is dropped; with a lower score it is left as it is. */
typedef struct {
    const Ticket *ticket;
    Span facts;
    int levels_reached; /* never lowers it */
} Update;

bool progress_load(Progress *progress, const char *path, Problem *problem);

/* Changes the file as it is now, and leaves that in `progress`. */
bool progress_record(Progress *progress, const char *path, const Update *update, Problem *problem);

/* In memory alone. */
void progress_apply(Progress *progress, const Update *update);

int saved_level(const SavedRun *run);
int saved_score(const SavedRun *run);

/* The latest run of this ticket's mode and origin, or NULL. */
const SavedRun *progress_run(const Progress *progress, const Ticket *ticket);

void progress_free(Progress *progress);

#endif

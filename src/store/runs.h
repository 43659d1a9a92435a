/*
 * A player's saved runs on disk, which any number of processes may use at once, without waiting.
 *
 * A run is the directory ID/TURN. A process writes only below the name that it holds, and each
 * change of hands is one rename of that directory: to the next turn when a process takes the run
 * over, and into the results when it ends. So exactly one process wins, and whatever the last
 * holder tries afterwards finds the name gone.
 */
#ifndef BACKYARD_STORE_RUNS_H
#define BACKYARD_STORE_RUNS_H

#include "store/pending_scores.h"
#include "store/saved_run.h"

typedef enum {
    RUN_DONE,
    RUN_FAILED, /* the problem says why, and it may be tried again */
    RUN_GONE,   /* another process has taken the run over, or ended it */
} RunOutcome;

/* In place of the runs that `progress` held, in no order; marks are added. On failure, those that
 * could be read. */
bool runs_load(Progress *progress, const Paths *paths, Problem *problem);

/* `outdone` is a mark that the new one makes needless, or empty. */
bool runs_store_mark(const Paths *paths, const char *mark, const char *outdone, Problem *problem);

/* `level` is the text of the player's own, or empty. It begins in play: `lock` is as
 * run_mark_in_play gives it. */
RunOutcome run_create(const Paths *paths, const SavedRun *run, Span level, int *lock,
                      Problem *problem);
RunOutcome run_store(const Paths *paths, const SavedRun *run, Span level, Problem *problem);
RunOutcome run_end(const Paths *paths, RunClaim claim, const Result *result, Problem *problem);

/* Whether any process could still continue it. */
bool run_is_saved(const Paths *paths, uint64_t id);

/* Until the lock is released, other processes see that the run is ahead of its last save. */
int run_mark_in_play(const Paths *paths, RunClaim claim);

/* Takes a listed run over, and brings `run` up to date. With `spare_in_play`, one that is in play
 * counts as gone. */
RunOutcome run_take(const Paths *paths, SavedRun *run, bool spare_in_play, Problem *problem);

/* Appends the level that a taken run was begun on. False if there is no copy of one. */
bool run_read_level(const Paths *paths, RunClaim claim, Buffer *level);

#endif

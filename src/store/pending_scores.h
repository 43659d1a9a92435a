/*
 * How a score reaches its table without waiting for anyone. It is first put in the results
 * directory, by one rename. Readers add what is there to the scores file, and whoever gets the lock
 * moves it into that file. A score names its run, so it counts once even if it is in both.
 */
#ifndef BACKYARD_STORE_PENDING_SCORES_H
#define BACKYARD_STORE_PENDING_SCORES_H

#include "store/paths.h"
#include "store/scores.h"

typedef struct {
    char table[TABLE_NAME_SIZE];
    char title[TABLE_TITLE_SIZE]; /* or empty */
    Score score;                  /* one of no points enters no table */
} Result;

/* Says whether anything changed. */
bool result_enter(const Result *result, Scores *scores);

/* Writes the result into `directory`, and moves that to the results. errno says why it failed. */
bool result_post_from(const Paths *paths, const char *directory, const Result *result,
                      Problem *problem);

/* For a run that has no directory. */
bool result_post(const Paths *paths, const Result *result, Problem *problem);

/* Every score there is, in place of what `scores` held. On failure, those that could be read. */
bool results_load(Scores *scores, const Paths *paths, Problem *problem);

/* The same, and it moves the results into the scores file if it can. */
bool results_collect(Scores *scores, const Paths *paths, Problem *problem);

#endif

/* For tests of what the driver's games leave on disk. */
#ifndef BACKYARD_TESTS_SUPPORT_SAVED_RUNS_H
#define BACKYARD_TESTS_SUPPORT_SAVED_RUNS_H

#include "support/driver.h"

/* A flat level with stars, whose door is behind a step. */
extern const char TRACK[];

int current_score(void);

/* Writes TRACK as "track", plays a little with those arguments, leaves, and returns the score. */
int save_a_run(const char *arguments);

/* Every table's points, the best first, as "263 21 ". */
const char *entered_scores(void);
void expect_entered_once(int points);

#endif

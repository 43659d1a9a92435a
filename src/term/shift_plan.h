/*
 * Finds the stretches of a row that are cheaper to shift sideways than to repaint: a layer of the
 * scenery, a platform in front of it, or a sprite that has moved.
 */
#ifndef BACKYARD_TERM_SHIFT_PLAN_H
#define BACKYARD_TERM_SHIFT_PLAN_H

#include <curses.h>
#include <stdbool.h>

#include "art/layout.h"

enum { OFFSETS_MAX = 1 + 2 * LAYER_COUNT /* each rounded both ways */, SHIFTED_RUNS_MAX = 32 };

/* The shifts to try, in columns to the left. The first is 0. */
typedef struct {
    int of[OFFSETS_MAX];
    int count;
    bool can_insert;
} Offsets;

/* From `col` to the next run, the wanted row is like the shown one `offset` further on. Up to
 * the first run the offset is 0. */
typedef struct {
    int col, offset;
} ShiftedRun;

typedef struct {
    ShiftedRun runs[SHIFTED_RUNS_MAX];
    int count;
} ShiftPlan;

void shift_plan(ShiftPlan *plan, const chtype *have, const chtype *want, int cols,
                const Offsets *offsets);

/* Roughly the bytes that turn `have` into `want`. It may be NULL, for a row that is not known. */
int repaint_cost(const chtype *have, const chtype *want, int cols);

#endif

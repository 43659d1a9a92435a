/* The broad phase: finds the boxes that overlap without trying them all. */
#ifndef BACKYARD_PHYSICS_BROAD_PHASE_H
#define BACKYARD_PHYSICS_BROAD_PHASE_H

#include "base/vec.h"

typedef struct {
    int a, b;
} Pair;

typedef struct {
    Box box;
    int id;
    int cell;
} BroadPhaseEntry;

/*
 * Boxes sorted into a grid by their top left corners. A cell is at least as large as any box, so a
 * box can only meet those of the cells next to its own.
 */
typedef struct {
    int count;
    BroadPhaseEntry *added, *sorted;
    int *cell_starts; /* into `sorted` */
    Vec origin, cells_per_tile;
    int cols, rows;
} BroadPhase;

BroadPhase broad_phase_new(int capacity);
void broad_phase_free(BroadPhase *broad);

/* Clear, add up to the capacity, sort, and then ask. Nothing here allocates. */
static inline void broad_phase_clear(BroadPhase *broad)
{
    broad->count = 0;
}

static inline void broad_phase_add(BroadPhase *broad, int id, Box box)
{
    broad->added[broad->count++] = (BroadPhaseEntry){.box = box, .id = id};
}

void broad_phase_sort(BroadPhase *broad);

/* Each overlapping pair once, as places in `sorted`, in a fixed order. Returns how many. */
int broad_phase_pairs(const BroadPhase *broad, Pair *pairs, int limit);

/* The ids of the boxes that overlap `box`. `ids` has room for all that were added. */
int broad_phase_query(const BroadPhase *broad, Box box, int *ids);

#endif

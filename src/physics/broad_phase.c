#include "physics/broad_phase.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    CELLS_PER_BOX = 4, /* more would cost more to clear than they save */
    FEW_BOXES = 8,     /* for so few, one cell is quickest */
};

/* Up to a column on each side and a row below stay empty, so that neighbours need no edge cases. */
static int most_cells(int boxes)
{
    return 4 * CELLS_PER_BOX * boxes + 8;
}

BroadPhase broad_phase_new(int capacity)
{
    return (BroadPhase){.added = allocate_scratch(capacity, sizeof(BroadPhaseEntry)),
                        .sorted = allocate_scratch(capacity, sizeof(BroadPhaseEntry)),
                        .cell_starts = allocate_scratch(most_cells(capacity), sizeof(int))};
}

void broad_phase_free(BroadPhase *broad)
{
    free(broad->added);
    free(broad->sorted);
    free(broad->cell_starts);
}

static void choose_grid(BroadPhase *broad)
{
    Box corners = {broad->added[0].box.min, broad->added[0].box.min};
    Vec cell = {1e-6, 1e-6};
    for (int i = 0; i < broad->count; i++) {
        const Box box = broad->added[i].box;
        corners.min = (Vec){lesser(corners.min.x, box.min.x), lesser(corners.min.y, box.min.y)};
        corners.max = (Vec){greater(corners.max.x, box.min.x), greater(corners.max.y, box.min.y)};
        cell.x = greater(cell.x, box.max.x - box.min.x);
        cell.y = greater(cell.y, box.max.y - box.min.y);
    }
    const Vec span = vec_sub(corners.max, corners.min);
    cell = vec_scale(cell, 1.001); /* rounding must not put touching boxes two cells apart */
    while ((span.x / cell.x + 1) * (span.y / cell.y + 1) > CELLS_PER_BOX * broad->count)
        cell = vec_scale(cell, 1.25);
    broad->origin = corners.min;
    broad->cells_per_tile = (Vec){1 / cell.x, 1 / cell.y};
    broad->cols = (int)(span.x * broad->cells_per_tile.x) + 1;
    broad->rows = (int)(span.y * broad->cells_per_tile.y) + 1;
}

static int stride(const BroadPhase *broad)
{
    return broad->cols + 1;
}

static int col_of(const BroadPhase *broad, double x)
{
    return (int)clamp((x - broad->origin.x) * broad->cells_per_tile.x, 0, broad->cols - 1);
}

static int row_of(const BroadPhase *broad, double y)
{
    return (int)clamp((y - broad->origin.y) * broad->cells_per_tile.y, 0, broad->rows - 1);
}

/* A counting sort, filled from the back so that each cell's end turns into its start. */
void broad_phase_sort(BroadPhase *broad)
{
    if (broad->count == 0)
        return;
    if (broad->count > FEW_BOXES) {
        choose_grid(broad);
    } else {
        broad->cells_per_tile = (Vec){0, 0};
        broad->cols = broad->rows = 1;
    }
    int *const starts = broad->cell_starts;
    const int cells = (broad->rows + 1) * stride(broad) + 1;
    memset(starts, 0, (size_t)cells * sizeof *starts);
    for (int i = 0; i < broad->count; i++) {
        BroadPhaseEntry *const entry = &broad->added[i];
        entry->cell =
            row_of(broad, entry->box.min.y) * stride(broad) + col_of(broad, entry->box.min.x);
        starts[entry->cell]++;
    }
    for (int cell = 0, total = 0; cell < cells; cell++)
        starts[cell] = total += starts[cell];
    for (int i = broad->count - 1; i >= 0; i--)
        broad->sorted[--starts[broad->added[i].cell]] = broad->added[i];
}

int broad_phase_pairs(const BroadPhase *broad, Pair *pairs, int limit)
{
    const int *const starts = broad->cell_starts;
    int found = 0;
    for (int a = 0; a < broad->count; a++) {
        const BroadPhaseEntry entry = broad->sorted[a];
        /* Two runs of `sorted`: the rest of this cell and the next, then the three cells below. */
        const int below = entry.cell + stride(broad);
        const int beside = starts[entry.cell + 2] - (a + 1);
        const int skip = starts[below - 1] - (a + 1) - beside;
        const int candidates = beside + starts[below + 2] - starts[below - 1];
        for (int i = 0; i < candidates && found < limit; i++) {
            const int b = a + 1 + i + (i < beside ? 0 : skip);
            pairs[found] = (Pair){a, b};
            found += boxes_overlap(entry.box, broad->sorted[b].box);
        }
    }
    return found;
}

int broad_phase_query(const BroadPhase *broad, Box box, int *ids)
{
    if (broad->count == 0)
        return 0;
    const int first_col = max_int(col_of(broad, box.min.x) - 1, 0);
    const int last_col = col_of(broad, box.max.x), last_row = row_of(broad, box.max.y);
    int found = 0;
    for (int row = max_int(row_of(broad, box.min.y) - 1, 0); row <= last_row; row++) {
        const int *const starts = broad->cell_starts + (ptrdiff_t)row * stride(broad);
        for (int i = starts[first_col]; i < starts[last_col + 1]; i++)
            if (boxes_overlap(box, broad->sorted[i].box))
                ids[found++] = broad->sorted[i].id;
    }
    return found;
}

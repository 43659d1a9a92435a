#include "term/shift_plan.h"

#include <string.h>

#include "art/canvas.h"

/* Rough costs in bytes, with the colours that a shift may need for what it uncovers. */
enum { CELL_COST = 1, MOVE_COST = 6, COLOUR_COST = 11, DELETE_COST = 7, INSERT_COST = 16 };
enum { NEVER = 1 << 24 };

/* Of painting a cell, straight after the one before it or not. */
static int cell_cost(const chtype *want, int col, bool in_run)
{
    if (!in_run)
        return MOVE_COST + COLOUR_COST + CELL_COST;
    return (want[col] ^ want[col - 1]) & A_ATTRIBUTES ? COLOUR_COST : CELL_COST;
}

int repaint_cost(const chtype *have, const chtype *want, int cols)
{
    int cost = 0;
    for (int col = 0, last = -2; col < cols; col++) {
        if (have && have[col] == want[col])
            continue;
        cost +=
            last == col - 1 && want[col] == want[last] ? 0 : cell_cost(want, col, last == col - 1);
        last = col;
    }
    return cost;
}

static int change_cost(const Offsets *offsets, int from, int to, int col)
{
    const int move = col == 0 ? 1 : MOVE_COST;
    if (offsets->of[to] > offsets->of[from])
        return move + DELETE_COST;
    return offsets->can_insert ? move + INSERT_COST : NEVER;
}

/* A column that some offset gets wrong. The offset changes only just after one of these. */
typedef struct {
    short col;
    unsigned short switched; /* a bit for each offset that is best reached here from `cheapest` */
    unsigned char cheapest;
} Step;

/* A bit for each offset at which the column would need painting. What a deletion brings in at the
 * right edge is a blank of any colour that is asked for. */
static unsigned wrong_offsets(const chtype *have, const chtype *want, int cols, int col,
                              const Offsets *offsets)
{
    unsigned wrong = 0;
    for (int i = 0; i < offsets->count; i++) {
        const int from = col + offsets->of[i];
        const bool right =
            from >= cols ? (want[col] & A_CHARTEXT) == ' ' : from >= 0 && have[from] == want[col];
        wrong |= (unsigned)!right << i;
    }
    return wrong;
}

static int cheapest_of(const int *costs, int count)
{
    int cheapest = 0;
    for (int i = 1; i < count; i++)
        cheapest = costs[i] < costs[cheapest] ? i : cheapest;
    return cheapest;
}

static void trace_back(ShiftPlan *plan, const Step *steps, int count, int last,
                       const Offsets *offsets)
{
    ShiftedRun *const end = plan->runs + SHIFTED_RUNS_MAX, *first = end;
    for (const Step *step = steps + count; step-- > steps;) {
        if (!(step->switched & 1U << last))
            continue;
        if (first == plan->runs) { /* so busy a row is simply repainted */
            plan->count = 0;
            return;
        }
        *--first = (ShiftedRun){step->col, offsets->of[last]};
        last = step->cheapest;
    }
    plan->count = (int)(end - first);
    memmove(plan->runs, first, (size_t)plan->count * sizeof *first);
}

/* A shortest path from left to right, with the least cost so far of being at each offset. */
void shift_plan(ShiftPlan *plan, const chtype *have, const chtype *want, int cols,
                const Offsets *offsets)
{
    Step steps[CANVAS_COLS_MAX];
    int costs[OFFSETS_MAX], count = 0, after_last = 0;
    unsigned was_wrong = 0;
    for (int i = 0; i < OFFSETS_MAX; i++)
        costs[i] = i == 0 ? 0 : NEVER;
    for (int col = 0; col < cols; col++) {
        const unsigned wrong = wrong_offsets(have, want, cols, col, offsets);
        if (!wrong)
            continue;
        const int cheapest = cheapest_of(costs, offsets->count), least = costs[cheapest];
        Step *const step = &steps[count++];
        *step = (Step){(short)after_last, 0, (unsigned char)cheapest};
        for (int i = 0; i < offsets->count; i++) {
            const int changed = least + change_cost(offsets, cheapest, i, after_last);
            const bool switches = changed < costs[i];
            const bool in_run = !switches && after_last == col && (was_wrong & 1U << i);
            step->switched |= (unsigned short)(switches << i);
            costs[i] = (switches ? changed : costs[i]) +
                       (wrong & 1U << i ? cell_cost(want, col, in_run) : 0);
        }
        was_wrong = wrong;
        after_last = col + 1;
    }
    trace_back(plan, steps, count, cheapest_of(costs, offsets->count), offsets);
}

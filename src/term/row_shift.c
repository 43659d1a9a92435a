#include "term/row_shift.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "art/layout.h"
#include "base/vec.h"
#include "term/terminfo.h"

/* Rough costs in bytes: a cell, getting to a run of them in the right colours, and a shift. */
enum { CELL_COST = 1, RUN_COST = 10, COLOUR_COST = 9, SHIFT_COST = 5, LINES_COST = 24 };

Shifts shifts_available(void)
{
    return (Shifts){.left = terminfo_has("dch"),
                    .right = terminfo_has("ich"),
                    .vertical = terminfo_has("dl") && terminfo_has("il"),
                    .down = terminfo_string("cud1"),
                    .delete_one = terminfo_string("dch1")};
}

static chtype *row_of(const Picture *picture, chtype *cells, int row)
{
    return cells + (ptrdiff_t)row * picture->cols;
}

bool picture_row_is_shown(const Picture *picture, int row)
{
    return memcmp(row_of(picture, picture->shown, row), row_of(picture, picture->wanted, row),
                  (size_t)picture->cols * sizeof(chtype)) == 0;
}

/* The cost of turning `have` into `want`, or NULL if unknown. It may stop once past `enough`. */
static int repaint_cost(const chtype *have, const chtype *want, int count, int enough)
{
    int cost = 0, last = -2;
    for (int col = 0; col < count && cost < enough; col++) {
        if (have && have[col] == want[col])
            continue;
        if (last != col - 1)
            cost += RUN_COST + COLOUR_COST;
        else
            cost += want[col] == want[last]                   ? 0
                    : (want[col] ^ want[last]) & A_ATTRIBUTES ? COLOUR_COST
                                                              : CELL_COST;
        last = col;
    }
    return cost;
}

/* A positive `by` moves the row to the left. */
static int shifted_cost(const chtype *have, const chtype *want, int cols, int by, int enough)
{
    const int kept = cols - abs(by);
    const int cost = SHIFT_COST + repaint_cost(NULL, by > 0 ? want + kept : want, abs(by), enough);
    return cost + repaint_cost(have + max_int(by, 0), want + max_int(-by, 0), kept, enough - cost);
}

/* Tries how far each layer of the scenery would have moved, rounded both ways. */
static int best_shift(const chtype *have, const chtype *want, int cols, int moved)
{
    int best = 0, least = repaint_cost(have, want, cols, INT_MAX);
    int tried = 0;
    for (Layer layer = 0; layer < LAYER_COUNT && least > SHIFT_COST + RUN_COST + COLOUR_COST;
         layer++) {
        const int divisor = layer_parallax(layer);
        for (int size = (abs(moved) + divisor - 1) / divisor;
             size >= max_int(abs(moved) / divisor, 1) && size != tried; size--) {
            const int by = moved > 0 ? size : -size,
                      cost = shifted_cost(have, want, cols, by, least);
            tried = size;
            if (cost < least) {
                least = cost;
                best = by;
            }
        }
    }
    return best;
}

/* Moves `count` cells towards the start by `by`, or towards the end if that is negative. */
static void slide(chtype *cells, int count, int by)
{
    const int kept = count - abs(by);
    memmove(cells + max_int(-by, 0), cells + max_int(by, 0), (size_t)kept * sizeof *cells);
    for (int i = 0; i < abs(by); i++)
        cells[by > 0 ? kept + i : i] = UNKNOWN_CELL;
}

static int shift_rows(Picture *picture, const Shifts *shifts, int moved, int cursor, Buffer *out)
{
    for (int row = HUD_ROWS; row < HUD_ROWS + picture->world_rows; row++) {
        chtype *const have = row_of(picture, picture->shown, row);
        const chtype *const want = row_of(picture, picture->wanted, row);
        const int by =
            picture_row_is_shown(picture, row) ? 0 : best_shift(have, want, picture->cols, moved);
        if (by == 0)
            continue;
        if (cursor == NO_SHIFT || cursor > row || !shifts->down || row - cursor > 4)
            terminfo_add_with(out, "cup", row, 0);
        else
            for (; cursor < row; cursor++)
                terminfo_add_string(out, shifts->down);
        cursor = row;
        if (by == 1 && shifts->delete_one)
            terminfo_add_string(out, shifts->delete_one);
        else
            terminfo_add_with(out, by > 0 ? "dch" : "ich", abs(by), 0);
        slide(have, picture->cols, by);
        picture->shifted[row] = true;
    }
    return cursor;
}

/* The cost of repainting the rows between the HUD and the footer, had they moved up by `by`. */
static int lines_cost(const Picture *picture, int by)
{
    int cost = 0;
    for (int row = HUD_ROWS; row < HUD_ROWS + picture->world_rows; row++) {
        const bool known = row + by >= HUD_ROWS && row + by < HUD_ROWS + picture->world_rows;
        cost += repaint_cost(known ? row_of(picture, picture->shown, row + by) : NULL,
                             row_of(picture, picture->wanted, row), picture->cols, INT_MAX);
    }
    return cost;
}

/* What is deleted at one end is inserted at the other, which leaves the footer where it was. */
static int shift_lines(Picture *picture, int by, Buffer *out)
{
    const int count = picture->world_rows, far_end = HUD_ROWS + count - abs(by);
    terminfo_add_with(out, "cup", by > 0 ? HUD_ROWS : far_end, 0);
    terminfo_add_with(out, "dl", abs(by), 0);
    terminfo_add_with(out, "cup", by > 0 ? far_end : HUD_ROWS, 0);
    terminfo_add_with(out, "il", abs(by), 0);
    slide(row_of(picture, picture->shown, HUD_ROWS), count * picture->cols, by * picture->cols);
    for (int row = HUD_ROWS; row < HUD_ROWS + count; row++)
        picture->shifted[row] = true;
    return by > 0 ? far_end : HUD_ROWS;
}

/* `repaint_cost` knows nothing of sideways shifts, so with both, lines always move. */
static bool shifting_lines_is_cheaper(const Picture *picture, Spot moved)
{
    return moved.col != 0 || lines_cost(picture, moved.row) + LINES_COST < lines_cost(picture, 0);
}

int shift_picture(Picture *picture, Shifts shifts, Spot moved, Buffer *out)
{
    const bool vertical =
        shifts.vertical && moved.row != 0 && abs(moved.row) < picture->world_rows / 2;
    const bool sideways = (moved.col > 0 ? shifts.left : moved.col < 0 && shifts.right) &&
                          abs(moved.col) < picture->cols / 2;
    const int cursor = vertical && shifting_lines_is_cheaper(picture, moved)
                           ? shift_lines(picture, moved.row, out)
                           : NO_SHIFT;
    return sideways ? shift_rows(picture, &shifts, moved.col, cursor, out) : cursor;
}

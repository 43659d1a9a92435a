#include "term/row_shift.h"

#include <stdlib.h>

#include "art/layout.h"
#include "term/shift_plan.h"
#include "term/terminfo.h"

/* A cell that a shift uncovered, whose colour terminals do not agree on. Nothing is ever drawn so,
 * and so curses repaints it. */
#define UNKNOWN_CELL ((chtype)'?' | A_UNDERLINE)

enum { LINES_COST = 24 /* bytes, roughly */, SPRITE_STEP_MAX = 2 /* columns in a frame */ };

typedef struct {
    Picture *picture;
    Shifts shifts;
    const ColourPairs *pairs;
    Pen *pen;
} Shifter;

Shifts shifts_available(void)
{
    if (!terminfo_is_ansi())
        return (Shifts){0};
    return (Shifts){.deletes = terminfo_has("dch"),
                    .inserts = terminfo_has("ich"),
                    .vertical = terminfo_has("dl") && terminfo_has("il"),
                    .erases_in_colour = terminfo_erases_in_colour()};
}

/* Moves `count` cells towards the start by `by`, or towards the end if that is negative. */
static void slide(chtype *cells, int count, int by, chtype uncovered)
{
    const int kept = count - abs(by);
    memmove(cells + max_int(-by, 0), cells + max_int(by, 0), (size_t)kept * sizeof *cells);
    for (int i = 0; i < abs(by); i++)
        cells[by > 0 ? kept + i : i] = uncovered;
}

/* If the cell is a plain blank, sets its background and returns it. Otherwise UNKNOWN_CELL. */
static chtype prepare_blank(const Shifter *shifter, chtype cell)
{
    if ((cell & ~A_COLOR) != ' ' || !terminfo_has_plain_colours())
        return UNKNOWN_CELL;
    const int colour = colour_pairs_background(shifter->pairs, cell);
    const int base = shifter->pairs->colours == 256 ? PALETTE_COLOUR : BASIC_COLOUR;
    pen_set_rendition(shifter->pen, (Rendition){.bg = colour == OWN_COLOUR ? 0 : base + colour},
                      true);
    return cell;
}

/* As in curses, a deletion is trusted to bring in the background where erasing is. */
static void delete_cells(const Shifter *shifter, Spot at, int count, bool uncovers_edge)
{
    const Picture *const picture = shifter->picture;
    const chtype edge =
        uncovers_edge && shifter->shifts.erases_in_colour
            ? prepare_blank(shifter, picture_wanted(picture, at.row)[picture->cols - 1])
            : UNKNOWN_CELL;
    pen_move(shifter->pen, at);
    pen_control(shifter->pen, count, 'P');
    slide(picture_shown(picture, at.row) + at.col, picture->cols - at.col, count, edge);
}

/* An insertion is not so trusted: WezTerm's has the default background. */
static void insert_cells(const Shifter *shifter, Spot at, int count)
{
    const Picture *const picture = shifter->picture;
    chtype *const have = picture_shown(picture, at.row) + at.col;
    const chtype *const want = picture_wanted(picture, at.row) + at.col;
    pen_move(shifter->pen, at);
    pen_control(shifter->pen, count, '@');
    slide(have, picture->cols - at.col, -count, UNKNOWN_CELL);
    for (int i = 0; i < count && prepare_blank(shifter, want[i]) != UNKNOWN_CELL; i++) {
        pen_write(shifter->pen, span_of(" "));
        have[i] = want[i];
    }
}

/* Deletions go first, or an insertion would push cells off the right edge. */
static void follow_plan(const Shifter *shifter, int row, const ShiftPlan *plan)
{
    const int cols = shifter->picture->cols;
    const ShiftedRun *const end = plan->runs + plan->count;
    int offset = 0, inserted = 0;
    for (const ShiftedRun *run = plan->runs; run < end; offset = run++->offset) {
        const int col = clamp_int(run->col - inserted, 0, cols - 1);
        if (run->offset > offset)
            delete_cells(shifter, (Spot){col, row}, min_int(run->offset - offset, cols - col),
                         end[-1].offset > 0);
        else
            inserted += offset - run->offset;
    }
    offset = 0;
    for (const ShiftedRun *run = plan->runs; run < end; offset = run++->offset)
        if (run->offset < offset)
            insert_cells(shifter, (Spot){run->col, row},
                         min_int(offset - run->offset, cols - run->col));
}

static void offer(Offsets *offsets, int offset)
{
    for (int i = 0; i < offsets->count; i++)
        if (offsets->of[i] == offset)
            return;
    offsets->of[offsets->count++] = offset;
}

/* How far each layer would have moved, rounded both ways; or with a still camera, a sprite. */
static Offsets offsets_to_try(int moved, bool can_insert)
{
    Offsets offsets = {.count = 1, .can_insert = can_insert};
    for (int step = -SPRITE_STEP_MAX; moved == 0 && can_insert && step <= SPRITE_STEP_MAX; step++)
        offer(&offsets, step);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        const int divisor = layer_parallax(layer);
        offer(&offsets, moved / divisor);
        offer(&offsets, moved / divisor + sign_of(moved % divisor));
    }
    return offsets;
}

static void shift_rows(const Shifter *shifter, int moved)
{
    Picture *const picture = shifter->picture;
    const Offsets offsets = offsets_to_try(moved, shifter->shifts.inserts);
    for (int row = HUD_ROWS; offsets.count > 1 && row < HUD_ROWS + picture->world_rows; row++) {
        if (picture_row_is_shown(picture, row))
            continue;
        ShiftPlan plan;
        shift_plan(&plan, picture_shown(picture, row), picture_wanted(picture, row), picture->cols,
                   &offsets);
        follow_plan(shifter, row, &plan);
        picture->shifted[row] |= plan.count > 0;
    }
}

/* The cost of repainting the rows between the HUD and the footer, had they moved up by `by`. */
static int lines_cost(const Picture *picture, int by)
{
    int cost = 0;
    for (int row = HUD_ROWS; row < HUD_ROWS + picture->world_rows; row++) {
        const bool known = row + by >= HUD_ROWS && row + by < HUD_ROWS + picture->world_rows;
        cost += repaint_cost(known ? picture_shown(picture, row + by) : NULL,
                             picture_wanted(picture, row), picture->cols);
    }
    return cost;
}

/* What is deleted at one end is inserted at the other, which leaves the footer where it was. */
static void shift_lines(Picture *picture, int by, Pen *pen)
{
    const int count = picture->world_rows, far_end = HUD_ROWS + count - abs(by);
    pen_move(pen, (Spot){0, by > 0 ? HUD_ROWS : far_end});
    pen_control(pen, abs(by), 'M');
    pen_move(pen, (Spot){0, by > 0 ? far_end : HUD_ROWS});
    pen_control(pen, abs(by), 'L');
    slide(picture_shown(picture, HUD_ROWS), count * picture->cols, by * picture->cols,
          UNKNOWN_CELL);
    for (int row = HUD_ROWS; row < HUD_ROWS + count; row++)
        picture->shifted[row] = true;
}

/* `repaint_cost` knows nothing of sideways shifts, so with both, lines always move. */
static bool shifting_lines_is_cheaper(const Picture *picture, Spot moved)
{
    return moved.col != 0 || lines_cost(picture, moved.row) + LINES_COST < lines_cost(picture, 0);
}

void shift_picture(Picture *picture, Shifts shifts, const ColourPairs *pairs, Spot moved, Pen *pen)
{
    if (shifts.vertical && moved.row != 0 && abs(moved.row) < picture->world_rows / 2 &&
        shifting_lines_is_cheaper(picture, moved))
        shift_lines(picture, moved.row, pen);
    if (shifts.deletes && abs(moved.col) < picture->cols / 2)
        shift_rows(&(Shifter){picture, shifts, pairs, pen}, moved.col);
}

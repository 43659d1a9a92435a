#include "art/label.h"

#include <limits.h>
#include <string.h>

static bool must_stay_visible(Ink ink)
{
    return INKS[ink].use == USE_ACTOR || INKS[ink].use == USE_TEXT;
}

bool label_cell_is_taken(Cell cell)
{
    const Style style = cell_style(cell);
    return must_stay_visible(style.fg) || must_stay_visible(style.bg);
}

bool label_fits(const View *view, Rect label, Rect keep_clear)
{
    const Rect area = canvas_clip(view->canvas, view->camera.area);
    if (!rect_holds(area, (Spot){label.col, label.row}) ||
        !rect_holds(area, (Spot){label.col + label.cols - 1, label.row + label.rows - 1}))
        return false;
    for (int row = label.row; row < label.row + label.rows; row++) {
        for (int col = label.col; col < label.col + label.cols; col++) {
            const Cell cell = canvas_row(view->canvas, row)[col];
            if (label_cell_is_taken(cell) ||
                (rect_holds(keep_clear, (Spot){col, row}) && cell_style(cell).bg != INK_SOIL))
                return false;
        }
    }
    return true;
}

bool label_place(const View *view, Rect *label, Rect keep_clear)
{
    const Rect area = view->camera.area, wanted = view_keep_inside(view, *label);
    *label = wanted;
    if (label_fits(view, wanted, keep_clear))
        return true;
    int nearest = INT_MAX;
    for (int row = area.row; row + wanted.rows <= area.row + area.rows; row++) {
        for (int col = area.col; col + wanted.cols <= area.col + area.cols; col++) {
            /* A cell is twice as tall as it is wide. */
            const int across = col - wanted.col, down = 2 * (row - wanted.row);
            const int distance = across * across + down * down;
            const Rect place = {col, row, wanted.cols, wanted.rows};
            if (distance < nearest && label_fits(view, place, keep_clear)) {
                nearest = distance;
                *label = place;
            }
        }
    }
    return nearest < INT_MAX;
}

void label_draw(View *view, Spot middle, const char *text, Style style)
{
    const int length = (int)strlen(text);
    Rect label = {middle.col - length / 2, middle.row, length, 1};
    if (label_place(view, &label, view->hero))
        canvas_text(view->canvas, label.col, label.row, text, style);
}

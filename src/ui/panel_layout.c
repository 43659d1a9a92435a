#include "ui/panel_layout.h"

#include <string.h>

enum {
    BORDERS = 2,
    NOTE_ROWS = 2,
    LEAST_WINDOW = 3, /* lines: with fewer left to show, the items scroll too */
    /* A fingertip covers about 5 columns and 2 rows. */
    FINGER_COLS = 5,
    FINGER_ROWS = 2,
    ROOMY_FINGER_ROWS = 3,
};

static int divide_up(int total, int parts)
{
    return (total + parts - 1) / max_int(parts, 1);
}

int panel_lines_cols(const Panel *panel, bool centred)
{
    int cols = 0;
    for (const PanelLine *line = panel->lines; line < panel->lines + panel->line_count; line++)
        cols = max_int(cols, line->centred == centred ? (int)strlen(line->text) : 0);
    return cols;
}

static Spot place_in_grid(const PanelLayout *layout, const Panel *panel, int item)
{
    const Spot grid = layout->grid;
    return panel->arrangement == ITEMS_IN_COLUMNS ? (Spot){item / grid.row, item % grid.row}
                                                  : (Spot){item % grid.col, item / grid.col};
}

/* Says whether that many rows of items are narrow enough. */
static bool arrange(PanelLayout *layout, const Panel *panel, int rows)
{
    layout->grid = (Spot){divide_up(panel->item_count, rows), rows};
    layout->indent = panel->arrangement == ITEMS_IN_COLUMNS ? 2 : 1;
    layout->grid_cols = 0;
    memset(layout->column_cols, 0, sizeof layout->column_cols);
    for (int i = 0; i < panel->item_count; i++) {
        int *const cols = &layout->column_cols[place_in_grid(layout, panel, i).col];
        const int needed =
            max_int((int)strlen(panel->items[i].label) + 2 * layout->indent, FINGER_COLS);
        layout->grid_cols += max_int(needed - *cols, 0);
        *cols = max_int(*cols, needed);
    }
    if (panel->arrangement != ITEMS_IN_COLUMNS)
        layout->grid.row = divide_up(panel->item_count, layout->grid.col);
    return layout->grid_cols <= panel->room.area.cols - BORDERS;
}

static int preferred_rows(const Panel *panel)
{
    if (panel->arrangement == ITEMS_IN_A_GRID)
        return divide_up(panel->item_count, panel->items_per_run);
    if (panel->arrangement == ITEMS_IN_A_ROW)
        return min_int(panel->item_count, 1);
    return panel->items_per_run > 0 ? min_int(panel->items_per_run, panel->item_count)
                                    : panel->item_count;
}

static int content_rows(const PanelLayout *layout)
{
    return layout->first_item_row + layout->grid.row * layout->item_height + layout->note_rows;
}

/* Takes fewer columns if the room is narrow, and more if it is low. Says whether it all fits. */
static bool fit_items(PanelLayout *layout, const Panel *panel, int item_height)
{
    const int room = panel->room.area.rows - BORDERS;
    int rows = preferred_rows(panel);
    layout->item_height = item_height;
    while (!arrange(layout, panel, rows) && rows < panel->item_count)
        rows++;
    PanelLayout wider = *layout;
    while (panel->arrangement == ITEMS_IN_COLUMNS && content_rows(layout) > room && --rows > 0)
        if (arrange(&wider, panel, rows) && rows == divide_up(panel->item_count, wider.grid.col))
            *layout = wider;
    if (layout->grid_cols > panel->room.area.cols - BORDERS) { /* the labels wrap */
        layout->grid_cols = layout->column_cols[0] = panel->room.area.cols - BORDERS;
        layout->item_height = max_int(item_height, 2);
    }
    return content_rows(layout) <= room;
}

/* First to go are the gap and, since it follows the keys' selection, the note. */
static void make_room_to_scroll(PanelLayout *layout, const Panel *panel)
{
    const int room = panel->room.area.rows - BORDERS;
    layout->first_item_row = panel->line_count;
    if (panel->room.for_fingers)
        layout->note_rows = 0;
    const int excess = content_rows(layout) - room;
    if (excess <= 0)
        return;
    const bool items_keep_still = panel->line_count - excess >= LEAST_WINDOW;
    layout->scrolled_rows =
        items_keep_still ? panel->line_count : content_rows(layout) - layout->note_rows;
    layout->window_rows = layout->scrolled_rows - excess;
}

static void place_box(PanelLayout *layout, const Panel *panel)
{
    const Rect area = panel->room.area;
    const int text = max_int(max_int(panel_lines_cols(panel, false), panel_lines_cols(panel, true)),
                             max_int((int)strlen(panel->note), (int)strlen(panel->title) + 4));
    const int cols =
        min_int(max_int(max_int(text, layout->grid_cols - 2), panel->least_cols) + 6, area.cols);
    const int shown = content_rows(layout) - layout_scroll_max(layout);
    layout->margin = shown + BORDERS + 2 <= area.rows;
    const int rows = shown + BORDERS + 2 * layout->margin;
    layout->box = (Rect){area.col + (area.cols - cols) / 2, area.row + (area.rows - rows) * 2 / 5,
                         cols, rows};
}

static void widen_items(PanelLayout *layout)
{
    const int more =
        max_int(layout->box.cols - BORDERS - layout->grid_cols, 0) / max_int(layout->grid.col, 1);
    for (int col = 0; col < layout->grid.col; col++)
        layout->column_cols[col] += more;
    layout->grid_cols += more * layout->grid.col;
}

PanelLayout panel_lay_out(const Panel *panel)
{
    const bool for_fingers = panel->room.for_fingers;
    PanelLayout layout = {.first_item_row =
                              panel->line_count + (panel->line_count > 0 && panel->item_count > 0),
                          .note_rows = panel->note[0] ? NOTE_ROWS : 0};
    if (!(for_fingers && fit_items(&layout, panel, ROOMY_FINGER_ROWS)) &&
        !fit_items(&layout, panel, for_fingers ? FINGER_ROWS : 1))
        make_room_to_scroll(&layout, panel);
    layout.note_row = content_rows(&layout) - layout.note_rows;
    place_box(&layout, panel);
    if (for_fingers)
        widen_items(&layout);
    return layout;
}

int layout_row(const PanelLayout *layout, int content_row, int scroll)
{
    const int top = layout->box.row + 1 + layout->margin;
    if (content_row >= layout->scrolled_rows)
        return top + content_row - layout_scroll_max(layout);
    const int row = content_row - scroll;
    return row >= 0 && row < layout->window_rows ? top + row : HIDDEN_ROW;
}

Rect layout_item(const PanelLayout *layout, const Panel *panel, int item)
{
    const Spot place = place_in_grid(layout, panel, item);
    int col = layout->box.col + (layout->box.cols - layout->grid_cols + 1) / 2;
    for (int before = 0; before < place.col; before++)
        col += layout->column_cols[before];
    return (Rect){col, layout->first_item_row + place.row * layout->item_height,
                  layout->column_cols[place.col], layout->item_height};
}

int layout_scroll_to(const PanelLayout *layout, const Panel *panel, int item, int scroll)
{
    const Rect rect = layout_item(layout, panel, item);
    return rect.row < layout->scrolled_rows
               ? clamp_int(scroll, rect.row + rect.rows - layout->window_rows, rect.row)
               : scroll;
}

int layout_move(const PanelLayout *layout, const Panel *panel, int selected, Spot way)
{
    const int count = panel->item_count;
    const Spot grid = layout->grid;
    if (panel->arrangement == ITEMS_IN_A_GRID)
        return wrap_int(selected + way.col + way.row * grid.col, count);
    if (panel->arrangement == ITEMS_IN_A_ROW || way.row != 0)
        return wrap_int(selected + way.col + way.row, count);
    return min_int(wrap_int(selected / grid.row + way.col, grid.col) * grid.row +
                       selected % grid.row,
                   count - 1);
}

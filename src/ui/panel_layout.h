/*
 * Fits a panel into its room. Its content is a column of rows: the lines, the items and the note.
 * If those are too many, the first of them scroll, and the rest keep still below.
 */
#ifndef BACKYARD_UI_PANEL_LAYOUT_H
#define BACKYARD_UI_PANEL_LAYOUT_H

#include "ui/panel.h"

enum { HIDDEN_ROW = -1 };

typedef struct {
    Rect box;
    int margin; /* blank rows inside the top and the bottom */
    Spot grid;  /* columns and rows of items */
    int column_cols[PANEL_ITEMS_MAX], grid_cols;
    int indent; /* of a label in its item */
    int item_height;
    int first_item_row, note_row, note_rows; /* of the content */
    int scrolled_rows, window_rows;          /* how many scroll, and how many of those show */
} PanelLayout;

PanelLayout panel_lay_out(const Panel *panel);

static inline int layout_scroll_max(const PanelLayout *layout)
{
    return layout->scrolled_rows - layout->window_rows;
}

/* The canvas row that shows a row of the content, or HIDDEN_ROW. */
int layout_row(const PanelLayout *layout, int content_row, int scroll);

/* In columns of the canvas and rows of the content. */
Rect layout_item(const PanelLayout *layout, const Panel *panel, int item);

/* The nearest scroll at which all of that item shows. */
int layout_scroll_to(const PanelLayout *layout, const Panel *panel, int item, int scroll);

/* The item that an arrow leads to. */
int layout_move(const PanelLayout *layout, const Panel *panel, int selected, Spot way);

/* The most that a line of text, centred or not, is wide. */
int panel_lines_cols(const Panel *panel, bool centred);

#endif

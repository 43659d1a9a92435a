/* A box with a title, some lines and things to choose. Every page is one. */
#ifndef BACKYARD_UI_PANEL_H
#define BACKYARD_UI_PANEL_H

#include "art/view.h"
#include "base/buffer.h"
#include "ui/request.h"

/* What fits in the smallest window. */
enum { PANEL_TEXT_COLS = 56, PANEL_LINES_MAX = 16, PANEL_ITEMS_MAX = 32, NO_LINE = -1 };

typedef struct {
    char label[PANEL_TEXT_COLS + 1];
    Request request;
    bool has_arrows; /* it is a value: Right makes the request, and Left with its number negated */
} Item;

typedef struct {
    char title[PANEL_TEXT_COLS - 3];
    bool alarm; /* the title is bad news */
    int line_count, marked_line;
    char lines[PANEL_LINES_MAX][PANEL_TEXT_COLS + 1];
    bool centred[PANEL_LINES_MAX];
    int item_count;
    Item items[PANEL_ITEMS_MAX];
    int per_column;                 /* items; 1 makes a row of buttons, and 0 one column */
    char note[PANEL_TEXT_COLS + 1]; /* under the items */
    int least_cols;                 /* inside, so that the box keeps its size as its text changes */
    int top;                        /* the first row that it may cover */
} Panel;

void panel_begin(Panel *panel, const char *title);

/* Each '\n' starts another line. */
void panel_text(Panel *panel, bool centred, const char *format, ...) PRINTF_LIKE(3);

Item *panel_item(Panel *panel, Request request, const char *format, ...) PRINTF_LIKE(3);

/* The item that an arrow leads to. */
int panel_move(const Panel *panel, int selected, Spot way);

/* Each item becomes a target, with its index for an id. The '<' of a value is another, with
 * PANEL_ITEMS_MAX added. */
void panel_draw(const Panel *panel, int selected, View *view);

#endif

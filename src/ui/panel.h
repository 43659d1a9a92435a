/* A box with a title, some lines and things to choose. Every page is one. */
#ifndef BACKYARD_UI_PANEL_H
#define BACKYARD_UI_PANEL_H

#include "art/canvas.h"
#include "base/buffer.h"
#include "ui/request.h"

enum { PANEL_TEXT_COLS = 56, PANEL_LINES_MAX = 40, PANEL_ITEMS_MAX = 64 };

typedef struct {
    Rect area;        /* the most that the box may cover */
    bool for_fingers; /* items are large, and the words are for someone who has no keys */
} PanelRoom;

typedef struct {
    char text[PANEL_TEXT_COLS + 1];
    bool centred, marked;
} PanelLine;

typedef struct {
    char label[PANEL_TEXT_COLS + 1];
    Request request;
    bool has_arrows; /* it is a value: Right makes the request, and Left with its number negated */
    bool is_minor;   /* it is drawn less brightly */
} Item;

typedef enum {
    ITEMS_IN_COLUMNS, /* of `items_per_run` each, or all in one, as the room allows */
    ITEMS_IN_A_ROW,   /* buttons, which wrap if they must */
    ITEMS_IN_A_GRID,  /* rows of `items_per_run` */
} Arrangement;

/* Starts with only its room. */
typedef struct {
    PanelRoom room;
    char title[PANEL_TEXT_COLS - 3];
    bool alarm;                /* the title is bad news */
    int line_count, last_text; /* the latter is where the latest panel_text began */
    PanelLine lines[PANEL_LINES_MAX];
    int item_count;
    Item items[PANEL_ITEMS_MAX];
    Arrangement arrangement;
    int items_per_run;
    char note[PANEL_TEXT_COLS + 1]; /* under the items */
    int least_cols;                 /* inside, so that the box keeps its size as its text changes */
} Panel;

void panel_title(Panel *panel, const char *title);

/* The longest line that fits. */
int panel_text_cols(const Panel *panel);

/* Each '\n' starts another line. Centred text that is too wide flows anew, and then only an empty
 * line divides it. */
void panel_text(Panel *panel, bool centred, const char *format, ...) PRINTF_LIKE(3);

/* Highlights what the latest panel_text added. */
void panel_mark(Panel *panel);

Item *panel_item(Panel *panel, Request request, const char *format, ...) PRINTF_LIKE(3);

#endif

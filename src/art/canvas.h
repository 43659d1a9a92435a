/* A frame: a grid of characters and inks. Whatever is drawn outside it is clipped. */
#ifndef BACKYARD_ART_CANVAS_H
#define BACKYARD_ART_CANVAS_H

#include <stddef.h>
#include <stdint.h>

#include "art/layout.h"
#include "art/theme.h"
#include "base/vec.h"

enum { CANVAS_COLS_MAX = 1000, CANVAS_ROWS_MAX = 500 };

/* A glyph and two inks in one word, so that rows compare and copy quickly. */
typedef uint32_t Cell;

typedef struct {
    Ink fg, bg;
} Style;

typedef struct {
    int col, row, cols, rows;
} Rect;

typedef struct {
    int cols, rows;
    Cell *cells;
    int16_t *depths; /* for boxes that hide one another */
    int footer_rows; /* under the world; HINT_ROWS after a resize */
    Light light;
    Spot scroll; /* where the camera is, in cells: a hint at how rows moved since the last frame */
} Canvas;

/* A blank has no ink of its own, so that cells that look alike are equal. */
static inline Cell cell_of(char glyph, Style style)
{
    return (Cell)(unsigned char)glyph | (glyph == ' ' ? 0 : (Cell)style.fg << 8) |
           (Cell)style.bg << 16;
}

static inline char cell_glyph(Cell cell)
{
    return (char)(cell & 0x7f);
}

static inline Style cell_style(Cell cell)
{
    return (Style){(Ink)(cell >> 8 & 0xff), (Ink)(cell >> 16)};
}

/* Ink over whatever background is there. */
static inline Style over(Ink ink)
{
    return (Style){ink, INK_CLEAR};
}

/* Of words. */
#define STYLE_PLAIN ((Style){INK_TEXT, INK_BAR})
#define STYLE_QUIET ((Style){INK_QUIET, INK_BAR})
#define STYLE_MARKED ((Style){INK_ACCENT, INK_BAR})
#define STYLE_CHOSEN ((Style){INK_CHOICE_TEXT, INK_CHOICE})
#define STYLE_ALARM ((Style){INK_ALARM_TEXT, INK_ALARM})

static inline Cell *canvas_row(const Canvas *canvas, int row)
{
    return canvas->cells + (ptrdiff_t)row * canvas->cols;
}

static inline int canvas_world_rows(const Canvas *canvas)
{
    return canvas->rows - HUD_ROWS - canvas->footer_rows;
}

static inline Rect canvas_footer(const Canvas *canvas)
{
    return (Rect){0, canvas->rows - canvas->footer_rows, canvas->cols, canvas->footer_rows};
}

static inline bool canvas_holds(const Canvas *canvas, int col, int row)
{
    return col >= 0 && col < canvas->cols && row >= 0 && row < canvas->rows;
}

static inline void canvas_put(Canvas *canvas, int col, int row, char glyph, Style style)
{
    if (!canvas_holds(canvas, col, row))
        return;
    Cell *const cell = canvas_row(canvas, row) + col;
    if (style.bg == INK_CLEAR)
        style.bg = cell_style(*cell).bg;
    *cell = cell_of(glyph, style);
}

static inline bool rect_holds(Rect rect, Spot spot)
{
    return spot.col >= rect.col && spot.col < rect.col + rect.cols && spot.row >= rect.row &&
           spot.row < rect.row + rect.rows;
}

/* A canvas starts as {0}. Resizing loses the picture. */
void canvas_resize(Canvas *canvas, int cols, int rows);
void canvas_free(Canvas *canvas);

/* The part of `rect` that is on the canvas; it may be empty. */
Rect canvas_clip(const Canvas *canvas, Rect rect);

void canvas_fill(Canvas *canvas, Rect rect, char glyph, Style style);

/* The depth buffer holds nearness, from 1 up, so that 0 is empty. */
void canvas_clear_depths(Canvas *canvas);

/* Draws the cell unless a nearer one is there. The order of the calls makes no difference. */
void canvas_put_at_depth(Canvas *canvas, Spot spot, int16_t nearness, Cell cell);

/* Anything but printable ASCII is drawn as '?'. Both return where the text went. */
Rect canvas_text(Canvas *canvas, int col, int row, const char *text, Style style);
Rect canvas_text_centred(Canvas *canvas, int col, int row, const char *text, Style style);

#endif

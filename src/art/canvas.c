#include "art/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/vec.h"

void canvas_resize(Canvas *canvas, int cols, int rows)
{
    canvas_free(canvas);
    *canvas = (Canvas){.cols = cols,
                       .rows = rows,
                       .footer_rows = HINT_ROWS,
                       .cells = allocate_zeroed(cols * rows, sizeof *canvas->cells),
                       .depths = allocate_zeroed(cols * rows, sizeof *canvas->depths)};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    free(canvas->depths);
    *canvas = (Canvas){0};
}

Rect canvas_clip(const Canvas *canvas, Rect rect)
{
    const int col = clamp_int(rect.col, 0, canvas->cols),
              row = clamp_int(rect.row, 0, canvas->rows);
    return (Rect){col, row, clamp_int(rect.col + rect.cols, col, canvas->cols) - col,
                  clamp_int(rect.row + rect.rows, row, canvas->rows) - row};
}

/* Four at a time, which compilers turn into one store even at -O2. Most of a frame is fills. */
static void fill_cells(Cell *cells, int count, Cell cell)
{
    const Cell four[] = {cell, cell, cell, cell};
    for (; count >= 4; count -= 4, cells += 4)
        memcpy(cells, four, sizeof four);
    while (count-- > 0)
        *cells++ = cell;
}

void canvas_fill(Canvas *canvas, Rect rect, char glyph, Style style)
{
    rect = canvas_clip(canvas, rect);
    for (int row = rect.row; row < rect.row + rect.rows; row++) {
        if (style.bg != INK_CLEAR)
            fill_cells(canvas_row(canvas, row) + rect.col, rect.cols, cell_of(glyph, style));
        else
            for (int col = rect.col; col < rect.col + rect.cols; col++)
                canvas_put(canvas, col, row, glyph, style);
    }
}

void canvas_clear_depths(Canvas *canvas)
{
    memset(canvas->depths, 0, (size_t)canvas->cols * (size_t)canvas->rows * sizeof *canvas->depths);
}

void canvas_put_at_depth(Canvas *canvas, Spot spot, int16_t nearness, Cell cell)
{
    if (!canvas_holds(canvas, spot.col, spot.row))
        return;
    const int at = spot.row * canvas->cols + spot.col;
    /* Ties are broken by the cell's value. */
    if (nearness > canvas->depths[at] ||
        (nearness == canvas->depths[at] && cell > canvas->cells[at])) {
        canvas->depths[at] = nearness;
        canvas->cells[at] = cell;
    }
}

Rect canvas_text(Canvas *canvas, int col, int row, const char *text, Style style)
{
    int length = 0;
    for (; text[length]; length++) {
        const char glyph = text[length];
        canvas_put(canvas, col + length, row, (char)(glyph >= ' ' && glyph <= '~' ? glyph : '?'),
                   style);
    }
    return (Rect){col, row, length, 1};
}

Rect canvas_text_centred(Canvas *canvas, int col, int row, const char *text, Style style)
{
    return canvas_text(canvas, col - (int)strlen(text) / 2, row, text, style);
}

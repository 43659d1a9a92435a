#include "art/disc.h"

#include "base/vec.h"

enum { SAMPLES = 3 }; /* across and down a cell */

typedef struct {
    int covered;
    Spot lean; /* which way the covered part lies from the cell's middle */
} Coverage;

static Coverage cover(Rect rect, int col, int row)
{
    Coverage coverage = {0};
    for (int down = 0; down < SAMPLES; down++) {
        for (int across = 0; across < SAMPLES; across++) {
            const Vec point = {2 * (col + (across + 0.5) / SAMPLES) / rect.cols - 1,
                               2 * (row + (down + 0.5) / SAMPLES) / rect.rows - 1};
            if (vec_dot(point, point) <= 1) {
                coverage.covered++;
                coverage.lean.col += across - 1;
                coverage.lean.row += down - 1;
            }
        }
    }
    return coverage;
}

static char rim_glyph(Coverage coverage)
{
    const bool slight = coverage.covered < 4;
    if (coverage.lean.row > 0)
        return (char)(slight                  ? '.'
                      : coverage.lean.col > 0 ? 'd'
                      : coverage.lean.col < 0 ? 'b'
                                              : 'o');
    if (coverage.lean.row < 0)
        return (char)(slight                  ? '\''
                      : coverage.lean.col > 0 ? 'Y'
                      : coverage.lean.col < 0 ? 'P'
                                              : '"');
    return coverage.lean.col > 0 ? '(' : ')';
}

static void draw_pebble(Canvas *canvas, Rect rect, Ink ink)
{
    if (rect.cols == 1) {
        canvas_put(canvas, rect.col, rect.row, 'o', over(ink));
        return;
    }
    canvas_fill(canvas, (Rect){rect.col + 1, rect.row, rect.cols - 2, 1}, ' ', (Style){ink, ink});
    canvas_put(canvas, rect.col, rect.row, '(', over(ink));
    canvas_put(canvas, rect.col + rect.cols - 1, rect.row, ')', over(ink));
}

void disc_draw(Canvas *canvas, Rect rect, Ink ink)
{
    if (rect.rows == 1) {
        draw_pebble(canvas, rect, ink);
        return;
    }
    /* In so few rows filled cells make a box or a cross, so a small ball is all dense glyphs. */
    const bool small = rect.rows < 4;
    const char inside = (char)(small ? INKS[ink].mono_fill : ' ');
    const Style body = small ? over(ink) : (Style){ink, ink};
    for (int row = 0; row < rect.rows; row++) {
        for (int col = 0; col < rect.cols; col++) {
            const Coverage coverage = cover(rect, col, row);
            const bool side = col == 0 || col == rect.cols - 1;
            if (side && coverage.covered >= 7)
                canvas_put(canvas, rect.col + col, rect.row + row, col == 0 ? '(' : ')', over(ink));
            else if (!side && coverage.covered >= 8)
                canvas_put(canvas, rect.col + col, rect.row + row, inside, body);
            else if (coverage.covered > 0)
                canvas_put(canvas, rect.col + col, rect.row + row, rim_glyph(coverage), over(ink));
        }
    }
    if (small)
        return;
    const Spot shine = {rect.col + rect.cols * 3 / 10, rect.row + rect.rows / 3};
    canvas_text(canvas, shine.col, shine.row, rect.cols >= 7 ? "()" : "o", (Style){INK_WHITE, ink});
}

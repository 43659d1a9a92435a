#include "art/cuboid.h"

#include "base/vec.h"

static int16_t nearness(int step)
{
    /* A box's back is just nearer than the front of one that stands against it. */
    return (int16_t)(16000 - 2 * step + (step > 0));
}

/* A cell of a face `cols` by `rows`, with the art in its middle. */
static Cell face_cell(const Sprite *art, int cols, int rows, Spot spot, char glyph, Ink face)
{
    if (art) {
        const Cell cell =
            sprite_cell(art, spot.col - (cols - art->cols) / 2, spot.row - (rows - art->rows) / 2);
        const Style style = cell_style(cell);
        if (cell)
            return cell_of(cell_glyph(cell),
                           (Style){style.fg, style.bg == INK_CLEAR ? face : style.bg});
    }
    return cell_of(glyph, (Style){INK_BLACK, face});
}

static Spot corner_at(const Cuboid *cuboid, int step)
{
    return (Spot){cuboid->front.col + CUBOID_SLANT * step, cuboid->front.row - step};
}

static void draw_front(Canvas *canvas, const Cuboid *cuboid)
{
    const Spot corner = corner_at(cuboid, 0);
    const int cols = cuboid->front.cols, rows = cuboid->front.rows;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            const int glyph = col == 0 || col == cols - 1 ? '|' : row == rows - 1 ? '_' : ' ';
            canvas_put_at_depth(canvas, (Spot){corner.col + col, corner.row + row}, nearness(0),
                                face_cell(cuboid->front_art, cols, rows, (Spot){col, row},
                                          (char)glyph, cuboid->ink));
        }
    }
}

/* Of each slice behind the front, only the top row and the right edge show. */
static void draw_slice(Canvas *canvas, const Cuboid *cuboid, int step)
{
    const Spot corner = corner_at(cuboid, step);
    const int cols = cuboid->front.cols, rows = cuboid->front.rows;
    for (int col = 0; col < cols; col++) {
        const int glyph = col == 0 ? '/' : step == 1 ? '_' : ' ';
        canvas_put_at_depth(canvas, (Spot){corner.col + col - 1, corner.row}, nearness(step),
                            face_cell(cuboid->top_art, cols, cuboid->depth,
                                      (Spot){col, cuboid->depth - step}, (char)glyph,
                                      cuboid->ink - 1));
    }
    const Style side = {INK_BLACK, cuboid->ink + 1};
    for (int row = 1; row <= rows; row++)
        canvas_put_at_depth(canvas, (Spot){corner.col + cols - 2, corner.row + row}, nearness(step),
                            cell_of(row == rows ? '/' : ' ', side));
    for (int row = 0; row < rows; row++)
        canvas_put_at_depth(canvas, (Spot){corner.col + cols - 1, corner.row + row}, nearness(step),
                            cell_of(row == 0 ? '/' : ' ', side));
}

void cuboid_draw(Canvas *canvas, const Cuboid *cuboid)
{
    draw_front(canvas, cuboid);
    for (int step = 1; step <= cuboid->depth; step++)
        draw_slice(canvas, cuboid, step);
}

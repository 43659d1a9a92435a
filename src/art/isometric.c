#include "art/isometric.h"

enum { DEPTH_STEPS = 256 /* to a tile */ };

/* A cell that a box covers less than half of is a fringe: a glyph over what is behind. */
typedef enum { PASS_FACES, PASS_FRINGES } Pass;

Diamond iso_diamond(const Camera *camera, Vec ground, double side, double level)
{
    return (Diamond){camera_spot(camera, iso_project(ground, level)),
                     max_int(round_int(side * ISO_SCALE * camera->scale.x), 1),
                     max_int(round_int(side * ISO_SCALE / 2 * camera->scale.y), 1)};
}

IsoBox iso_box(const Camera *camera, Vec ground, double side, double level, double height, Ink ink)
{
    return (IsoBox){.top = iso_diamond(camera, ground, side, level),
                    .rows = max_int(round_int(height * camera->scale.y), 1),
                    .level = level - camera->origin.row / camera->scale.y,
                    .height = height,
                    .ink = ink};
}

char iso_line_glyph(double row)
{
    return "'-._"[min_int(floor_int(4 * (row - floor_int(row))), 3)];
}

/* Rows from the centre to the edge, in the middle of a column. Negative beyond the corners. */
static double half_rows_at(Diamond diamond, int col)
{
    return (1 - fabs(col + 0.5 - diamond.centre.col) / diamond.half_cols) * diamond.half_rows;
}

static bool diamond_holds(Diamond diamond, Spot spot)
{
    return fabs(spot.row + 0.5 - diamond.centre.row) < half_rows_at(diamond, spot.col);
}

static Rect diamond_bounds(Diamond diamond)
{
    return (Rect){diamond.centre.col - diamond.half_cols, diamond.centre.row - diamond.half_rows,
                  2 * diamond.half_cols, 2 * diamond.half_rows};
}

/* The view looks down, so of two points in a cell the higher is the nearer. 0 means empty. */
static int16_t nearness(double level)
{
    return (int16_t)round_int(clamp(INT16_MAX / 2.0 - level * DEPTH_STEPS, 1, INT16_MAX));
}

static void plot(Canvas *canvas, Spot spot, int16_t near, char glyph, Style style)
{
    if (style.bg == INK_CLEAR)
        style.bg = cell_style(canvas_row(canvas, spot.row)[spot.col]).bg;
    canvas_put_at_depth(canvas, spot, near, cell_of(glyph, style));
}

/* 0 where the face has no art. */
static Cell art_cell(const IsoBox *box, Face face, Spot spot)
{
    const Sprite *const art = box->art[face];
    if (!art)
        return 0;
    const Diamond top = box->top;
    const int left = face == FACE_TOP    ? -art->cols / 2
                     : face == FACE_LEFT ? -(top.half_cols + art->cols) / 2
                                         : (top.half_cols - art->cols + 1) / 2;
    const int down =
        face == FACE_TOP ? -(art->rows + 1) / 2 : (top.half_rows + box->rows - art->rows) / 2;
    return sprite_cell(art, spot.col - top.centre.col - left, spot.row - top.centre.row - down);
}

/* The glyph of the edge that crosses a cell, or a blank. */
static char edge_glyph(const IsoBox *box, Spot spot)
{
    const Diamond top = box->top;
    const double half = half_rows_at(top, spot.col), front = top.centre.row + half;
    const double edges[] = {top.centre.row - half, front, front + box->rows};
    for (int i = 0; i < 3; i++)
        if (floor_int(edges[i]) == spot.row)
            return iso_line_glyph(edges[i]);
    const int across = spot.col - top.centre.col;
    const bool upright =
        across == -top.half_cols || across == top.half_cols - 1 || across == -1 || across == 0;
    return upright && spot.row > front && spot.row < front + box->rows ? '|' : ' ';
}

static void draw_cell(Canvas *canvas, const IsoBox *box, Spot spot, Pass pass)
{
    const double half = half_rows_at(box->top, spot.col);
    const double below_top = spot.row + 0.5 - box->top.centre.row - half; /* in rows */
    const bool covered = below_top > -2 * half && below_top < box->rows;
    if (covered != (pass == PASS_FACES))
        return;
    const double level = box->level + box->height * clamp(below_top / box->rows, 0, 0.98);
    const char edge = edge_glyph(box, spot);
    if (!covered) {
        if (edge != ' ')
            plot(canvas, spot, nearness(level), edge, over(box->ink));
        return;
    }
    const Face face = below_top < 0                    ? FACE_TOP
                      : spot.col < box->top.centre.col ? FACE_LEFT
                                                       : FACE_RIGHT;
    const Ink fill = (Ink)((int)box->ink + (int)face - FACE_LEFT);
    const Cell art = art_cell(box, face, spot);
    const Style style = cell_style(art);
    /* Art with a fill of its own, such as a screen, may cover an edge. Bare lines may not. */
    if (art && style.bg != INK_CLEAR)
        plot(canvas, spot, nearness(level), cell_glyph(art), style);
    else if (art && edge == ' ')
        plot(canvas, spot, nearness(level), cell_glyph(art), (Style){style.fg, fill});
    else
        plot(canvas, spot, nearness(level), edge,
             (Style){face == FACE_TOP ? INK_BLACK : INK_TRIM, fill});
}

static void draw_box(Canvas *canvas, const IsoBox *box, Pass pass)
{
    Rect rect = diamond_bounds(box->top);
    rect.rows += box->rows;
    rect = canvas_clip(canvas, rect);
    for (int row = rect.row; row < rect.row + rect.rows; row++)
        for (int col = rect.col; col < rect.col + rect.cols; col++)
            draw_cell(canvas, box, (Spot){col, row}, pass);
}

void iso_draw(Canvas *canvas, const IsoBox *boxes, int count)
{
    canvas_clear_depths(canvas);
    for (int i = 0; i < count; i++)
        draw_box(canvas, &boxes[i], PASS_FACES);
    for (int i = 0; i < count; i++)
        draw_box(canvas, &boxes[i], PASS_FRINGES);
}

void iso_shade_top(Canvas *canvas, const IsoBox *box, Diamond shadow)
{
    const Rect rect = canvas_clip(canvas, diamond_bounds(shadow));
    for (int row = rect.row; row < rect.row + rect.rows; row++) {
        for (int col = rect.col; col < rect.col + rect.cols; col++) {
            const Spot spot = {col, row};
            if (diamond_holds(shadow, spot) && diamond_holds(box->top, spot) &&
                canvas->depths[row * canvas->cols + col] == nearness(box->level))
                canvas_put(canvas, col, row, edge_glyph(box, spot),
                           (Style){box->ink - 1, INK_DROP_SHADOW});
        }
    }
}

void diamond_fill(Canvas *canvas, Diamond diamond, char glyph, Style style)
{
    const Rect rect = canvas_clip(canvas, diamond_bounds(diamond));
    for (int row = rect.row; row < rect.row + rect.rows; row++)
        for (int col = rect.col; col < rect.col + rect.cols; col++)
            if (diamond_holds(diamond, (Spot){col, row}))
                canvas_put(canvas, col, row, glyph, style);
}

void diamond_outline(Canvas *canvas, Diamond diamond, char glyph, Style style)
{
    const Rect rect = diamond_bounds(diamond);
    for (int col = rect.col; col < rect.col + rect.cols; col++) {
        const double half = half_rows_at(diamond, col);
        canvas_put(canvas, col, floor_int(diamond.centre.row - half), glyph, style);
        canvas_put(canvas, col, floor_int(diamond.centre.row + half), glyph, style);
    }
}

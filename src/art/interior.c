/* A wall is close behind the hero, so it scrolls with the world and not as a far layer. */
#include "art/interior.h"

#include "art/scenery.h"
#include "base/rng.h"

enum { ORNAMENTS = 3 };

/* In tiles: the wall is divided into bays, with an ornament in each. */
enum { BAY_WIDTH = 6, BAY_HEIGHT = 4 };

static const struct {
    Ink fill;
    bool has_posts;
    const char *ornaments[ORNAMENTS];
} WALLS[INTERIOR_COUNT] = {
    [INTERIOR_INDOORS] = {INK_BOARD, true, {"tools", "cobweb", "saw"}},
    [INTERIOR_UNDERGROUND] = {INK_HOLLOW, false, {"roots", "rocks", "crack"}},
};

Ink interior_ink(Interior interior)
{
    return WALLS[interior].fill;
}

/* `place` counts bays from the left and from the bottom. */
static void draw_bay(View *view, Interior interior, Rect wall, Rect bay, Spot place)
{
    if (WALLS[interior].has_posts && place.col > 0) {
        const int top = max_int(bay.row, wall.row);
        canvas_fill(view->canvas, (Rect){bay.col, top, 1, bay.row + bay.rows - top}, ':',
                    over(INK_BOARD_LINE));
    }
    const Sprite *const sprite = view_sprite(
        view, WALLS[interior].ornaments[wrap_int(place.col + 2 * place.row, ORNAMENTS)], 0);
    const Spot spot = {bay.col + 2 + noise_below(place.col, place.row, bay.cols - sprite->cols - 3),
                       bay.row + noise_below(place.row, place.col, bay.rows - sprite->rows)};
    if (spot.row >= wall.row && spot.col + sprite->cols <= wall.col + wall.cols)
        sprite_draw(view->canvas, sprite, spot, false);
}

void interior_draw(View *view, Interior interior, Rect wall)
{
    const Ink ink = interior_ink(interior);
    const Rect seen = canvas_clip(view->canvas, wall);
    canvas_fill(view->canvas, wall, ' ', (Style){ink, ink});
    if (view->detail == DETAIL_BARE || seen.cols <= 0 || seen.rows <= 0)
        return;

    const Spot tile = view->camera.tile;
    const int cols = BAY_WIDTH * tile.col, rows = BAY_HEIGHT * tile.row;
    const int base = wall.row + wall.rows - QUIET_TILES * tile.row;
    for (int up = max_int(base - seen.row - seen.rows, 0) / rows; base - up * rows > seen.row; up++)
        for (int along = (seen.col - wall.col) / cols;
             wall.col + along * cols < seen.col + seen.cols; along++)
            draw_bay(view, interior, wall,
                     (Rect){wall.col + along * cols, base - (up + 1) * rows, cols, rows},
                     (Spot){along, up});
}

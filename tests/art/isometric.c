/* The shape and depth order of isometric boxes. */
#include "art/isometric.h"
#include "support/offscreen.h"
#include "support/test.h"

enum { PIECES = 8 };

static const double SIDE = 3.25, HEIGHT = 2;

typedef struct {
    Vec ground;
    double level;
    Ink ink;
} Piece;

static void start(Offscreen *offscreen, int cols, int rows)
{
    offscreen_start(offscreen, cols, rows);
    camera_show_arena(&offscreen->view.camera, &offscreen->canvas);
    canvas_fill(&offscreen->canvas, (Rect){0, 0, cols, rows}, ' ', (Style){INK_SKY1, INK_SKY1});
}

/* Follows the line of sight down through a point until it is inside a piece. */
static int nearest_piece(const Piece *pieces, Vec point)
{
    for (int step = 0; step < 200; step++) {
        const double level = step * 0.05;
        for (int i = 0; i < PIECES; i++) {
            const Box footprint = box_around(pieces[i].ground, (Vec){SIDE / 2, SIDE / 2});
            if (level >= pieces[i].level && level <= pieces[i].level + HEIGHT &&
                box_holds(footprint, iso_unproject(point, level)))
                return i;
        }
    }
    return -1;
}

/* Boxes are drawn at whole cells, so a cell near an edge may go either way. */
static bool near_an_edge(const Piece *pieces, const Camera *camera, Spot spot, int piece)
{
    for (int i = 0; i < 9; i++) {
        const Spot beside = {spot.col + i % 3 - 1, spot.row + i / 3 - 1};
        if (nearest_piece(pieces, camera_point(camera, beside)) != piece)
            return true;
    }
    return false;
}

TEST_EACH(a_pile_is_drawn_right_in_any_order, 20)
{
    Rng rng = SEEDED();
    Offscreen first, second;
    Piece pieces[PIECES];
    IsoBox boxes[PIECES], shuffled[PIECES] = {0};
    start(&first, 80, 24);
    start(&second, 80, 24);
    const Camera *const camera = &first.view.camera;
    for (int i = 0; i < PIECES; i++) {
        /* Cells of a lattice. In odd cases they are so close that boxes are inside one another. */
        const double pitch = _i % 2 ? 1 : SIDE + 1;
        const int x = i % 2, y = i / 2 % 2, storey = i / 4;
        const Vec jitter = rng_point(&rng, (Box){{0, 0}, {1, 1}});
        pieces[i] = (Piece){vec_along(jitter, (Vec){x, y}, pitch), 2 + storey * HEIGHT,
                            (Ink)(INK_LAMP + 3 * (i % 6))};
        boxes[i] = iso_box(camera, pieces[i].ground, SIDE, pieces[i].level, HEIGHT, pieces[i].ink);
        const int other = rng_below(&rng, i + 1);
        shuffled[i] = shuffled[other];
        shuffled[other] = boxes[i];
    }
    iso_draw(&first.canvas, boxes, PIECES);
    iso_draw(&second.canvas, shuffled, PIECES);
    ck_assert(canvases_equal(&first.canvas, &second.canvas));

    int checked = 0;
    for (int row = 0; row < first.canvas.rows && _i % 2 == 0; row++) {
        for (int col = 0; col < first.canvas.cols; col++) {
            const int piece = nearest_piece(pieces, camera_point(camera, (Spot){col, row}));
            if (piece < 0 || near_an_edge(pieces, camera, (Spot){col, row}, piece))
                continue;
            const int ink = (int)cell_style(canvas_row(&first.canvas, row)[col]).bg;
            REQUIRE(abs(ink - (int)pieces[piece].ink) <= 1);
            checked++;
        }
    }
    ck_assert(_i % 2 || checked > 50);
    offscreen_stop(&first);
    offscreen_stop(&second);
}

TEST(two_faces_meet_at_a_front_edge_under_a_diamond)
{
    Canvas canvas = {0};
    const IsoBox box = {.top = {{8, 2}, 8, 2}, .rows = 3, .height = 1.5, .ink = INK_TV};
    canvas_resize(&canvas, 16, 7);
    canvas_fill(&canvas, (Rect){0, 0, 16, 7}, '~', (Style){INK_SKY1, INK_SKY1});
    iso_draw(&canvas, &box, 1);
    ck_assert_str_eq(canvas_as_text(&canvas), "~~~~_.-''-._~~~~\n"
                                              "_.-'        '-._\n"
                                              "'-._        _.-'\n"
                                              "|   '-.__.-'   |\n"
                                              "|      ||      |\n"
                                              "'-._   ||   _.-'\n"
                                              "~~~~'-.__.-'~~~~\n");
    canvas_free(&canvas);
}

#include "art/camera.h"

#include <stdlib.h>

#include "art/layout.h"
#include "base/playfield.h"

static const Spot TILES[ART_SIZE_COUNT] = {{2, 1}, {4, 2}, {6, 3}};

/* The least that a level must show for medium art: any less hides the next jump. */
static const Spot LEAST_SIGHT = {15, 9}; /* tiles */
/* A stretched arena has room for medium art in this many cells, if its sides are no shorter. */
static const Spot LEAST_ARENA = {44, 18};
enum { LEAST_ARENA_CELLS = 1080 };
static const double TOWER_SCALE_MAX = 7; /* columns to a tile; with more room, more storeys show */

/* Tiles kept in view round the feet: enough above to see a jump's top, or just the
 * head in mid-air. */
static const double SKY_STANDING = 5.5, SKY_JUMPING = 2, GROUND_STANDING = 3, GROUND_FALLING = 2;

/* Going back, the hero crosses this much of the view before the camera follows. */
static const double TURNING_ROOM = 0.12;

/* In a view taller than this, half of the rest goes below the world, so that not all is sky. */
enum { ROOMY_TILES = 16 };

static void use_art(Camera *camera, ArtSize art)
{
    camera->art = art;
    camera->tile = TILES[art];
}

static bool holds_tiles(Rect area, ArtSize art, Spot tiles)
{
    return area.cols >= tiles.col * TILES[art].col && area.rows >= tiles.row * TILES[art].row;
}

static void fit_window(Camera *camera, const Canvas *canvas)
{
    const Rect area = {0, HUD_ROWS, canvas->cols, max_int(canvas_world_rows(canvas), 1)};
    camera->area = area;
    camera->slip = camera->followed = 0;
    use_art(camera, holds_tiles(area, ART_LARGE, (Spot){ARENA_WIDTH, ARENA_HEIGHT}) ? ART_LARGE
                    : holds_tiles(area, ART_MEDIUM, LEAST_SIGHT)                    ? ART_MEDIUM
                                                                                    : ART_SMALL);
}

void camera_show_arena(Camera *camera, const Canvas *canvas)
{
    fit_window(camera, canvas);
    const Rect area = camera->area;
    if (camera->art == ART_SMALL && area.cols >= LEAST_ARENA.col && area.rows >= LEAST_ARENA.row &&
        area.cols * area.rows >= LEAST_ARENA_CELLS)
        use_art(camera, ART_MEDIUM);
    camera->scale = (Vec){(double)area.cols / ARENA_WIDTH, (double)area.rows / ARENA_HEIGHT};
    camera->origin = (Spot){0, 0};
}

void camera_show_tiles(Camera *camera, const Canvas *canvas)
{
    fit_window(camera, canvas);
    camera->scale = (Vec){camera->tile.col, camera->tile.row};
}

void camera_show_tower(Camera *camera, const Canvas *canvas, double width, double climbed)
{
    fit_window(camera, canvas);
    const Rect area = camera->area;
    const double scale =
        lesser(lesser(area.cols / width, 2.0 * area.rows / ARENA_HEIGHT), TOWER_SCALE_MAX);
    use_art(camera, (ArtSize)clamp_int(round_int(scale / 2) - 1, ART_SMALL, ART_LARGE));
    camera->scale = (Vec){scale, scale / 2};
    camera->origin = (Spot){
        round_int((ARENA_WIDTH * scale - area.cols) / 2),
        min_int(round_int(ARENA_HEIGHT * scale / 2) - area.rows, -round_int(climbed * scale / 2))};
}

/* The nearest origin row that leaves that many tiles above and below `feet`. */
static int row_with_room(const Camera *camera, int row, double feet, double above, double below)
{
    const int highest = round_int((feet + below) * camera->scale.y) - camera->area.rows;
    return max_int(min_int(row, round_int((feet - above) * camera->scale.y)), highest);
}

/* The origin's column, on its way to `wanted`. */
static int pan(Camera *camera, int wanted, bool staged, int most)
{
    camera->panning |= staged;
    const int col = camera->panning && abs(wanted - camera->origin.col) < camera->area.cols
                        ? clamp_int(wanted, camera->origin.col - most, camera->origin.col + most)
                        : wanted;
    camera->panning = staged || col != wanted;
    return col;
}

void camera_follow(Camera *camera, const Canvas *canvas, const Subject *subject, int tick)
{
    const Vec feet = subject->feet;
    const Box limits = subject->limits, *const stage = subject->stage;
    const Rect before = camera->area;
    camera_show_tiles(camera, canvas);
    const Rect area = camera->area;
    const bool fresh = before.cols != area.cols || before.rows != area.rows;
    const int middle = round_int(feet.x * camera->scale.x) - area.cols / 2;
    const int spare_rows = max_int(area.rows - ROOMY_TILES * camera->tile.row, 0);
    const int lowest = round_int(limits.max.y * camera->scale.y) - area.rows + spare_rows / 2;
    if (fresh)
        camera->origin = (Spot){middle, lowest};

    const int turning_room = round_int(area.cols * TURNING_ROOM);
    int col = stage ? round_int(box_centre(*stage).x * camera->scale.x) - area.cols / 2
                    : clamp_int(camera->origin.col, middle, middle + turning_room);
    col = min_int(col, round_int(limits.max.x * camera->scale.x) - area.cols);
    col = max_int(col, round_int(limits.min.x * camera->scale.x));
    camera->origin.col =
        pan(camera, col, stage != NULL,
            fresh ? area.cols : max_int(tick - camera->tick, 0) * camera->tile.col / 2);

    camera->followed = feet.x * camera->scale.x;
    const bool tied = !camera->panning && (col == middle || col == middle + turning_room);
    camera->slip = tied ? feet.x - round_int(feet.x * camera->scale.x) / camera->scale.x : 0;

    int row = camera->origin.row;
    if (subject->standing || stage || fresh) {
        const int glide = fresh ? area.rows * 1000 : max_int(tick / 2 - camera->tick / 2, 0);
        const int wanted = stage
                               ? row_with_room(camera, row, stage->max.y,
                                               stage->max.y - stage->min.y, GROUND_FALLING)
                               : row_with_room(camera, row, feet.y, SKY_STANDING, GROUND_STANDING);
        row = clamp_int(wanted, row - glide, row + glide);
    }
    row = row_with_room(camera, row, feet.y, SKY_JUMPING, GROUND_FALLING);
    camera->origin.row = min_int(max_int(row, round_int(limits.min.y * camera->scale.y)), lowest);
    camera->tick = tick;
}

Spot camera_cell(const Camera *camera, Vec point)
{
    return camera_spot(camera, vec_sub(point, (Vec){0.5 / camera->scale.x, 0.5 / camera->scale.y}));
}

Vec camera_point(const Camera *camera, Spot cell)
{
    return (Vec){(cell.col - camera->area.col + camera->origin.col + 0.5) / camera->scale.x,
                 (cell.row - camera->area.row + camera->origin.row + 0.5) / camera->scale.y};
}

Box camera_visible_box(const Camera *camera)
{
    const Rect area = camera->area;
    return (Box){camera_point(camera, (Spot){area.col, area.row}),
                 camera_point(camera, (Spot){area.col + area.cols - 1, area.row + area.rows - 1})};
}

/* Finds the walls near a body: tiles, the world's edges and passive bodies. */
#include "physics/step_internal.h"

static const Vec UP = {0, -1};

/* How far below a one-way top a body may start the step and still be held up by it. */
static const double ONE_WAY_SLACK = 1e-6;

/* When there are too many, the shallowest is dropped. */
static void add_wall(Walls *walls, Wall wall, double margin)
{
    if (wall.contact.depth <= NEGLIGIBLE_DEPTH - margin)
        return;
    if (walls->count < WALLS_MAX) {
        walls->items[walls->count++] = wall;
        return;
    }
    Wall *shallowest = walls->items;
    for (int i = 1; i < WALLS_MAX; i++)
        if (walls->items[i].contact.depth < shallowest->contact.depth)
            shallowest = &walls->items[i];
    if (wall.contact.depth > shallowest->contact.depth)
        *shallowest = wall;
}

static void add_edges(Walls *walls, Box box, Box edges, double margin)
{
    const Vec still = {0, 0};
    add_wall(walls, (Wall){{{1, 0}, edges.min.x - box.min.x}, still, WALL_LEFT}, margin);
    add_wall(walls, (Wall){{{-1, 0}, box.max.x - edges.max.x}, still, WALL_RIGHT}, margin);
    add_wall(walls, (Wall){{{0, 1}, edges.min.y - box.min.y}, still, WALL_TOP}, margin);
    add_wall(walls, (Wall){{UP, box.max.y - edges.max.y}, still, WALL_BOTTOM}, margin);
}

/* Turns a contact with a one-way thing into one with its top, or says that there is none. */
static bool lands_on(Wall *wall, const Body *body, double top, double feet)
{
    const double top_before = top - wall->vel.y * TICK_SECONDS;
    if (feet > top_before + ONE_WAY_SLACK ||
        (wall->contact.depth <= 0 && wall->contact.normal.x != 0))
        return false;
    wall->contact = (Contact){UP, body_bottom(body) - top};
    return true;
}

/*
 * A face against another solid tile is a seam. It is ignored, or sliding bodies would catch on it.
 */
static bool is_seam(const Tiles *tiles, int col, int row, Vec normal)
{
    return (normal.x != 0 && tile_at(tiles, col + sign_of(normal.x), row) == TILE_SOLID) ||
           (normal.y != 0 && tile_at(tiles, col, row + sign_of(normal.y)) == TILE_SOLID);
}

/* For a body that is in a tile and would leave by a seam: the nearest open face that
 * it is outside. */
static bool leaves_by_a_face(Wall *wall, const Tiles *tiles, int col, int row, const Body *body)
{
    static const Vec faces[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    const Vec offset = vec_sub(body->pos, (Vec){col + 0.5, row + 0.5});
    if (wall->contact.depth <= NEGLIGIBLE_DEPTH)
        return false;
    wall->contact.depth = HUGE_VAL;
    for (int i = 0; i < 4; i++) {
        const double clearance = vec_dot(offset, faces[i]) - 0.5;
        const double depth = fabs(vec_dot(body->shape.half, faces[i])) - clearance;
        if (clearance > 0 && depth < wall->contact.depth && !is_seam(tiles, col, row, faces[i]))
            wall->contact = (Contact){faces[i], depth};
    }
    return wall->contact.depth < HUGE_VAL;
}

static void add_tiles(Walls *walls, const Tiles *tiles, const Body *body, double margin,
                      double feet)
{
    static const Shape square = {.kind = SHAPE_BOX, .half = {0.5, 0.5}};
    const Box box = box_grown(body_box(body), margin - NEGLIGIBLE_DEPTH);
    const int first_col = floor_int(box.min.x), last_col = floor_int(box.max.x);
    for (int row = floor_int(box.min.y); row <= floor_int(box.max.y); row++) {
        for (int col = first_col; col <= last_col; col++) {
            const Tile tile = tile_at(tiles, col, row);
            if (tile == TILE_AIR)
                continue;
            const Vec centre = {col + 0.5, row + 0.5};
            Wall wall = {
                shape_contact(&body->shape, body->pos, &square, centre), {0, 0}, WALL_TILES};
            if (tile == TILE_ONE_WAY ? lands_on(&wall, body, row, feet)
                                     : !is_seam(tiles, col, row, wall.contact.normal) ||
                                           leaves_by_a_face(&wall, tiles, col, row, body))
                add_wall(walls, wall, margin);
        }
    }
}

/* A body placed deep in the ground touches only seams, so it is pushed out at the top. */
static void add_way_out(Walls *walls, const Tiles *tiles, const Body *body)
{
    int row = floor_int(body->pos.y);
    while (tile_at(tiles, floor_int(body->pos.x), row - 1) == TILE_SOLID)
        row--;
    add_wall(walls, (Wall){{UP, body_bottom(body) - row}, {0, 0}, WALL_TILES}, 0);
}

static void add_passives(Walls *walls, Physics *physics, const Body *body, double margin,
                         double feet)
{
    const Box box = box_grown(body_box(body), margin);
    const int count = broad_phase_query(&physics->passives, box, physics->found);
    for (int i = 0; i < count; i++) {
        const Body *const other = physics->world->bodies[physics->found[i]];
        Wall wall = {shape_contact(&body->shape, body->pos, &other->shape, other->pos), other->vel,
                     physics->found[i]};
        if (!other->one_way || lands_on(&wall, body, body_top(other), feet))
            add_wall(walls, wall, margin);
    }
}

void walls_near(Physics *physics, const Body *body, double margin, double feet, Walls *walls)
{
    const World *const world = physics->world;
    walls->count = 0;
    if (world->tiles) {
        add_tiles(walls, world->tiles, body, margin, feet);
        if (walls->count == 0 && tile_under(world->tiles, body->pos) == TILE_SOLID)
            add_way_out(walls, world->tiles, body);
    }
    if (world->edges)
        add_edges(walls, body_box(body), *world->edges, margin);
    if (physics->passives.count > 0)
        add_passives(walls, physics, body, margin, feet);
}

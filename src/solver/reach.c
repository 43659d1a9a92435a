/*
 * The hero is in the cell that holds the middle of its soles. From each row of cells in which it
 * might stand, a flood fills those that it fits in and that lie under the widest possible jump.
 * Gates count as open, planks as passable both ways, and hazards as harmless. A thing without
 * KIND_NO_EXTRA_REACH might take the hero anywhere.
 *
 * The numbers here bound the rules in hero.c and course/kinds. tests/solver/random_levels.c
 * checks that play never leaves the reach.
 */
#include "solver/reach.h"

#include <stdlib.h>

#include "actors/hero.h"
#include "base/memory.h"

static const double COYOTE_SECONDS = 0.15; /* with two ticks to spare */

enum {
    JUMP_ROWS = 3,         /* a jump and a nudge come to less than 4 tiles */
    PILE_MAX = 9,          /* tiles; if appliances pile higher, any height counts as possible */
    SKY_ROWS = 16,         /* above the map: room for a jump from the tallest pile on a lift */
    PIT_ROWS = 4,          /* below it, before the hero is lost */
    HUNGRY_COLS = 10,      /* from home, within which a hungry fly may take a star */
    VISITS_MAX = 30000000, /* cells; beyond that only walls are taken into account */
};

enum { FOOTING = 1, REACHED = 2, LAUNCHED = 4 };

/* Cells in one row from which the hero may jump. */
typedef struct {
    int left, right, row;
} Ledge;

struct Reach {
    const Level *level;
    bool flies;    /* only walls stop it */
    bool anywhere; /* not even they do */
    uint8_t *flags;
    int *last_flood; /* for each cell, the number of the last that filled it */
    Spot *queue;
    Ledge *ledges;
    int ledge_count, ledge_capacity, visits;
};

static bool is_inside(const Reach *reach, int col, int row)
{
    const Tiles *const tiles = &reach->level->tiles;
    return col >= 0 && col < tiles->cols && row >= -SKY_ROWS && row < tiles->rows + PIT_ROWS;
}

static int index_of(const Reach *reach, int col, int row)
{
    return (row + SKY_ROWS) * reach->level->tiles.cols + col;
}

static bool has_flag(const Reach *reach, int col, int row, int flag)
{
    return is_inside(reach, col, row) && reach->flags[index_of(reach, col, row)] & flag;
}

/* The hero is over a tile tall, so it always fills some of the cell above too. */
static bool fits(const Reach *reach, int col, int row)
{
    const Tiles *const tiles = &reach->level->tiles;
    return is_inside(reach, col, row) && tile_at(tiles, col, row) != TILE_SOLID &&
           tile_at(tiles, col, row - 1) != TILE_SOLID;
}

/* `pile` is how many tiles appliances can add, upwards or as an overhang. */
static void mark_footing(Reach *reach, Spot first, Spot last, int pile)
{
    for (int row = first.row - pile; row <= last.row; row++)
        for (int col = first.col - pile; col <= last.col + pile; col++)
            if (fits(reach, col, row))
                reach->flags[index_of(reach, col, row)] |= FOOTING;
}

static void mark_track(Reach *reach, const Thing *thing, int pile)
{
    const double half = thing->type->size.x / 2;
    const bool rises = thing->type->line_direction.row != 0;
    const Box track = thing->range;
    /* A lift throws its rider up a little as it turns. */
    const Spot first = {floor_int(track.min.x - half), floor_int(track.min.y) - 1 - rises};
    const Spot last = {(int)ceil(track.max.x + half) - 1, floor_int(track.max.y) - 1};
    mark_footing(reach, first, last, pile);

    /* A rider that is carried into a wall or a ceiling may come out on any side of it. */
    const int aside = rises ? pile : 1 + pile;
    const Box riders = {{first.col - aside, first.row - 1 - pile},
                        {last.col + 1 + aside, last.row + 1}};
    reach->anywhere |= tiles_block(&reach->level->tiles, riders);
}

static void mark_all_footing(Reach *reach, int pile)
{
    const Level *const level = reach->level;
    for (int row = -1; row < level->tiles.rows - 1; row++)
        for (int col = 0; col < level->tiles.cols; col++)
            if (tile_at(&level->tiles, col, row + 1) != TILE_AIR &&
                tile_at(&level->tiles, col, row) != TILE_SOLID)
                mark_footing(reach, (Spot){col, row}, (Spot){col, row}, pile);
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        const Spot above = {thing->tile.col, thing->tile.row - 1};
        if (thing_is(thing, KIND_BARRIER))
            mark_footing(reach, above, above, pile);
        else if (thing_is(thing, KIND_PLATFORM))
            mark_track(reach, thing, pile);
    }
}

static void add_ledge(Reach *reach, Ledge ledge)
{
    for (int col = ledge.left; col <= ledge.right; col++)
        reach->flags[index_of(reach, col, ledge.row)] |= LAUNCHED;
    reach->ledges =
        make_room(reach->ledges, &reach->ledge_capacity, reach->ledge_count + 1, sizeof ledge);
    reach->ledges[reach->ledge_count++] = ledge;
}

static void land(Reach *reach, Spot cell)
{
    Ledge ledge = {cell.col, cell.col, cell.row};
    while (has_flag(reach, ledge.left - 1, cell.row, FOOTING))
        ledge.left--;
    while (has_flag(reach, ledge.right + 1, cell.row, FOOTING))
        ledge.right++;
    add_ledge(reach, ledge);
}

/* Dropping in over a tile goes no further than a jump from it. */
static void drop_in(Reach *reach, Spot tile)
{
    if (!fits(reach, tile.col, tile.row))
        reach->anywhere = true; /* it is squeezed out, to who knows where */
    else if (has_flag(reach, tile.col, tile.row, FOOTING))
        land(reach, tile);
    else
        add_ledge(reach, (Ledge){tile.col, tile.col, tile.row});
}

/* The widest gap that a jump could cross, to land `drop` tiles lower. */
static double jump_length(int drop)
{
    const Body hero = hero_new((Vec){0, 0}).body;
    const double fastest = hero.material->terminal_speed;
    const double fall = HERO_JUMP_HEIGHT + HERO_CORNER_NUDGE + drop;
    const double speeding_up = lesser(fall, fastest * fastest / (2 * HERO_GRAVITY));
    const double seconds = COYOTE_SECONDS + HERO_JUMP_SECONDS / 2 +
                           sqrt(2 * speeding_up / HERO_GRAVITY) + (fall - speeding_up) / fastest;
    /* Each row that its head rises into may nudge it aside. */
    return HERO_RUN_SPEED * seconds + 2 * hero.shape.half.x + (JUMP_ROWS + 1) * HERO_CORNER_NUDGE;
}

static bool is_under_jump(Ledge from, Spot cell)
{
    const int gap = max_int(from.left - cell.col, cell.col - from.right) - 1;
    return cell.row >= from.row - JUMP_ROWS && gap <= jump_length(cell.row - from.row);
}

static void flood_from(Reach *reach, int index)
{
    static const Spot ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Ledge from = reach->ledges[index];
    int queued = 0;
    reach->queue[queued++] = (Spot){from.left, from.row};
    reach->last_flood[index_of(reach, from.left, from.row)] = index + 1;
    for (int next = 0; next < queued; next++) {
        const Spot at = reach->queue[next];
        uint8_t *const flags = &reach->flags[index_of(reach, at.col, at.row)];
        *flags |= REACHED;
        if (!reach->flies && (*flags & (FOOTING | LAUNCHED)) == FOOTING)
            land(reach, at);
        for (int i = 0; i < COUNT_OF(ways); i++) {
            const Spot to = {at.col + ways[i].col, at.row + ways[i].row};
            if (!fits(reach, to.col, to.row))
                continue;
            int *const last = &reach->last_flood[index_of(reach, to.col, to.row)];
            if (reach->flies ? *last >= 0 : *last != index + 1 && is_under_jump(from, to)) {
                *last = reach->flies ? -1 : index + 1;
                reach->queue[queued++] = to;
            }
        }
    }
    reach->visits += queued;
    reach->flies |= reach->visits > VISITS_MAX;
}

/* A checkpoint is lit from above, even through a floor, and the menu then takes the hero to it. */
static void go_to_checkpoints(Reach *reach)
{
    const Level *const level = reach->level;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing_is(thing, KIND_CHECKPOINT) &&
            !has_flag(reach, thing->tile.col, thing->tile.row, LAUNCHED) &&
            reach_may_touch(reach, thing))
            drop_in(reach, thing->tile);
}

Reach *reach_new(const Level *level)
{
    const int cells = level->tiles.cols * (SKY_ROWS + level->tiles.rows + PIT_ROWS);
    Reach *const reach = allocate_zeroed(1, sizeof *reach);
    reach->level = level;
    reach->flags = allocate_zeroed(cells, sizeof *reach->flags);
    reach->last_flood = allocate_zeroed(cells, sizeof *reach->last_flood);
    reach->queue = allocate_zeroed(cells + 1, sizeof *reach->queue);
    double pile = 0;
    reach->flies = level->file.flare != FLARE_NOT_GIVEN;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (thing_is(thing, KIND_PORTABLE))
            pile += greater(thing->type->size.x, thing->type->size.y);
        /* A ball can be kept in the air with the mouse, and bounced on there again and again. */
        reach->flies |= thing_is(thing, KIND_SPRINGY) || pile > PILE_MAX;
        reach->anywhere |= !thing_is(thing, KIND_NO_EXTRA_REACH);
    }
    mark_all_footing(reach, (int)ceil(lesser(pile, PILE_MAX)));

    drop_in(reach, level->start);
    for (int i = 0; i < reach->ledge_count && !reach->anywhere; i++) {
        flood_from(reach, i);
        if (i + 1 == reach->ledge_count)
            go_to_checkpoints(reach);
    }
    return reach;
}

void reach_free(Reach *reach)
{
    free(reach->flags);
    free(reach->last_flood);
    free(reach->queue);
    free(reach->ledges);
    free(reach);
}

bool reach_may_hold(const Reach *reach, Vec feet)
{
    const int row = max_int(floor_int(feet.y - 1e-3), -SKY_ROWS);
    return reach->anywhere || has_flag(reach, floor_int(feet.x), row, REACHED);
}

static bool fly_may_bring(const Level *level, const Thing *star)
{
    const ThingRange near =
        level_things_between(level, star->tile.col - HUNGRY_COLS, star->tile.col + HUNGRY_COLS);
    for (int i = near.first; i < near.end; i++)
        if (thing_is(&level->things[i], KIND_STEALS))
            return true;
    return false;
}

bool reach_may_touch(const Reach *reach, const Thing *thing)
{
    const Spot tile = thing->tile;
    const int above = max_int((int)thing->type->touch_height, 1);
    for (int row = tile.row - above; row <= tile.row + 2; row++)
        for (int col = tile.col - 1; col <= tile.col + 1; col++)
            if (has_flag(reach, col, row, REACHED))
                return true;
    return reach->anywhere || (thing_is_star(thing) && !thing_is(thing, KIND_HIDDEN) &&
                               fly_may_bring(reach->level, thing));
}

bool reach_may_win(const Reach *reach)
{
    const Level *const level = reach->level;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing_is(thing, KIND_EXIT) && reach_may_touch(reach, thing))
            return true;
    return false;
}

#include "level/level.h"

#include <stdlib.h>
#include <string.h>

#include "actors/fly.h"
#include "base/memory.h"

typedef struct {
    char glyph;
    ThingKind kind;
    int variant;
} Legend;

static const Legend LEGEND[] = {
    {'*', THING_STAR, 0},          {'%', THING_HIDDEN_STAR, 0}, {'+', THING_HEART, 0},
    {'C', THING_CHECKPOINT, 0},    {'D', THING_DOOR, 0},        {'h', THING_FLY, FLY_HOUSE},
    {'d', THING_FLY, FLY_DROOLER}, {'a', THING_FLY, FLY_AGILE}, {'m', THING_FLY, FLY_MACHO},
    {'u', THING_FLY, FLY_HUNGRY},  {'Q', THING_FLY, FLY_QUEEN}, {'w', THING_WATER, 0},
    {'s', THING_SPRINKLER, 0},     {'~', THING_RAFT, 0},        {'^', THING_LIFT, 0},
    {'_', THING_SWITCH, 0},        {'|', THING_GATE, 0},        {'A', THING_APPLIANCE, 0},
    {'o', THING_BALL, 0},
};

static const Vec FLY_ROAM = {3, 1.5}, QUEEN_ROAM = {8, 2}; /* tiles each way from home */

enum { PATROL = 2, JET_HEIGHT = 4, SWITCH_REACH = 30 };

static Place place_of(const Level *level, Spot tile)
{
    return (Place){level->file.file, level->file.row_lines[tile.row]};
}

ThingRange level_things_between(const Level *level, double left, double right)
{
    return (ThingRange){level->first_in_col[clamp_int(floor_int(left), 0, level->tiles.cols)],
                        level->first_in_col[clamp_int(floor_int(right) + 1, 0, level->tiles.cols)]};
}

/* The top of the first floor at or below a point, or the bottom of the world. */
static double level_floor_below(const Level *level, Vec point)
{
    int row = max_int(floor_int(point.y), 0);
    while (row < level->tiles.rows && tile_at(&level->tiles, floor_int(point.x), row) == TILE_AIR)
        row++;
    return row;
}

static void lay_tiles(Level *level)
{
    const LevelFile *const level_file = &level->file;
    uint8_t *const cells = allocate_zeroed(level_file->cols * level_file->rows, 1);
    for (int i = 0; i < level_file->cols * level_file->rows; i++) {
        const char glyph = level_file->map[i];
        cells[i] = glyph == '#' || glyph == '=' ? TILE_SOLID
                   : glyph == '-'               ? TILE_ONE_WAY
                                                : TILE_AIR;
    }
    level->tiles = (Tiles){level_file->cols, level_file->rows, cells};
}

static bool can_patrol(const Level *level, int col, int row)
{
    return tile_at(&level->tiles, col, row) != TILE_SOLID &&
           tile_at(&level->tiles, col, row + 1) != TILE_AIR;
}

/* A tile each way from home, or both one way beside a wall or a ledge. */
static Box patrol_of(const Level *level, Spot home)
{
    int left = home.col, right = home.col;
    for (int pass = 0; pass < PATROL; pass++) {
        left -= right - left < PATROL && can_patrol(level, left - 1, home.row);
        right += right - left < PATROL && can_patrol(level, right + 1, home.row);
    }
    return (Box){tile_feet((Spot){left, home.row}), tile_feet((Spot){right, home.row})};
}

static Box sky_of(const Level *level, const Thing *fly)
{
    const Vec home = tile_centre(fly->tile);
    const double radius = FLY_SPECIES[fly->variant].body / 2;
    const Box sky = box_around(home, fly->variant == FLY_QUEEN ? QUEEN_ROAM : FLY_ROAM);
    const Box limits = {{lesser(1, home.x), lesser(radius, home.y)},
                        {greater(level->tiles.cols - 1, home.x),
                         greater(level_floor_below(level, home) - radius - 0.5, home.y)}};
    return (Box){box_nearest(limits, sky.min), box_nearest(limits, sky.max)};
}

static Box jet_of(const Level *level, Spot home)
{
    int top = home.row;
    while (home.row - top + 1 < JET_HEIGHT &&
           tile_at(&level->tiles, home.col, top - 1) != TILE_SOLID)
        top--;
    return (Box){{home.col + 0.25, top}, {home.col + 0.75, home.row + 1}};
}

/* A row or a column of one character is one thing. Returns 0 from all but its first tile. */
static int run_length(const LevelFile *level_file, Spot tile, Spot way)
{
    const char glyph = level_file_at(level_file, tile.col, tile.row);
    if (level_file_at(level_file, tile.col - way.col, tile.row - way.row) == glyph)
        return 0;
    int length = 1;
    while (level_file_at(level_file, tile.col + way.col * length, tile.row + way.row * length) ==
           glyph)
        length++;
    return length;
}

static Box range_of(const Level *level, const Thing *thing, int length)
{
    const Spot tile = thing->tile;
    const double half = RAFT_WIDTH / 2.0;
    switch (thing->kind) {
    case THING_FLY:
        return sky_of(level, thing);
    case THING_WATER:
        return patrol_of(level, tile);
    case THING_SPRINKLER:
        return jet_of(level, tile);
    case THING_RAFT:
        return (Box){{tile.col + half, tile.row},
                     {tile.col + greater(length - half, half), tile.row}};
    case THING_LIFT:
        return (Box){{tile.col + 0.5, tile.row}, {tile.col + 0.5, tile.row + length}};
    default:
        return (Box){{tile.col, tile.row}, {tile.col + 1, tile.row + length}};
    }
}

static bool identify(const Level *level, char glyph, Thing *thing, Problem *problem)
{
    const Place place = place_of(level, thing->tile);
    if (glyph >= '1' && glyph <= '9') {
        thing->kind = THING_SIGN;
        thing->variant = glyph - '1';
        return level->file.signs[thing->variant][0] ||
               FAIL(problem, place, "sign %c has no text; add 'sign%c = ...' above [map]", glyph,
                    glyph);
    }
    for (int i = 0; i < COUNT_OF(LEGEND); i++) {
        if (LEGEND[i].glyph == glyph) {
            thing->kind = LEGEND[i].kind;
            thing->variant = LEGEND[i].variant;
            return true;
        }
    }
    if (glyph < ' ' || glyph > '~')
        return FAIL(problem, place, "column %d of the map is not a printable ASCII character",
                    thing->tile.col + 1);
    return FAIL(problem, place, "unknown map character '%c' in column %d", glyph,
                thing->tile.col + 1);
}

static bool add_thing(Level *level, int *capacity, Spot tile, Problem *problem)
{
    const char glyph = level_file_at(&level->file, tile.col, tile.row);
    Thing thing = {.tile = tile};
    if (!identify(level, glyph, &thing, problem))
        return false;
    const int length =
        !strchr("~^|", glyph)
            ? 1
            : run_length(&level->file, tile, glyph == '~' ? (Spot){1, 0} : (Spot){0, 1});
    if (length == 0)
        return true;
    if (length > TRACK_MAX)
        return FAIL(problem, place_of(level, tile),
                    "a run of '%c' is longer than the limit of %d tiles", glyph, TRACK_MAX);
    if (level->thing_count == THINGS_MAX)
        return FAIL(problem, place_of(level, tile), "more than the limit of %d things", THINGS_MAX);
    thing.range = range_of(level, &thing, length);
    level->things = make_room(level->things, capacity, level->thing_count + 1, sizeof thing);
    level->things[level->thing_count++] = thing;
    level->stars += thing_is_star(&thing);
    level->queens += glyph == 'Q';
    return true;
}

static bool place_things(Level *level, Problem *problem)
{
    const LevelFile *const level_file = &level->file;
    int capacity = 0;
    bool start = false, door = false;
    level->first_in_col = allocate_zeroed(level_file->cols + 1, sizeof *level->first_in_col);
    for (int col = 0; col < level_file->cols; col++) {
        for (int row = 0; row < level_file->rows; row++) {
            const Spot tile = {col, row};
            const char glyph = level_file_at(level_file, col, row);
            if (glyph == '@' && start)
                return FAIL(problem, place_of(level, tile), "a second start '@' in column %d",
                            col + 1);
            if (glyph == '@')
                level->start = tile;
            else if (glyph != '.' && !strchr("#=-:", glyph) &&
                     !add_thing(level, &capacity, tile, problem))
                return false;
            start |= glyph == '@';
            door |= glyph == 'D';
        }
        level->first_in_col[col + 1] = level->thing_count;
    }
    const Place map = {level_file->file, level_file->map_line};
    return (start || FAIL(problem, map, "the map has no start; mark it with '@'")) &&
           (door || FAIL(problem, map, "the map has no door; mark it with 'D'"));
}

static bool check_crowding(const Level *level, Problem *problem)
{
    for (int i = 0, behind = 0, actors = 0; i < level->thing_count; i++) {
        const Thing *const thing = &level->things[i];
        for (; level->things[behind].tile.col <= thing->tile.col - CROWD_COLS; behind++)
            actors -= thing_is_actor(&level->things[behind]);
        actors += thing_is_actor(thing);
        if (actors > CROWD_MAX)
            return FAIL(problem, place_of(level, thing->tile),
                        "more than the limit of %d moving things in %d columns", CROWD_MAX,
                        CROWD_COLS);
    }
    return true;
}

/* A gate obeys the nearest switch to its left or, if there is none in reach, to its right. */
static bool wire_gate(const Level *level, Thing *gate, Problem *problem)
{
    const Vec at = tile_centre(gate->tile);
    const ThingRange near = level_things_between(level, at.x - SWITCH_REACH, at.x + SWITCH_REACH);
    double best = HUGE_VAL;
    for (int i = near.first; i < near.end; i++) {
        const Vec there = tile_centre(level->things[i].tile);
        const double distance = vec_distance(at, there) + (there.x > at.x ? LEVEL_COLS_MAX : 0);
        if (level->things[i].kind == THING_SWITCH && distance < best) {
            best = distance;
            gate->variant = i;
        }
    }
    return best < HUGE_VAL || FAIL(problem, place_of(level, gate->tile),
                                   "the gate in column %d has no switch '_' within %d columns",
                                   gate->tile.col + 1, SWITCH_REACH);
}

bool level_build(Level *level, LevelFile *level_file, Problem *problem)
{
    *level = (Level){.file = *level_file};
    level_file->map = NULL;
    lay_tiles(level);
    bool sound = place_things(level, problem) && check_crowding(level, problem);
    for (int i = 0; sound && i < level->thing_count; i++)
        sound = level->things[i].kind != THING_GATE || wire_gate(level, &level->things[i], problem);
    if (!sound)
        level_free(level);
    return sound;
}

bool level_read(Level *level, const char *file, Span bytes, Problem *problem)
{
    LevelFile level_file;
    return level_file_read(&level_file, file, bytes, problem) &&
           level_build(level, &level_file, problem);
}

void level_free(Level *level)
{
    level_file_free(&level->file);
    free((void *)level->tiles.cells);
    free(level->things);
    free(level->first_in_col);
    *level = (Level){0};
}

uint64_t level_digest(const Level *level)
{
    const LevelFile *const level_file = &level->file;
    return hash_bytes((uint64_t)level_file->cols, level_file->map,
                      (size_t)level_file->cols * (size_t)level_file->rows);
}

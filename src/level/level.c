#include "level/level.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"

enum { SWITCH_REACH = 30 }; /* columns */

static Place place_of(const Level *level, Spot tile)
{
    return (Place){level->file.file, level->file.row_lines[tile.row]};
}

ThingRange level_things_between(const Level *level, double left, double right)
{
    return (ThingRange){level->first_in_col[clamp_int(floor_int(left), 0, level->tiles.cols)],
                        level->first_in_col[clamp_int(floor_int(right) + 1, 0, level->tiles.cols)]};
}

static uint8_t tile_of(char glyph)
{
    return glyph == '#' || glyph == '=' ? TILE_SOLID : glyph == '-' ? TILE_ONE_WAY : TILE_AIR;
}

static bool is_thing(char glyph)
{
    return glyph != '.' && tile_of(glyph) == TILE_AIR && glyph != ':' && glyph != '@';
}

static void lay_tiles(Level *level)
{
    const LevelFile *const level_file = &level->file;
    uint8_t *const cells = allocate_zeroed(level_file->cols * level_file->rows, 1);
    const char *const map = level_file->map;
    for (int i = 0, count = level_file->cols * level_file->rows; i < count; i++)
        cells[i] = tile_of(map[i]);
    level->tiles = (Tiles){level_file->cols, level_file->rows, cells};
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
    const Spot tile = thing->tile, run = thing->type->line_direction;
    if (thing->type->range)
        return thing->type->range(&level->tiles, thing, length);
    return (Box){{tile.col, tile.row},
                 {tile.col + (run.col ? length : 1), tile.row + (run.row ? length : 1)}};
}

static bool identify(const Level *level, char glyph, Thing *thing, Problem *problem)
{
    const Place place = place_of(level, thing->tile);
    if (thing_from_glyph(thing, glyph))
        return !thing_is(thing, KIND_SIGN) || level->file.signs[thing->variant].text[0] ||
               FAIL(problem, place, "sign %c has no text; give it some in the setting sign%c",
                    glyph, glyph);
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
    const Spot run = thing.type->line_direction;
    const int length = run.col || run.row ? run_length(&level->file, tile, run) : 1;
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
    level->bosses += thing_is(&thing, KIND_BOSS);
    return true;
}

/* Things are kept by column, but a large map is far quicker to read by row. Free the result. */
static bool *columns_in_use(const LevelFile *level_file)
{
    bool *const in_use = allocate_zeroed(level_file->cols, sizeof *in_use);
    for (int row = 0; row < level_file->rows; row++) {
        const char *const glyphs = level_file->map + (ptrdiff_t)row * level_file->cols;
        for (int col = 0, cols = level_file->cols; col < cols; col++)
            if (glyphs[col] == '@' || is_thing(glyphs[col]))
                in_use[col] = true;
    }
    return in_use;
}

static bool place_things(Level *level, const bool *in_use, Problem *problem)
{
    const LevelFile *const level_file = &level->file;
    int capacity = 0;
    bool start = false, door = false;
    level->first_in_col = allocate_zeroed(level_file->cols + 1, sizeof *level->first_in_col);
    for (int col = 0; col < level_file->cols; col++) {
        for (int row = 0; row < level_file->rows && in_use[col]; row++) {
            const Spot tile = {col, row};
            const char glyph = level_file_at(level_file, col, row);
            if (glyph == '@' && start)
                return FAIL(problem, place_of(level, tile), "a second start '@' in column %d",
                            col + 1);
            if (glyph == '@')
                level->start = tile;
            else if (is_thing(glyph) && !add_thing(level, &capacity, tile, problem))
                return false;
            start |= glyph == '@';
        }
        level->first_in_col[col + 1] = level->thing_count;
    }
    for (int i = 0; i < level->thing_count; i++) {
        if (thing_is(&level->things[i], KIND_EXIT)) {
            level->door = level->things[i].tile;
            door = true;
        }
    }
    while (level->first_pursuer < level->thing_count &&
           !thing_is(&level->things[level->first_pursuer], KIND_PURSUER))
        level->first_pursuer++;
    const Place map = {level_file->file, level_file->map_line};
    return (start || FAIL(problem, map, "the map has no start; mark it with '@'")) &&
           (door || FAIL(problem, map, "the map has no door; mark it with 'D'"));
}

static bool check_crowding(const Level *level, Problem *problem)
{
    for (int i = 0, behind = 0, actors = 0; i < level->thing_count; i++) {
        const Thing *const thing = &level->things[i];
        for (; level->things[behind].tile.col <= thing->tile.col - CROWD_COLS; behind++)
            actors -= thing_is(&level->things[behind], KIND_ACTOR);
        actors += thing_is(thing, KIND_ACTOR);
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
        if (thing_is(&level->things[i], KIND_TRIGGER) && distance < best) {
            best = distance;
            gate->trigger = i;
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
    bool *const in_use = columns_in_use(&level->file);
    bool sound = place_things(level, in_use, problem) && check_crowding(level, problem);
    free(in_use);
    for (int i = 0; sound && i < level->thing_count; i++)
        sound = !thing_is(&level->things[i], KIND_BARRIER) ||
                wire_gate(level, &level->things[i], problem);
    if (!sound)
        level_free(level);
    return sound;
}

static void sketch_things(Level *level, Rect part)
{
    Problem ignored;
    int capacity = level->thing_count = 0;
    for (int col = 0; col < level->tiles.cols; col++) {
        const bool in_part = col >= part.col && col < part.col + part.cols;
        for (int row = part.row; in_part && row < part.row + part.rows; row++)
            if (is_thing(level_file_at(&level->file, col, row)))
                add_thing(level, &capacity, (Spot){col, row}, &ignored);
        level->first_in_col[col + 1] = level->thing_count;
    }
    level->first_pursuer = level->thing_count;
}

void level_sketch(Level *level, Rect part, const MapRow *rows, Spot size)
{
    enum { MARGIN = 16 /* tiles: as far as a thing looks for its range */ };
    LevelFile *const file = &level->file;
    if (level->tiles.cols != size.col || level->tiles.rows != size.row) {
        free((void *)level->tiles.cells);
        free(level->first_in_col);
        level->tiles = (Tiles){size.col, size.row, allocate_zeroed(size.col * size.row, 2)};
        level->first_in_col = allocate_zeroed(size.col + 1, sizeof *level->first_in_col);
    }
    uint8_t *const cells = (uint8_t *)level->tiles.cells;
    file->map = (char *)cells + (ptrdiff_t)size.col * size.row;
    file->cols = size.col;
    file->rows = size.row;
    for (int row = 0; row < size.row; row++) {
        for (int col = max_int(part.col - MARGIN, 0);
             col < min_int(part.col + part.cols + MARGIN, size.col); col++) {
            const char glyph = map_row_at(rows[row], col);
            file->map[row * size.col + col] = glyph;
            cells[row * size.col + col] = tile_of(glyph);
        }
    }
    sketch_things(level, part);
}

void level_free_sketch(Level *level)
{
    level->file.map = NULL; /* it is part of the tiles' block */
    level_free(level);
}

bool level_read(Level *level, const char *file, Span bytes, Problem *problem)
{
    LevelFile level_file;
    return level_file_read(&level_file, file, bytes, problem) &&
           level_build(level, &level_file, problem);
}

void level_read_asset(Level *level, const Asset *file)
{
    Problem problem;
    asset_require(level_read(level, file->name, file->bytes, &problem), &problem);
}

void level_free(Level *level)
{
    level_file_free(&level->file);
    free((void *)level->tiles.cells);
    free(level->things);
    free(level->first_in_col);
    *level = (Level){0};
}

bool level_is_false_ground(const Level *level, int col, int row)
{
    const char glyph = level_file_at(&level->file, col, row);
    const bool beside = level_file_at(&level->file, col - 1, row) == ':' ||
                        level_file_at(&level->file, col + 1, row) == ':';
    Thing thing;
    return glyph == ':' ||
           (beside && thing_from_glyph(&thing, glyph) && thing_is(&thing, KIND_HIDDEN));
}

uint64_t level_digest(const Level *level)
{
    const LevelFile *const level_file = &level->file;
    return hash_bytes((uint64_t)level_file->cols +
                          (level_file->flare == FLARE_AT_START ? LEVEL_COLS_MAX : 0) +
                          (level_file->for_two ? 2 * LEVEL_COLS_MAX : 0),
                      level_file->map, (size_t)level_file->cols * (size_t)level_file->rows);
}

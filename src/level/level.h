/* A level file that has been checked and made ready to play. Playing never changes it. */
#ifndef BACKYARD_LEVEL_LEVEL_H
#define BACKYARD_LEVEL_LEVEL_H

#include "base/assets.h"
#include "level/level_file.h"
#include "level/thing_kinds.h"

enum {
    THINGS_MAX = 16384,
    CROWD_COLS = 80, /* any stretch this wide holds at most */
    CROWD_MAX = 200, /* this many actors */
    TRACK_MAX = 30,  /* tiles that a raft, a lift or a gate spans */
};

typedef struct {
    LevelFile file;
    Tiles tiles;
    Thing *things; /* from left to right */
    int thing_count;
    int *first_in_col; /* into things, for each column and one past the last */
    Spot start, door;  /* of several doors, the rightmost */
    int stars, bosses;
    int first_pursuer; /* an index into things; `thing_count` if there is none */
    double trail; /* how far behind the furthest point the left edge follows, or 0 if it stays */
} Level;

/* Things from `first` up to, but not including, `end`. */
typedef struct {
    int first, end;
} ThingRange;

/* Takes the level file over. On failure there is nothing to free. */
bool level_build(Level *level, LevelFile *level_file, Problem *problem);
bool level_read(Level *level, const char *file, Span bytes, Problem *problem);

/* For a level that is already known to be sound. */
void level_read_asset(Level *level, const Asset *file);

void level_free(Level *level);

/* Makes just a part of a map fit to draw, at a cost that does not depend on the rest, and leaves
 * out whatever is wrong there. `level` starts as {0}, and the caller gives it its settings and
 * start. */
void level_sketch(Level *level, Rect part, const MapRow *rows, Spot size);
void level_free_sketch(Level *level);

/* Those in the columns from one x to another. */
ThingRange level_things_between(const Level *level, double left, double right);

/* The same for two levels that play the same, however their files were saved. */
uint64_t level_digest(const Level *level);

/* Whether the tile looks solid and is air. */
bool level_is_false_ground(const Level *level, int col, int row);

static inline bool thing_is_star(const Thing *thing)
{
    return thing_is(thing, KIND_STAR);
}

/* All that a hazard ever covers: its range, and its size above and beside that. */
static inline Box hazard_area(const Thing *hazard)
{
    const Vec size = hazard->type->size;
    return (Box){vec_sub(hazard->range.min, (Vec){size.x / 2, size.y}),
                 vec_add(hazard->range.max, (Vec){size.x / 2, 0})};
}

/* Where a hero touches a fixture. */
static inline Box fixture_area(const Thing *fixture)
{
    const Vec centre = tile_centre(fixture->tile), size = fixture->type->size;
    Box box = box_around(centre, (Vec){size.x / 2, size.y / 2});
    box.min.y = lesser(box.min.y, centre.y - fixture->type->touch_height);
    return box;
}

#endif

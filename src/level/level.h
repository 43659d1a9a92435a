/* A level file that has been checked and made ready to play. Playing never changes it. */
#ifndef BACKYARD_LEVEL_LEVEL_H
#define BACKYARD_LEVEL_LEVEL_H

#include "level/level_file.h"
#include "physics/tiles.h"

typedef enum {
    /* These stay where they are. */
    THING_STAR,
    THING_HIDDEN_STAR,
    THING_HEART,
    THING_CHECKPOINT,
    THING_SIGN,
    THING_DOOR,
    /* These become actors while the hero is near. */
    THING_FLY,
    THING_WATER, /* the machines, up to the gate */
    THING_SPRINKLER,
    THING_RAFT,
    THING_LIFT,
    THING_SWITCH,
    THING_GATE,
    THING_APPLIANCE, /* the props, from here on */
    THING_BALL,
    /* These appear only in play. */
    THING_DRIP,
    THING_LOOSE_STAR,
    THING_KIND_COUNT
} ThingKind;

enum {
    THINGS_MAX = 16384,
    CROWD_COLS = 80, /* any stretch this wide holds at most */
    CROWD_MAX = 200, /* this many actors */
    TRACK_MAX = 30,  /* tiles that a raft, a lift or a gate spans */
    RAFT_WIDTH = 3,
};

typedef struct {
    ThingKind kind;
    Spot tile;
    int variant; /* a fly's kind, a sign's number, or the index of a gate's switch */
    Box range;   /* a fly's sky, a patrol, a track, a jet or a gate */
} Thing;

typedef struct {
    LevelFile file;
    Tiles tiles;
    Thing *things; /* from left to right */
    int thing_count;
    int *first_in_col; /* into things, for each column and one past the last */
    Spot start;
    int stars, queens;
    double trail; /* how far behind the furthest point the left edge follows, or 0 if it stays */
} Level;

/* Things from `first` up to, but not including, `end`. */
typedef struct {
    int first, end;
} ThingRange;

/* Takes the level file over. On failure there is nothing to free. */
bool level_build(Level *level, LevelFile *level_file, Problem *problem);
bool level_read(Level *level, const char *file, Span bytes, Problem *problem);
void level_free(Level *level);

/* Those in the columns from one x to another. */
ThingRange level_things_between(const Level *level, double left, double right);

/* The same for two levels that play the same, however their files were saved. */
uint64_t level_digest(const Level *level);

static inline bool thing_is_actor(const Thing *thing)
{
    return thing->kind >= THING_FLY;
}

static inline bool thing_is_star(const Thing *thing)
{
    return thing->kind == THING_STAR || thing->kind == THING_HIDDEN_STAR;
}

static inline Vec tile_centre(Spot tile)
{
    return (Vec){tile.col + 0.5, tile.row + 0.5};
}

/* Where something in that tile stands. */
static inline Vec tile_feet(Spot tile)
{
    return (Vec){tile.col + 0.5, tile.row + 1.0};
}

#endif

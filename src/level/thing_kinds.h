/* The kinds of thing in a level, and what each row of thing_kinds.def says of one. */
#ifndef BACKYARD_LEVEL_THING_KINDS_H
#define BACKYARD_LEVEL_THING_KINDS_H

#include "physics/tiles.h"

typedef enum {
#define THING_KIND(id, ...) THING_##id,
#include "level/thing_kinds.def"
#undef THING_KIND
    THING_KIND_COUNT
} ThingKind;

enum {
    KIND_ACTOR = 1 << 0,     /* it is an actor while a player is near; if not, a fixture */
    KIND_REMOVABLE = 1 << 1, /* it can be taken or killed, for good */
    KIND_TAPPABLE = 1 << 2,

    KIND_HAZARD = 1 << 3,   /* touching it hurts; it needs a `body_at` and a range */
    KIND_FLYER = 1 << 4,    /* it moves itself, outside the physics, and is drawn in front */
    KIND_PROP = 1 << 5,     /* the physics moves it */
    KIND_PLATFORM = 1 << 6, /* it can be ridden, and its top keeps to its range */
    KIND_TRIGGER = 1 << 7,  /* it opens barriers */
    KIND_BARRIER = 1 << 8,  /* a wall, unless its trigger is pressed */
    KIND_PORTABLE = 1 << 9, /* it can be carried and stood on, and is heavy */
    KIND_SPRINGY = 1 << 10, /* it throws up a hero that lands on it */
    KIND_LOOT = 1 << 11,    /* it stands for a star that was stolen */
    KIND_STEALS = 1 << 12,  /* it carries off stars that are not hidden */
    KIND_BOSS = 1 << 13,    /* the exits are locked while it lives; its range is its lair */

    KIND_STAR = 1 << 14,
    KIND_HIDDEN = 1 << 15, /* beside false ground, it is inside that ground */
    KIND_CHECKPOINT = 1 << 16,
    KIND_SIGN = 1 << 17,
    KIND_EXIT = 1 << 18,

    /* A promise to solver/reach.c: it moves heroes and stars only as its other flags say. In a
     * level with any thing that lacks this, nothing is claimed to be out of reach. */
    KIND_NO_EXTRA_REACH = 1 << 19,

    KIND_PURSUER = 1 << 20, /* it is awake wherever a hero is beyond it */
};

/* What an enemy can be hit with. */
typedef enum {
    BLOW_SWAT = 1 << 0, /* the swatter or a tap */
    BLOW_BALL = 1 << 1,
    BLOW_LOAD = 1 << 2, /* a falling appliance */
} Blow;

enum { VARIANTS_MAX = 9 };

typedef struct Thing Thing;

typedef struct {
    const char *name;
    const char *glyphs; /* a map character for each variant; "" if it appears only in play */
    struct {
        const char *name;
        unsigned flags; /* besides the kind's */
    } variants[VARIANTS_MAX];
    const char *sprite; /* NULL if it is drawn some other way */
    Vec size;           /* tiles; a hazard that fills its range has none */
    unsigned flags;
    unsigned blows;      /* those that hurt it */
    int health;          /* the blows that a boss takes */
    int points;          /* for taking or killing it */
    int number;          /* in saved runs */
    Spot line_direction; /* a line of its character this way makes one thing */

    /* One of ranges.h, or NULL for the tiles that it is drawn in. `length` is that of its line. */
    Box (*range)(const Tiles *tiles, const Thing *thing, int length);
    Vec range_size;      /* tiles, as that function says */
    double touch_height; /* tiles above its centre at which a fixture is still touched */
} ThingType;

extern const ThingType THING_TYPES[THING_KIND_COUNT];

/* One thing in a level's map. */
struct Thing {
    ThingKind kind;
    const ThingType *type;
    unsigned flags; /* its kind's and its variant's */
    Spot tile;
    int variant; /* which of its kind's characters it was drawn with */
    int trigger; /* for a barrier, the index of the thing that opens it */
    Box range;   /* a fly's sky, a patrol, a track, a jet or a gate */
};

/* Whether it has any of the flags. */
static inline bool thing_is(const Thing *thing, unsigned flags)
{
    return (thing->flags & flags) != 0;
}

/* Sets the kind, type, variant and flags. False if no thing has that map character. */
bool thing_from_glyph(Thing *thing, char glyph);

/* False if no kind has that number. */
bool thing_kind_from_number(int number, ThingKind *kind);

typedef struct {
    char glyph;
    const char *name;
} PaletteEntry;

/* All that a map can hold, from index 0: ground and the start, then things. False past the end. */
bool palette_entry(int index, PaletteEntry *entry);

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

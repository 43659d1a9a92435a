/* The input for one tick, from a player, the autopilot or a test. It holds only integers. */
#ifndef BACKYARD_CONTROL_COMMAND_H
#define BACKYARD_CONTROL_COMMAND_H

#include "base/tick.h"
#include "base/vec.h"

typedef enum {
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_JUMP,
    BUTTON_SWAT,
    BUTTON_CARRY,
    BUTTON_GRAVITY,
    BUTTON_CHASE,
    BUTTON_MORE_BALLS,
    BUTTON_SWAP_TOYS, /* between the sandbox's balls and toasters */
    BUTTON_HITBOXES,
    BUTTON_COUNT
} Button;

#define BUTTON_BIT(button) (1U << (button))

static inline bool button_moves(Button button)
{
    return button <= BUTTON_JUMP;
}

enum {
    NO_TARGET = -1,
    NEAR_A_CONTROL = 1 << 30, /* a target that no game has: the tap hits nothing, but is no miss */
    TAPS_MAX = 4,
};

/* Games refer to letters by slot. The front end gives each slot a letter that is not bound. */
enum { LETTER_SLOTS = 10, NO_SLOT = -1 };

/* Fixed-point units. Each divides evenly by the values that keys and cells usually give. */
enum {
    FULL_PACE = 10000,   /* running speed */
    TILE_UNITS = 240,    /* one tile */
    TARGET_UNITS = 5040, /* from the centre of a target to its edge */
};

enum {
    /* The age of the oldest frame that a key or tap can refer to. It covers a slow link, the lag
     * that mosh hides, and the second for which a stall goes unnoticed. */
    LAG_MAX = TICKS_IN_MS(3000),

    /* Tiles from the origin that a tap's position can be: more than the longest level. */
    TAP_POSITION_MAX = 16000,

    /* In tiles: the most that the widest window shows, and how far a hero can move in LAG_MAX. */
    VIEW_SPAN_MAX = 250,
    TAP_RANGE_MARGIN = 30,
};

typedef struct {
    int x, y;
} FixedVec;

typedef enum { TAP_PRESS, TAP_DRAG, TAP_RELEASE } TapKind;

/* A mouse event, as looked up in the frame that the player was seeing. */
typedef struct {
    TapKind kind;
    int target;         /* the id that the mode drew there, or NO_TARGET */
    FixedVec on_target; /* from the centre of the target as it was drawn, in TARGET_UNITS */
    FixedVec at;        /* in the world, in TILE_UNITS */
    int age;            /* steps that the game has taken since that frame was drawn */
    int view_span;      /* whole tiles that the frame showed, across or down, whichever is more */
} Tap;

/* Requests that come from a menu instead of a game key. */
typedef enum {
    ORDER_NONE,
    ORDER_NEXT_LEVEL,
    ORDER_BACK_TO_CHECKPOINT,
    ORDER_GO_TO_FRIEND,
    ORDER_COUNT
} Order;

typedef struct {
    Order order;
    int lag;              /* ticks by which the frame on the player's screen is behind */
    int dir;              /* -1, 0 or 1 */
    int pace;             /* from 0 to FULL_PACE */
    bool guess;           /* the terminal does not say whether the key is still down */
    bool between_repeats; /* the key is assumed to be down until its next repeat is due */
    bool interrupted;     /* by a pause or a menu, so a drag is over though no release will come */
    bool absent;          /* nobody is playing in that seat; it is never sent, but worked out */
    unsigned pressed, held; /* sets of BUTTON_BIT */
    int letter_count;
    int letters[TAPS_MAX]; /* the slots of those typed; NO_SLOT for a free letter that has none */
    int tap_count;
    Tap taps[TAPS_MAX];
} Command;

/* The command with every field in its range, and its unused letters and taps zeroed. */
Command command_bounded(const Command *command);

/* From 0 to 1 of running speed. */
static inline double command_pace(const Command *command)
{
    return (double)command->pace / FULL_PACE;
}

static inline bool command_pressed(const Command *command, Button button)
{
    return (command->pressed & BUTTON_BIT(button)) != 0;
}

/* Up also jumps, in the games that have no other use for it. */
#define JUMP_BITS (BUTTON_BIT(BUTTON_JUMP) | BUTTON_BIT(BUTTON_UP))

static inline Command command_of_tap(Tap tap)
{
    return (Command){.tap_count = 1, .taps = {tap}};
}

/* A point in tiles, for Tap.at. */
static inline FixedVec fixed_position(Vec tiles)
{
    return (FixedVec){round_int(tiles.x * TILE_UNITS), round_int(tiles.y * TILE_UNITS)};
}

/* A place from -1 to 1 across a target, for Tap.on_target. */
static inline FixedVec fixed_on_target(Vec across)
{
    return (FixedVec){round_int(across.x * TARGET_UNITS), round_int(across.y * TARGET_UNITS)};
}

/* In tiles. */
static inline Vec tap_position(const Tap *tap)
{
    return (Vec){(double)tap->at.x / TILE_UNITS, (double)tap->at.y / TILE_UNITS};
}

/* From -1 at the left edge of the target to 1 at its right. */
static inline double tap_side(const Tap *tap)
{
    return (double)tap->on_target.x / TARGET_UNITS;
}

/* Whether the tapped frame, which followed `hero`, could have shown `point`. */
static inline bool in_tap_range(const Tap *tap, Vec hero, Vec point)
{
    const double range = tap->view_span + TAP_RANGE_MARGIN;
    return box_holds(box_around(hero, (Vec){range, range}), point);
}

#endif

/* What a player wants of one tick. People, the autopilot and tests all speak in these. */
#ifndef BACKYARD_CONTROL_COMMAND_H
#define BACKYARD_CONTROL_COMMAND_H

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
    BUTTON_MORE,
    BUTTON_SCENE,
    BUTTON_HITBOXES,
    BUTTON_COUNT
} Button;

#define BUTTON_BIT(button) (1U << (button))

enum { NO_TARGET = -1, TAPS_MAX = 4 };

/* A game knows letters only as slots. The front end gives each a letter that no key is bound to. */
enum { LETTER_SLOTS = 10, NO_SLOT = -1 };

typedef enum { TAP_PRESS, TAP_DRAG, TAP_RELEASE } TapKind;

/* A tap, as looked up in the frame that the player was seeing. */
typedef struct {
    TapKind kind;
    int target;    /* the id that the mode drew there, or NO_TARGET */
    Vec on_target; /* from -1 to 1 across the target as it was drawn */
    Vec at;        /* in the world */
    int tick;      /* how many steps the game had taken when that frame was drawn */
} Tap;

/* What only a menu can ask of a run. */
typedef enum { ORDER_NONE, ORDER_NEXT_LEVEL, ORDER_BACK_TO_CHECKPOINT } Order;

typedef struct {
    Order order;
    int lag;              /* ticks by which the frame on the player's screen is behind */
    int dir;              /* -1, 0 or 1 */
    double pace;          /* from 0 to 1 of running speed */
    bool guess;           /* the terminal does not say whether the key is still down */
    bool between_repeats; /* taken to be down, which only the next repeat will prove */
    unsigned pressed, held;
    bool let_go; /* play was interrupted, so a drag is over though no release will come */
    int letter_count;
    int letters[TAPS_MAX]; /* the slots of those typed; NO_SLOT for a free letter that has none */
    int tap_count;
    Tap taps[TAPS_MAX];
} Command;

static inline bool command_pressed(const Command *command, Button button)
{
    return (command->pressed & BUTTON_BIT(button)) != 0;
}

/* Up jumps too, in every game that has no other use for it. */
#define JUMP_BITS (BUTTON_BIT(BUTTON_JUMP) | BUTTON_BIT(BUTTON_UP))

static inline Command command_of_tap(Tap tap)
{
    return (Command){.tap_count = 1, .taps = {tap}};
}

#endif

/* Drop appliances from a crane into a tower. The tower grows upwards, into negative y. */
#ifndef BACKYARD_MODES_STACK_STACK_H
#define BACKYARD_MODES_STACK_STACK_H

#include "actors/iso_appliance.h"
#include "base/rng.h"
#include "modes/mode.h"
#include "modes/stack/lessons.h"
#include "modes/stack/loads.h"
#include "modes/stack/power.h"
#include "physics/world.h"

/* After the loss: the last load falls, the camera pulls back, and then it holds still. */
enum {
    PULL_BACK_START = TICKS_IN_MS(700),
    PULL_BACK_TICKS = TICKS_IN_MS(1300),
    STACK_FINALE_TICKS = TICKS_IN_MS(3400),
};

#define STACK_HOOK_Y 2.75 /* the top of a hanging load, in tiles from the top of the view */
#define CRANE_REACH 6.5   /* ground tiles each way */

typedef enum { LOAD_HANGING, LOAD_FALLING, LOAD_TUMBLING, LOAD_NONE } LoadState;

typedef struct {
    IsoAppliance piece;
    Vec rest; /* where it stands when the tower is still */
} Storey;

typedef struct {
    Difficulty difficulty;
    Rng rng;
    Physics *physics;
    int tick, hearts, score, combo, best_combo, watts;
    int ticks_since_loss;
    int players, dropper;    /* the latter has the crane, and then the points of its drop */
    int turn_began;          /* a tick */
    int shares[PLAYERS_MAX]; /* of the score */
    Power power;
    Lessons lessons;

    IsoAppliance slab; /* its kind is unused */
    int height;        /* in pieces */
    Storey *storeys;   /* from the bottom up */
    int capacity;
    double sway_goal; /* ground tiles each way, at the top */
    Vec sway;         /* the same on each axis, now */
    Vec focus;        /* the point of the ground that the camera is over */
    double climbed;   /* tiles that the camera has risen */

    IsoAppliance load;
    ApplianceKind next;
    LoadState state;
    int live_until; /* the load is live if it is let go before this tick */
    bool dropped_live;
    Vec tumble;            /* ground tiles/s, once it has tipped off */
    int loaded;            /* the tick at which the crane took this load */
    int turn;              /* loads so far, which decides the axis and the side to start from */
    Vec axis;              /* the way that the crane sets out: a unit vector along x or y */
    Vec jib_middle, crane; /* on the ground */
    int pause;             /* ticks until the next load */
} Stack;

static inline bool stack_load_is_coming(const Stack *stack)
{
    return stack->state == LOAD_HANGING || stack->state == LOAD_FALLING;
}

/* The nth piece from the top, counting from 0. */
static inline const Storey *stack_storey(const Stack *stack, int from_top)
{
    return &stack->storeys[stack->height - 1 - from_top];
}

/* What the next load must land on. */
static inline const IsoAppliance *stack_top(const Stack *stack)
{
    return stack->height > 0 ? &stack_storey(stack, 0)->piece : &stack->slab;
}

static inline bool stack_load_is_live(const Stack *stack)
{
    return stack->state == LOAD_HANGING ? stack->tick < stack->live_until
                                        : stack->state == LOAD_FALLING && stack->dropped_live;
}

#endif

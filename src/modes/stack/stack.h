/* Drop appliances from a crane into a tower. The tower grows upwards, into negative y. */
#ifndef BACKYARD_MODES_STACK_STACK_H
#define BACKYARD_MODES_STACK_STACK_H

#include "actors/iso_appliance.h"
#include "base/rng.h"
#include "modes/mode.h"
#include "physics/world.h"

enum { STOREYS_KEPT = 96 /* lower ones are off the tallest screen */ };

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

    IsoAppliance slab;            /* its kind is unused */
    int height;                   /* in pieces */
    Storey storeys[STOREYS_KEPT]; /* a ring */
    double sway_goal;             /* ground tiles each way, at the top */
    Vec sway;                     /* the same on each axis, now */
    Vec focus;                    /* the point of the ground that the camera is over */
    double climbed;               /* tiles that the camera has risen */

    IsoAppliance load;
    LoadState state;
    Vec tumble;            /* ground tiles/s, once it has tipped off */
    int loaded;            /* the tick at which the crane took this load */
    int turn;              /* loads so far, which decides the axis and the side to start from */
    Vec axis;              /* the way that the crane sets out: a unit vector along x or y */
    Vec jib_middle, crane; /* on the ground */
    int pause;             /* ticks until the next load */
} Stack;

/* Where in `storeys` the nth piece from the top is, counting from 0. */
static inline int storey_index(const Stack *stack, int from_top)
{
    return (stack->height - 1 - from_top) % STOREYS_KEPT;
}

static inline const Storey *stack_storey(const Stack *stack, int from_top)
{
    return &stack->storeys[storey_index(stack, from_top)];
}

/* What the next load must land on. */
static inline const IsoAppliance *stack_top(const Stack *stack)
{
    return stack->height > 0 ? &stack_storey(stack, 0)->piece : &stack->slab;
}

void stack_draw(const void *game, int player, View *view);

#endif

/* Drop appliances from a crane into a tower. The tower grows upwards, into negative y. */
#ifndef BACKYARD_MODES_STACK_STACK_H
#define BACKYARD_MODES_STACK_STACK_H

#include "actors/appliance.h"
#include "base/rng.h"
#include "modes/mode.h"
#include "physics/world.h"

enum { STOREYS_KEPT = 8 /* lower ones are off the screen */ };

#define STACK_FLOOR 10.0 /* tiles from the top */
#define STACK_DEPTH 1.0  /* of every piece */

typedef enum { LOAD_HANGING, LOAD_FALLING, LOAD_TUMBLING, LOAD_NONE } LoadState;

typedef struct {
    Appliance piece;
    double rest_x; /* where it stands when the tower is still */
} Storey;

typedef struct {
    Difficulty difficulty;
    Rng rng;
    Physics *physics;
    int tick, hearts, score, combo, best_combo, watts;

    Body plinth;
    int height;                   /* in pieces */
    Storey storeys[STOREYS_KEPT]; /* a ring */
    double sway, sway_goal;       /* tiles each way, at the top */
    double climbed;               /* tiles that the camera has risen */

    Appliance load;
    LoadState state;
    int loaded;     /* the tick at which the crane took this load */
    int crane_side; /* the side that it started from: -1 or 1 */
    double crane_x;
    int pause; /* ticks until the next load */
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

void stack_draw(const void *game, int player, View *view);

#endif

/* One tick of motion and contact. Every game moves through this. */
#ifndef BACKYARD_PHYSICS_WORLD_H
#define BACKYARD_PHYSICS_WORLD_H

#include "physics/body.h"
#include "physics/tiles.h"

/* What a body can touch that is not another body. */
enum { WALL_TILES = -1, WALL_LEFT = -2, WALL_RIGHT = -3, WALL_TOP = -4, WALL_BOTTOM = -5 };

enum { WARM_START_MAX = 6 };

/* A body's contact impulses from last tick, which the solver starts from. Starts as {0}. */
typedef struct {
    int count;
    int other[WARM_START_MAX];
    float impulse[WARM_START_MAX];
} WarmStart;

/* A view of what a game owns, cheap enough to make anew for each step. */
typedef struct {
    Body *const *bodies;
    int count;
    Vec gravity;            /* tiles/s^2 */
    const Tiles *tiles;     /* may be NULL */
    const Box *edges;       /* walls round the world; may be NULL */
    WarmStart *warm_starts; /* one for each body, so that deep piles stand firm; may be NULL */
} World;

/* A push by a wall or a passive body, a bounce between active ones, or a sensor's touch. */
typedef struct {
    int body;     /* an index into the world's bodies: the one pushed, or the sensor */
    int other;    /* another index, or one of WALL_... */
    Vec normal;   /* towards `body` */
    double depth; /* how far they overlapped; negative for a bounce made just ahead of that */
    double speed; /* at which they met; 0 when one merely rests on the other */
} Touch;

typedef struct {
    const Touch *items; /* good until the next step */
    int count;
} Touches;

/* Scratch memory. It keeps nothing from step to step, so copies of a game may share one. */
typedef struct Physics Physics;

Physics *physics_new(int most_bodies);
void physics_free(Physics *physics);

/* Adds gravity to each velocity, and then velocity to each position. It allocates nothing. */
Touches physics_step(Physics *physics, const World *world);

/* Gives exactly the same result, far faster, for a body among tiles that has nothing near it. */
void physics_free_fall(Body *body, Vec gravity);

/* Whether the top of a tile or of a solid passive body is just under the point. */
bool world_has_floor(const World *world, Vec point);

#endif

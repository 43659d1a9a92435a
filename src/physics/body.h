/* Something that takes part in the physics. All active bodies weigh the same. */
#ifndef BACKYARD_PHYSICS_BODY_H
#define BACKYARD_PHYSICS_BODY_H

#include "physics/shape.h"

typedef struct {
    double gravity_scale;
    double terminal_speed; /* tiles/s, along each axis */
    double restitution;    /* the share of its speed that a bounce returns */
    double friction;       /* the share of its sliding speed that it loses in a tick */
} Material;

typedef enum {
    BODY_ACTIVE,   /* falls, and is pushed out of things */
    BODY_PASSIVE,  /* keeps its velocity whatever hits it; ignores other passive bodies */
    BODY_INACTIVE, /* left out altogether */
} Activity;

typedef struct {
    Vec pos; /* of its centre */
    Vec vel; /* tiles/s */
    Shape shape;
    const Material *material; /* needed only while active */
    Activity activity;
    bool sensor;         /* reports a touch, and neither pushes nor is pushed */
    bool one_way;        /* passive, and solid only to what comes down on it */
    bool ignores_active; /* active, but passes through other active bodies */
    bool grounded;       /* set by each step */
    double floor_speed;  /* sideways, of what it last stood on */
} Body;

static inline Box body_box(const Body *body)
{
    return box_around(body->pos, body->shape.half);
}

static inline double body_top(const Body *body)
{
    return body->pos.y - body->shape.half.y;
}

static inline double body_bottom(const Body *body)
{
    return body->pos.y + body->shape.half.y;
}

static inline bool bodies_overlap(const Body *a, const Body *b)
{
    return shapes_overlap(&a->shape, a->pos, &b->shape, b->pos);
}

#endif

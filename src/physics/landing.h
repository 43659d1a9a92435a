/* What something comes down on, where things have a place on the ground as well as a height. */
#ifndef BACKYARD_PHYSICS_LANDING_H
#define BACKYARD_PHYSICS_LANDING_H

#include "physics/shape.h"

/* The ground that something covers. */
typedef struct {
    Shape shape;
    Vec centre;
} Footprint;

typedef struct {
    Footprint footprint;
    double top; /* its y, which grows downwards */
} Support;

/* The highest top among the supports that overlap the footprint, or HUGE_VAL if none does. */
double support_height(const Footprint *footprint, const Support *supports, int count);

#endif

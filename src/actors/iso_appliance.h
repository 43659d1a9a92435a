/* The appliances of stack and the sandbox, which have a place on the ground as well as a height. */
#ifndef BACKYARD_ACTORS_ISO_APPLIANCE_H
#define BACKYARD_ACTORS_ISO_APPLIANCE_H

#include "actors/appliance.h"
#include "art/isometric.h"

#define APPLIANCE_SIDE 3.25 /* of the usual square footprint, in ground tiles */

enum { APPLIANCE_BOXES_MAX = 3 };

typedef struct {
    ApplianceKind kind;
    Body body; /* moves only up and down, at x = 0 */
    Vec ground;
} IsoAppliance;

IsoAppliance iso_appliance_new(ApplianceKind kind, Vec ground);

/* The same, with a footprint of its own. */
IsoAppliance iso_appliance_sized(ApplianceKind kind, Vec ground, double side);

static inline double iso_appliance_side(const IsoAppliance *appliance)
{
    return 2 * appliance->body.shape.half.x;
}

/* Where its middle is in the arena. */
static inline Vec iso_appliance_centre(const IsoAppliance *appliance)
{
    return iso_project(appliance->ground, appliance->body.pos.y);
}

/* Writes the boxes that it is drawn with, the top one first, and returns how many. */
int iso_appliance_boxes(const IsoAppliance *appliance, const View *view, IsoBox *boxes);

#endif

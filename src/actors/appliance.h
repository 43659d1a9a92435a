/* The appliances of every game. To the physics each is a flat-topped box. */
#ifndef BACKYARD_ACTORS_APPLIANCE_H
#define BACKYARD_ACTORS_APPLIANCE_H

#include "art/cuboid.h"
#include "art/view.h"
#include "physics/body.h"

typedef enum {
    APPLIANCE_LAMP,
    APPLIANCE_TV,
    APPLIANCE_WASHER,
    APPLIANCE_PRINTER,
    APPLIANCE_TOASTER,
    APPLIANCE_KIND_COUNT
} ApplianceKind;

typedef struct {
    const char *name; /* its sprites are NAME.FACE */
    int watts;
    Ink ink;
} ApplianceModel;

extern const ApplianceModel APPLIANCE_MODELS[APPLIANCE_KIND_COUNT];

typedef struct {
    Body body;
    ApplianceKind kind;
} Appliance;

/* It falls through others that are still falling, so that they never hold one another up. */
Appliance appliance_new(ApplianceKind kind, Vec pos, Vec size);

/* The largest picture for that face which fits, or NULL. */
const Sprite *appliance_art(const View *view, ApplianceKind kind, const char *face, int cols,
                            int rows);

/*
 * Draws a washer, TV or printer as a flat-topped box, `depth` tiles deep, after
 * canvas_clear_depths. Returns the cells that it may cover.
 */
Rect appliance_draw(const Appliance *appliance, View *view, double depth);

#endif

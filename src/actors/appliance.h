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
    const char *front_art, *top_art;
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

/* A box of the world as the camera draws it. `distance` and `depth` are in tiles. */
Cuboid cuboid_of_box(const View *view, Box front, double distance, double depth, Ink ink);

Cuboid appliance_cuboid(const Appliance *appliance, const View *view, double distance,
                        double depth);

/* Between cuboids_begin and the end of the frame. Returns the cells that it may cover. */
Rect appliance_draw(const Appliance *appliance, View *view, double distance, double depth);

#endif

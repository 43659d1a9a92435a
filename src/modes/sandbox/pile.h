/*
 * The sandbox's second toy: toasters on a slab. Each has a place on the ground as well as a height.
 * Its hitbox is its footprint as drawn, a parallelogram, and decides what it lands on.
 */
#ifndef BACKYARD_MODES_SANDBOX_PILE_H
#define BACKYARD_MODES_SANDBOX_PILE_H

#include "actors/appliance.h"
#include "actors/event.h"
#include "base/rng.h"
#include "control/command.h"
#include "physics/world.h"

enum { TOASTERS_MAX = 200 };

typedef struct {
    Appliance appliance; /* passive once it has landed */
    double distance;     /* tiles behind the slab's front edge */
} Toaster;

typedef struct {
    Rng rng;
    Physics *physics;
    Polygon toaster_footprint, slab_footprint;
    bool hitboxes;
    int count;
    Toaster toasters[TOASTERS_MAX];
} Pile;

void pile_start(Pile *pile, Rng rng);
void pile_stop(Pile *pile);
void pile_step(Pile *pile, const Command *command, Events *events);
void pile_draw(const Pile *pile, View *view);

#endif

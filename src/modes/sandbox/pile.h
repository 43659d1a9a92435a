/*
 * The sandbox's second toy: toasters on a slab. Each has a place on the ground as well as a height.
 * Its hitbox is its square footprint, drawn as a diamond, and decides what it lands on.
 */
#ifndef BACKYARD_MODES_SANDBOX_PILE_H
#define BACKYARD_MODES_SANDBOX_PILE_H

#include "actors/event.h"
#include "actors/iso_appliance.h"
#include "base/rng.h"
#include "control/command.h"
#include "physics/world.h"

enum { TOASTERS_MAX = 200 };

#define PILE_SLAB_TOP 7.0 /* tiles from the top of the arena to the middle of the slab */

typedef struct {
    Rng rng;
    Physics *physics;
    bool hitboxes;
    int count;
    IsoAppliance toasters[TOASTERS_MAX]; /* passive once they have landed */
} Pile;

void pile_start(Pile *pile, Rng rng);
void pile_stop(Pile *pile);
void pile_step(Pile *pile, const Command *command, Events *events);
void pile_draw(const Pile *pile, View *view);

#endif

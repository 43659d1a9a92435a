/* The flies of every game. */
#ifndef BACKYARD_ACTORS_FLY_H
#define BACKYARD_ACTORS_FLY_H

#include "art/view.h"
#include "base/rng.h"
#include "physics/shape.h"

typedef enum { FLY_HOUSE, FLY_DROOLER, FLY_AGILE, FLY_MACHO, FLY_HUNGRY, FLY_KIND_COUNT } FlyKind;

typedef struct {
    const char *sprite, *dead_sprite;
    double speed;  /* tiles/s */
    double body;   /* tiles across */
    int toughness; /* swats that it takes in the quest */
} FlySpecies;

extern const FlySpecies FLY_SPECIES[FLY_KIND_COUNT];

typedef struct {
    Vec pos, goal;
    Rng rng;
    FlyKind kind;
    int health; /* swats left; at 0 it is dead */
} Fly;

/* Its health starts at 1, whatever the species. */
Fly fly_new(FlyKind kind, Vec pos, Rng rng);

/* Of any kind, anywhere in `sky` that leaves room for its wings. */
Fly fly_new_at_random(Rng *rng, Box sky);

/* The part of `sky` that a fly's centre keeps to, so that all of it stays inside. */
Box fly_range(FlyKind kind, Box sky);

/* One tick of flying straight to a point of `range`, or of falling if dead. True on arrival. */
bool fly_step(Fly *fly, Box range);

Shape fly_body(const Fly *fly);

/* Returns the cells covered, wings and all. */
Rect fly_draw(const Fly *fly, View *view);

/* The same, and never beyond a side of the arena. */
Rect fly_draw_in_arena(const Fly *fly, View *view);

#endif

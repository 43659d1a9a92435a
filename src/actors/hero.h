/* The hero: a flame that runs and jumps. */
#ifndef BACKYARD_ACTORS_HERO_H
#define BACKYARD_ACTORS_HERO_H

#include "actors/event.h"
#include "art/view.h"
#include "base/tick.h"
#include "control/command.h"
#include "physics/world.h"

#define HERO_JUMP_HEIGHT 3.2 /* tiles */
#define HERO_JUMP_SECONDS 0.9
#define HERO_RUN_SPEED 6.0     /* tiles/s */
#define HERO_CORNER_NUDGE 0.35 /* tiles of a clipped corner that are forgiven */
#define HERO_GRAVITY (8 * HERO_JUMP_HEIGHT / (HERO_JUMP_SECONDS * HERO_JUMP_SECONDS))
#define HERO_FLARE_HEIGHT 1.6 /* tiles */

enum { HERO_BLINK_TICKS = TICKS_IN_MS(1200), HERO_JUMP_BUFFER_TICKS = TICKS_IN_MS(130) };

typedef struct {
    Body body;
    double speed; /* sideways, not counting what the floor adds */
    int facing;
    int leap;        /* the direction that this jump keeps with no key down, or 0 */
    int air_ticks;   /* since it left the ground */
    int coyote;      /* ticks left in which a jump still counts as from the ground */
    int jump_buffer; /* ticks left in which a press waits for the ground */
    int blink;       /* ticks left in which it cannot be hurt */
    bool jumping;    /* in the air from a jump or a spring, not a fall */
    bool may_cut;    /* releasing the jump key would shorten the jump */
    bool striding;   /* a direction is asked for */

    /* Ticks left in a pose. Only drawing reads them, so they are not saved. */
    uint8_t landing, skidding;
} Hero;

Hero hero_new(Vec feet);
Vec hero_feet(const Hero *hero);
Vec hero_toes(const Hero *hero); /* the front edge of its feet */

/* Starts a jump, and sets the speed that the command asks for. */
void hero_steer(Hero *hero, const Command *command, Events *events);

/* Whether it stands, and its toes are over an edge or about to be. */
bool hero_at_ledge(const Hero *hero, const World *world);

/* Sets the body's velocity. Call just before the physics step. */
void hero_move(Hero *hero, const Tiles *tiles);

/* Updates the timers and reports a landing. Call after the physics step. */
void hero_settle(Hero *hero, Events *events);

/* Throws it `height` tiles up, whatever the keys say. */
void hero_spring(Hero *hero, double height);

/* In mid-air: it rises HERO_FLARE_HEIGHT more than it would have. */
void hero_flare(Hero *hero);

/* Starts the blinking and returns true, unless the hero is blinking already. */
bool hero_hurt(Hero *hero);

/* Whether a harmful shape touches the hero's hurt box, which is smaller than its body. */
bool hero_exposed_to(const Hero *hero, const Shape *shape, Vec at);
Box hero_exposed_box(const Hero *hero);

/* `look` is a player, or GHOST_LOOK. */
Rect hero_draw(const Hero *hero, View *view, int look, bool carrying, bool out);

#endif

/* Everything that a game draws with, and the record of what can be tapped in the result. */
#ifndef BACKYARD_ART_VIEW_H
#define BACKYARD_ART_VIEW_H

#include "art/camera.h"
#include "art/sprite.h"

/* How much ornament to draw. A slow link or the reduced-motion setting lowers it. */
typedef enum {
    DETAIL_BARE, /* no far layers, and no flapping or twinkling */
    DETAIL_LEAN, /* far layers stand still, and there are no particles */
    DETAIL_FULL,
} Detail;

enum { TARGETS_MAX = 96 };

typedef struct {
    int16_t col, row, cols, rows;
    int32_t id;
} Target;

/* Later ones are in front. Starts as {0}. */
typedef struct {
    Target *items;
    int count, capacity;
    int spent; /* so many of the first only keep a tap from being a miss */
} Targets;

enum { GHOST_LOOK = -1, FIGURES_MAX = 4 };

/* A flame that is seen in a level but is not in it: a ghost, or a rival in a race. */
typedef struct {
    Vec place; /* of its feet: tiles from the left, and up from the bottom */
    Vec way;   /* that it is moving, likewise */
    int look;  /* a player, or GHOST_LOOK */
    const char *name;
} Figure;

typedef struct {
    Canvas *canvas;
    const Sprites *sprites;
    Camera camera;
    Targets targets;
    Rect hero; /* where the player's own is drawn; empty in a game without one */
    int hero_facing;
    int clear_cols; /* from the left, that the result of a game with a finale leaves in sight */
    Detail detail;
    bool calm;                /* nothing flaps, twinkles or blinks */
    int tick;                 /* for animation */
    int far_col;              /* where the camera was when the far layers last moved */
    int wingbeat;             /* 0 or 1 */
    const char *letters;      /* what to show for each letter slot */
    bool by_keys;             /* the viewer has no mouse */
    const char *const *names; /* of each player, in a room; otherwise NULL */
    int first_look; /* of the first hero in a course: in a race, each has a course of its own */
    int figure_count;
    Figure figures[FIGURES_MAX];
} View;

/* Starts a frame that shows the game after `tick` steps. */
void view_begin(View *view, int tick, Detail detail, bool reduced_motion);

/* The frame of an animation that moves on every `period` ticks, or stands still when calm. */
int view_frame(const View *view, int period);

const Sprite *view_sprite(const View *view, const char *name, int frame);

/* Both clear the scenery's lines from around the sprite, and return the cells covered. */
Rect view_centred(View *view, const Sprite *sprite, Vec centre);
Rect view_standing(View *view, const Sprite *sprite, Vec feet, bool mirrored);

/* These also clear the outlines of other actors. */
Rect view_centred_in_front(View *view, const Sprite *sprite, Vec centre);
Rect view_standing_in_front(View *view, const Sprite *sprite, Vec feet, bool mirrored);

/* The corner from which something `cols` by `rows` is centred on a point. */
Spot view_corner(const View *view, Vec centre, int cols, int rows);

/* Where something `cols` by `rows` goes, so that it touches a side of `room` just when `box` does.
 * A stretched arena makes the two differ in shape. */
Spot view_corner_within(const View *view, Box box, Box room, int cols, int rows);

/* Moves a rectangle as little as it takes to be wholly in the camera's area. */
Rect view_keep_inside(const View *view, Rect rect);

void view_target(View *view, int id, Rect rect);

/* Moves the targets recorded so far into `into`, and clears the view's list. */
void view_take_targets(View *view, Targets *into);

void targets_free(Targets *targets);

/* The frontmost target on that cell, or NULL. */
const Target *targets_at(const Targets *targets, Spot spot);

/* Whether any is within that many columns and rows of the cell. */
bool targets_are_within(const Targets *targets, Spot spot, Spot range);

/* The nearest that a finger on that cell may have meant, or NULL. Small ones reach further. */
const Target *targets_near(const Targets *targets, Spot spot);

#endif

/* One level being played: the simulation that quest and endless share. */
#ifndef BACKYARD_COURSE_COURSE_H
#define BACKYARD_COURSE_COURSE_H

#include "actors/appliance.h"
#include "actors/ball.h"
#include "actors/fly.h"
#include "actors/hero.h"
#include "base/bitset.h"
#include "base/difficulty.h"
#include "level/level.h"

enum {
    HEARTS_MAX = 3,
    ACTORS_MAX = CROWD_MAX + 56,            /* with room for drips, and for what was carried in */
    COURSE_BODIES_MAX = 2 * ACTORS_MAX + 1, /* for physics_new */
    NOTHING = -1,
    RHYTHM_TICKS = 180, /* whatever keeps time does so in multiples of this, so patterns repeat */
};

/* A thing of the level while it is near the hero, or something that appeared in play. */
typedef struct {
    int id; /* the thing's index; THINGS_MAX and above for what appeared */
    ThingKind kind;
    int timer, stun; /* ticks */
    int loot;        /* the star that it has made off with, or NOTHING */
    bool on;         /* a switch is down, a gate open, a fly about to dart */
    bool over;       /* to be removed at the end of the tick */
    union {
        Body body;
        Fly fly;
        Ball ball;
        Appliance appliance;
    };
} Actor;

/* What carries over from one level to the next. */
typedef struct {
    int hearts, stars, score;
} Purse;

typedef enum { COURSE_RUNNING, COURSE_CLEARED, COURSE_LOST } CourseState;

/* A way to safety: one direction and then another. Times are in ticks from now. */
typedef struct {
    int first, then; /* -1, 0, 1 or AS_ASKED */
    int turn, end;
} Plan;

/* What guard.c keeps from tick to tick. Starts as {0}. */
typedef struct {
    Plan plan;
    double asked;    /* the pace that it was made for, negative to the left */
    int press_ticks; /* left in which the guess is a fresh press of an arrow */

    /* What happens between two repeats is final only when the second arrives. */
    int ticks_in_doubt;
    bool harm_in_doubt;
    Hero at_repeat;
} Guard;

/* Plain data: to try a move, copy it. */
typedef struct {
    const Level *level;
    Physics *physics;
    Difficulty difficulty;
    uint64_t seed;

    CourseState state;
    int tick;
    Purse purse;
    Hero hero;
    Guard guard;
    Spot safe_ground, checkpoint; /* tiles to stand in */
    bool going_back;              /* to the checkpoint, as soon as that dodges nothing */
    int furthest;                 /* the column reached */
    double left_edge;
    int carried;      /* an appliance's id, or NOTHING */
    int swatter_rest; /* ticks until it works again */
    int swing;        /* ticks left showing it */
    int daze;         /* ticks left ignoring the keys, after a pit */
    int queens, appeared;

    int actor_count;
    Actor actors[ACTORS_MAX];
    uint8_t gone[BITSET_BYTES(THINGS_MAX)]; /* a bit for each thing that was taken or killed */
} Course;

/* `physics` has room for COURSE_BODIES_MAX. It and the level must outlast the course. */
void course_start(Course *course, const Level *level, Physics *physics, Difficulty difficulty,
                  uint64_t seed, Purse purse);

void course_step(Course *course, const Command *command, Events *events);

/* Drops the hero in over a tile, and sends every actor home but a wounded queen. */
void course_drop_in(Course *course, Spot tile);

/* Drops the hero in at the checkpoint, so that nobody is stuck for good. In the air, or with harm
 * in doubt, that waits until the hero has landed, bounced or paid. */
void course_go_back(Course *course);

bool course_is_gone(const Course *course, int thing);
void course_remove(Course *course, int thing);
int course_stars_found(const Course *course);

/* The text of the sign that the hero is passing, or NULL. */
const char *course_sign(const Course *course);

/* Whether a swat at arm's length would hit a fly. */
bool course_fly_in_reach(const Course *course);

/* The nearest that is alive and awake, or NULL. */
const Actor *course_queen(const Course *course);

void course_draw(const Course *course, View *view);

#endif

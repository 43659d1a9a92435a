/* One level being played: the simulation that quest and endless share. */
#ifndef BACKYARD_COURSE_COURSE_H
#define BACKYARD_COURSE_COURSE_H

#include <stddef.h>

#include "actors/appliance.h"
#include "actors/ball.h"
#include "actors/fly.h"
#include "actors/hero.h"
#include "base/bitset.h"
#include "base/difficulty.h"
#include "level/level.h"

enum {
    HEARTS_MAX = 3,
    ACTORS_MAX = CROWD_MAX + 56, /* with room for drips, and for what was carried in */
    COURSE_BODIES_MAX = 2 * ACTORS_MAX + PLAYERS_MAX, /* for physics_new */
    NOTHING = -1,
    RHYTHM_TICKS = 180, /* whatever keeps time does so in multiples of this, so patterns repeat */
};

#define PARTY_FAR 25.0 /* tiles between friends: out of sight in any usual window */

typedef struct Behaviour Behaviour;

typedef enum {
    BOSS_WAITING, /* for a hero to come */
    BOSS_RESTING,
    BOSS_WARNING,
    BOSS_STRIKING,
    BOSS_DAZED, /* only now can it be hurt, and only once */
    BOSS_BEATEN,
} BossState;

/* Its actor's timer counts down each state, but up while it strikes. */
typedef struct {
    Vec pos;
    Vec from, goal; /* of the strike */
    BossState state;
    int health, full_health;
    int strikes; /* left in this round, with the present one */
    int facing;
} Boss;

/* A thing of the level while it is near a player, or something that appeared in play. */
typedef struct {
    const Behaviour *behaviour;
    int id; /* the thing's index; THINGS_MAX and above for what appeared */
    ThingKind kind;
    int timer, stun; /* ticks */
    int loot;        /* the star that it has made off with, or NOTHING */
    int handler;     /* the player who last kicked or carried it, or NO_PLAYER */
    bool pressed;    /* a switch is down */
    bool open;       /* a gate is open */
    bool winding_up; /* an enemy is about to attack */
    bool over;       /* to be removed at the end of the tick */
    union {
        Vec pos; /* each of the others begins with it */
        Body body;
        Fly fly;
        Ball ball;
        Appliance appliance;
        Boss boss;
    };
} Actor;

_Static_assert(offsetof(Actor, body.pos) == offsetof(Actor, pos), "a body begins with pos");
_Static_assert(offsetof(Actor, fly.pos) == offsetof(Actor, pos), "a fly begins with pos");
_Static_assert(offsetof(Actor, boss.pos) == offsetof(Actor, pos), "a boss begins with pos");

/* Whether its kind has any of the flags. */
static inline bool actor_is(const Actor *actor, unsigned flags)
{
    return (THING_TYPES[actor->kind].flags & flags) != 0;
}

/* What carries over from one level to the next. */
typedef struct {
    int hearts, stars, score;
    bool has_flare;
} Totals;

typedef enum { COURSE_RUNNING, COURSE_CLEARED, COURSE_LOST } CourseState;

/* A way to safety: one direction and then another. Times are in ticks from now. */
typedef struct {
    int first, then; /* -1, 0, 1 or AS_ASKED */
    int turn, end;
} Plan;

/* What guess_guard.c keeps from tick to tick. Starts as {0}. */
typedef struct {
    Plan plan;
    double asked;    /* the pace that it was made for, negative to the left */
    int press_ticks; /* left in which the guess is a fresh press of an arrow */

    /* What happens between two repeats is final only when the second arrives. */
    int ticks_in_doubt;
    bool harm_in_doubt;
    Hero at_repeat;
} Guard;

/* All that is one player's. */
typedef struct {
    int index; /* in the course's players, commands and events */
    bool out;  /* it has no hearts left, or is away, and the others play on */
    bool away; /* its player has paused or left */
    Totals totals;
    Hero hero;
    Guard guard;
    Spot safe_ground, checkpoint; /* tiles to stand in */
    bool going_back;              /* to the checkpoint, as soon as that dodges nothing */
    int furthest;                 /* the column reached */
    int carried;                  /* an appliance's id, or NOTHING */
    int swatter_rest;             /* ticks until it works again */
    int swing;                    /* ticks left showing it */
    int daze;                     /* ticks left ignoring the keys, after a pit */
    bool flare_spent;             /* since it last stood or sprang */
    bool jump_was_held;           /* in the last tick */
} Player;

static inline bool player_has_fallen(const Player *player)
{
    return player->out && !player->away;
}

/* Plain data: to try a move, copy it. */
typedef struct {
    const Level *level;
    Physics *physics;
    Difficulty difficulty;
    uint64_t seed;

    CourseState state;
    int tick;
    double left_edge;
    int bosses;   /* that are still alive */
    int hurts;    /* times that a hero has lost a heart */
    int appeared; /* how many actors have appeared in play */

    /* The arrays come last, so that the search can store only the part of each that is in use. */
    int player_count, actor_count;
    Actor actors[ACTORS_MAX];
    Player players[PLAYERS_MAX];
    uint8_t gone[BITSET_BYTES(THINGS_MAX)]; /* a bit for each thing that was taken or killed */
} Course;

static inline const Actor *actors_end(const Course *course)
{
    return course->actors + course->actor_count;
}

/* Rather than one that appeared in play. */
static inline bool actor_is_from_level(const Actor *actor)
{
    return actor->id < THINGS_MAX;
}

/* With one player. `physics` has room for COURSE_BODIES_MAX. It and the level must outlast the
 * course. */
void course_start(Course *course, const Level *level, Physics *physics, Difficulty difficulty,
                  uint64_t seed, Totals totals);

/* Drops one more player in at the start, with at least a heart. False if there is no room. */
bool course_join(Course *course, Totals totals);

/* Lets players come and go, as each of the PLAYERS_MAX commands is absent or not. One who comes
 * appears beside a friend. False if nobody is there, and the course must then not be stepped. */
bool course_take_attendance(Course *course, const Command *commands, Events *events);

/* Puts a hero that stands beside its nearest friend. */
void course_go_to_friend(Course *course, int index);

/* `commands` has one for each player. */
void course_step(Course *course, const Command *commands, Events *events);

/* Drops a hero in over a tile. Every actor goes home, but a wounded boss and those near another
 * player. */
void course_drop_in(Course *course, int player, Spot tile);

/* Drops a hero in at its checkpoint, so that nobody is stuck for good. In the air, or with harm
 * in doubt, that waits until the hero has landed, bounced or lost the heart. */
void course_go_back(Course *course, int player);

bool course_is_gone(const Course *course, int thing);
void course_remove(Course *course, int thing);
int course_stars_found(const Course *course);

/* The ticks after which an actor that follows the clock repeats itself; 0 for any other. */
int course_period_of(const Course *course, const Actor *actor);

/* The text of the sign that the player is passing, or NULL. */
const SignText *course_sign(const Course *course, int player);

/* Whether a swat at arm's length would hit anything. */
bool course_swat_would_hit(const Course *course, int player);

/* The nearest boss to the player that is alive and awake, or NULL. */
const Actor *course_boss(const Course *course, int player);

/* Tiles from the player back to the nearest swarm that is under way, or HUGE_VAL. */
double course_swarm_distance(const Course *course, int player);

/* The player's hero, to be drawn in another course. */
Figure course_figure(const Course *course, int player);

/* Tiles from the player to the nearest friend who is in play, or 0 if there is none. */
double course_distance_to_friend(const Course *course, int player);

/* As that player sees it, with the view's figures. */
void course_draw(const Course *course, int player, View *view);

/* The same, wherever the view's camera already is. */
void course_draw_in_view(const Course *course, int player, View *view);

#endif

/* Keep the balls off the floor, and aim them at prizes. The end of a rally costs a heart. */
#ifndef BACKYARD_MODES_BOUNCE_BOUNCE_H
#define BACKYARD_MODES_BOUNCE_BOUNCE_H

#include "actors/fly.h"
#include "base/rng.h"
#include "modes/bounce/stages.h"
#include "modes/mode.h"

enum { BOUNCE_BALLS_MAX = 5 /* with a balloon */, BOUNCE_STARS_MAX = 3, BOUNCE_FLIES_MAX = 3 };

enum {
    BOUNCE_STAR_POINTS = 3,
    BOUNCE_FLY_POINTS = 5,
    BOUNCE_HOOP_POINTS = 10,
    BOUNCE_BALLOON_POINTS = 10,
    BOUNCE_BULLY_POINTS = 25,
    BALLOON_KICKS = 3,
    BULLY_HITS = 3,
    BASKETS_PER_HEART = 2,
};

/* In tiles. */
#define HAND_SIZE ((Vec){3.25, 0.5})
#define HOOP_WIDTH 3.5
#define KICK_HEIGHT 4.2
#define HAND_KICK_HEIGHT 6.2

/* A star, or the hoop. */
typedef struct {
    bool present;
    int wait; /* ticks until the next may come */
    Vec pos;
} Prize;

typedef struct {
    bool present;
    int wait;      /* ticks until the next may come, or until this one can be hit again */
    bool is_bully; /* a macho fly that takes several hits, and stays until it has had them */
    Fly actor;
} PrizeFly;

typedef struct {
    Setup setup;
    Rng rng;
    Physics *physics;
    int tick, score, served;
    int hearts, most_hearts;
    int rally, last_rally, longest_rally;
    int ended;   /* the tick at which the last rally ended, or NEVER during one */
    double wind; /* tiles/s^2 */
    int players, shares[PLAYERS_MAX]; /* the latter of the score */
    Body hands[PLAYERS_MAX];          /* inactive for a player who has a mouse, or is away */
    int count;
    RallyBall balls[BOUNCE_BALLS_MAX];

    int stage, stage_ticks; /* the ticks count only during a rally */
    const char *caption;
    int caption_ticks;
    int balloon_wait; /* ticks */
    Prize stars[BOUNCE_STARS_MAX], hoop;
    int hoop_dir; /* -1 or 1 while it moves; otherwise 0 */
    PrizeFly flies[BOUNCE_FLIES_MAX];
    bool bully_due;
    int baskets, prizes;
} Bounce;

typedef struct {
    int hearts;
    double gravity, gravity_per_kick, gravity_per_stage; /* tiles/s^2 */
    int taps_per_ball;
} BounceTuning;

extern const BounceTuning BOUNCE_TUNING[DIFFICULTY_COUNT];

/* On a plain ball, in tiles/s^2. */
double bounce_gravity(const Bounce *bounce);

/* Shows a caption for a few seconds. The text is not copied. */
static inline void bounce_announce(Bounce *bounce, const char *caption)
{
    bounce->caption = caption;
    bounce->caption_ticks = TICKS_IN_MS(3500);
}

/* One tick of the stars, the flies and the hoop, after the balls have moved. */
void bounce_step_prizes(Bounce *bounce, Events *events);

bool bounce_autopilot(void *game, Command *command);
void bounce_draw(const void *game, int player, View *view);

#endif

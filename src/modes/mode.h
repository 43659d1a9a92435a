/* A game, as the rest of the program sees it. Pause, restart, scores and the HUD are not its job.
 */
#ifndef BACKYARD_MODES_MODE_H
#define BACKYARD_MODES_MODE_H

#include "actors/event.h"
#include "art/view.h"
#include "base/buffer.h"
#include "base/difficulty.h"
#include "base/tick.h"
#include "control/command.h"

/* How long a loss stays open, so that a tap made before it and still on its way can undo it. */
enum { LATE_TAP_TICKS = TICKS_IN_MS(400) };

/* The spans are needed only until `start` returns. */
typedef struct {
    uint64_t seed;
    Difficulty difficulty;
    bool mouse;
    int stage;     /* the level to begin at, from 0 */
    Span level;    /* a player's own, already found well formed; or empty */
    Span snapshot; /* what `save` wrote; or empty */
} Setup;

/* Words for a player with a mouse, and for one without. {jump} and the like stand for keys. */
typedef struct {
    const char *mouse, *keys;
} Wording;

typedef enum { PHASE_PLAYING, PHASE_CLEARED, PHASE_LOST, PHASE_WON } Phase;

enum { NO_STARS = -1, RESULT_LINES = 2 };

typedef struct {
    Phase phase;
    int hearts, most_hearts, score, stars, stage;
    bool may_retry;    /* once lost, ORDER_BACK_TO_CHECKPOINT starts a new run there */
    char label[64];    /* for the middle of the HUD */
    char caption[200]; /* over the game; {jump} and the like stand for keys */
    char result[RESULT_LINES][64];
    const char *epilogue; /* a few lines to end a story with, or NULL */
    Wording hints;
} Status;

typedef struct {
    const char *name, *title, *summary;
    Wording rules; /* a few lines of up to 52 characters */
    Wording hints; /* parted by '|' */
    bool scored;
    bool keys_apart; /* without a mouse it is another game, with its own score table */

    void *(*start)(const Setup *setup);
    void (*stop)(void *game);
    void (*step)(void *game, const Command *command, Events *events);
    void (*draw)(const void *game, View *view);
    void (*status)(const void *game, Status *status); /* onto {0}, with NO_STARS and `hints` */

    /* False while it needs more time to think, and the game must then wait. */
    bool (*autopilot)(void *game, Command *command);

    /* For runs that can be continued; NULL in the short games. */
    void (*save)(const void *game, Buffer *snapshot);

    /* Where levels can be chosen: names one, or returns false past the last. Otherwise NULL. */
    bool (*level_name)(int stage, char *name, int size);
} Mode;

extern const Mode *const MODES[];
extern const int MODE_COUNT;

/* NULL if there is none. */
const Mode *mode_named(Span name);

/* Runs one tick. Call this rather than `step`, which trusts the command to be in range. */
void mode_step(const Mode *mode, void *game, const Command *command, Events *events);

Status mode_status(const Mode *mode, const void *game);

#endif

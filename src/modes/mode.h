/* A game, as the rest of the program sees it. Pause, restart, scores and the HUD are
 * not its job. */
#ifndef BACKYARD_MODES_MODE_H
#define BACKYARD_MODES_MODE_H

#include "actors/event.h"
#include "art/view.h"
#include "base/buffer.h"
#include "base/difficulty.h"
#include "base/tick.h"
#include "control/command.h"
#include "level/level_file.h"

/* How long a loss stays open, so that a tap made before it and still on its way can undo it. */
enum { LATE_TAP_TICKS = TICKS_IN_MS(400) };

/* The spans are needed only until `start` returns. */
typedef struct {
    uint64_t seed;
    Difficulty difficulty;
    bool mouse;
    bool together;   /* it is a room's game, whose players come and go and need not have a mouse */
    int players;     /* at first; 0 means 1. Another joins with a command that is not `absent` */
    int level_index; /* the level to begin at, from 0 */
    bool has_flare;  /* it was earned in an earlier run */
    Span level;      /* a player's own or a pack of them, already found well formed; or empty */
    Span snapshot;   /* what `save` wrote; or empty */
} Setup;

/* Words for a player with a mouse, one without, and one who has only taps. {jump} and the like
 * stand for keys, or for touch controls. */
typedef struct {
    const char *mouse, *keys, *touch;
} Wording;

static inline const char *wording_for(Wording wording, bool mouse, bool by_touch)
{
    return !mouse ? wording.keys : by_touch ? wording.touch : wording.mouse;
}

/* The buttons under the thumbs: half of them on the left, and half on the right. */
typedef struct {
    int count;
    Button buttons[4];
} TouchButtons;

typedef enum { PHASE_PLAYING, PHASE_CLEARED, PHASE_LOST, PHASE_WON } Phase;

/* One of a game's own levels. */
typedef struct {
    int id;      /* in saved runs and records, so it never changes; from 1 */
    int chapter; /* from 0 */
    int number;  /* as players count; 0 for a bonus level */
    bool has_boss;
    bool starts_with_flare, wants_flare; /* the latter for some of its stars */
    int stars, par;                      /* the latter in seconds */
    char name[24];
} LevelInfo;

/* How the present level is going. */
typedef struct {
    int id;         /* 0 unless it is one of the game's own */
    int ticks, par; /* the latter in seconds, or 0 */
    int stars;
    bool from_start, unhurt;
    Vec place; /* of the hero, as a Figure has it */
} LevelStatus;

enum { NO_STARS = -1, RESULT_LINES = 2 };

typedef struct {
    Phase phase;
    int hearts, most_hearts, score, stars, level_index;
    LevelStatus level;
    int players;          /* that have taken part; 0 means 1 */
    int merit;            /* what ranks this player among them */
    int turn;             /* the player whose turn it is, or NO_PLAYER */
    int attempt;          /* how often the game has gone on from a checkpoint after a loss */
    int next_level_id;    /* once cleared; or 0 */
    bool may_retry;       /* once lost, ORDER_BACK_TO_CHECKPOINT starts a new run there */
    char label[64];       /* for the middle of the HUD */
    char caption[200];    /* over the game; {jump} and the like stand for keys */
    const SignText *sign; /* that the hero is at, or NULL; good until the next step */
    char result[RESULT_LINES][64];
    const char *epilogue; /* a few lines to end a story with, or NULL */
    int finale_ticks; /* once lost: for which it shows off, and then the result goes beside it */
    Wording hints;
    TouchButtons touch_buttons; /* if there are any, they take the place of the hints */
} Status;

/* How several play one game. */
typedef enum {
    PARTY_NONE,
    PARTY_TEAM,   /* for one score */
    PARTY_RIVALS, /* for a score each */
    PARTY_RACE,   /* the same, and each in a world of their own */
} Party;

typedef struct {
    const char *name, *title, *summary;
    Wording rules; /* a few lines of up to 52 characters */
    Wording hints; /* separated by '|' */
    Party party;
    const char *merit_unit; /* for Status.merit */
    bool scored;
    int rule_changes[DIFFICULTY_COUNT]; /* after each, scores begin a new table */
    bool keys_apart; /* without a mouse it is another game, with its own score table */

    void *(*start)(const Setup *setup);
    void (*stop)(void *game);
    void (*step)(void *game, const Command *commands, Events *events); /* PLAYERS_MAX of them */
    void (*draw)(const void *game, int player, View *view);
    /* Onto {0}, with NO_STARS, NO_PLAYER and `hints`. */
    void (*status)(const void *game, int player, Status *status);

    /* Plays the first player. False while it needs more time, and the game must then wait.
     * NULL in a game that only rooms play. */
    bool (*autopilot)(void *game, Command *command);

    /* For runs that can be continued; NULL in the short games. */
    void (*save)(const void *game, Buffer *snapshot);

    /* Where levels can be chosen: describes one, or returns false past the last. Otherwise NULL. */
    bool (*level_info)(int level_index, LevelInfo *info);
    int (*level_index)(int level_id); /* that of the first level if the id is unknown */
} Mode;

extern const Mode *const MODES[];
extern const int MODE_COUNT;

/* Those that a room can play. One with the name of another mode takes its place there. */
extern const Mode *const ROOM_MODES[];
extern const int ROOM_MODE_COUNT;

/* NULL if there is none. */
const Mode *mode_named(Span name);
const Mode *room_mode_named(Span name);

/* One tick, with a command for each of the first `count` players. The rest are absent. Call
 * this rather than `step`, which trusts the commands to be in range. */
void mode_step_players(const Mode *mode, void *game, const Command commands[], int count,
                       Events *events);

/* The number of players once those who are present have joined. */
static inline int players_with(int players, const Command *commands)
{
    for (int i = players; i < PLAYERS_MAX; i++)
        players = commands[i].absent ? players : i + 1;
    return players;
}

#define WAITING_CAPTION "The others have paused. {jump} ends the game"

/* Those who are out need not wait for one who has paused: this ends the game. */
static inline bool command_ends_waiting(const Command *command)
{
    return command->pressed & JUMP_BITS || command->tap_count > 0;
}

Status mode_status(const Mode *mode, const void *game, int player);

#endif

/* One game being played or shown. */
#ifndef BACKYARD_PLAY_SESSION_H
#define BACKYARD_PLAY_SESSION_H

#include "art/effects.h"
#include "control/steering.h"
#include "modes/mode.h"
#include "play/sign.h"
#include "store/saved_run.h"

/* The steps of members, watchers and replays come from a log. A trial, from the editor, counts for
 * nothing. */
typedef enum { ROLE_ALONE, ROLE_MEMBER, ROLE_WATCHER, ROLE_REPLAY, ROLE_TRIAL } Role;

enum { SHORT_NAME_SIZE = 13, LEAD_IN_TICKS = 3 * TICKS_PER_SECOND };

typedef struct {
    const Mode *mode; /* NULL when there is no game */
    void *game;
    GameId game_id;
    char table[TABLE_NAME_SIZE], table_title[TABLE_TITLE_SIZE];
    Role role;
    bool together;                            /* it is a room's game */
    int seat;                                 /* of the player whose view this is */
    char names[PLAYERS_MAX][SHORT_NAME_SIZE]; /* of the players in a log; no two are alike */
    uint64_t events_hash;                     /* of all so far, in a game that has no snapshot */
    Command last;                             /* the first player's, in the latest step */
    bool mouse, demo;
    bool given_up; /* it was ended before its time */
    Status status;
    int ticks;           /* steps taken */
    int lead_in;         /* ticks left of the countdown before it starts */
    int get_ready_ticks; /* left before a continued run moves, unless a key comes first */
    int generation;      /* goes up when a game starts, or its countdown is skipped */
    int ticks_since_end; /* since its phase stopped being PHASE_PLAYING */

    Steering steering;
    Command next; /* what has arrived for the next step */
    Effects effects;
    ShownSign sign;
    Camera camera;
} Session;

static inline bool session_is_only_shown(const Session *session)
{
    return session->role == ROLE_WATCHER || session->role == ROLE_REPLAY;
}

/* What a step means for saving and for the bell. */
typedef struct {
    bool milestone; /* a moment worth saving */
    bool finished;  /* the phase changed from PHASE_PLAYING */
    bool loud;      /* worth the bell */
    bool stepped;
} StepResult;

/* The session is {0} or stopped. It keeps what the steering has learnt of the keyboard. */
void session_start(Session *session, const Mode *mode, const GameId *game_id, const Setup *setup);
void session_stop(Session *session);

void session_skip_lead_in(Session *session);
void session_skip_get_ready(Session *session);

/* For any key in play. `lag` is how many ticks behind the screen was. */
void session_note_key(Session *session, int lag, bool has_releases);

/* For a control on the screen, with the same `lag`. */
void session_note_control(Session *session, int lag);

void session_tap(Session *session, Tap tap);
void session_letter(Session *session, int slot);

/* Releases every key, ends a drag, and drops the input that was waiting. */
void session_forget_input(Session *session);

/* The player's command for this tick. */
Command session_take_command(Session *session);

/* One tick of a game that is played alone. */
StepResult session_step(Session *session);

/* One step with PLAYERS_MAX commands. */
StepResult session_apply(Session *session, const Command *commands);

/* The same, unseen and much faster. Call session_update_status after the last. */
void session_skip(Session *session, const Command *commands);
void session_update_status(Session *session);

/* The same in every process that has played the same game. */
uint32_t session_checksum(const Session *session);

/* Carries the order out at once. */
void session_order(Session *session, Order order);

/* The game without its effects, which go on after any captions. */
void session_draw(Session *session, View *view);

#endif

/* Plays a log into a session: for a member of a room, a watcher, or a replay. */
#ifndef BACKYARD_PLAY_PLAYBACK_H
#define BACKYARD_PLAY_PLAYBACK_H

#include "play/own_level.h"
#include "play/session.h"
#include "room/log.h"
#include "room/sequencer.h"

#define OTHER_VERSION "That is being played with another version of backyard."

enum { CHECK_PERIOD = TICKS_PER_SECOND, CHECKS_KEPT = 4 };

typedef struct {
    int step; /* 0 if it is unused */
    uint32_t checksum;
} StepChecksum;

/* A player's or a team's score in a room's game. */
typedef struct {
    char table[TABLE_NAME_SIZE], title[TABLE_TITLE_SIZE];
    char name[NAME_SIZE]; /* of the team; empty for a score of the player's own */
    uint64_t run;
    int points;
} RoomScore;

typedef struct {
    Log log;
    Role role;
    uint32_t viewer; /* a member's id */
    bool mouse;      /* whether a member has one */
    Sequencer sequencer;
    Problem fault; /* once it has any text, nothing more is played */

    long long game_at; /* where the present game starts in the log */
    uint64_t game_id;
    StepChecksum checks[CHECKS_KEPT];
    RoomScore replaced; /* that of the last game that another took the place of */
    bool is_behind;     /* the last call had to stop before the end of the log */

    Terms choice;      /* for the room's next game; its mode is NULL if there is none */
    OwnLevel proposed; /* the last level that was chosen, which stands in for the quest */

    char news[40]; /* who has come or gone */
    int news_ticks;
} Playback;

/* It takes the log over. A file is played from its latest game on. */
Playback playback_new(Log log, Role role, uint32_t viewer);
void playback_close(Playback *playback);

/* Plays what is in the log, but for no more than that many steps. A game's start restarts the
 * session. */
StepResult playback_advance(Playback *playback, Session *session, int most_steps);

/* Plays all that there is, or as much as takes a small part of a second. */
StepResult playback_catch_up(Playback *playback, Session *session);

/* The latest that was taken up to that step. Its own step is 0 if there is none. */
StepChecksum playback_check(const Playback *playback, int step);

/* No points if the viewer has taken no part. */
RoomScore playback_score(const Playback *playback, const Session *session);

/* The later of two with one name gets its seat's number. */
void playback_name_seats(const Playback *playback, char names[PLAYERS_MAX][SHORT_NAME_SIZE]);

#endif

/*
 * The life of a game, from its start (start.h) to its score: what is saved, and when. It knows
 * nothing of pages or of the terminal.
 */
#ifndef BACKYARD_PLAY_PLAY_H
#define BACKYARD_PLAY_PLAY_H

#include "base/rng.h"
#include "play/ghost_race.h"
#include "play/medals.h"
#include "play/own_level.h"
#include "play/playback.h"
#include "play/profile.h"
#include "play/recording.h"
#include "play/saves.h"
#include "play/session.h"

/* What the command line says about games. A pointer is NULL if it was not given. */
typedef struct {
    const Mode *mode;
    const char *level; /* a file, to play in that mode */
    bool has_seed;
    uint64_t seed;
} GameOptions;

/* See room.h. */
typedef struct {
    char name[ROOM_NAME_SIZE]; /* empty unless this process is in one */
    uint32_t clock;            /* of its last tick */
    int dir;                   /* of its last command */
    int checked_step;          /* the last whose checksum it has written */
} Room;

/* See watch.h. */
typedef struct {
    Member player; /* its name is empty unless this process watches, and its id 0 until found */
    char room[ROOM_NAME_SIZE];
    const char *obstacle; /* why there is nothing to see, or NULL */
    int quiet_ticks;
    bool was_live; /* steps have come since it was last quiet */
} Watch;

/* See replay.h. */
typedef struct {
    Playback playback;
    Session ended; /* put aside meanwhile */
    int speed;     /* the logarithm, in base 2 */
    int ticks, ticks_at_end;
    bool paused;
} Replay;

typedef struct {
    const Profile *profile;
    GameOptions options;
    Saves saves;
    LevelList levels;
    Rng rng;               /* for seeds and run ids */
    OwnLevel given_level;  /* the one that the options name */
    OwnLevel chosen_level; /* the last that was picked from a list */
    Buffer daily_result;   /* a line to print on leaving */

    Session session;
    OwnLevel level;      /* the session's, if it is the player's own */
    RunClaim claim;      /* on the session's run */
    int saved_tick;      /* the session's, at the last save */
    bool saved_in_play;  /* the last save said that play goes on */
    Marks marks_before;  /* as they were when the level or the game ended, to tell what is new */
    bool wants_initials; /* the run has ended in the top ten, with no name so far */
    Recording recording;
    GhostRace ghosts;

    uint64_t (*clock)(void); /* clock_stamp, but in tests */
    Presence presence;
    Problem presence_problem; /* why the others cannot see this process, if they cannot */
    People people;            /* the others, as they were when last looked for */
    int watchers;
    Problem
        fault; /* why the last room, watched game or level could not be opened, or has stopped */
    Playback playback; /* of the room, or of whoever is watched */
    Room room;
    Watch watch;
    Replay replay;
} Play;

/* `play` starts as {0}, and must be closed even on failure. The profile must outlast it. */
bool play_open(Play *play, const Profile *profile, GameOptions options, Problem *problem);
void play_close(Play *play);

static inline bool play_is_in_room(const Play *play)
{
    return play->room.name[0] != '\0';
}

static inline bool play_is_watching(const Play *play)
{
    return play->watch.player.name[0] != '\0';
}

static inline bool play_is_replaying(const Play *play)
{
    return play->session.role == ROLE_REPLAY;
}

/* A game that began with the mouse keeps it, as its rules may depend on that. */
bool play_uses_mouse(const Play *play);

/* One that no other process comes up with. It is never 0. */
uint64_t play_new_id(Play *play);

/* Of the level being played, if it has medals; or NULL. */
const LevelInfo *play_level_info(const Play *play);

/* Reads the marks afresh, with those of that pack's levels. The saved runs may change places. */
void play_read_medals(Play *play, const OwnLevel *pack);

/* When a game or a level begins. */
void play_find_ghost(Play *play);

/* Gives the session's game a new run id. */
void play_begin_run(Play *play);

/* One tick of a person's game, with the saving or scoring that is due. */
StepResult play_step(Play *play);

void play_order(Play *play, Order order);

/* Saves a run that is under way. False if none is, or runs are not kept. `in_play` if
 * it goes on. */
bool play_save(Play *play, bool in_play);

/* Play stops for now. */
void play_pause(Play *play);

/* Ends a run that is under way, and enters its score. `wants_initials` may then be set. */
void play_give_up(Play *play);

/* Names the score if it wants initials, unless they are empty. */
void play_name_score(Play *play, const char *initials);

/* Saves the run or, where that is not done, enters its score. Then there is no game. */
void play_leave(Play *play);

/* Stops the game if another process has taken its run over, and says whether it did. */
bool play_stop_if_taken(Play *play);

/* The row of this game's score in its top ten, or NO_ROW. */
int play_score_row(const Play *play);

#endif

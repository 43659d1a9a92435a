/* Where the player's files live. */
#ifndef BACKYARD_STORE_PATHS_H
#define BACKYARD_STORE_PATHS_H

#include "base/file.h"

#define NO_STATE_DIRECTORY "neither HOME nor XDG_STATE_HOME is set"

enum { PATH_COUNT = 11 };

/* Each is empty if there is nowhere for it. They point into it, so it cannot be copied. */
typedef struct {
    const char *config;
    const char *guest_config;             /* a named player's settings in a kiosk */
    const char *own_levels, *host_levels; /* directories */
    const char *scores;
    const char *results;      /* a directory of scores that are not yet in that file */
    const char *own_results;  /* the same, or "results.UID" if that is closed to us */
    const char *together;     /* a directory in which processes meet */
    const char *ghosts;       /* a directory of everybody's best tracks */
    const char *runs;         /* a directory of this player's saved runs */
    const char *old_progress; /* where format 1 kept those */
    int used;
    char text[PATH_COUNT * PATH_SIZE]; /* packed, so that most of it is never touched */
} Paths;

/* `config` and `state_dir` may be NULL for the XDG places; `config` is not copied. `player` keeps
 * their runs apart, as those of different accounts are without it. */
void paths_find(Paths *paths, const char *config, const char *state_dir, const char *player);

#endif

/* Where the player's files live. */
#ifndef BACKYARD_STORE_PATHS_H
#define BACKYARD_STORE_PATHS_H

#include "base/file.h"

#define NO_STATE_DIRECTORY "neither HOME nor XDG_STATE_HOME is set"

/* Each is empty if there is nowhere for it. */
typedef struct {
    char config[PATH_SIZE];
    char guest_config[PATH_SIZE];                       /* a named player's settings in a kiosk */
    char own_levels[PATH_SIZE], host_levels[PATH_SIZE]; /* directories */
    char scores[PATH_SIZE];
    char results[PATH_SIZE];      /* a directory of scores that are not yet in that file */
    char own_results[PATH_SIZE];  /* the same, or "results.UID" if that is closed to us */
    char together[PATH_SIZE];     /* a directory in which processes meet */
    char ghosts[PATH_SIZE];       /* a directory of everybody's best tracks */
    char runs[PATH_SIZE];         /* a directory of this player's saved runs */
    char old_progress[PATH_SIZE]; /* where format 1 kept those */
} Paths;

/* `config` and `state_dir` may be NULL for the XDG places. `player` keeps their runs apart, as
 * those of different accounts are without it. */
void paths_find(Paths *paths, const char *config, const char *state_dir, const char *player);

#endif

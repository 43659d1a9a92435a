/* Where the player's files live. */
#ifndef BACKYARD_STORE_PATHS_H
#define BACKYARD_STORE_PATHS_H

#include "base/file.h"

/* Each is empty if there is nowhere for it. */
typedef struct {
    char config[PATH_SIZE], scores[PATH_SIZE], progress[PATH_SIZE];
    char guest_config[PATH_SIZE]; /* a named player's settings in a kiosk */
} Paths;

/* `config` and `state_dir` may be NULL for the XDG places. `player` keeps their progress apart. */
void paths_find(Paths *paths, const char *config, const char *state_dir, const char *player);

#endif

/* Who is playing: their settings, their name and where their files are. */
#ifndef BACKYARD_PLAY_PROFILE_H
#define BACKYARD_PLAY_PROFILE_H

#include "store/paths.h"
#include "store/settings.h"

typedef struct {
    Settings settings;
    Paths paths;
    bool guest;                 /* of a kiosk */
    bool anonymous;             /* a guest without a name, whose settings and runs are not kept */
    bool has_mouse;             /* the terminal can report taps */
    const char *richer_term;    /* a TERM that would give more colours, or NULL */
    bool no_colour;             /* NO_COLOR is set */
    char score_name[NAME_SIZE]; /* the name in the settings, or else the login, or else ANONYMOUS */
    char ascii_name[NAME_SIZE]; /* the name in the settings, as it is drawn */
    char public_name[NAME_SIZE]; /* `score_name` in ASCII, as the others see it */
    char free_letters[40];       /* the keys that stand for the letter slots */
} Profile;

/* Works out the last four fields from the settings. */
void profile_update(Profile *profile);

/* NO_COLOR applies until a theme is chosen. */
bool profile_wants_colour(const Profile *profile);

/* Takes the settings even if it fails to write them. A guest's go to a file of their own. */
bool profile_change_settings(Profile *profile, const Settings *settings, Problem *problem);

#endif

/* A race against a ghost, in a quest level or the daily run, and the track that this run leaves. */
#ifndef BACKYARD_PLAY_GHOST_RACE_H
#define BACKYARD_PLAY_GHOST_RACE_H

#include "play/saves.h"
#include "play/session.h"

/* Starts as {0}. */
typedef struct {
    char course[COURSE_NAME_SIZE]; /* empty where there is no race */
    Ghost rival, own;
    bool rival_is_own;
} GhostRace;

/* When a game or a level begins. `choice` is the value of SET_GHOST. */
void ghost_race_begin(GhostRace *race, const Session *session, const Paths *paths, const char *name,
                      int choice);

/* After each step. */
void ghost_race_step(GhostRace *race, const Session *session);

/* At a door or the end of a run: stores the track, if it is a whole one. */
void ghost_race_finish(GhostRace *race, const Session *session, Saves *saves);

/* Adds the ghost to the view's figures. */
void ghost_race_show(const GhostRace *race, const Session *session, View *view);

void ghost_race_free(GhostRace *race);

#endif

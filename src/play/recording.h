/*
 * The steps of a game that is played alone, kept to watch again. While anybody is watching, they
 * also go to a log that the watchers read.
 */
#ifndef BACKYARD_PLAY_RECORDING_H
#define BACKYARD_PLAY_RECORDING_H

#include "play/session.h"
#include "room/log.h"
#include "room/presence.h"

/* Starts as {0}. */
typedef struct {
    Terms terms; /* its mode is NULL while nothing is recorded */
    Buffer level, snapshot;
    int first_step;
    Buffer steps; /* as records */

    Log broadcast;   /* open while there are watchers */
    uint32_t starts; /* that have been written there */
    int last_start;  /* the step of the latest */
    bool has_rested; /* so the watchers may be asleep */
} Recording;

/* Begins anew, with the session's game as it has just been started. */
void recording_begin(Recording *recording, const Session *session, const Terms *terms,
                     const Presence *presence);

/* Begins anew from where the game is. It must have a snapshot. */
void recording_forget_past(Recording *recording, const Session *session);

/* Adds the session's latest step. */
void recording_add(Recording *recording, const Session *session, const Presence *presence);

void recording_set_watched(Recording *recording, const Session *session, const Presence *presence,
                           bool watched);

/* Appends all of it, as a log. */
void recording_write(const Recording *recording, const Member *player, Buffer *out);

void recording_free(Recording *recording);

#endif

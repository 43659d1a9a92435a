/*
 * Turns a log's records into steps: who sits where, and each seat's command for each step. It reads
 * no clock, so every reader of the log comes to the same.
 */
#ifndef BACKYARD_ROOM_SEQUENCER_H
#define BACKYARD_ROOM_SEQUENCER_H

#include "room/record.h"

/* Steps without an input after which a seat's keys are released, and after which it has dropped. */
enum { SILENT_STEPS = TICKS_IN_MS(100), DROPPED_STEPS = TICKS_IN_MS(400) };

typedef enum { SEAT_EMPTY, SEAT_PLAYING, SEAT_PAUSED, SEAT_DROPPED } SeatState;

typedef struct {
    SeatState state;
    Member member;
    int silence; /* steps since its last input */
    Command next;
} Seat;

/* Starts as {0}. */
typedef struct {
    uint32_t version; /* of the first record that had one */
    uint32_t game;    /* its number, or 0 before the first */
    uint32_t clock;   /* of the last tick that counted */
    int steps_due;
    Seat seats[PLAYERS_MAX];
} Sequencer;

/* Says whether the record counts. One that does not has come too late, or from another version. */
bool sequencer_take(Sequencer *sequencer, const Record *record);

/* The commands for the next step that is due. Call it until it is false before the next record. */
bool sequencer_next(Sequencer *sequencer, Command commands[PLAYERS_MAX]);

/* NO_PLAYER if that member has none. */
int sequencer_seat_of(const Sequencer *sequencer, uint32_t member);

static inline bool seat_is_held(const Seat *seat)
{
    return seat->state == SEAT_PLAYING || seat->state == SEAT_PAUSED;
}

#endif

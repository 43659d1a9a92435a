/*
 * What the search can do. A move is key presses, most of them 100 ms apart, sent through the same
 * steering as a terminal's without releases, so it does nothing that a player there could not.
 */
#ifndef BACKYARD_SOLVER_MOVES_H
#define BACKYARD_SOLVER_MOVES_H

#include "control/steering.h"
#include "course/course.h"

enum { BEAT_TICKS = TICKS_IN_MS(100), WAIT_TICKS = 3 * BEAT_TICKS };

typedef enum {
    MOVE_STEP,
    MOVE_DASH,
    MOVE_LEAP,
    MOVE_HOP,
    MOVE_WAIT,
    MOVE_CARRY,
    MOVE_KICK,
    MOVE_BEAT, /* keys pressed once, on the ground or in the air; the rest start from standing */
} MoveKind;

typedef struct {
    MoveKind kind;
    int dir;
    int turn_beat;  /* when it changes its mind in the air, or 0 if never */
    int turn_dir;   /* and where to; 0 is to stop */
    int flare_beat; /* when it jumps again in the air, or 0 if never */
    unsigned keys;  /* of a beat, as button bits */
    int ticks;      /* that a beat or a wait lasts */
} Move;

extern const Move MOVES[];
extern const int MOVE_COUNT;

/* A move under way. */
typedef struct {
    Move move;
    int late_beats; /* for which it first carries on as it was */
    int age, air_ticks;
} Attempt;

/* Whether the move makes any sense here. */
bool move_applies(const Move *move, const Course *course);

/* Mostly a beat, which tends to keep the arrow of the move before. */
Move move_at_random(Rng *rng, const Course *course, Move before);

/* Gives the next tick's command, or false once the hero stands, or bounces, ready for another. */
bool attempt_next(Attempt *attempt, const Course *course, Steering *steering, Command *command);

#endif

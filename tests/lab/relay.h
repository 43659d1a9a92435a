/* The game under a real tmux, screen or mosh: programs that emulate a terminal and redraw it. */
#ifndef BACKYARD_TESTS_LAB_RELAY_H
#define BACKYARD_TESTS_LAB_RELAY_H

#include "lab/lab.h"

typedef enum { RELAY_TMUX, RELAY_SCREEN, RELAY_MOSH, RELAY_COUNT } Relay;

extern const char *const RELAY_PROGRAMS[RELAY_COUNT];

/* How to reach the multiplexer that relay_start started. */
#define TMUX "tmux -S tmux.socket"
#define SCREEN "screen -S game"

/*
 * Runs the game with those arguments, and then says "status N" and waits for Enter. All that the
 * game writes is also in the file "written". The setup's round trip is between the lab and a
 * multiplexer, or between mosh's client and its server.
 */
void relay_start(Lab *lab, LabSetup setup, Relay relay, const char *arguments);

/* Another client of the same multiplexer. */
void relay_attach(Lab *lab, LabSetup setup, Relay relay);

#endif

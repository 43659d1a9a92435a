/*
 * Being in a room. Every member appends its input and the clock's ticks to the room's log, and
 * plays what it reads there. A failure sets the playback's fault.
 */
#ifndef BACKYARD_PLAY_ROOM_H
#define BACKYARD_PLAY_ROOM_H

#include "play/start.h"

/* There must be no game. `game` is proposed if the room has none; its mode may be NULL. */
void room_enter(Play *play, const char *name, GameRequest game);

/* Enters the score so far. */
void room_leave(Play *play);

/* Reads what the others have done. */
void room_look(Play *play);

/* One tick of this member's play. */
StepResult room_step(Play *play);

void room_order(Play *play, Order order);

/* Proposes the next game. It is for a mode in ROOM_MODES. */
void room_choose(Play *play, GameRequest game, Difficulty difficulty);

/* Starts the game that was chosen, for all who are in the room. */
void room_start(Play *play);

/* The others play on. After a drop, a new login with the same name may take the seat. */
void room_pause(Play *play);
void room_drop(Play *play);

/* After a drop, when the player is known to be back. */
void room_come_back(Play *play);

#endif

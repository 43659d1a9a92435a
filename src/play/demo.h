/* The autopilot playing on for ever: the game that the options name, or else each in turn. */
#ifndef BACKYARD_PLAY_DEMO_H
#define BACKYARD_PLAY_DEMO_H

#include "play/play.h"

/* One tick, after start_demo. */
void demo_step(Play *play);

#endif

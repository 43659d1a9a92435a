/* Watching another player live, from game to game, and in and out of rooms. */
#ifndef BACKYARD_PLAY_WATCH_H
#define BACKYARD_PLAY_WATCH_H

#include "play/play.h"

/* There must be no game. With an id of 0, it is whoever has that name. */
void watch_begin(Play *play, Member player);
void watch_end(Play *play);

/* After company_look: follows what that player is doing now. */
void watch_follow(Play *play);

void watch_step(Play *play);

/* Whether nothing has come for a while, so that it can sleep until it is rung. */
bool watch_is_quiet(const Play *play);

#endif

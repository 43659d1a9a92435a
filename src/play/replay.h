/* Watching the run that has just ended. Its session is put aside until the replay is over. */
#ifndef BACKYARD_PLAY_REPLAY_H
#define BACKYARD_PLAY_REPLAY_H

#include "play/play.h"

enum { SLOWEST_REPLAY = -2, FASTEST_REPLAY = 3 };

void replay_begin(Play *play);
void replay_end(Play *play);

/* Exchanges the two sessions, so that the ended one can be seen to for a moment. */
void replay_swap(Play *play);

/* False once it has been at its end for a moment. */
bool replay_step(Play *play);

/* `by` is 1 to double it, and -1 to halve it. */
void replay_change_speed(Play *play, int by);

#endif

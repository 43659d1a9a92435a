/* This process among the others on the host: what it tells them, and who is watching it. */
#ifndef BACKYARD_PLAY_COMPANY_H
#define BACKYARD_PLAY_COMPANY_H

#include "play/play.h"

/* Lets the others see it. If they cannot, `absence` says why. */
void company_join(Play *play);

/* Tells them what it is doing by now, which costs nothing unless that has changed. `looking` if it
 * shows who is here. */
void company_publish(Play *play, bool looking);

/* Reads who is here, and starts or stops the broadcast for watchers. */
void company_look(Play *play);

/* Once a tick: notices watchers that were killed. */
void company_tick(Play *play);

#endif

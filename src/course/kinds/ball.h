/* What the forecast needs to know of a ball in a level. */
#ifndef BACKYARD_COURSE_KINDS_BALL_H
#define BACKYARD_COURSE_KINDS_BALL_H

#include "actors/hero.h"

/* Throws the hero up if it has come down on the ball, and says whether it has. */
bool spring_off_ball(Hero *hero, const Body *ball);

#endif

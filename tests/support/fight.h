/* What a scripted player can tell of a fight with a boss from the screen. */
#ifndef BACKYARD_TESTS_SUPPORT_FIGHT_H
#define BACKYARD_TESTS_SUPPORT_FIGHT_H

#include "course/course.h"

/* Whether a boss has noticed the hero. */
bool fight_is_on(const Course *course);

/* A tick in the player's head, where a boss makes no attack but the one that it is showing. */
void fight_imagine_step(Course *course, const Command *command);

/* Whether an attack is shown or under way. */
bool fight_is_dangerous(const Course *course);

/* Higher is better, in tiles. */
double fight_progress(const Course *course);

#endif

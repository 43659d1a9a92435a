/* What keeps several players together: relighting, and catching up. */
#ifndef BACKYARD_COURSE_PARTY_H
#define BACKYARD_COURSE_PARTY_H

#include "course/course.h"

void party_relight(Player *player, int hearts, Events *events);

/* Relights each fallen hero that a friend touches. */
void party_step(Course *course, Events *events);

/* When a player lights a lantern, it is everybody's. It relights the fallen, and brings them and
 * whoever is far behind. */
void party_gather(Course *course, const Player *leader, Events *events);

/* The players who are not out. */
int party_size(const Course *course);

/* The nearest other player who is not out, or NULL. */
const Player *party_friend(const Course *course, const Player *player);

#endif

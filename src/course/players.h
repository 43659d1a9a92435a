/* Finding a player, and what it wins and loses. */
#ifndef BACKYARD_COURSE_PLAYERS_H
#define BACKYARD_COURSE_PLAYERS_H

#include "course/course.h"

#define CARRY_HEIGHT 1.6 /* tiles, of the load's bottom: enough to set it on another */

static inline const Player *players_end(const Course *course)
{
    return course->players + course->player_count;
}

/* Of those who are not out. There is always one. */
Player *players_nearest(const Course *course, Vec point);

/* The one furthest to the left, of the same. */
Player *players_last(const Course *course);

/* Who last kicked or carried the prop or, if nobody has, the nearest. */
Player *players_handler(Course *course, const Actor *prop);

/* NULL if nobody is carrying it. */
const Player *players_carrier(const Course *course, const Actor *actor);

static inline void player_report(const Player *player, EventKind kind, Vec at, Events *events)
{
    report_for(events, player->index, kind, at, 0);
}

void player_award(Player *player, EventKind kind, Vec at, int points, Events *events);

/* The course is lost when nobody has a heart left. */
void player_lose_hearts(Course *course, Player *player, int count, Events *events);

/* Costs a heart, unless the hero is still blinking from the last. */
void player_harm(Course *course, Player *player, Events *events);

/* Harms each player that the shape touches. Says whether there was any. */
bool players_harm_touching(Course *course, const Shape *shape, Vec at, Events *events);

/* A new hero over the tile, as many tiles up as there is room for. */
void player_place(Course *course, Player *player, Spot tile, int height);

/* What it carries is left where its feet are. */
void player_let_go(Course *course, Player *player);

/* Where the centre of what the player carries is. */
Vec player_overhead(const Player *player, const Body *load);

#endif

/* The way through a level as a player remembers it: places to stand, with no keys and no times. */
#ifndef BACKYARD_TESTS_SUPPORT_ROUTE_H
#define BACKYARD_TESTS_SUPPORT_ROUTE_H

#include "course/course.h"

typedef struct {
    Vec feet;
    double along; /* tiles from the route's start */
    int carried;
    Button errand;  /* what must be done here first, or BUTTON_COUNT */
    int prop;       /* the appliance or ball that the errand moves, or NOTHING */
    Vec prop_at;    /* and where it ends up */
    bool on_switch; /* then anywhere on a switch will do, and nowhere else */
} Waypoint;

/* Starts as {0}. */
typedef struct {
    Waypoint *points;
    int count, capacity;
} Route;

/* Asks the search, from where the hero is, as if there were no flies or bosses. */
void route_find(Route *route, const Course *course);
void route_free(Route *route);

/* On the ground, or just thrown up by a ball. */
bool route_hero_stands(const Course *course);

/* The furthest waypoint from `reached` on at which the hero now stands, or else `reached`. */
int route_advance(const Route *route, int reached, const Course *course);

/* The next waypoint with an errand, if it is close. Else NULL. */
const Waypoint *route_next_errand(const Route *route, int reached);

#endif

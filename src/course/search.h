/* Looks for a way through a level by trying moves in the real simulation, the likeliest first. */
#ifndef BACKYARD_COURSE_SEARCH_H
#define BACKYARD_COURSE_SEARCH_H

#include "course/position.h"

typedef enum {
    SEARCH_GOING,
    SEARCH_FOUND,
    SEARCH_EXHAUSTED, /* every position was tried, or walls seal the door off */
    SEARCH_GAVE_UP,   /* several seconds' work got no nearer */
} Verdict;

typedef struct Search Search;

/* From the course as it is, with no key down. */
Search *search_new(const Course *start);
void search_free(Search *search);

/* Tries up to that many more positions. */
Verdict search_run(Search *search, int positions);

/* After the door is found, goes on to look for the stars that no move has touched yet. */
void search_turn_to_stars(Search *search);
bool search_reached(const Search *search, int thing);

/* The moves to the door or, failing that, to the nearest place. The caller frees them. */
Move *search_way(const Search *search, int *count);

/* Where that way ends, and after how many ticks. */
Vec search_end(const Search *search, int *ticks);

#endif

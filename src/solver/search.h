/*
 * Looks for a way through a level by trying moves in the real simulation, the likeliest first. It
 * begins with whole moves that forgive late keys. Where those get stuck, explorer.c joins in.
 */
#ifndef BACKYARD_SOLVER_SEARCH_H
#define BACKYARD_SOLVER_SEARCH_H

#include "solver/position.h"
#include "solver/reach.h"

typedef enum {
    SEARCH_GOING,
    SEARCH_FOUND,
    SEARCH_NO_WAY, /* none was found, which does not prove that there is none */
} Verdict;

typedef enum {
    WAYS_FORGIVING, /* only those that also work with a key 100 ms late */
    WAYS_ANY,
} Ways;

typedef struct Search Search;

/* From the course as it is, with no key down. */
Search *search_new(const Course *start, Ways ways);
void search_free(Search *search);

/* Before it runs: spares it the stars that are out of reach, and most of the work if
 * the door is. */
void search_keep_within(Search *search, const Reach *reach);

/* Tries up to that many more positions. */
Verdict search_run(Search *search, int positions);

/* After the door is found, goes on to look for the stars that no move has touched yet. */
void search_turn_to_stars(Search *search);
bool search_reached(const Search *search, int thing);

/* The moves to the door or, failing that, to the nearest place. The caller frees them. */
Move *search_way(const Search *search, int *count);
bool search_way_is_forgiving(const Search *search);

/* Where that way ends, and after how many ticks. */
Vec search_end(const Search *search, int *ticks);

#endif

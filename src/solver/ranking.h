/* A priority queue that gives the lowest rank first. Starts as {0}. */
#ifndef BACKYARD_SOLVER_RANKING_H
#define BACKYARD_SOLVER_RANKING_H

typedef struct {
    double rank;
    int index;  /* into the owner's array */
    int visits; /* how many the rank allows for */
} Candidate;

typedef struct {
    Candidate *heap;
    int count, capacity;
} Ranking;

void ranking_push(Ranking *ranking, Candidate candidate);
Candidate ranking_pop(Ranking *ranking); /* it must not be empty */
void ranking_free(Ranking *ranking);

#endif

/* A priority queue that gives the lowest rank first. Starts as {0}. */
#ifndef BACKYARD_SOLVER_PRIORITY_QUEUE_H
#define BACKYARD_SOLVER_PRIORITY_QUEUE_H

typedef struct {
    double rank;
    int index;  /* into the owner's array */
    int visits; /* how many the rank allows for */
} Candidate;

typedef struct {
    Candidate *heap;
    int count, capacity;
} PriorityQueue;

void priority_queue_push(PriorityQueue *queue, Candidate candidate);
Candidate priority_queue_pop(PriorityQueue *queue); /* it must not be empty */
void priority_queue_free(PriorityQueue *queue);

#endif

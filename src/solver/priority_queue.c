#include "solver/priority_queue.h"

#include <stdlib.h>

#include "base/memory.h"

void priority_queue_push(PriorityQueue *ranking, Candidate candidate)
{
    ranking->heap =
        make_room(ranking->heap, &ranking->capacity, ranking->count + 1, sizeof candidate);
    int at = ranking->count++;
    for (; at > 0 && ranking->heap[(at - 1) / 2].rank > candidate.rank; at = (at - 1) / 2)
        ranking->heap[at] = ranking->heap[(at - 1) / 2];
    ranking->heap[at] = candidate;
}

Candidate priority_queue_pop(PriorityQueue *ranking)
{
    Candidate *const heap = ranking->heap;
    const Candidate top = heap[0], last = heap[--ranking->count];
    int at = 0;
    for (int child = 1; child < ranking->count; at = child, child = 2 * at + 1) {
        child += child + 1 < ranking->count && heap[child + 1].rank < heap[child].rank;
        if (heap[child].rank >= last.rank)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return top;
}

void priority_queue_free(PriorityQueue *ranking)
{
    free(ranking->heap);
    *ranking = (PriorityQueue){0};
}

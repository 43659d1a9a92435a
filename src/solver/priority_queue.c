#include "solver/priority_queue.h"

#include <stdlib.h>

#include "base/memory.h"

void priority_queue_push(PriorityQueue *queue, Candidate candidate)
{
    queue->heap = make_room(queue->heap, &queue->capacity, queue->count + 1, sizeof candidate);
    int at = queue->count++;
    for (; at > 0 && queue->heap[(at - 1) / 2].rank > candidate.rank; at = (at - 1) / 2)
        queue->heap[at] = queue->heap[(at - 1) / 2];
    queue->heap[at] = candidate;
}

Candidate priority_queue_pop(PriorityQueue *queue)
{
    Candidate *const heap = queue->heap;
    const Candidate top = heap[0], last = heap[--queue->count];
    int at = 0;
    for (int child = 1; child < queue->count; at = child, child = 2 * at + 1) {
        child += child + 1 < queue->count && heap[child + 1].rank < heap[child].rank;
        if (heap[child].rank >= last.rank)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return top;
}

void priority_queue_free(PriorityQueue *queue)
{
    free(queue->heap);
    *queue = (PriorityQueue){0};
}

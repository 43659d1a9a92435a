#include "base/count_map.h"

#include <stdlib.h>

#include "base/memory.h"

/* Open addressing, at most half full. The size is a power of two. */
static CountMapSlot *slot_for(const CountMap *tally, uint64_t key)
{
    const uint64_t mask = (uint64_t)tally->size - 1;
    uint64_t at = key & mask;
    while (tally->slots[at].count > 0 && tally->slots[at].key != key)
        at = (at + 1) & mask;
    return &tally->slots[at];
}

int count_map_get(const CountMap *tally, uint64_t key)
{
    return tally->size > 0 ? slot_for(tally, key)->count : 0;
}

static void grow(CountMap *tally)
{
    const CountMap old = *tally;
    tally->size = old.size > 0 ? 2 * old.size : 256;
    tally->slots = allocate_zeroed(tally->size, sizeof *tally->slots);
    for (int i = 0; i < old.size; i++)
        if (old.slots[i].count > 0)
            *slot_for(tally, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

void count_map_set(CountMap *tally, uint64_t key, int count)
{
    if (2 * tally->used >= tally->size)
        grow(tally);
    CountMapSlot *const slot = slot_for(tally, key);
    tally->used += slot->count == 0;
    *slot = (CountMapSlot){key, count};
}

void count_map_add(CountMap *tally, uint64_t key)
{
    count_map_set(tally, key, count_map_get(tally, key) + 1);
}

void count_map_free(CountMap *tally)
{
    free(tally->slots);
    *tally = (CountMap){0};
}

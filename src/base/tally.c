#include "base/tally.h"

#include <stdlib.h>

#include "base/memory.h"

/* Open addressing, at most half full. The size is a power of two. */
static TallySlot *slot_for(const Tally *tally, uint64_t key)
{
    const uint64_t mask = (uint64_t)tally->size - 1;
    uint64_t at = key & mask;
    while (tally->slots[at].count > 0 && tally->slots[at].key != key)
        at = (at + 1) & mask;
    return &tally->slots[at];
}

int tally_count(const Tally *tally, uint64_t key)
{
    return tally->size > 0 ? slot_for(tally, key)->count : 0;
}

static void grow(Tally *tally)
{
    const Tally old = *tally;
    tally->size = old.size > 0 ? 2 * old.size : 256;
    tally->slots = allocate_zeroed(tally->size, sizeof *tally->slots);
    for (int i = 0; i < old.size; i++)
        if (old.slots[i].count > 0)
            *slot_for(tally, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

void tally_set(Tally *tally, uint64_t key, int count)
{
    if (2 * tally->used >= tally->size)
        grow(tally);
    TallySlot *const slot = slot_for(tally, key);
    tally->used += slot->count == 0;
    *slot = (TallySlot){key, count};
}

void tally_add(Tally *tally, uint64_t key)
{
    tally_set(tally, key, tally_count(tally, key) + 1);
}

void tally_free(Tally *tally)
{
    free(tally->slots);
    *tally = (Tally){0};
}

#include "base/count_map.h"

#include <stdlib.h>

#include "base/memory.h"

/* Open addressing, at most half full. The size is a power of two. */
static CountMapSlot *slot_for(const CountMap *map, uint64_t key)
{
    const uint64_t mask = (uint64_t)map->size - 1;
    uint64_t at = key & mask;
    while (map->slots[at].count > 0 && map->slots[at].key != key)
        at = (at + 1) & mask;
    return &map->slots[at];
}

int count_map_get(const CountMap *map, uint64_t key)
{
    return map->size > 0 ? slot_for(map, key)->count : 0;
}

static void grow(CountMap *map)
{
    const CountMap old = *map;
    map->size = old.size > 0 ? 2 * old.size : 256;
    map->slots = allocate_zeroed(map->size, sizeof *map->slots);
    for (int i = 0; i < old.size; i++)
        if (old.slots[i].count > 0)
            *slot_for(map, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

void count_map_set(CountMap *map, uint64_t key, int count)
{
    if (2 * map->used >= map->size)
        grow(map);
    CountMapSlot *const slot = slot_for(map, key);
    map->used += slot->count == 0;
    *slot = (CountMapSlot){key, count};
}

void count_map_add(CountMap *map, uint64_t key)
{
    count_map_set(map, key, count_map_get(map, key) + 1);
}

void count_map_free(CountMap *map)
{
    free(map->slots);
    *map = (CountMap){0};
}

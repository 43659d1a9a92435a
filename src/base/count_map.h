/* A hash map from keys to counts. The keys should already be hashes. Starts as {0}. */
#ifndef BACKYARD_BASE_COUNT_MAP_H
#define BACKYARD_BASE_COUNT_MAP_H

#include <stdint.h>

typedef struct {
    uint64_t key;
    int count;
} CountMapSlot;

typedef struct {
    CountMapSlot *slots;
    int size, used;
} CountMap;

int count_map_get(const CountMap *map, uint64_t key);
void count_map_add(CountMap *map, uint64_t key);
void count_map_set(CountMap *map, uint64_t key, int count); /* to 1 or more */
void count_map_free(CountMap *map);

#endif

/* A count for each of any number of keys, which should already be well mixed. Starts as {0}. */
#ifndef BACKYARD_BASE_TALLY_H
#define BACKYARD_BASE_TALLY_H

#include <stdint.h>

typedef struct {
    uint64_t key;
    int count;
} TallySlot;

typedef struct {
    TallySlot *slots;
    int size, used;
} Tally;

int tally_count(const Tally *tally, uint64_t key);
void tally_add(Tally *tally, uint64_t key);
void tally_set(Tally *tally, uint64_t key, int count); /* to 1 or more */
void tally_free(Tally *tally);

#endif

/* Seeded random numbers that are the same on every machine. */
#ifndef BACKYARD_BASE_RNG_H
#define BACKYARD_BASE_RNG_H

#include <stddef.h>
#include <stdint.h>

#include "base/vec.h"

/* Take one number a statement: C leaves the order of arguments and initializers unspecified. */
typedef struct {
    uint64_t state;
} Rng;

/* Streams of one seed are unrelated, so drawing on one never changes another. */
Rng rng_stream(uint64_t seed, uint64_t stream);

uint64_t rng_next(Rng *rng);
int rng_below(Rng *rng, int limit);
double rng_between(Rng *rng, double low, double high);
Vec rng_point(Rng *rng, Box box);
Vec rng_direction(Rng *rng);

/* Stateless noise in [0, limit): scenery looks the same each time that it scrolls by. */
int noise_below(int x, int y, int limit);
uint64_t noise_bits(int x, int y);

/* Continues the digest `hash`, which starts at 0, over some bytes. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

#endif

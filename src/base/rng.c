#include "base/rng.h"

/* The constants are those of SplitMix64. */
static const uint64_t GOLDEN_GAMMA = 0x9e3779b97f4a7c15U;

static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static int reduce(uint64_t bits, int limit)
{
    return (int)(((bits >> 32) * (uint64_t)limit) >> 32);
}

Rng rng_stream(uint64_t seed, uint64_t stream)
{
    return (Rng){scramble(scramble(seed + GOLDEN_GAMMA) + stream)};
}

uint64_t rng_next(Rng *rng)
{
    rng->state += GOLDEN_GAMMA;
    return scramble(rng->state);
}

int rng_below(Rng *rng, int limit)
{
    return reduce(rng_next(rng), limit);
}

double rng_between(Rng *rng, double low, double high)
{
    return low + (high - low) * ((double)(rng_next(rng) >> 11) * 0x1p-53);
}

Vec rng_point(Rng *rng, Box box)
{
    const double x = rng_between(rng, box.min.x, box.max.x);
    return (Vec){x, rng_between(rng, box.min.y, box.max.y)};
}

/* Picks from a ring rather than an angle: sin and cos differ from one libm to the next. */
Vec rng_direction(Rng *rng)
{
    for (;;) {
        const Vec point = rng_point(rng, (Box){{-1, -1}, {1, 1}});
        const double length = vec_length(point);
        if (length > 0.1 && length <= 1)
            return vec_scale(point, 1 / length);
    }
}

uint64_t noise_bits(int x, int y)
{
    return scramble(((uint64_t)(uint32_t)x << 32 | (uint32_t)y) + GOLDEN_GAMMA);
}

int noise_below(int x, int y, int limit)
{
    return reduce(noise_bits(x, y), limit);
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const unsigned char *byte = bytes;
    for (size_t i = 0; i < size; i++)
        hash = (hash + byte[i] + 1) * GOLDEN_GAMMA;
    return scramble(hash);
}

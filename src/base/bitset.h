/* A set of small integers, as an array of bytes that the caller owns. All zeroes is empty. */
#ifndef BACKYARD_BASE_BITSET_H
#define BACKYARD_BASE_BITSET_H

#include <stdbool.h>
#include <stdint.h>

/* The length of the array for members below `limit`. */
#define BITSET_BYTES(limit) (((limit) + 7) / 8)

static inline bool bitset_has(const uint8_t *set, int member)
{
    return set[member / 8] >> member % 8 & 1;
}

static inline void bitset_add(uint8_t *set, int member)
{
    set[member / 8] |= (uint8_t)(1 << member % 8);
}

/* The least member of `set`, from `from` on, that `other` lacks; `limit` if none is below that. */
static inline int bitset_next_not_in(const uint8_t *set, const uint8_t *other, int from, int limit)
{
    for (int member = from; member < limit; member++) {
        const int rest_of_byte = (set[member / 8] & ~other[member / 8]) >> member % 8;
        if (rest_of_byte & 1)
            return member;
        if (rest_of_byte == 0)
            member |= 7;
    }
    return limit;
}

#endif

#include "base/bitset.h"

#include "support/test.h"

TEST_EACH(a_bit_set_agrees_with_an_array_of_flags, 40)
{
    enum { MOST = 70 };
    Rng rng = SEEDED();
    const int limit = 1 + rng_below(&rng, MOST);
    uint8_t sets[2][BITSET_BYTES(MOST)] = {{0}};
    bool flags[2][MOST] = {{false}};
    for (int i = 0; i < 2 * _i; i++) {
        const int member = rng_below(&rng, MOST);
        bitset_add(sets[i % 2], member);
        flags[i % 2][member] = true;
    }
    for (int member = limit - 1, next = limit; member >= 0; member--) {
        if (flags[0][member] && !flags[1][member])
            next = member;
        REQUIRE(bitset_has(sets[0], member) == flags[0][member]);
        REQUIRE(bitset_next_not_in(sets[0], sets[1], member, limit) == next);
    }
}

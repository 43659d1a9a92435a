/* Commands at random, and a digest of what comes of them. */
#ifndef BACKYARD_TESTS_SUPPORT_RANDOM_PLAY_H
#define BACKYARD_TESTS_SUPPORT_RANDOM_PLAY_H

#include "base/rng.h"
#include "modes/mode.h"

/* Mostly to the right. Its taps are mostly on `targets`. */
Command random_command(Rng *rng, const Targets *targets, int tick);

/* Every field is arbitrary, and often far out of its range. */
Command wild_command(Rng *rng);

uint64_t digest_step(uint64_t digest, const Events *events, const Status *status);

#endif

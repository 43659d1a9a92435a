#include "support/random_play.h"

Command random_command(Rng *rng, const Targets *targets, int tick)
{
    Command command = {.dir = rng_below(rng, 5) ? 1 - tick / 200 % 3 / 2 * 2 : 0};
    command.pace = round_int(rng_between(rng, 0, FULL_PACE));
    command.guess = rng_below(rng, 2);
    command.held = (unsigned)rng_next(rng);
    command.lag = rng_below(rng, 30);
    if (rng_below(rng, 8) == 0)
        command.pressed =
            BUTTON_BIT(rng_below(rng, 2) ? BUTTON_JUMP : rng_below(rng, BUTTON_COUNT));
    if (rng_below(rng, 300) == 0)
        command.letters[command.letter_count++] = rng_below(rng, LETTER_SLOTS + 1) - 1;
    if (rng_below(rng, 600) == 0)
        command.order = (Order)rng_below(rng, ORDER_COUNT);
    for (; command.tap_count < TAPS_MAX && rng_below(rng, 25) == 0; command.tap_count++) {
        Tap *const tap = &command.taps[command.tap_count];
        tap->kind = (TapKind)rng_below(rng, 3);
        tap->target = targets->count > 0 && rng_below(rng, 8)
                          ? targets->items[rng_below(rng, targets->count)].id
                          : rng_below(rng, 40) - 1;
        tap->on_target = fixed_on_target(rng_point(rng, (Box){{-1, -1}, {1, 1}}));
        tap->at = fixed_position(rng_point(rng, (Box){{-2, -2}, {22, 13}}));
        tap->view_span = VIEW_SPAN_MAX;
        tap->age = rng_below(rng, 40);
    }
    return command;
}

/* Small and large numbers of either sign are about equally likely. */
static int wild_int(Rng *rng)
{
    const int bits = rng_below(rng, 2) ? 2 : rng_below(rng, 32);
    const int size = (int)(rng_next(rng) % (UINT64_C(1) << bits));
    return rng_below(rng, 4) ? size : -1 - size;
}

Command wild_command(Rng *rng)
{
    Command command = {.order = (Order)wild_int(rng)};
    command.lag = wild_int(rng);
    command.dir = wild_int(rng);
    command.pace = wild_int(rng);
    command.guess = rng_below(rng, 2);
    command.between_repeats = rng_below(rng, 2);
    command.interrupted = rng_below(rng, 2);
    command.pressed = (unsigned)wild_int(rng);
    command.held = (unsigned)wild_int(rng);
    command.letter_count = wild_int(rng);
    command.tap_count = wild_int(rng);
    for (int i = 0; i < TAPS_MAX; i++) {
        Tap *const tap = &command.taps[i];
        command.letters[i] = wild_int(rng);
        tap->kind = (TapKind)wild_int(rng);
        tap->target = wild_int(rng);
        tap->on_target.x = wild_int(rng);
        tap->on_target.y = wild_int(rng);
        tap->at.x = wild_int(rng);
        tap->at.y = wild_int(rng);
        tap->view_span = wild_int(rng);
        tap->age = wild_int(rng);
    }
    return command;
}

uint64_t digest_step(uint64_t digest, const Events *events, const Status *status)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        const double figures[] = {event->kind, event->at.x, event->at.y, event->points};
        digest = hash_bytes(digest, figures, sizeof figures);
    }
    const int figures[] = {(int)status->phase, status->hearts, status->score, status->stars};
    return hash_bytes(digest, figures, sizeof figures);
}

#include "app/sight.h"
#include "app/ticker.h"
#include "support/test.h"

TEST_EACH(sixty_ticks_a_second_whatever_the_input_and_never_two_ahead, 10)
{
    Rng rng = SEEDED();
    Ticker ticker = {0};
    int ticks = ticker_due(&ticker, 100, 0);
    for (double now = 100; now < 110;) {
        now += rng_between(&rng, 0, _i % 2 ? 0.2 : 0.002);
        ticks += ticker_due(&ticker, now, rng_below(&rng, 2) * TICK_SECONDS);
        const double ahead = ticks - (1 + (now - 100) * TICKS_PER_SECOND);
        REQUIRE(ahead > -1.001 && ahead < 1.001);
    }
}

TEST(a_key_gets_a_tick_at_once)
{
    Ticker ticker = {0};
    ticker_due(&ticker, 1, 0);
    ck_assert_int_eq(ticker_due(&ticker, 1.001, 0), 0);
    ck_assert_int_eq(ticker_due(&ticker, 1.001, TICK_SECONDS), 1);
    ck_assert_int_eq(ticker_due(&ticker, 1.002, TICK_SECONDS), 0);
}

TEST(catching_up_is_capped_and_a_pause_is_not_caught_up)
{
    Ticker ticker = {0};
    ticker_due(&ticker, 1, 0);
    ck_assert_int_eq(ticker_due(&ticker, 60, 0), CATCH_UP_MAX);
    ticker_stop(&ticker);
    ck_assert_int_eq(ticker_due(&ticker, 90, 0), 1);
}

/* A target that moves ten columns a frame, with the screen some frames behind. */
TEST_EACH(a_tap_hits_what_was_drawn_at_any_lag, 3)
{
    static Sight sight;
    const int lag = _i * 18, seen = 200 - lag;
    for (int number = 1; number <= 200; number++) {
        *sight_add(&sight) = (Frame){.tick = number,
                                     .camera.scale = {4, 2},
                                     .in_game = {1, {{(int16_t)(10 * number), 5, 8, 3, 42}}}};
        sight_note_shown(&sight, number - lag, number * TICK_SECONDS);
    }
    const double now = 200 * TICK_SECONDS + 0.001;
    const Tap hit = sight_tap(&sight, TAP_PRESS, (Spot){10 * seen + 7, 6}, now, 200);
    ck_assert(hit.target == 42 && hit.age == lag && tap_side(&hit) == 0.875 &&
              hit.on_target.y == 0);
    ck_assert_int_eq(sight_tap(&sight, TAP_PRESS, (Spot){10 * (seen - 6), 6}, now, 200).age,
                     lag + 6);
    ck_assert_int_eq(sight_tap(&sight, TAP_PRESS, (Spot){10 * (seen - 7), 6}, now, 200).target,
                     NO_TARGET);
    ck_assert_int_eq(sight_tap(&sight, TAP_PRESS, (Spot){10 * (seen + 1), 6}, now, 200).target,
                     NO_TARGET);
    ck_assert_int_eq(sight_tap(&sight, TAP_PRESS, (Spot){10 * seen, 9}, now, 200).target,
                     NO_TARGET);
}

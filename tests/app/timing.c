#include "app/frame_history.h"
#include "app/timestep.h"
#include "support/test.h"

TEST_EACH(sixty_ticks_a_second_whatever_the_input_and_never_two_ahead, 10)
{
    Rng rng = SEEDED();
    Timestep timestep = {0};
    int ticks = timestep_due(&timestep, 100, 0);
    for (double now = 100; now < 110;) {
        now += rng_between(&rng, 0, _i % 2 ? 0.2 : 0.002);
        ticks += timestep_due(&timestep, now, rng_below(&rng, 2) * TICK_SECONDS);
        const double ahead = ticks - (1 + (now - 100) * TICKS_PER_SECOND);
        REQUIRE(ahead > -1.001 && ahead < 1.001);
    }
}

TEST(a_key_gets_a_tick_at_once)
{
    Timestep timestep = {0};
    timestep_due(&timestep, 1, 0);
    ck_assert_int_eq(timestep_due(&timestep, 1.001, 0), 0);
    ck_assert_int_eq(timestep_due(&timestep, 1.001, TICK_SECONDS), 1);
    ck_assert_int_eq(timestep_due(&timestep, 1.002, TICK_SECONDS), 0);
}

TEST(catching_up_is_capped_and_a_pause_is_not_caught_up)
{
    Timestep timestep = {0};
    timestep_due(&timestep, 1, 0);
    ck_assert_int_eq(timestep_due(&timestep, 60, 0), CATCH_UP_MAX);
    timestep_stop(&timestep);
    ck_assert_int_eq(timestep_due(&timestep, 90, 0), 1);
}

/* A target that moves ten columns a frame, with the screen some frames behind. */
TEST_EACH(a_tap_hits_what_was_drawn_at_any_lag, 3)
{
    static FrameHistory frames;
    static Target flies[201];
    const int lag = _i * 18, seen = 200 - lag;
    for (int number = 1; number <= 200; number++) {
        flies[number] = (Target){(int16_t)(10 * number), 5, 8, 3, 42};
        *frame_history_add(&frames) = (Frame){.tick = number,
                                              .camera.scale = {4, 2},
                                              .in_game = {.count = 1, .items = &flies[number]}};
        frame_history_note_shown(&frames, number - lag, number * TICK_SECONDS);
    }
    const double now = 200 * TICK_SECONDS + 0.001;
    const Tap hit = frame_history_tap(&frames, TAP_PRESS, (Spot){10 * seen + 7, 6}, now, 200);
    ck_assert(hit.target == 42 && hit.age == lag && tap_side(&hit) == 0.875 &&
              hit.on_target.y == 0);
    ck_assert_int_eq(
        frame_history_tap(&frames, TAP_PRESS, (Spot){10 * (seen - 6), 6}, now, 200).age, lag + 6);
    ck_assert_int_eq(
        frame_history_tap(&frames, TAP_PRESS, (Spot){10 * (seen - 7), 6}, now, 200).target,
        NO_TARGET);
    ck_assert_int_eq(
        frame_history_tap(&frames, TAP_PRESS, (Spot){10 * (seen + 1), 6}, now, 200).target,
        NO_TARGET);
    ck_assert_int_eq(frame_history_tap(&frames, TAP_PRESS, (Spot){10 * seen, 9}, now, 200).target,
                     NO_TARGET);
}

/* How the keys feel, measured on the hero. */
#include "play/session.h"
#include "support/offscreen.h"
#include "support/test.h"
#include "support/yard.h"

static const char FLAT[] = "..@.....................................D\n"
                           "#########################################\n";
static const char GAP[] = "..@.....................D\n"
                          "##########....###########\n";

#define RIGHT BUTTON_BIT(BUTTON_RIGHT)
#define JUMP BUTTON_BIT(BUTTON_JUMP)

static const struct {
    int delay_ms, repeats_per_second, jitter_ms;
} KEYBOARDS[] = {{250, 30, 0},  {250, 12, 50}, {400, 15, 30},
                 {500, 30, 50}, {660, 25, 0},  {660, 12, 50}};

/* Each keyboard twice: as it is first met, and after a few holds. */
enum { CASES = 2 * COUNT_OF(KEYBOARDS) };

static Yard *open_with_keyboard(int which)
{
    Yard *const yard = yard_open(FLAT, false);
    yard->keyboard.delay_ms = KEYBOARDS[which / 2].delay_ms;
    yard->keyboard.repeats_per_second = KEYBOARDS[which / 2].repeats_per_second;
    yard->keyboard.jitter_ms = KEYBOARDS[which / 2].jitter_ms;
    for (int hold = 0; which % 2 && hold < 3; hold++) {
        yard_fingers(yard, BUTTON_BIT(BUTTON_LEFT), 120);
        yard_fingers(yard, 0, 30);
    }
    return yard;
}

static void hold_at_full_speed(Yard *yard, unsigned down, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        yard_fingers(yard, down, 1);
        REQUIRE(yard->course.players[0].hero.speed == HERO_RUN_SPEED);
    }
}

TEST_EACH(a_lone_tap_is_about_one_tile, CASES)
{
    Yard *const yard = open_with_keyboard(_i);
    const double from = yard_feet(yard).x;
    yard_fingers(yard, RIGHT, 5);
    yard_fingers(yard, 0, 120);
    ASSERT_NEAR(yard_feet(yard).x - from, 1.1, 0.1);
}

TEST_EACH(a_held_key_never_stalls_and_stops_within_200_ms, CASES)
{
    Yard *const yard = open_with_keyboard(_i);
    const int delay = TICKS_IN_MS(yard->keyboard.delay_ms + yard->keyboard.jitter_ms);
    for (int tick = 0; tick < delay + 3; tick++) {
        yard_fingers(yard, RIGHT, 1);
        REQUIRE(yard->course.players[0].hero.speed > 0.8);
    }
    hold_at_full_speed(yard, RIGHT, 120);
    while (yard->steering.age > 1) /* up to a repeat */
        yard_fingers(yard, RIGHT, 1);
    yard_fingers(yard, 0, TICKS_IN_MS(200) - 1);
    ck_assert(yard->course.players[0].hero.speed == 0);
}

TEST_EACH(holds_teach_the_delay_and_the_rate_for_good, COUNT_OF(KEYBOARDS))
{
    Yard *const yard = open_with_keyboard(2 * _i + 1);
    const int delay = TICKS_IN_MS(KEYBOARDS[_i].delay_ms);
    const int period = TICKS_PER_SECOND / KEYBOARDS[_i].repeats_per_second;
    steering_forget_keys(&yard->steering);
    ASSERT_NEAR(key_repeat_delay(&yard->steering.repeat), delay + 6, 3);
    ASSERT_NEAR(key_repeat_gap(&yard->steering.repeat), period + 5, 3);
}

TEST(what_was_learnt_outlasts_a_pause_and_a_new_game)
{
    const Setup setup = setup_of(1, NORMAL, false);
    Session session = {.steering = open_with_keyboard(1)->steering};
    const int delay = key_repeat_delay(&session.steering.repeat);
    ck_assert_int_lt(delay, key_repeat_delay(&(KeyRepeat){0}));
    steering_press(&session.steering, BUTTON_RIGHT);
    session_start(&session, MODES[0], &(GameId){0}, &setup);
    ck_assert_int_eq(session.steering.gait, GAIT_STILL);
    session_forget_input(&session);
    session_stop(&session);
    ck_assert_int_eq(key_repeat_delay(&session.steering.repeat), delay);
}

TEST_EACH(taps_are_not_learnt_as_a_short_delay, 20)
{
    Rng rng = SEEDED();
    Yard *const yard = yard_open(FLAT, false);
    for (int tap = 0; tap < 200; tap++) {
        const bool hold = tap % 20 == 19;
        yard_fingers(yard, BUTTON_BIT(BUTTON_LEFT), hold ? 60 : 4);
        yard_fingers(yard, 0, 3 + rng_below(&rng, rng_below(&rng, 2) ? 4 : 20));
        REQUIRE(key_repeat_delay(&yard->steering.repeat) > TICKS_IN_MS(500));
    }
}

TEST(a_link_that_stalls_during_repeats_teaches_no_delay)
{
    Yard *const yard = yard_open(FLAT, false);
    yard_hold(yard, BUTTON_LEFT, 60);
    for (int stall = 0; stall < 10; stall++) {
        yard_run(yard, TICKS_IN_MS(250));
        for (int late = 0; late < 8; late++)
            yard_press(yard, BUTTON_LEFT);
    }
    ck_assert_int_gt(key_repeat_delay(&yard->steering.repeat), TICKS_IN_MS(500));
}

TEST_EACH(the_same_arrow_again_after_a_landing_costs_no_speed, 2 * CASES)
{
    Yard *const yard = open_with_keyboard(_i / 2);
    yard_fingers(yard, RIGHT, _i % 2 ? 60 : 3); /* a running jump, or a standing one */
    yard_fingers(yard, RIGHT | JUMP, 5);
    hold_at_full_speed(yard, RIGHT, 40);
    hold_at_full_speed(yard, 0, 10);
    ck_assert(yard->course.players[0].hero.body.grounded);
    hold_at_full_speed(yard, RIGHT, 90);
    yard_fingers(yard, 0, TICKS_IN_MS(200));
    ck_assert(yard->course.players[0].hero.speed == 0);
}

TEST_EACH(a_jump_after_one_step_goes_its_full_distance_and_no_further, 6)
{
    Yard *const yard = yard_open(FLAT, false);
    yard_press(yard, BUTTON_RIGHT);
    yard_run(yard, TICKS_IN_MS(100) * (1 + _i));
    const double from = yard_feet(yard).x;
    yard_press(yard, BUTTON_JUMP);
    yard_run(yard, 300);
    ASSERT_NEAR(yard_feet(yard).x - from, 5.5, 0.3);
}

/* The first jump comes before the repeats, so the held arrow is never heard of again. */
TEST_EACH(jumps_in_a_row_with_the_arrow_held_all_go_its_way, CASES)
{
    Yard *const yard = open_with_keyboard(_i);
    yard_fingers(yard, RIGHT, TICKS_IN_MS(200));
    for (int jump = 0; jump < 3; jump++) {
        const double from = yard_feet(yard).x;
        yard_fingers(yard, RIGHT | JUMP, 5);
        yard_fingers(yard, RIGHT, TICKS_IN_MS(1100));
        ASSERT_NEAR(yard_feet(yard).x - from, 5.5, 0.3);
    }
}

TEST_EACH(after_a_pause_or_down_the_next_jump_goes_straight_up, 2)
{
    Yard *const yard = yard_open(FLAT, false);
    yard_press(yard, BUTTON_RIGHT);
    yard_run(yard, TICKS_IN_MS(200));
    yard_press(yard, BUTTON_JUMP);
    yard_run(yard, TICKS_IN_MS(_i ? 1000 : 1400));
    if (_i)
        yard_press(yard, BUTTON_DOWN);
    const double from = yard_feet(yard).x;
    yard_press(yard, BUTTON_JUMP);
    yard_run(yard, 120);
    ck_assert(yard_feet(yard).x == from);
}

TEST_EACH(on_a_known_keyboard_letting_go_after_any_repeat_stops_within_200_ms, 12)
{
    Yard *const yard = yard_open(FLAT, false);
    yard->keyboard = (Keyboard){.delay_ms = 500, .repeats_per_second = 20};
    for (int hold = 0; hold < 2; hold++) {
        yard_fingers(yard, RIGHT, 60);
        yard_fingers(yard, 0, 90);
    }
    yard_fingers(yard, RIGHT, TICKS_IN_MS(500) + 2 + _i);
    yard_fingers(yard, 0, TICKS_IN_MS(200));
    ck_assert(yard->course.players[0].hero.speed == 0);
}

TEST_EACH(a_swat_before_the_repeats_begin_neither_stalls_nor_runs_away, CASES)
{
    Yard *const yard = open_with_keyboard(_i);
    const double from = yard_feet(yard).x;
    yard_fingers(yard, RIGHT, TICKS_IN_MS(200));
    for (int tick = 0; tick < TICKS_IN_MS(500); tick++) {
        yard_fingers(yard, RIGHT | (tick < 5 ? BUTTON_BIT(BUTTON_SWAT) : 0), 1);
        REQUIRE(yard->course.players[0].hero.speed > 0.8);
    }
    yard_fingers(yard, 0, 120);
    ck_assert(yard_feet(yard).x - from < 1.7);
}

TEST(steady_tapping_is_a_steady_run)
{
    Yard *const yard = yard_open(FLAT, false);
    for (int tap = 0; tap < 10; tap++) {
        yard_press(yard, BUTTON_RIGHT);
        yard_run(yard, 12);
    }
    ck_assert(yard_feet(yard).x > 2.5 + 11);
}

TEST_EACH(a_jump_with_an_arrow_goes_the_full_distance, 2)
{
    Yard *const yard = yard_open(FLAT, false);
    yard_press(yard, _i ? BUTTON_RIGHT : BUTTON_JUMP);
    yard_run(yard, 4);
    yard_press(yard, _i ? BUTTON_JUMP : BUTTON_RIGHT);
    yard_run(yard, 120);
    ASSERT_NEAR(yard_feet(yard).x - 2.5, 5.5, 0.6);
    ck_assert(yard->course.players[0].hero.speed == 0);
}

TEST(a_jump_can_be_steered)
{
    Yard *const yard = yard_open(FLAT, false);
    yard_hold(yard, BUTTON_RIGHT, 60);
    const double from = yard_feet(yard).x;
    yard_press(yard, BUTTON_JUMP);
    yard_run(yard, 20);
    yard_press(yard, BUTTON_LEFT);
    yard_run(yard, 34);
    ASSERT_NEAR(yard_feet(yard).x, from, 1);
}

TEST_EACH(a_runner_runs_on_after_another_key_until_down, 3)
{
    Yard *const yard = yard_open(FLAT, false);
    yard_hold(yard, BUTTON_RIGHT, 60);
    if (_i == 2)
        steering_other_key(&yard->steering);
    else
        yard_press(yard, _i ? BUTTON_JUMP : BUTTON_SWAT);
    yard_run(yard, 150);
    ck_assert(yard->course.players[0].hero.speed == HERO_RUN_SPEED);
    yard_press(yard, BUTTON_DOWN);
    yard_run(yard, 4);
    ck_assert(yard->course.players[0].hero.speed == 0);
}

TEST(a_guess_stops_at_a_ledge_and_the_jump_from_there_clears_four)
{
    Yard *const yard = yard_open(GAP, false);
    yard_hold(yard, BUTTON_RIGHT, 40);
    yard_press(yard, BUTTON_SWAT);
    yard_run(yard, 200);
    ASSERT_NEAR(yard_feet(yard).x, 9.55, 0.1);
    yard_press(yard, BUTTON_RIGHT); /* as one does, just before the jump */
    yard_run(yard, 15);
    yard_press(yard, BUTTON_JUMP);
    yard_run(yard, 70);
    ck_assert(yard_feet(yard).x > 14 && yard->course.players[0].totals.hearts == HEARTS_MAX);
}

TEST(repeats_do_go_over_a_ledge)
{
    Yard *const yard = yard_open(GAP, false);
    yard_hold(yard, BUTTON_RIGHT, 140);
    ck_assert_int_eq(yard->course.players[0].totals.hearts, 2);
}

TEST(with_releases_the_later_arrow_wins_and_letting_go_stops)
{
    Yard *const yard = yard_open(FLAT, true);
    yard_press(yard, BUTTON_RIGHT);
    yard_run(yard, 100);
    ck_assert(yard->course.players[0].hero.speed == HERO_RUN_SPEED);
    yard_press(yard, BUTTON_LEFT);
    yard_run(yard, 10);
    ck_assert(yard->course.players[0].hero.speed == -HERO_RUN_SPEED);
    steering_release(&yard->steering, BUTTON_LEFT);
    yard_run(yard, 10);
    ck_assert(yard->course.players[0].hero.speed == HERO_RUN_SPEED);
    steering_release(&yard->steering, BUTTON_RIGHT);
    yard_run(yard, 3);
    ck_assert(yard->course.players[0].hero.speed == 0);
}

TEST(with_releases_a_jump_after_letting_go_goes_straight_up)
{
    Yard *const yard = yard_open(FLAT, true);
    yard_press(yard, BUTTON_RIGHT);
    steering_release(&yard->steering, BUTTON_RIGHT);
    yard_run(yard, 20);
    const double from = yard_feet(yard).x;
    for (int jump = 0; jump < 3; jump++) {
        yard_press(yard, BUTTON_JUMP);
        yard_run(yard, 60);
        steering_release(&yard->steering, BUTTON_JUMP);
        ck_assert(yard_feet(yard).x == from);
    }
}

TEST(with_releases_a_tap_within_one_tick_still_moves)
{
    Yard *const yard = yard_open(FLAT, true);
    yard_press(yard, BUTTON_RIGHT);
    steering_release(&yard->steering, BUTTON_RIGHT);
    yard_run(yard, 20);
    ASSERT_NEAR(yard_feet(yard).x - 2.5, 0.4, 0.15);
}

/* How the keys feel, measured on the hero. */
#include "support/test.h"
#include "support/yard.h"

static const char FLAT[] = "..@.....................................D\n"
                           "#########################################\n";
static const char GAP[] = "..@.....................D\n"
                          "##########....###########\n";

TEST(a_lone_tap_is_one_to_two_tiles)
{
    Yard *const yard = yard_open(FLAT, false);
    yard_press(yard, BUTTON_RIGHT);
    yard_run(yard, 120);
    ASSERT_NEAR(yard_feet(yard).x - 2.5, 1.5, 0.5);
}

static const struct {
    int delay_ms, period_ticks;
} KEYBOARDS[] = {{250, 2}, {500, 2}, {660, 5}, {400, 4}};

TEST_EACH(a_held_key_never_stalls_and_stops_within_200_ms, COUNT_OF(KEYBOARDS))
{
    const int delay = TICKS_IN_MS(KEYBOARDS[_i].delay_ms), period = KEYBOARDS[_i].period_ticks;
    Yard *const yard = yard_open(FLAT, false);
    for (int tick = 0; tick <= delay + 20 * period; tick++) {
        if (tick == 0 || (tick >= delay && (tick - delay) % period == 0))
            yard_press(yard, BUTTON_RIGHT);
        yard_run(yard, 1);
        REQUIRE(yard->course.hero.speed > 1);
        REQUIRE(tick < delay + 3 || yard->course.hero.speed == HERO_RUN_SPEED);
    }
    yard_run(yard, TICKS_IN_MS(200) - 1);
    ck_assert(yard->course.hero.speed == 0);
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
    ck_assert(yard->course.hero.speed == 0);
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
    ck_assert(yard->course.hero.speed == HERO_RUN_SPEED);
    yard_press(yard, BUTTON_DOWN);
    yard_run(yard, 4);
    ck_assert(yard->course.hero.speed == 0);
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
    ck_assert(yard_feet(yard).x > 14 && yard->course.purse.hearts == HEARTS_MAX);
}

TEST(repeats_do_go_over_a_ledge)
{
    Yard *const yard = yard_open(GAP, false);
    yard_hold(yard, BUTTON_RIGHT, 140);
    ck_assert_int_eq(yard->course.purse.hearts, 2);
}

TEST(with_releases_the_later_arrow_wins_and_letting_go_stops)
{
    Yard *const yard = yard_open(FLAT, true);
    yard_press(yard, BUTTON_RIGHT);
    yard_run(yard, 100);
    ck_assert(yard->course.hero.speed == HERO_RUN_SPEED);
    yard_press(yard, BUTTON_LEFT);
    yard_run(yard, 10);
    ck_assert(yard->course.hero.speed == -HERO_RUN_SPEED);
    steering_release(&yard->steering, BUTTON_LEFT);
    yard_run(yard, 10);
    ck_assert(yard->course.hero.speed == HERO_RUN_SPEED);
    steering_release(&yard->steering, BUTTON_RIGHT);
    yard_run(yard, 3);
    ck_assert(yard->course.hero.speed == 0);
}

TEST(with_releases_a_tap_within_one_tick_still_moves)
{
    Yard *const yard = yard_open(FLAT, true);
    yard_press(yard, BUTTON_RIGHT);
    steering_release(&yard->steering, BUTTON_RIGHT);
    yard_run(yard, 20);
    ASSERT_NEAR(yard_feet(yard).x - 2.5, 0.4, 0.15);
}

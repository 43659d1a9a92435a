#include "support/test.h"
#include "support/yard.h"

static const char LEDGE[] =
    "..@.........D\n"
    "####.........\n"
    ".............\n.............\n.............\n.............\n.............\n"
    "#############\n";

static void walk_off(Yard *yard)
{
    yard_press(yard, BUTTON_RIGHT);
    while (yard->course.players[0].hero.body.grounded)
        yard_run(yard, 1);
}

TEST(it_drops_in_from_above)
{
    const Yard *const yard = yard_open(LEDGE, true);
    ck_assert_int_gt(yard->course.tick, 20);
    ck_assert_int_eq(yard->seen[EVENT_LANDED], 1);
}

TEST(a_jump_is_3_2_tiles_high_and_lasts_0_9_seconds)
{
    Yard *const yard = yard_open(LEDGE, false);
    int ticks = 0;
    yard_press(yard, BUTTON_JUMP);
    do
        yard_run(yard, 1);
    while (++ticks < 100 && !yard->course.players[0].hero.body.grounded);
    ASSERT_NEAR(1 - yard->highest, 3.2, 0.005);
    ASSERT_NEAR(ticks * TICK_SECONDS, 0.9, 0.02);
}

TEST(it_runs_six_tiles_a_second_however_many_keys_come)
{
    Yard *const yard = yard_open("@..............D\n################\n", false);
    yard_hold(yard, BUTTON_RIGHT, 40);
    const double from = yard_feet(yard).x;
    for (int tick = 0; tick < 60; tick++) {
        for (int press = 0; press < 50; press++)
            yard_press(yard, BUTTON_RIGHT);
        yard_run(yard, 1);
    }
    ASSERT_NEAR(yard_feet(yard).x - from, 6, 1e-9);
}

TEST(letting_go_cuts_a_jump_short)
{
    Yard *const yard = yard_open(LEDGE, true);
    yard_press(yard, BUTTON_JUMP);
    yard_run(yard, 3);
    steering_release(&yard->steering, BUTTON_JUMP);
    yard_run(yard, 60);
    ASSERT_NEAR(1 - yard->highest, 1.6, 0.2);
}

TEST_EACH(a_jump_counts_for_100_ms_after_a_ledge_and_no_longer, 10)
{
    Yard *const yard = yard_open(LEDGE, true);
    walk_off(yard);
    yard_run(yard, _i);
    yard_press(yard, BUTTON_JUMP);
    yard_run(yard, 1);
    ck_assert_int_eq(yard->seen[EVENT_JUMPED], _i < 6);
}

TEST_EACH(a_jump_counts_for_130_ms_before_landing, 12)
{
    Yard *yard = yard_open(LEDGE, true);
    int fall = 0;
    for (walk_off(yard); !yard->course.players[0].hero.body.grounded; fall++)
        yard_run(yard, 1);
    yard = yard_open(LEDGE, true);
    walk_off(yard);
    yard_run(yard, fall - _i);
    yard_press(yard, BUTTON_JUMP);
    yard_run(yard, 20);
    ck_assert_int_eq(yard->seen[EVENT_JUMPED], _i <= 8);
}

TEST_EACH(a_clipped_corner_is_rounded_but_a_ceiling_stops_the_climb, 2)
{
    Yard *const yard = yard_open("...=...\n.......\n.@....D\n#######\n", false);
    yard_put_hero(yard, (Vec){_i ? 2.9 : 3.1, 3});
    yard_press(yard, BUTTON_JUMP);
    yard_run(yard, 20);
    ck_assert_int_eq(yard->course.players[0].hero.body.grounded, !_i);
    ck_assert(_i ? yard->highest < 0.5 : fabs(yard->highest - 2.4) < 1e-6);
}

TEST_EACH(it_never_hangs_on_a_corner, 40)
{
    Yard *const yard = yard_open("@.......D\n#....####\n#....####\n", true);
    yard_put_hero(yard, (Vec){1.2 + _i * 0.05, -3});
    yard_press(yard, BUTTON_RIGHT);
    for (int tick = 0; tick < 60 && yard->course.state == COURSE_RUNNING; tick++) {
        const Vec before = yard_feet(yard);
        yard_run(yard, 1);
        REQUIRE(yard->course.players[0].hero.body.grounded ||
                vec_distance(before, yard_feet(yard)) > 1e-6);
    }
}

TEST(a_second_touch_does_not_restart_the_blinking)
{
    Hero hero = hero_new((Vec){0, 0});
    Events events = {0};
    ck_assert(hero_hurt(&hero));
    for (int tick = 0; tick < 72; tick++) {
        ck_assert(!hero_hurt(&hero));
        hero_settle(&hero, &events);
    }
    ck_assert(hero_hurt(&hero));
    ck_assert(!hero_hurt(&hero));
}

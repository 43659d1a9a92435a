#include "course/snapshot.h"
#include "support/offscreen.h"
#include "support/test.h"
#include "support/yard.h"

static void act(Yard *yard, Button button)
{
    yard_press(yard, button);
    yard_run(yard, 1);
}

static void walk_to(Yard *yard, double x)
{
    for (int tick = 0; tick < 600 && fabs(yard_feet(yard).x - x) > 0.15; tick++)
        yard_command(yard, (Command){.dir = sign_of(x - yard_feet(yard).x), .pace = FULL_PACE});
    yard_run(yard, 5);
}

TEST(stars_distance_and_doors_score)
{
    Yard *const yard = yard_open("@.*.%.+..D\n##########\n", true);
    walk_to(yard, 9.5);
    ck_assert(yard->course.state == COURSE_CLEARED && yard->course.players[0].totals.stars == 2);
    ck_assert_int_eq(yard->course.players[0].totals.score, 10 + 50 + 100 + 8);
    ck_assert_msg(yard->seen[EVENT_HEART] == 0, "a heart is left for when it is needed");
}

TEST(the_left_edge_holds_and_in_endless_trails_by_ten)
{
    Yard *const yard =
        yard_open(".@............................D\n###############################\n", true);
    walk_to(yard, -5);
    ASSERT_NEAR(body_box(&yard->course.players[0].hero.body).min.x, 0, 1e-9);
    yard->level.trail = 10;
    walk_to(yard, 25);
    const double furthest = yard_feet(yard).x;
    walk_to(yard, 0);
    ASSERT_NEAR(body_box(&yard->course.players[0].hero.body).min.x, furthest - 10, 1e-9);
}

TEST(water_patrols_two_tiles_and_costs_a_heart_every_1_2_seconds)
{
    Yard *const yard = yard_open("@....w..+.D\n###########\n", true);
    double least = HUGE_VAL, most = 0;
    for (int tick = 0; tick < 180; tick++, yard_run(yard, 1)) {
        least = lesser(least, yard_actor(yard, THING_WATER)->body.pos.x);
        most = greater(most, yard_actor(yard, THING_WATER)->body.pos.x);
    }
    ASSERT_NEAR(most - least, 2, 1e-9);
    for (int tick = 0; tick < 73; tick++) {
        ck_assert_int_eq(yard->course.players[0].totals.hearts, tick == 0 ? 3 : 2);
        yard_put_hero(yard, (Vec){yard_actor(yard, THING_WATER)->body.pos.x, 1});
        yard_run(yard, 1);
    }
    ck_assert_int_eq(yard->course.players[0].totals.hearts, 1);
    walk_to(yard, 8.5);
    ck_assert_int_eq(yard->course.players[0].totals.hearts, 2);
}

TEST_EACH(a_pit_costs_a_heart_and_on_hard_the_run, 2)
{
    Yard *const yard = yard_open("@.........D\n######...##\n", true);
    yard->course.difficulty = _i ? HARD : NORMAL;
    for (yard_press(yard, BUTTON_RIGHT); yard->seen[EVENT_HURT] == 0;)
        yard_run(yard, 1);
    yard_run(yard, 25);
    ck_assert_int_eq(yard->course.players[0].totals.hearts, _i ? 0 : 2);
    ck_assert(_i ? yard->course.state == COURSE_LOST
                 : yard->course.players[0].hero.body.grounded && yard_feet(yard).x == 4.5);
}

TEST(a_tap_reaches_any_fly_a_macho_takes_two_and_the_dead_do_not_score)
{
    Yard *const yard =
        yard_open("..................................................m\n@.D\n###\n", true);
    for (int tap = 1; tap <= 4; tap++) {
        yard_tap(yard, 1); /* asleep at first, as only a very wide window shows it */
        ck_assert_int_eq(yard->course.players[0].totals.score, tap < 2 ? 0 : 20);
    }
    ck_assert_int_eq(yard->seen[EVENT_MISSED], 0);
}

TEST(after_a_miss_the_swatter_needs_400_ms)
{
    Yard *const yard = yard_open("..........h\n...........\n@.D\n###\n", true);
    act(yard, BUTTON_SWAT);
    ck_assert_int_eq(yard->seen[EVENT_MISSED], 1);
    for (int tick = 1; tick <= 24; tick++) {
        yard_tap(yard, 1);
        ck_assert_int_eq(yard->seen[EVENT_SWATTED], tick == 24);
    }
}

TEST(the_key_swats_close_by_and_only_the_body_hurts)
{
    Yard *const yard = yard_open("............h\n@...........D\n#############\n", true);
    Fly *const fly = &yard_actor(yard, THING_FLY)->fly;
    fly->pos = fly->goal = vec_add(yard->course.players[0].hero.body.pos, (Vec){1.1, 0});
    yard_run(yard, 1);
    act(yard, BUTTON_SWAT);
    ck_assert(yard->seen[EVENT_SWATTED] == 1 && yard->seen[EVENT_HURT] == 0);
}

TEST_EACH(a_drooler_drips_and_an_agile_fly_darts_at_a_hero_who_stands_still, 2)
{
    Yard *const yard = yard_open(
        _i ? "....a....\n.........\n.........\n.........\n.........\n....@...D\n#########\n"
           : "....d....\n.........\n.........\n.........\n.........\n....@...D\n#########\n",
        true);
    yard_run(yard, 60 * TICKS_PER_SECOND);
    ck_assert_int_gt(yard->seen[EVENT_HURT], 0);
}

TEST(a_hungry_fly_takes_a_star_and_drops_it_when_swatted)
{
    Yard *const yard =
        yard_open("......u..\n.........\n....*....\n.........\n@.......D\n#########\n", true);
    Actor *const fly = yard_actor(yard, THING_FLY);
    for (int tick = 0; tick < 600 && fly->loot == NOTHING; tick++)
        yard_run(yard, 1);
    ck_assert_int_eq(fly->loot, 0);
    yard_tap(yard, fly->id);
    yard_run(yard, 90);
    walk_to(yard, yard_actor(yard, THING_LOOSE_STAR)->body.pos.x);
    ck_assert_int_eq(yard->course.players[0].totals.stars, 1);
}

TEST(a_plank_is_jumped_through_and_stood_on)
{
    Yard *const yard = yard_open("---\n...\n.@D\n###\n", false);
    yard_put_hero(yard, (Vec){0.5, 3});
    act(yard, BUTTON_JUMP);
    yard_run(yard, 60);
    ASSERT_NEAR(yard_feet(yard).y, 0, 1e-9);
}

TEST_EACH(rafts_and_lifts_carry_the_hero, 2)
{
    Yard *const yard =
        yard_open(_i ? ".....^.....\n.....^.....\n.....^.....\n@....^....D\n###########\n"
                     : "@.........D\n#~~~~~~~~~#\n",
                  false);
    const Body *const platform = &yard_actor(yard, _i ? THING_LIFT : THING_RAFT)->body;
    yard_put_hero(yard, (Vec){platform->pos.x, body_top(platform) - 0.2});
    for (int tick = 0; tick < 800; tick++) {
        yard_run(yard, 1);
        REQUIRE(fabs(yard_feet(yard).x - platform->pos.x) < 1 &&
                fabs(yard_feet(yard).y - body_top(platform)) < 0.8);
    }
}

TEST(a_sprinkler_hurts_only_part_of_the_time)
{
    Yard *const yard = yard_open("@..s..D\n#######\n", true);
    int harmful = 0;
    yard_put_hero(yard, (Vec){3.5, 1});
    for (int tick = 0; tick < RHYTHM_TICKS; tick++) {
        yard->course.players[0].hero.blink = 0;
        yard->course.players[0].totals.hearts = 3;
        yard_run(yard, 1);
        harmful += yard->course.players[0].totals.hearts < 3;
    }
    ck_assert_int_eq(harmful, 66);
}

TEST_EACH(a_sprinkler_looks_different_for_half_a_second_before_it_fires, 2)
{
    Yard *const yard = yard_open("....\n....\n....\n@..s..D\n#######\n", true);
    Offscreen idle, now;
    int warning_ticks = 0;
    for (int firing = 0; firing < 2; firing++) /* until a jet has just ended */
        while ((yard_actor(yard, THING_SPRINKLER)->body.activity != BODY_INACTIVE) == firing)
            yard_run(yard, 1);
    offscreen_start(&idle, _i ? 160 : 80, _i ? 48 : 24);
    offscreen_start(&now, _i ? 160 : 80, _i ? 48 : 24);
    course_draw(&yard->course, 0, &idle.view);
    for (; yard_actor(yard, THING_SPRINKLER)->body.activity == BODY_INACTIVE; yard_run(yard, 1)) {
        course_draw(&yard->course, 0, &now.view);
        warning_ticks += !canvases_equal(&idle.canvas, &now.canvas);
    }
    ck_assert_int_ge(warning_ticks, TICKS_IN_MS(500));
    offscreen_stop(&idle);
    offscreen_stop(&now);
}

TEST_EACH(an_appliance_on_a_switch_holds_the_gate_open, 2)
{
    Yard *const yard =
        yard_open("..........|..\n..........|..\n@A...._...|.D\n#############\n", true);
    const int appliance = yard_actor(yard, THING_APPLIANCE)->id;
    walk_to(yard, 11.5);
    ck_assert(yard_feet(yard).x < 10);
    yard_tap(yard, appliance);
    ck_assert_int_eq(yard->seen[EVENT_OUT_OF_REACH], 1);
    for (int trip = 0; trip < 2; trip++) {
        walk_to(yard, trip ? 5.2 : 2);
        if (_i)
            yard_tap(yard, appliance);
        else
            act(yard, BUTTON_CARRY);
    }
    yard_run(yard, 40);
    walk_to(yard, 12.5);
    ck_assert_int_eq(yard->course.state, COURSE_CLEARED);
}

TEST(a_dropped_appliance_squashes_water_and_one_lost_in_a_pit_comes_home)
{
    Yard *const yard = yard_open("@A........D\n####w.#..##\n#######..##\n", true);
    act(yard, BUTTON_CARRY);
    walk_to(yard, 3.7);
    act(yard, BUTTON_CARRY);
    yard_run(yard, 60);
    ck_assert_int_eq(yard->seen[EVENT_SPLASHED], 1);
    yard_actor(yard, THING_APPLIANCE)->body.pos = (Vec){8, 0};
    yard_run(yard, 90);
    ASSERT_NEAR(yard_actor(yard, THING_APPLIANCE)->body.pos.x, 1.5, 1e-9);
}

TEST_EACH(what_is_carried_comes_back_from_a_pit_too, 15)
{
    Buffer map = {0};
    buffer_printf(&map, "@A...D\n###...\n");
    for (int row = 0; row < 40; row++)
        buffer_printf(&map, ".\n");
    Yard *const yard = yard_open(map.bytes, true);
    act(yard, BUTTON_CARRY);
    yard_run(yard, _i);
    yard_put_hero(yard, (Vec){4, 40});
    yard_run(yard, 90);
    ck_assert(yard->course.players[0].totals.hearts == 2 &&
              yard_actor(yard, THING_APPLIANCE)->body.pos.y < 0);
    act(yard, BUTTON_CARRY);
    ck_assert_int_eq(yard->course.players[0].carried, NOTHING);
    buffer_free(&map);
}

TEST(the_ball_is_a_spring_and_a_weapon)
{
    Yard *const yard = yard_open(
        ".........................h\n.@o......................D\n##########################\n",
        true);
    yard_put_hero(yard, (Vec){2.5, 0});
    yard_run(yard, 50);
    ASSERT_NEAR(2 - yard->highest, 6.7, 0.2);
    yard_put_hero(yard, (Vec){1.5, 2});
    act(yard, BUTTON_SWAT);
    yard_run(yard, 10);
    Fly *const fly = &yard_actor(yard, THING_FLY)->fly;
    fly->pos = yard_actor(yard, THING_BALL)->body.pos;
    ck_assert(fly->pos.x > 3);
    yard_run(yard, 1);
    ck_assert_int_eq(fly->health, 0);
}

TEST(a_snapshot_restores_a_level_in_progress_and_survives_its_changing)
{
    static const char map[] = "@.*.C.*...*...D\n###############\n";
    Buffer snapshot = {0};
    Yard *yard = yard_open(map, true);
    walk_to(yard, 8.5);
    const double x = yard_feet(yard).x;
    yard->course.players[0].totals.hearts = 2;
    const Totals totals = yard->course.players[0].totals;
    snapshot_write(&yard->course, &snapshot);

    yard = yard_open(map, true);
    snapshot_apply(&yard->course, buffer_span(&snapshot));
    ck_assert_mem_eq(&yard->course.players[0].totals, &totals, sizeof totals);
    ck_assert(yard_feet(yard).x == x && yard->course.players[0].checkpoint.col == 4 &&
              course_stars_found(&yard->course) == 2);

    yard = yard_open("...............\n@.*...........D\n#######...#####\n", true);
    snapshot_apply(&yard->course, buffer_span(&snapshot));
    ck_assert(yard_feet(yard).x == 4.5 && course_stars_found(&yard->course) == 1);
    buffer_free(&snapshot);
}

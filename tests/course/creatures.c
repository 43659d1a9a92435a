/* The garden's creatures, the swarm, the flare and the dark. */
#include "course/actors.h"
#include "support/offscreen.h"
#include "support/test.h"
#include "support/yard.h"

static const char CREATURES[] = "fHM";

static Yard *open_with(char creature)
{
    char map[] = ".\n.\n.\n.\n.\n@.......?...........D\n#####################\n";
    *strchr(map, '?') = creature;
    return yard_open(map, true);
}

static const char *picture(const Yard *yard)
{
    Offscreen offscreen;
    offscreen_start(&offscreen, 80, 24);
    view_begin(&offscreen.view, yard->course.tick, DETAIL_FULL, false);
    course_draw(&yard->course, 0, &offscreen.view);
    const char *const text = canvas_as_text(&offscreen.canvas);
    offscreen_stop(&offscreen);
    return text;
}

static bool is_harmless(const Actor *creature, Vec was)
{
    return creature->kind == THING_MOLE ? creature->body.activity == BODY_INACTIVE
                                        : vec_distance(creature->pos, was) == 0;
}

TEST_EACH(each_warns_for_half_a_second_before_it_moves_or_comes_up, 3)
{
    Yard *const yard = open_with(CREATURES[_i]);
    const Actor *const creature = &yard->course.actors[0];
    int warned = 0, attacks = 0;
    bool was_harmless = false;
    for (int tick = 0; tick < 4 * RHYTHM_TICKS; tick++) {
        const Vec was = creature->pos;
        yard_run(yard, 1);
        const bool attacks_now = was_harmless && !is_harmless(creature, was);
        REQUIRE(!attacks_now || tick < RHYTHM_TICKS || warned >= TICKS_IN_MS(500));
        attacks += attacks_now;
        warned = attacks_now ? 0 : warned + (strstr(picture(yard), "!!") != NULL);
        was_harmless = is_harmless(creature, was);
    }
    ck_assert_int_ge(attacks, 3);
}

TEST_EACH(each_hurts_and_none_falls_to_a_tap_from_afar, 3)
{
    Yard *const yard = open_with(CREATURES[_i]);
    const int id = yard->course.actors[0].id;
    for (int tick = 0; tick < 2 * RHYTHM_TICKS; tick++)
        yard_tap(yard, id);
    ck_assert(!course_is_gone(&yard->course, id));
    ck_assert_int_gt(yard->seen[_i == 2 ? EVENT_OUT_OF_REACH : EVENT_NO_USE], 0);
    yard_put_hero(yard, yard->level.things[id].range.max);
    yard_run(yard, 2 * RHYTHM_TICKS);
    ck_assert_int_gt(yard->seen[EVENT_HURT], 0);
}

TEST(a_frog_leaps_over_a_hero_who_stands_between_its_seats)
{
    Yard *const yard = open_with('f');
    yard_put_hero(yard, tile_feet(yard->level.things[0].tile));
    yard_run(yard, 4 * RHYTHM_TICKS);
    ck_assert_int_eq(yard->seen[EVENT_HURT], 0);
}

TEST(a_mole_falls_to_a_swat_from_close_by)
{
    Yard *const yard = open_with('M');
    yard_put_hero(yard, vec_add(yard->level.things[0].range.max, (Vec){2.5, 0}));
    for (int tick = 0; tick < 2 * RHYTHM_TICKS; tick++)
        yard_tap(yard, 0);
    ck_assert(course_is_gone(&yard->course, 0) && yard->seen[EVENT_HURT] == 0);
}

TEST_EACH(a_swarm_waits_at_home_and_then_catches_only_whoever_stops, 2)
{
    Buffer map = {0};
    buffer_printf(&map, "%c.@%0100dD\n%0104d\n", "Sz"[_i], 0, 0);
    for (int i = 0; i < map.length; i++)
        if (map.bytes[i] == '0')
            map.bytes[i] = i < 104 ? '.' : '#';
    Yard *const yard = yard_open(map.bytes, true);
    buffer_free(&map);
    yard_run(yard, 10 * TICKS_PER_SECOND);
    ck_assert(isinf(course_swarm_distance(&yard->course, 0)));
    yard_fingers(yard, BUTTON_BIT(BUTTON_RIGHT), 12 * TICKS_PER_SECOND);
    ck_assert(yard->seen[EVENT_HURT] == 0 && course_swarm_distance(&yard->course, 0) < 14);
    yard_fingers(yard, 0, (_i ? 11 : 4) * TICKS_PER_SECOND);
    ck_assert_int_eq(yard->seen[EVENT_HURT], 1);
}

static double height_of_two_presses(Yard *yard)
{
    const double floor = yard->highest = yard_feet(yard).y;
    for (int press = 0; press < 3; press++) {
        yard_fingers(yard, BUTTON_BIT(BUTTON_JUMP), 22);
        yard_fingers(yard, 0, 2);
    }
    yard_fingers(yard, 0, 2 * TICKS_PER_SECOND);
    return floor - yard->highest;
}

TEST_EACH(the_flare_is_earned_and_adds_one_jump_in_the_air, 2)
{
    Yard *const yard = yard_open("@.F.....D\n#########\n", _i);
    ck_assert_double_lt(height_of_two_presses(yard), 3.3);
    yard_put_hero(yard, (Vec){2.5, 1});
    yard_run(yard, 1);
    ASSERT_NEAR(height_of_two_presses(yard), 4.7, 0.25);
    ck_assert(yard->seen[EVENT_FLARE_EARNED] == 1 && yard->seen[EVENT_FLARED] == 1);
}

TEST(the_dark_hides_what_is_far_from_the_flame)
{
    Yard *const yard =
        yard_open("dark = yes\n[map]\n@..........o........D\n#####################\n", true);
    ASSERT_LACKS(picture(yard), "KICK");
    yard_put_hero(yard, (Vec){8, 1});
    ASSERT_HAS(picture(yard), "KICK");
}

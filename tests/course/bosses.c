/* The three bosses, each in its own level. */
#include "base/assets.h"
#include "course/actors.h"
#include "support/fight.h"
#include "support/offscreen.h"
#include "support/person.h"
#include "support/test.h"
#include "support/yard.h"

enum { BOSSES = 3, LONGEST_FIGHT = 5 * 60 * TICKS_PER_SECOND };

static int level_of_boss(int boss)
{
    return 6 * boss + 5;
}

/* With the hero that many tiles from the left of the lair. */
static Yard *open_lair(int boss, double from_left)
{
    const Asset *const file = &assets_under("levels/").items[level_of_boss(boss)];
    Level level;
    Problem problem;
    ck_assert(level_read(&level, file->name, file->bytes, &problem));
    Yard *const yard = yard_open_level(&level);
    const Thing *thing = yard->level.things;
    while (!thing_is(thing, KIND_BOSS))
        thing++;
    yard_put_hero(yard, (Vec){thing->range.min.x + from_left, thing->range.max.y});
    yard_run(yard, 2);
    ck_assert(fight_is_on(&yard->course));
    return yard;
}

/* Whatever it could be that helps, from either side. */
static void click(Yard *yard, Rng *rng)
{
    const Actor *const boss = course_boss(&yard->course, 0);
    const Actor *target = &yard->course.actors[rng_below(rng, yard->course.actor_count)];
    if (boss->boss.state == BOSS_DAZED && boss->kind == THING_QUEEN)
        target = boss;
    const double side = target->pos.x < boss->pos.x ? -0.7 : 0.7;
    yard_command(yard, command_of_tap((Tap){.target = target->id,
                                            .on_target = fixed_on_target((Vec){side, 0}),
                                            .view_span = VIEW_SPAN_MAX}));
}

TEST_EACH(standing_and_clicking_loses, BOSSES)
{
    for (int spot = 0; spot < 14; spot++) {
        Yard *const yard = open_lair(_i, spot + 0.5);
        Rng rng = rng_stream((uint64_t)spot, 0);
        while (yard->course.state == COURSE_RUNNING) {
            REQUIRE(yard->course.bosses == 1 && yard->course.tick < LONGEST_FIGHT);
            click(yard, &rng);
            yard_run(yard, 5);
        }
        ck_assert_int_eq(yard->course.state, COURSE_LOST);
    }
}

static void draw(Offscreen *offscreen, const Yard *yard)
{
    view_begin(&offscreen->view, yard->course.tick, DETAIL_FULL, false);
    course_draw(&yard->course, 0, &offscreen->view);
}

TEST_EACH(it_stays_on_screen_and_warns_before_each_attack, BOSSES * 3)
{
    static const Spot sizes[] = {{80, 24}, {40, 14}, {45, 35}};
    Yard *const yard = open_lair(_i % BOSSES, 3);
    Offscreen offscreen;
    offscreen_start(&offscreen, sizes[_i / BOSSES].col, sizes[_i / BOSSES].row);
    Actor *const boss = actors_find(&yard->course, course_boss(&yard->course, 0)->id);
    int warned = 0, attacks = 0;
    boss->boss.health = 1; /* so that it makes every kind of attack */
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        const Actor *const now = course_boss(&yard->course, 0);
        yard->course.players[0].totals.hearts = HEARTS_MAX;
        yard_command(yard, (Command){.dir = tick / 200 % 2 ? 1 : -1, .pace = FULL_PACE});
        draw(&offscreen, yard);
        REQUIRE(tick < TICKS_PER_SECOND ||
                box_holds(camera_visible_box(&offscreen.view.camera), now->pos));
        const bool strikes = now->boss.state == BOSS_STRIKING && now->timer == 0;
        REQUIRE(!strikes || warned >= TICKS_IN_MS(750));
        warned = now->boss.state == BOSS_WARNING ? warned + 1 : 0;
        attacks += strikes;
    }
    ck_assert_int_ge(attacks, 4);
    offscreen_stop(&offscreen);
}

TEST_EACH(only_its_own_blow_hurts_it_and_only_while_it_is_dizzy, BOSSES)
{
    Yard *const yard = open_lair(_i, 7);
    const int full = course_boss(&yard->course, 0)->boss.health;
    while (course_boss(&yard->course, 0)->boss.state != BOSS_DAZED)
        yard_tap(yard, course_boss(&yard->course, 0)->id);
    ck_assert_int_eq(course_boss(&yard->course, 0)->boss.health, full);
    yard_tap(yard, course_boss(&yard->course, 0)->id);
    ck_assert_int_eq(course_boss(&yard->course, 0)->boss.health, full - (_i == 2));
}

TEST_EACH(it_is_beaten_by_keys_alone_and_by_taps_alone_with_300_ms_of_lag, 2 * BOSSES)
{
    const Keyboard keyboard = {
        .by_touch = _i >= BOSSES, .delay_ms = 500, .repeats_per_second = 30, .jitter_ms = 30};
    const Record record = person_play(keyboard, 300, 1, level_of_boss(_i % BOSSES), 1);
    ck_assert_int_eq(record.levels_won, 1);
    ck_assert_int_lt(record.hearts_lost, HEARTS_MAX);
}

/* The rules of bounce. */
#include "modes/bounce/bounce.h"
#include "support/game.h"
#include "support/test.h"

TEST_EACH(a_tap_kicks_up_and_away_and_scores_one, 2)
{
    const Bounce *const bounce = game_start("bounce", NORMAL, true);
    game_idle(90);
    game_step(command_of_tap((Tap){.on_target = fixed_on_target((Vec){_i ? 0.8 : -0.8, 0})}));
    const Vec vel = bounce->balls[0].actor.body.vel;
    ck_assert(bounce->score == 1 && vel.y < -5 && sign_of(vel.x) == (_i ? -1 : 1));
}

TEST_EACH(the_floor_ends_the_rally_unless_a_tap_came_first, 2)
{
    const Bounce *const bounce = game_start("bounce", NORMAL, true);
    game_tap(0, 0);
    while (bounce->balls[0].floored == NEVER)
        game_idle(1);
    ck_assert_int_gt(bounce->balls[0].actor.squash, 0);
    game_idle(15);
    game_tap(0, bounce->tick - bounce->balls[0].floored - _i);
    game_idle(15);
    ck_assert(_i ? game_status().hearts == 2 && bounce->last_rally == 1
                 : game_status().hearts == 3 && bounce->rally == 2);
}

TEST(the_ball_bounces_ever_lower_and_rolls_to_rest_before_the_next_serve)
{
    const Bounce *const bounce = game_start("bounce", NORMAL, true);
    const Body *const body = &bounce->balls[0].actor.body;
    Vec last = {0, 0};
    int bounces = 0;
    game_step(command_of_tap((Tap){.on_target = {TARGET_UNITS, 0}}));
    for (; bounce->served == 1; game_idle(1)) {
        REQUIRE(bounce->tick < 8 * TICKS_PER_SECOND);
        if (last.y > 5 && body->vel.y < 0) {
            REQUIRE(-body->vel.y > last.y / 2 && -body->vel.y < last.y * 0.9);
            bounces++;
        }
        last = body->vel;
    }
    ck_assert_int_ge(bounces, 3);
    ck_assert_double_lt(vec_length(last), 0.5);
}

TEST_EACH(wind_and_more_balls_join_by_tap_or_by_hand, 2)
{
    Bounce *const bounce = game_start("bounce", NORMAL, _i);
    bool windy = false;
    for (Command command; bounce->count < 2 && bounce->tick < 6000; game_step(command)) {
        bounce->stage_ticks = 0;
        game_autopilot(&command);
        windy |= bounce->wind != 0;
    }
    ck_assert(bounce->rally == 15 && windy);
}

/* A game whose first ball has been kicked into that stage. */
static Bounce *start_at_stage(int stage)
{
    Bounce *const bounce = game_start("bounce", NORMAL, true);
    bounce->stage = stage - 1;
    bounce->stage_ticks = STAGE_TICKS;
    game_tap(0, 0);
    return bounce;
}

static void put_ball(RallyBall *ball, Vec pos, Vec vel)
{
    ball->actor.body.pos = pos;
    ball->actor.body.vel = vel;
}

enum { STARS = 1, BEACH = 2, HOOP = 3, FLIES = 4, BALLOONS = 5, MOVING_HOOP = 8, BULLY = 11 };

TEST(an_aimed_kick_always_goes_the_same_way)
{
    const Bounce *const bounce = game_start("bounce", NORMAL, true);
    for (int i = 0; i < 5; i++) {
        game_step(command_of_tap((Tap){.on_target = fixed_on_target((Vec){0.5, 0})}));
        const Vec vel = bounce->balls[0].actor.body.vel;
        ck_assert_double_eq_tol(vel.x / vel.y, 0.228, 0.005);
        game_idle(20);
    }
}

TEST(a_stage_is_announced_and_outlasts_the_rally)
{
    const Bounce *const bounce = start_at_stage(BEACH);
    ck_assert_ptr_nonnull(strstr(game_status().caption, "beach ball"));
    ck_assert(bounce->count == 2 && bounce->balls[1].kind == BALL_BEACH);
    while (bounce->served == 2)
        game_idle(1);
    ck_assert(bounce->hearts == 2 && bounce->rally == 0 && bounce->stage == BEACH);
}

TEST(a_new_kind_replaces_a_ball_when_there_are_two)
{
    Bounce *const bounce = start_at_stage(BEACH);
    bounce->stage = 5;
    bounce->stage_ticks = STAGE_TICKS;
    game_tap(1, 0);
    ck_assert(bounce->count == 2 && bounce->balls[1].kind == BALL_QUICK);
}

TEST(a_tap_scores_one_on_every_kind_and_each_flies_its_own_way)
{
    int ticks[BALL_KIND_COUNT];
    for (BallKind kind = BALL_PLAIN; kind < BALL_BALLOON; kind++) {
        Bounce *const bounce = game_start("bounce", NORMAL, true);
        rally_ball_set_kind(bounce->balls, kind);
        put_ball(bounce->balls, (Vec){10, 7}, (Vec){0, 0});
        game_tap(0, 0);
        while (bounce->balls[0].floored == NEVER)
            game_idle(1);
        ticks[kind] = bounce->tick;
        ck_assert_int_eq(bounce->score, 1);
    }
    ck_assert(ticks[BALL_BEACH] > ticks[BALL_PLAIN] * 5 / 4 &&
              ticks[BALL_QUICK] < ticks[BALL_PLAIN] && ticks[BALL_HEAVY] < ticks[BALL_QUICK]);
}

TEST_EACH(a_star_pays_once_and_double_for_a_heavy_ball, 2)
{
    Bounce *const bounce = start_at_stage(STARS);
    rally_ball_set_kind(bounce->balls, _i ? BALL_HEAVY : BALL_PLAIN);
    put_ball(bounce->balls, bounce->stars[0].pos, (Vec){0, 0});
    game_idle(10);
    ck_assert_int_eq(bounce->score, _i ? 7 : 4);
}

TEST(a_fly_pays_once)
{
    Bounce *const bounce = start_at_stage(FLIES);
    bounce->flies[0].actor.pos = bounce->balls[0].actor.body.pos;
    game_idle(10);
    ck_assert(bounce->score == 6 && bounce->flies[0].actor.health == 0);
}

TEST(the_bully_takes_three_separate_hits_and_gives_a_heart)
{
    Bounce *const bounce = start_at_stage(BULLY);
    bounce->hearts = 1;
    while (bounce->flies[0].actor.health > 0) {
        REQUIRE(bounce->tick < 5 * TICKS_PER_SECOND);
        put_ball(bounce->balls, bounce->flies[0].actor.pos = (Vec){10, 3}, (Vec){0, 0});
        game_idle(1);
    }
    ck_assert(bounce->tick > 2 * TICKS_PER_SECOND && bounce->score == 26 && bounce->hearts == 2);
}

TEST_EACH(the_hoop_takes_a_falling_ball_and_the_rally_goes_on, 4)
{
    const bool moving = _i / 2, second = _i % 2;
    Bounce *const bounce = start_at_stage(moving ? MOVING_HOOP : HOOP);
    bounce->hearts = 1;
    bounce->baskets = second;
    put_ball(bounce->balls, vec_add(bounce->hoop.pos, (Vec){0, 0.3}), (Vec){0, -6});
    game_idle(8);
    ck_assert_int_eq(bounce->score, 1);
    put_ball(bounce->balls, vec_add(bounce->hoop.pos, (Vec){0, -0.3}), (Vec){0, 6});
    game_idle(8);
    ck_assert_int_eq(bounce->score, moving ? 21 : 11);
    ck_assert_int_eq(bounce->hearts, 1 + second);
    ck_assert(bounce->count == 1 + moving && bounce->balls[0].id != 0 && bounce->rally == 1);
}

TEST_EACH(a_balloon_pops_for_a_bonus_or_lands_at_no_cost, 2)
{
    Bounce *const bounce = start_at_stage(BALLOONS);
    ck_assert_int_eq(bounce->balls[1].kind, BALL_BALLOON);
    while (bounce->count == 2) {
        REQUIRE(bounce->tick < 10 * TICKS_PER_SECOND);
        put_ball(bounce->balls, (Vec){2, 2}, (Vec){0, 0});
        if (_i)
            game_tap(1, 0);
        game_idle(20);
    }
    ck_assert(bounce->hearts == 3 && bounce->rally == 1 && bounce->score == (_i ? 14 : 1));
}

TEST_EACH(the_autopilot_meets_every_stage_and_kind_and_wins_prizes, 2)
{
    const Bounce *const bounce = game_start("bounce", EASY, _i);
    unsigned kinds = 0;
    for (Command command; bounce->stage < STAGE_COUNT; game_step(command)) {
        REQUIRE(bounce->hearts > 0 && bounce->stage_ticks < 25 * TICKS_PER_SECOND);
        REQUIRE(bounce->count >= 1 && bounce->count <= BOUNCE_BALLS_MAX);
        game_autopilot(&command);
        for (int i = 0; i < bounce->count; i++)
            kinds |= (unsigned)(bounce->balls[i].kicks > 0) << bounce->balls[i].kind;
    }
    ck_assert_uint_eq(kinds, (1U << BALL_KIND_COUNT) - 1);
    ck_assert(bounce->baskets >= 2 && bounce->prizes >= 20);
}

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
    ck_assert(_i ? game_status().hearts == 2 && bounce->rallies[0] == 1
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
    const Bounce *const bounce = game_start("bounce", NORMAL, _i);
    bool windy = false;
    for (Command command; bounce->count < 2 && bounce->tick < 6000; game_step(command)) {
        game_autopilot(&command);
        windy |= bounce->wind != 0;
    }
    ck_assert(bounce->rally == 15 && windy);
}

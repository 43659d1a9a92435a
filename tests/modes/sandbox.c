/* The rules of the sandbox. */
#include "modes/sandbox/sandbox.h"
#include "support/game.h"
#include "support/test.h"

TEST(eight_balls_of_eight_colours_keep_going_inside_the_edges)
{
    const Balls *const balls = &((Sandbox *)game_start("sandbox", NORMAL, true))->balls;
    double speeds = 0;
    game_idle(1800);
    ck_assert_int_eq(balls->count, 8);
    for (int i = 0; i < 8; i++) {
        ck_assert(balls->items[i].colour == i &&
                  box_holds((Box){{0.7, 0.7}, {19.3, 9.8}}, balls->items[i].body.pos));
        speeds += vec_length(balls->items[i].body.vel);
    }
    ck_assert(speeds > 25);
}

TEST(with_gravity_the_floor_returns_0_8_and_changes_the_colour)
{
    Balls *const balls = &((Sandbox *)game_start("sandbox", NORMAL, true))->balls;
    Body *const body = &balls->items[0].body;
    double falling = 0;
    balls->count = 1;
    body->pos.y = 1;
    game_press(BUTTON_GRAVITY);
    for (; balls->items[0].colour == 0; game_idle(1))
        falling = body->vel.y;
    ASSERT_NEAR(-body->vel.y / falling, 0.8, 0.02);
    game_idle(900);
    const int colour = balls->items[0].colour;
    game_idle(60);
    ck_assert(balls->items[0].colour == colour && vec_length(body->vel) == 0);
}

TEST(the_chaser_stops_dead_on_its_target)
{
    Balls *const balls = &((Sandbox *)game_start("sandbox", NORMAL, true))->balls;
    balls->count = 1;
    game_press(BUTTON_CHASE);
    game_tap_at(TAP_PRESS, NO_TARGET, (Vec){3, 4});
    game_idle(200);
    for (int tick = 0; tick < 10; tick++, game_idle(1))
        ASSERT_NEAR(vec_distance(balls->items[0].body.pos, (Vec){3, 4}), 0, 1e-12);
}

TEST(taps_add_drags_fling_and_hundreds_stop_at_the_limit)
{
    Balls *const balls = &((Sandbox *)game_start("sandbox", NORMAL, true))->balls;
    balls->count = 0;
    game_tap_at(TAP_PRESS, NO_TARGET, (Vec){5, 5});
    game_tap_at(TAP_DRAG, NO_TARGET, (Vec){6, 5});
    game_tap_at(TAP_RELEASE, NO_TARGET, (Vec){8, 5});
    ck_assert(balls->count == 1 && balls->items[0].body.vel.x == 12);
    game_press(BUTTON_MORE_BALLS);
    ck_assert_int_eq(balls->count, 101);
    balls_scatter(balls, 9850);
    game_press(BUTTON_MORE_BALLS);
    game_press(BUTTON_JUMP);
    ck_assert_int_eq(balls->count, 10000);
    ASSERT_HAS(game_status().caption, "10000 balls is the limit");
}

TEST_EACH(toasters_all_land_or_are_freed_and_none_is_inside_another, 8)
{
    const Pile *const pile = &((Sandbox *)game_start("sandbox", NORMAL, true))->pile;
    Rng rng = SEEDED();
    game_press(BUTTON_SWAP_TOYS);
    for (int i = 0; i < 30; i++, game_idle(rng_below(&rng, 6)))
        game_tap_at(TAP_PRESS, NO_TARGET, rng_point(&rng, (Box){{6, 0}, {12, 9}}));
    game_tap_at(TAP_PRESS, NO_TARGET, (Vec){-8, 1});
    game_idle(200);
    ck_assert_int_eq(pile->count, 30);
    for (const IsoAppliance *a = pile->toasters; a < pile->toasters + pile->count; a++) {
        bool held_up = fabs(body_bottom(&a->body) - PILE_SLAB_TOP) < 1e-6;
        for (const IsoAppliance *b = pile->toasters; b < pile->toasters + pile->count; b++) {
            const Vec apart = vec_sub(a->ground, b->ground);
            const double overlap = APPLIANCE_SIDE - greater(fabs(apart.x), fabs(apart.y));
            REQUIRE(a == b || overlap < 0.05 ||
                    fabs(a->body.pos.y - b->body.pos.y) > 2 * a->body.shape.half.y - 0.05);
            held_up |= overlap > 0 && fabs(body_bottom(&a->body) - body_top(&b->body)) < 1e-6;
        }
        REQUIRE(held_up && a->body.activity == BODY_PASSIVE);
    }
}

TEST_EACH(a_toaster_appears_where_the_tap_points, 20)
{
    const Pile *const pile = &((Sandbox *)game_start("sandbox", NORMAL, true))->pile;
    Rng rng = SEEDED();
    const Vec at = rng_point(&rng, (Box){{7, 0}, {13, 7}});
    game_press(BUTTON_SWAP_TOYS);
    game_tap_at(TAP_PRESS, NO_TARGET, at);
    ck_assert_double_lt(vec_distance(iso_appliance_centre(&pile->toasters[0]), at), 0.05);
    game_idle(200);
    ck_assert(pile->count == 1 && pile->toasters[0].body.activity == BODY_PASSIVE);
}

TEST(a_key_shows_the_hitboxes)
{
    Offscreen offscreen;
    game_start("sandbox", NORMAL, false);
    offscreen_start(&offscreen, 80, 24);
    game_press(BUTTON_SWAP_TOYS);
    for (int shown = 0; shown < 2; shown++, game_press(BUTTON_HITBOXES)) {
        game_draw(&offscreen);
        ck_assert_int_eq(canvas_find(&offscreen.canvas, "++++").col >= 0, shown);
    }
    offscreen_stop(&offscreen);
}

/* The rules of the short games. */
#include "modes/bounce/bounce.h"
#include "modes/sandbox/sandbox.h"
#include "modes/stack/stack.h"
#include "modes/swat/swat.h"
#include "support/offscreen.h"
#include "support/test.h"

static const Mode *mode;
static void *game;

static void *start(const char *name, Difficulty difficulty, bool mouse)
{
    const Setup setup = setup_of(7, difficulty, mouse);
    if (game)
        mode->stop(game);
    mode = mode_named(span_of(name));
    return game = mode->start(&setup);
}

static void step(Command command)
{
    mode_step(mode, game, &command, &(Events){0});
}

static void idle(int ticks)
{
    while (ticks-- > 0)
        step((Command){0});
}

static void press(Button button)
{
    step((Command){.pressed = BUTTON_BIT(button)});
}

static void tap(int target, int age)
{
    step(command_of_tap((Tap){.target = target, .age = age}));
}

static void tap_at(TapKind kind, int target, Vec at)
{
    step(command_of_tap((Tap){.kind = kind, .target = target, .at = fixed_position(at)}));
}

static Status status(void)
{
    return mode_status(mode, game, 0);
}

TEST(swat_scores_one_and_a_falling_fly_neither_scores_nor_spawns)
{
    const Swat *const swat = start("swat", HARD, true);
    tap(0, 0);
    ck_assert(swat->score == 1 && swat->hatched == 2);
    tap(0, 0);
    ck_assert(swat->score == 1 && swat->hatched == 2 && swat->hearts == 1);
}

TEST(swat_on_hard_is_lost_by_one_miss_or_one_fly_of_two_seconds)
{
    start("swat", HARD, true);
    tap(NO_TARGET, 0);
    ck_assert_int_eq(status().phase, PHASE_LOST);
    const Swat *const swat = start("swat", HARD, true);
    for (int count = 9; count >= 0; count--, idle(12))
        ck_assert_int_eq(pest_countdown(&swat->pests[0], swat->tick), count);
    idle(LATE_TAP_TICKS);
    ck_assert_int_eq(status().phase, PHASE_PLAYING);
    idle(1);
    ck_assert_int_eq(status().phase, PHASE_LOST);
}

TEST_EACH(swat_counts_a_late_tap_only_if_it_was_made_in_time, 2)
{
    start("swat", HARD, true);
    idle(120 + 20);
    tap(0, 21 - _i);
    ck_assert_int_eq(status().score, !_i);
}

TEST(swat_flies_come_2_percent_sooner_down_to_a_quarter_second_and_seven_alive)
{
    Swat *const swat = start("swat", EASY, false);
    idle(179);
    ck_assert_int_eq(swat->hatched, 1);
    idle(1);
    ck_assert(swat->hatched == 2 && swat->next_hatch == 180 + 176);
    int most = 0, due = swat->next_hatch, shortest_wait = due;
    for (int tick = 0; tick < 160 * TICKS_PER_SECOND; tick++, idle(1)) {
        swat->hearts = 5;
        most = max_int(most, swat->count);
        if (swat->next_hatch != due)
            shortest_wait = min_int(shortest_wait, swat->next_hatch - due);
        due = swat->next_hatch;
        for (int i = 0; i < swat->count; i++)
            for (int k = 0; k < i; k++)
                REQUIRE(swat->pests[i].slot != swat->pests[k].slot && swat->pests[i].slot >= 0 &&
                        swat->pests[i].slot < LETTER_SLOTS);
    }
    ck_assert(most == 7 && shortest_wait == TICKS_PER_SECOND / 4);
}

TEST(swat_by_letters_a_wrong_one_misses_and_time_shortens_with_the_score)
{
    Swat *const swat = start("swat", NORMAL, false);
    const Pest first = swat->pests[0];
    step((Command){.letter_count = 1, .letters = {NO_SLOT}});
    swat->score = 100;
    step((Command){.letter_count = 1, .letters = {first.slot}});
    ck_assert(swat->hearts == 2 && swat->score == 101);
    ck_assert_int_lt(swat->pests[1].deadline - swat->pests[1].born, first.deadline - 60);
}

TEST(swat_countdowns_are_part_of_the_target)
{
    Offscreen offscreen;
    start("swat", NORMAL, true);
    offscreen_start(&offscreen, 80, 24);
    offscreen_draw(&offscreen, mode, game, 0);
    ck_assert_int_eq(targets_at(&offscreen.view.targets, canvas_find(&offscreen.canvas, "[9]"))->id,
                     0);
    offscreen_stop(&offscreen);
}

/* Lets go that far from the middle of the top, along the jib, and waits for the next load. */
static void drop(Stack *stack, double off_centre)
{
    stack->sway = (Vec){0, 0};
    stack->sway_goal = 0;
    idle(1);
    press(BUTTON_JUMP);
    stack->load.ground = vec_along(stack_top(stack)->ground, stack->axis, off_centre);
    for (int tick = 0; tick < 300 && stack->state != LOAD_HANGING; tick++)
        idle(1);
}

TEST(stack_perfect_drops_build_a_combo_and_the_camera_climbs)
{
    Stack *const stack = start("stack", NORMAL, true);
    int watts = 0;
    for (int i = 0; i < 12; i++) {
        watts += APPLIANCE_MODELS[stack->load.kind].watts;
        drop(stack, 0.2);
        ck_assert(stack_storey(stack, 0)->piece.body.activity == BODY_PASSIVE &&
                  vec_distance(stack_storey(stack, 0)->rest, stack->slab.ground) == 0);
    }
    ck_assert(stack->combo == 12 && stack->score == 12 * 10 + 5 * 78 && stack->watts == watts &&
              stack->climbed > 12);
}

TEST_EACH(stack_sloppy_drops_sway_it_and_a_perfect_one_steadies_it, 2)
{
    Stack *const stack = start("stack", NORMAL, true);
    for (int i = 0; i <= _i; i++) /* so that each axis has its turn */
        drop(stack, 0);
    drop(stack, 1.2);
    ck_assert(stack->combo == 0 && stack->sway_goal > 0.5);
    const Vec before = stack_top(stack)->ground;
    const double sway = stack->sway_goal;
    idle(30);
    const Vec moved = vec_sub(stack_top(stack)->ground, before);
    ck_assert_double_gt(vec_length(moved), 0);
    ASSERT_NEAR(fabs(vec_dot(moved, stack->axis)), vec_length(moved), 1e-9);
    for (Command command; stack->height == 2 + _i; step(command))
        mode->autopilot(game, &command);
    ck_assert(stack->combo == 1 && stack->sway_goal < sway / 2);
}

TEST(stack_what_tips_grazes_or_misses_falls_away_and_costs_a_heart)
{
    static const double offsets[] = {1.7, -3.2, 6};
    Stack *const stack = start("stack", NORMAL, true);
    drop(stack, 0);
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        drop(stack, offsets[i]);
        ck_assert(stack->hearts == 2 - i && stack->height == 1 &&
                  stack->state == (i < 2 ? LOAD_HANGING : LOAD_NONE));
    }
    ASSERT_HAS(status().result[0], "Height 1, drawing");
}

TEST(stack_lets_go_where_the_player_saw_it_and_speeds_up)
{
    Stack *const stack = start("stack", NORMAL, true);
    const Vec first = stack->crane;
    idle(30);
    const Vec then = stack->crane;
    idle(18);
    tap(NO_TARGET, 18);
    ck_assert(stack->state == LOAD_FALLING && vec_distance(stack->load.ground, then) == 0);
    stack->state = LOAD_HANGING;
    for (int i = 0; i < 8; i++)
        drop(stack, 0);
    const Vec later = stack->crane;
    idle(30);
    ck_assert(vec_distance(stack->crane, later) > 1.4 * vec_distance(then, first));
}

TEST(stack_the_crane_runs_along_each_axis_in_turn_and_the_tower_leans_on_both)
{
    Stack *const stack = start("stack", NORMAL, true);
    for (int i = 0; i < 2; i++) {
        const Vec before = stack->crane;
        idle(10);
        ck_assert((stack->crane.x != before.x) == (i == 0));
        ck_assert((stack->crane.y != before.y) == (i == 1));
        drop(stack, 1);
    }
    ASSERT_NEAR(stack_storey(stack, 0)->rest.x, 1, 1e-9);
    ASSERT_NEAR(stack_storey(stack, 0)->rest.y, 1, 1e-9);
}

TEST(stack_the_shadow_is_where_the_load_lands)
{
    Stack *const stack = start("stack", NORMAL, true);
    Offscreen offscreen;
    offscreen_start(&offscreen, 80, 24);
    while (stack->crane.x < -1)
        idle(1);
    offscreen_draw(&offscreen, mode, game, 0);
    press(BUTTON_JUMP);
    while (stack->height == 0 && stack->hearts == 3)
        idle(1);
    const IsoAppliance *const landed = stack_top(stack);
    const Vec base = iso_project(landed->ground, body_bottom(&landed->body));
    const Spot under = camera_cell(&offscreen.view.camera, base);
    const Cell *const row = canvas_row(&offscreen.canvas, under.row);
    ck_assert_int_eq(cell_style(row[under.col]).bg, INK_DROP_SHADOW);
    ck_assert_int_eq(cell_style(row[under.col + 9]).bg, INK_SLAB_TOP);
    offscreen_stop(&offscreen);
}

TEST_EACH(stack_reports_the_watts_of_what_stands_and_not_of_what_fell, APPLIANCE_KIND_COUNT)
{
    Stack *const stack = start("stack", NORMAL, true);
    static const double offsets[] = {0, 6, 0};
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        stack->load.kind = (ApplianceKind)_i;
        drop(stack, offsets[i]);
    }
    const int watts = 2 * APPLIANCE_MODELS[_i].watts;
    char expected[64];
    ck_assert_int_gt(watts, 0);
    ck_assert_str_eq(status().result[0],
                     format_text(expected, sizeof expected, "Height 2, drawing %d watts", watts));
}

TEST_EACH(bounce_a_tap_kicks_up_and_away_and_scores_one, 2)
{
    const Bounce *const bounce = start("bounce", NORMAL, true);
    idle(90);
    step(command_of_tap((Tap){.on_target = fixed_on_target((Vec){_i ? 0.8 : -0.8, 0})}));
    const Vec vel = bounce->balls[0].actor.body.vel;
    ck_assert(bounce->score == 1 && vel.y < -5 && sign_of(vel.x) == (_i ? -1 : 1));
}

TEST_EACH(bounce_the_floor_ends_the_rally_unless_a_tap_came_first, 2)
{
    const Bounce *const bounce = start("bounce", NORMAL, true);
    tap(0, 0);
    while (bounce->balls[0].floored == NEVER)
        idle(1);
    ck_assert_int_gt(bounce->balls[0].actor.squash, 0);
    idle(15);
    tap(0, bounce->tick - bounce->balls[0].floored - _i);
    idle(15);
    ck_assert(_i ? status().hearts == 2 && bounce->rallies[0] == 1
                 : status().hearts == 3 && bounce->rally == 2);
}

TEST(bounce_the_ball_bounces_ever_lower_and_rolls_to_rest_before_the_next_serve)
{
    const Bounce *const bounce = start("bounce", NORMAL, true);
    const Body *const body = &bounce->balls[0].actor.body;
    Vec last = {0, 0};
    int bounces = 0;
    step(command_of_tap((Tap){.on_target = {TARGET_UNITS, 0}}));
    for (; bounce->served == 1; idle(1)) {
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

TEST_EACH(bounce_wind_and_more_balls_join_by_tap_or_by_hand, 2)
{
    const Bounce *const bounce = start("bounce", NORMAL, _i);
    bool windy = false;
    for (Command command; bounce->count < 2 && bounce->tick < 6000; step(command)) {
        mode->autopilot(game, &command);
        windy |= bounce->wind != 0;
    }
    ck_assert(bounce->rally == 15 && windy);
}

TEST(sandbox_eight_balls_of_eight_colours_keep_going_inside_the_edges)
{
    const Balls *const balls = &((Sandbox *)start("sandbox", NORMAL, true))->balls;
    double speeds = 0;
    idle(1800);
    ck_assert_int_eq(balls->count, 8);
    for (int i = 0; i < 8; i++) {
        ck_assert(balls->items[i].colour == i &&
                  box_holds((Box){{0.7, 0.7}, {19.3, 9.8}}, balls->items[i].body.pos));
        speeds += vec_length(balls->items[i].body.vel);
    }
    ck_assert(speeds > 25);
}

TEST(sandbox_with_gravity_the_floor_returns_0_8_and_changes_the_colour)
{
    Balls *const balls = &((Sandbox *)start("sandbox", NORMAL, true))->balls;
    Body *const body = &balls->items[0].body;
    double falling = 0;
    balls->count = 1;
    body->pos.y = 1;
    press(BUTTON_GRAVITY);
    for (; balls->items[0].colour == 0; idle(1))
        falling = body->vel.y;
    ASSERT_NEAR(-body->vel.y / falling, 0.8, 0.02);
    idle(900);
    const int colour = balls->items[0].colour;
    idle(60);
    ck_assert(balls->items[0].colour == colour && vec_length(body->vel) == 0);
}

TEST(sandbox_the_chaser_stops_dead_on_its_target)
{
    Balls *const balls = &((Sandbox *)start("sandbox", NORMAL, true))->balls;
    balls->count = 1;
    press(BUTTON_CHASE);
    tap_at(TAP_PRESS, NO_TARGET, (Vec){3, 4});
    idle(200);
    for (int tick = 0; tick < 10; tick++, idle(1))
        ASSERT_NEAR(vec_distance(balls->items[0].body.pos, (Vec){3, 4}), 0, 1e-12);
}

TEST(sandbox_taps_add_drags_fling_and_hundreds_stop_at_the_limit)
{
    Balls *const balls = &((Sandbox *)start("sandbox", NORMAL, true))->balls;
    balls->count = 0;
    tap_at(TAP_PRESS, NO_TARGET, (Vec){5, 5});
    tap_at(TAP_DRAG, NO_TARGET, (Vec){6, 5});
    tap_at(TAP_RELEASE, NO_TARGET, (Vec){8, 5});
    ck_assert(balls->count == 1 && balls->items[0].body.vel.x == 12);
    press(BUTTON_MORE_BALLS);
    ck_assert_int_eq(balls->count, 101);
    balls_scatter(balls, 9850);
    press(BUTTON_MORE_BALLS);
    press(BUTTON_JUMP);
    ck_assert_int_eq(balls->count, 10000);
    ASSERT_HAS(status().caption, "10000 balls is the limit");
}

TEST_EACH(sandbox_toasters_all_land_or_are_freed_and_none_is_inside_another, 8)
{
    const Pile *const pile = &((Sandbox *)start("sandbox", NORMAL, true))->pile;
    Rng rng = SEEDED();
    press(BUTTON_SWAP_TOYS);
    for (int i = 0; i < 30; i++, idle(rng_below(&rng, 6)))
        tap_at(TAP_PRESS, NO_TARGET, rng_point(&rng, (Box){{6, 0}, {12, 9}}));
    tap_at(TAP_PRESS, NO_TARGET, (Vec){-8, 1});
    idle(200);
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

TEST_EACH(sandbox_a_toaster_appears_where_the_tap_points, 20)
{
    const Pile *const pile = &((Sandbox *)start("sandbox", NORMAL, true))->pile;
    Rng rng = SEEDED();
    const Vec at = rng_point(&rng, (Box){{7, 0}, {13, 7}});
    press(BUTTON_SWAP_TOYS);
    tap_at(TAP_PRESS, NO_TARGET, at);
    ck_assert_double_lt(vec_distance(iso_appliance_centre(&pile->toasters[0]), at), 0.05);
    idle(200);
    ck_assert(pile->count == 1 && pile->toasters[0].body.activity == BODY_PASSIVE);
}

TEST(sandbox_a_key_shows_the_hitboxes)
{
    Offscreen offscreen;
    start("sandbox", NORMAL, false);
    offscreen_start(&offscreen, 80, 24);
    press(BUTTON_SWAP_TOYS);
    for (int shown = 0; shown < 2; shown++, press(BUTTON_HITBOXES)) {
        offscreen_draw(&offscreen, mode, game, 0);
        ck_assert_int_eq(canvas_find(&offscreen.canvas, "++++").col >= 0, shown);
    }
    offscreen_stop(&offscreen);
}

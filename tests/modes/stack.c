/* The rules of stack. */
#include "modes/stack/stack.h"
#include "support/game.h"
#include "support/test.h"

/* Lets go that far from the middle of the top, along the jib, and waits for the next load. */
static void drop(Stack *stack, double off_centre)
{
    stack->sway = (Vec){0, 0};
    stack->sway_goal = 0;
    game_idle(1);
    game_press(BUTTON_JUMP);
    stack->load.ground = vec_along(stack_top(stack)->ground, stack->axis, off_centre);
    for (int tick = 0; tick < 300 && stack->state != LOAD_HANGING; tick++)
        game_idle(1);
}

TEST(perfect_drops_build_a_combo_and_the_camera_climbs)
{
    Stack *const stack = game_start("stack", NORMAL, true);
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

TEST_EACH(sloppy_drops_sway_it_and_a_perfect_one_steadies_it, 2)
{
    Stack *const stack = game_start("stack", NORMAL, true);
    for (int i = 0; i <= _i; i++) /* so that each axis has its turn */
        drop(stack, 0);
    drop(stack, 1.2);
    ck_assert(stack->combo == 0 && stack->sway_goal > 0.5);
    const Vec before = stack_top(stack)->ground;
    const double sway = stack->sway_goal;
    game_idle(30);
    const Vec moved = vec_sub(stack_top(stack)->ground, before);
    ck_assert_double_gt(vec_length(moved), 0);
    ASSERT_NEAR(fabs(vec_dot(moved, stack->axis)), vec_length(moved), 1e-9);
    for (Command command; stack->height == 2 + _i; game_step(command))
        game_autopilot(&command);
    ck_assert(stack->combo == 1 && stack->sway_goal < sway / 2);
}

TEST(what_tips_grazes_or_misses_falls_away_and_costs_a_heart)
{
    static const double offsets[] = {1.7, -3.2, 6};
    Stack *const stack = game_start("stack", NORMAL, true);
    drop(stack, 0);
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        drop(stack, offsets[i]);
        ck_assert(stack->hearts == 2 - i && stack->height == 1 &&
                  stack->state == (i < 2 ? LOAD_HANGING : LOAD_NONE));
    }
    ASSERT_HAS(game_status().result[0], "Height 1, drawing");
}

TEST(lets_go_where_the_player_saw_it_and_speeds_up)
{
    Stack *const stack = game_start("stack", NORMAL, true);
    const Vec first = stack->crane;
    game_idle(30);
    const Vec then = stack->crane;
    game_idle(18);
    game_tap(NO_TARGET, 18);
    ck_assert(stack->state == LOAD_FALLING && vec_distance(stack->load.ground, then) == 0);
    stack->state = LOAD_HANGING;
    for (int i = 0; i < 8; i++)
        drop(stack, 0);
    const Vec later = stack->crane;
    game_idle(30);
    ck_assert(vec_distance(stack->crane, later) > 1.4 * vec_distance(then, first));
}

TEST(the_crane_runs_along_each_axis_in_turn_and_the_tower_leans_on_both)
{
    Stack *const stack = game_start("stack", NORMAL, true);
    for (int i = 0; i < 2; i++) {
        const Vec before = stack->crane;
        game_idle(10);
        ck_assert((stack->crane.x != before.x) == (i == 0));
        ck_assert((stack->crane.y != before.y) == (i == 1));
        drop(stack, 1);
    }
    ASSERT_NEAR(stack_storey(stack, 0)->rest.x, 1, 1e-9);
    ASSERT_NEAR(stack_storey(stack, 0)->rest.y, 1, 1e-9);
}

TEST(the_shadow_is_where_the_load_lands)
{
    Stack *const stack = game_start("stack", NORMAL, true);
    Offscreen offscreen;
    offscreen_start(&offscreen, 80, 24);
    while (stack->crane.x < -1)
        game_idle(1);
    game_draw(&offscreen);
    game_press(BUTTON_JUMP);
    while (stack->height == 0 && stack->hearts == 3)
        game_idle(1);
    const IsoAppliance *const landed = stack_top(stack);
    const Vec base = iso_project(landed->ground, body_bottom(&landed->body));
    const Spot under = camera_cell(&offscreen.view.camera, base);
    const Cell *const row = canvas_row(&offscreen.canvas, under.row);
    ck_assert_int_eq(cell_style(row[under.col]).bg, INK_DROP_SHADOW);
    ck_assert_int_eq(cell_style(row[under.col + 9]).bg, INK_SLAB_TOP);
    offscreen_stop(&offscreen);
}

TEST_EACH(reports_the_watts_of_what_stands_and_not_of_what_fell, APPLIANCE_KIND_COUNT)
{
    Stack *const stack = game_start("stack", NORMAL, true);
    static const double offsets[] = {0, 6, 0};
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        stack->load.kind = (ApplianceKind)_i;
        drop(stack, offsets[i]);
    }
    const int watts = 2 * APPLIANCE_MODELS[_i].watts;
    char expected[64];
    ck_assert_int_gt(watts, 0);
    ck_assert_str_eq(game_status().result[0],
                     format_text(expected, sizeof expected, "Height 2, drawing %d watts", watts));
}

TEST(high_up_the_footprint_is_outlined_level_with_the_top)
{
    Stack *const stack = game_start("stack", NORMAL, true);
    Offscreen offscreen;
    offscreen_start(&offscreen, 80, 24);
    for (int i = 0; i < 6; i++)
        drop(stack, 0);
    game_idle(10); /* the crane is still far to one side */
    game_draw(&offscreen);
    const Diamond footprint =
        iso_diamond(&offscreen.view.camera, vec_sub(stack->load.ground, stack->focus),
                    APPLIANCE_SIDE, body_top(&stack_top(stack)->body));
    const Cell *const row = canvas_row(&offscreen.canvas, footprint.centre.row);
    ck_assert_int_eq(cell_glyph(row[footprint.centre.col + footprint.half_cols - 1]), ':');
    offscreen_stop(&offscreen);
}

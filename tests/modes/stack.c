/* The rules of stack. */
#include <stdlib.h>

#include "modes/stack/stack.h"
#include "support/game.h"
#include "support/test.h"

static void hang(Stack *stack, ApplianceKind kind)
{
    stack->load = load_new(kind);
    game_idle(1);
}

/* Puts the falling load that far from the middle of the top, and waits for the next one. */
static void land_at(Stack *stack, double off_centre)
{
    for (int tick = 0; tick < 300 && stack->state != LOAD_HANGING; tick++) {
        if (stack->state == LOAD_FALLING)
            stack->load.ground = vec_along(stack_top(stack)->ground, stack->axis, off_centre);
        game_idle(1);
    }
}

/* Stills the tower, and lets go that far from the middle of the top, along the jib. */
static void drop(Stack *stack, double off_centre)
{
    stack->sway = (Vec){0, 0};
    stack->sway_goal = 0;
    game_idle(1);
    game_press(BUTTON_JUMP);
    land_at(stack, off_centre);
}

TEST(perfect_drops_build_a_combo_and_the_camera_climbs)
{
    Stack *const stack = game_start("stack", NORMAL, true);
    int watts = 0;
    for (int i = 0; i < 12; i++) {
        stack->power.meter = 0; /* no surges */
        watts += APPLIANCE_MODELS[stack->load.kind].watts;
        drop(stack, 0.2);
        ck_assert(stack_storey(stack, 0)->piece.body.activity == BODY_PASSIVE &&
                  vec_distance(stack_storey(stack, 0)->rest, stack->slab.ground) == 0);
    }
    ck_assert(stack->combo == 12 && stack->score == 12 * 10 + 5 * (21 + 6 * 6) &&
              stack->watts == watts && stack->climbed > 12);
}

TEST_EACH(sloppy_drops_sway_it_and_a_perfect_one_steadies_it, 2)
{
    Stack *const stack = game_start("stack", NORMAL, true);
    for (int i = 0; i <= _i; i++) /* so that each axis has its turn */
        drop(stack, 0);
    hang(stack, APPLIANCE_TV);
    drop(stack, 1.2);
    hang(stack, APPLIANCE_TV);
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
    hang(stack, APPLIANCE_TV);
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
    hang(stack, APPLIANCE_TV);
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
                    iso_appliance_side(&stack->load), body_top(&stack_top(stack)->body));
    const Cell *const row = canvas_row(&offscreen.canvas, footprint.centre.row);
    ck_assert_int_eq(cell_glyph(row[footprint.centre.col + footprint.half_cols - 1]), ':');
    offscreen_stop(&offscreen);
}

TEST_EACH(the_same_drop_stays_on_a_washer_and_tips_off_a_lamp, 2)
{
    Stack *const stack = game_start("stack", NORMAL, true);
    hang(stack, _i ? APPLIANCE_LAMP : APPLIANCE_WASHER);
    drop(stack, 0);
    drop(stack, 1.6);
    ck_assert(stack->height == 2 - _i && stack->hearts == 3 - _i);
}

static double sway_after(ApplianceKind kind, double off_centre)
{
    Stack *const stack = game_start("stack", NORMAL, true);
    drop(stack, 0);
    hang(stack, kind);
    stack->sway_goal = 0.5;
    game_press(BUTTON_JUMP);
    land_at(stack, off_centre);
    return stack->sway_goal;
}

TEST_EACH(a_heavier_load_sways_it_more_and_steadies_it_more, APPLIANCE_KIND_COUNT)
{
    const ApplianceKind kind = (ApplianceKind)_i;
    ck_assert(sway_after(kind, 0.8) > 0.5 && sway_after(kind, 0) < 0.5);
    for (ApplianceKind other = 0; other < APPLIANCE_KIND_COUNT; other++)
        if (LOAD_MODELS[other].kilograms < LOAD_MODELS[kind].kilograms)
            ck_assert(sway_after(kind, 0.8) > sway_after(other, 0.8) &&
                      sway_after(kind, 0) < sway_after(other, 0));
}

static Stack *start_with_a_live_load(void)
{
    Stack *const stack = game_start("stack", NORMAL, true);
    while (!stack_load_is_live(stack)) {
        ck_assert_int_eq(stack->power.meter, stack->watts);
        drop(stack, 0);
    }
    ck_assert_int_ge(stack->watts + APPLIANCE_MODELS[stack->load.kind].watts, FUSE_WATTS);
    ASSERT_HAS(game_status().caption, "LIVE");
    return stack;
}

TEST_EACH(a_live_load_gives_a_surge_or_blows_the_fuse, 2)
{
    Stack *const stack = start_with_a_live_load();
    stack->hearts = 2;
    for (int i = 0; i <= OVERLOAD_LANDINGS + 1; i++) {
        const int before = stack->score, factor = i > OVERLOAD_LANDINGS ? 1 : _i ? 2 : 0;
        drop(stack, _i ? 0 : 0.6);
        ck_assert_int_eq(stack->score - before, factor * (10 + 5 * min_int(stack->combo, 6)));
        if (i == 0)
            ASSERT_HAS(game_status().caption, _i ? "Surge" : "Blackout");
    }
    ck_assert(stack->hearts == 2 + _i && stack->power.surges == _i);
}

TEST_EACH(waiting_makes_it_safe_but_a_late_tap_counts_as_it_was_seen, 2)
{
    Stack *const stack = start_with_a_live_load();
    game_idle(stack->live_until - stack->tick + 5);
    game_tap(NO_TARGET, _i ? 6 : 5);
    land_at(stack, 0);
    ck_assert_int_eq(stack->power.meter, 0);
    ck_assert_int_eq(stack->power.supply, _i ? SUPPLY_SURGE : SUPPLY_NORMAL);
    ck_assert_int_eq(stack->hearts, 3);
}

TEST(a_caption_is_shown_only_once)
{
    Stack *const stack = start_with_a_live_load();
    do
        drop(stack, 0);
    while (!stack_load_is_live(stack));
    ck_assert_ptr_null(strstr(game_status().caption, "LIVE"));
}

static const Spot WINDOWS[] = {{80, 24}, {40, 14}, {45, 35}, {100, 14}, {200, 60}};

TEST_EACH(shows_the_meter_and_what_comes_next, COUNT_OF(WINDOWS))
{
    Stack *const stack = game_start("stack", NORMAL, true);
    Offscreen offscreen;
    char text[32];
    offscreen_start(&offscreen, WINDOWS[_i].col, WINDOWS[_i].row);
    for (int i = 0; i < 4; i++) {
        game_draw(&offscreen);
        const char *const picture = canvas_as_text(&offscreen.canvas);
        ASSERT_HAS(picture, format_text(text, sizeof text, "%d/4500 W", stack->watts));
        drop(stack, 0);
        format_text(text, sizeof text, "Next %s", LOAD_MODELS[stack->load.kind].name);
        ASSERT_HAS(picture, text);
    }
    offscreen_stop(&offscreen);
}

/* The cells that are filled with one of the three inks of a solid. */
static Box cells_of_solid(const Canvas *canvas, Ink ink)
{
    Box box = {{canvas->cols, canvas->rows}, {-1, -1}};
    for (int row = 0; row < canvas->rows; row++) {
        for (int col = 0; col < canvas->cols; col++) {
            if (abs((int)cell_style(canvas_row(canvas, row)[col]).bg - (int)ink) <= 1) {
                box.min = (Vec){lesser(box.min.x, col), lesser(box.min.y, row)};
                box.max = (Vec){greater(box.max.x, col), greater(box.max.y, row)};
            }
        }
    }
    return box;
}

/* The only toaster is on top. Beside the result, the finale has been cut short. */
TEST_EACH(the_finale_shows_a_leaning_tower_from_slab_to_top, 2 * COUNT_OF(WINDOWS))
{
    static const int heights[] = {1, 4, 12, 40, 500};
    const Spot window = WINDOWS[_i / 2];
    const int clear_cols = _i % 2 ? 20 : window.col;
    Offscreen offscreen;
    offscreen_start(&offscreen, window.col, window.row);
    for (int i = 0; i < COUNT_OF(heights); i++) {
        Stack *const stack = game_start("stack", NORMAL, true);
        while (stack->height < heights[i]) {
            hang(stack, stack->height == heights[i] - 1 ? APPLIANCE_TOASTER : APPLIANCE_WASHER);
            drop(stack, stack->height % 4 == 0 && stack->height < 40 ? 1 : 0);
        }
        while (stack->hearts > 0)
            drop(stack, 6);
        if (_i % 2)
            stack->ticks_since_loss = 0;
        view_begin(&offscreen.view, 0, DETAIL_FULL, false);
        offscreen.view.clear_cols = clear_cols;
        mode_named(span_of("stack"))->draw(stack, 0, &offscreen.view);

        char title[48];
        format_text(title, sizeof title, "%d high, %d W", heights[i], stack->watts);
        ck_assert_int_ge(canvas_find(&offscreen.canvas, title).col, 0);
        const Box top = cells_of_solid(&offscreen.canvas, INK_TOASTER),
                  slab = cells_of_solid(&offscreen.canvas, INK_SLAB);
        ck_assert(top.max.y >= 0 && top.min.y > HUD_ROWS && top.max.x < clear_cols);
        ck_assert(slab.max.y > top.max.y && slab.max.y < window.row - HINT_ROWS &&
                  slab.max.x < clear_cols);
    }
    offscreen_stop(&offscreen);
}

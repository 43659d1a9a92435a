/* Several players in one game, through the Mode table. */
#include "modes/run.h"
#include "support/offscreen.h"
#include "support/test.h"

static Setup setup_for(int players)
{
    return (Setup){
        .difficulty = NORMAL, .players = players, .level = span_of(""), .snapshot = span_of("")};
}

TEST(each_player_has_its_own_command_view_and_merit)
{
    const Mode *const mode = mode_named(span_of("quest"));
    const Setup setup = setup_for(PLAYERS_MAX);
    const int last = PLAYERS_MAX - 1;
    Run *const run = mode->start(&setup);
    Command commands[PLAYERS_MAX] = {0};
    commands[last] = (Command){.dir = 1, .pace = FULL_PACE};
    for (int tick = 0; tick < 30; tick++)
        mode_step_players(mode, run, commands, PLAYERS_MAX, &(Events){0});
    ck_assert(mode_status(mode, run, 0).merit == 0 && mode_status(mode, run, last).merit > 0);

    const Spot far = run->level.things[run->level.thing_count - 1].tile;
    course_drop_in(&run->course, last, far);
    for (int player = 0; player <= last; player++) {
        Offscreen offscreen;
        offscreen_start(&offscreen, 80, 24);
        offscreen_draw(&offscreen, mode, run, 0);
        view_begin(&offscreen.view, 1, DETAIL_FULL, false);
        mode->draw(run, player, &offscreen.view);
        ck_assert(box_holds(camera_visible_box(&offscreen.view.camera), tile_centre(far)) ==
                  (player == last));
        offscreen_stop(&offscreen);
    }
    mode->stop(run);
}

TEST_EACH(totals_carry_over_and_one_who_was_out_plays_again, 2)
{
    const Mode *const mode = mode_named(span_of("quest"));
    Setup setup = setup_for(2);
    Run *run = mode->start(&setup);
    Buffer saved = {0};
    run->course.players[1].totals = (Totals){.hearts = 0, .stars = 4, .score = 70};
    run->course.players[1].out = true;
    run->course.state = COURSE_CLEARED;
    if (_i) {
        mode->save(run, &saved);
        mode->stop(run);
        setup.snapshot = buffer_span(&saved);
        run = mode->start(&setup);
    } else {
        mode_step_players(mode, run, (Command[]){{0}, {.order = ORDER_NEXT_LEVEL}}, 2,
                          &(Events){0});
    }
    const Status status = mode_status(mode, run, 1);
    ck_assert(status.level_index == 1 && status.hearts == 1 && status.stars == 4 &&
              status.score == 70);
    ck_assert(!run->course.players[1].out && mode_status(mode, run, 0).hearts == HEARTS_MAX);
    mode->stop(run);
    buffer_free(&saved);
}

TEST(one_players_orders_do_not_hold_up_the_rest)
{
    const Mode *const mode = mode_named(span_of("quest"));
    const Setup setup = setup_for(2);
    Run *const run = mode->start(&setup);
    for (int tick = 0; tick < 30; tick++)
        mode_step_players(mode, run, (Command[]){{0}, {.order = ORDER_BACK_TO_CHECKPOINT}}, 2,
                          &(Events){0});
    ck_assert_int_eq(run->course.tick, 30);
    mode->stop(run);
}

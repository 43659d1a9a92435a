/* What opening a page, or leaving, does to a game in progress. */
#include <ctype.h>

#include "modes/run.h"
#include "modes/sandbox/sandbox.h"
#include "modes/swat/swat.h"
#include "support/driver.h"

static char letter_shown(void)
{
    const char *const label = strstr(screen(), "[9] ");
    ck_assert_ptr_nonnull(label);
    return (char)tolower(label[4]);
}

TEST(binding_a_flys_letter_gives_the_fly_another)
{
    launch("swat --no-mouse");
    type(" ");
    const char before = letter_shown();
    app->profile.settings.keymap.keys[BUTTON_CARRY][0] = (Key)before;
    profile_update(&app->profile);
    const char after = letter_shown();
    ck_assert_int_ne(after, before);
    type((char[]){after, '\0'});
    run(1);
    ck_assert(app->play.session.status.score == 1 && app->play.session.status.hearts == 3);
    type("0");
    run(1);
    ck_assert_int_eq(app->play.session.status.hearts, 2);
}

TEST_EACH(an_interrupted_drag_lets_go_of_the_ball_without_a_fling, 3)
{
    launch("sandbox");
    type(" ");
    run(1);
    const Balls *const balls = &((const Sandbox *)app->play.session.game)->balls;
    session_tap(&app->play.session,
                (Tap){.kind = TAP_PRESS, .target = 0, .at = fixed_position((Vec){5, 5})});
    session_tap(&app->play.session, (Tap){.kind = TAP_DRAG, .at = fixed_position((Vec){10, 3})});
    run(1);
    ck_assert_int_eq(balls->held, 0);
    if (_i == 2)
        send((Input){.kind = INPUT_FOCUS_LOST});
    else
        type(_i == 0 ? "p" : "?");
    ck_assert_int_gt(app->pages.depth, 0);
    while (app->pages.depth > 0)
        pages_close_top(&app->pages);
    run(1);
    ck_assert(balls->held == NO_TARGET && vec_length(balls->items[0].body.vel) < 8);
}

TEST(leaving_in_mid_jump_continues_in_mid_jump)
{
    Buffer left = {0}, continued = {0};
    launch("quest");
    type(" ");
    run(60);
    type("\033[C ");
    run(12);
    ck_assert(((const Run *)app->play.session.game)->course.players[0].hero.body.vel.y < 0);
    run_save(app->play.session.game, &left);
    launch("quest");
    type("\r");
    run_save(app->play.session.game, &continued);
    ck_assert_str_eq(continued.bytes, left.bytes);
    buffer_free(&left);
    buffer_free(&continued);
}

#include "app/actions.h"

#include "app/navigation.h"
#include "play/replay.h"
#include "ui/pages.h"

/* Before this, a key or a tap was meant for the game, and does not cut its finale short. */
enum { FINALE_LEAST_TICKS = TICKS_IN_MS(2000) };

typedef void (*ButtonPress)(Steering *steering, Button button);

static void act_in_game(App *app, Action action, ButtonPress press)
{
    Session *const session = &app->play.session;
    session_skip_get_ready(session);
    if (session->role == ROLE_TRIAL &&
        (action == ACTION_RESTART || action == ACTION_CHOOSE || action == ACTION_HELP)) {
        app_interrupt(app);
        app_request(app, request_of(action == ACTION_RESTART ? REQUEST_TRY : REQUEST_NOTHING));
    } else if (action == ACTION_PAUSE || action == ACTION_BACK) {
        app_interrupt(app);
    } else if (action == ACTION_HELP) {
        app_interrupt(app);
        app_request(app, request_of(REQUEST_HELP));
    } else if (session->lead_in > 0) {
        if (session->together)
            return; /* all start at once */
        session_skip_lead_in(session);
        /* Where nothing is at stake, the key that was just explained should work at once. */
        if (!session->mode->scored && action_is_button(action))
            press(&session->steering, (Button)action);
    } else if (action == ACTION_RESTART) {
        app_request(app, request_page(&RESTART_PAGE));
    } else if (action_is_button(action)) {
        press(&session->steering, (Button)action);
    }
}

static void act_in_replay(App *app, Action action)
{
    if (action == ACTION_BACK || action == ACTION_CHOOSE)
        app_end_replay(app);
    else if (action == ACTION_PAUSE || action == BUTTON_JUMP)
        app->play.replay.paused = !app->play.replay.paused;
    else if (action == BUTTON_LEFT || action == BUTTON_RIGHT)
        replay_change_speed(&app->play, action == BUTTON_LEFT ? -1 : 1);
}

static void act_as_watcher(App *app, Action action)
{
    if (action == ACTION_BACK || action == ACTION_PAUSE)
        app_request(app, request_of(REQUEST_TITLE));
}

static void act(App *app, Action action, ButtonPress press)
{
    if (action == ACTION_REPAINT)
        app->repaint = true;
    else if (action == ACTION_STATS)
        app->shows_stats = !app->shows_stats;
    else if (app->play.session.demo)
        app_request(app, request_of(REQUEST_TITLE));
    else if (app->pages.depth > 0)
        app_request(app, pages_act(&app->pages, action));
    else if (app_is_editing(app))
        return;
    else if (app->play.session.role == ROLE_REPLAY)
        act_in_replay(app, action);
    else if (app->play.session.role == ROLE_WATCHER)
        act_as_watcher(app, action);
    else if (app->play.session.ticks_since_end == 0)
        act_in_game(app, action, press);
    else if (app->play.session.ticks_since_end >= FINALE_LEAST_TICKS)
        app_show_outcome(app);
}

void app_act(App *app, Action action)
{
    act(app, action, steering_press);
}

void app_tap_control(App *app, Action action)
{
    act(app, action, steering_tap);
}

#include "app/tick.h"

#include "app/keyboard.h"
#include "app/navigation.h"
#include "play/company.h"
#include "play/demo.h"
#include "play/replay.h"
#include "play/room.h"
#include "play/watch.h"
#include "ui/pages.h"

enum {
    TICKS_TO_ATTRACT = 20 * TICKS_PER_SECOND,
    ATTRACT_TICKS = 40 * TICKS_PER_SECOND,
};

static bool picture_moves(const App *app)
{
    const bool title_moves = pages_top_kind(&app->pages) == &TITLE_PAGE && !app->attract.shown &&
                             !app->profile.settings.choices[SET_REDUCED_MOTION];
    const Play *const play = &app->play;
    const bool game_rests = play_is_replaying(play)  ? play->replay.paused
                            : play_is_watching(play) ? watch_is_quiet(play)
                                                     : app_is_editing(app);
    return !app_too_small(app) && (app->pages.depth == 0 ? !game_rests : title_moves);
}

/* A key that waited may quit in a tick, and the loop must not then sleep until the next key. */
bool app_is_moving(const App *app)
{
    return picture_moves(app) || app->keyboard.waiting_count > 0 ||
           saves_are_busy(&app->play.saves) || (app->editor && editor_is_busy(app->editor)) ||
           app->quit;
}

static void tick_title(App *app)
{
    title_backdrop_step(&app->title_backdrop);
    if (++app->attract.idle_ticks < TICKS_TO_ATTRACT)
        return;
    start_demo(&app->play, MODES[rng_below(&app->play.rng, MODE_COUNT)], false);
    pages_close_all(&app->pages);
    app->attract.ticks_left = ATTRACT_TICKS;
}

static void tick_demo(App *app)
{
    demo_step(&app->play);
    if (app->attract.ticks_left > 0 && --app->attract.ticks_left == 0) {
        app_request(app, request_of(REQUEST_TITLE));
        app->attract.shown = true;
    }
}

static void tick_game(App *app)
{
    const StepResult result =
        app->editor ? session_step(&app->play.session)
                    : (play_is_in_room(&app->play) ? room_step : play_step)(&app->play);
    company_tick(&app->play);
    app->bell |= result.loud && app->profile.settings.choices[SET_BELL];
    const Session *const session = &app->play.session;
    if (session->ticks_since_end >= max_int(ENDING_TICKS, session->status.finale_ticks))
        app_show_outcome(app);
}

void app_tick(App *app)
{
    keyboard_tick(app);
    saves_update(&app->play.saves, 0);
    app_notice_takeover(app);
    if (app->editor)
        editor_update(app->editor);
    if (!picture_moves(app))
        return;
    trouble_notice_tick(&app->notice, &app->play);
    if (app->pages.depth > 0)
        tick_title(app);
    else if (app->play.session.demo)
        tick_demo(app);
    else if (play_is_watching(&app->play))
        watch_step(&app->play);
    else if (!play_is_replaying(&app->play))
        tick_game(app);
    else if (!replay_step(&app->play))
        app_end_replay(app);
}

#include "app/app.h"

#include <stdlib.h>

#include "app/games.h"
#include "ui/pages.h"

enum {
    TICKS_TO_ATTRACT = 20 * TICKS_PER_SECOND,
    ENDING_TICKS = TICKS_IN_MS(700), /* to see what happened, and to stop pressing things */
    DEMO_ENDING_TICKS = TICKS_IN_MS(2500),
    NOTICE_TICKS = TICKS_IN_MS(6000),
};

bool app_open(App *app, const Options *options, Words themes, Problem *problem)
{
    Paths paths;
    const bool apart = options->name[0] && (options->kiosk || options->state_dir);
    paths_find(&paths, options->config, options->state_dir, apart ? options->name : NULL);
    const char *const no_colour = getenv("NO_COLOR");
    app->no_colour = no_colour && *no_colour;
    app->options = *options;
    app->settings = settings_default(themes);
    if (!settings_load(&app->settings, paths.config, options->config != NULL, problem) ||
        (options->level && !games_load_level(&app->given_level, options->level, problem)))
        return false;
    if (options->kiosk && options->name[0])
        settings_load_guest(&app->settings, paths.guest_config);
    options_apply(options, &app->settings);
    theme_load(&app->theme, app->settings.choices[SET_THEME]);
    app->sprites = sprites_load();
    app->view = (View){.canvas = &app->canvas, .sprites = &app->sprites};
    return saves_open(&app->saves, &paths, !options->kiosk || options->name[0], problem);
}

void app_begin(App *app, bool has_mouse, uint64_t entropy)
{
    const Options *const options = &app->options;
    app->has_mouse = has_mouse;
    app->rng = rng_stream(entropy, 0);
    title_scene_start(&app->garden, options->has_seed ? options->seed : rng_next(&app->rng));
    games_go_to_title(app, 0);
    if (options->demo)
        games_start_demo(app, options->mode ? options->mode : MODES[0], options->daily);
    else if (options->mode)
        games_ask_for(app, (Wish){options->mode, options->daily, 0});
}

void app_end(App *app)
{
    games_leave(app);
}

void app_close(App *app)
{
    saves_close(&app->saves);
    sprites_free(&app->sprites);
    canvas_free(&app->canvas);
    buffer_free(&app->given_level.text);
    buffer_free(&app->level.text);
    buffer_free(&app->share);
}

void app_push(App *app, const Page *page)
{
    if (app->depth == 0 && app->saved_in_play)
        games_save(app, false);
    if (app->depth < PAGES_MAX)
        app->pages[app->depth++] = (OpenPage){page, 0};
    app->scene++;
    session_forget_input(&app->session);
}

void app_pop(App *app, int ignored)
{
    (void)ignored;
    app->depth--;
    app->scene++;
}

void app_build_page(App *app, Panel *panel)
{
    OpenPage *const top = &app->pages[app->depth - 1];
    top->page->build(app, top->selected, panel);
    top->selected = clamp_int(top->selected, 0, panel->item_count - 1);
}

bool app_too_small(const App *app)
{
    return app->canvas.cols < MIN_COLS || app->canvas.rows < MIN_ROWS;
}

bool app_uses_mouse(const App *app)
{
    /* A game that began with the mouse keeps it: its rules may depend on that. */
    return app->has_mouse &&
           (app->settings.choices[SET_MOUSE] || (app->session.mode && app->session.mouse));
}

bool app_wants_colour(const App *app)
{
    return !app->no_colour || app->settings.theme_chosen;
}

void app_interrupt(App *app)
{
    const Session *const session = &app->session;
    if (app->depth == 0 && !session->demo && session->status.phase == PHASE_PLAYING)
        app_push(app, &PAUSE_PAGE);
}

void app_resize(App *app, int cols, int rows)
{
    canvas_resize(&app->canvas, cols, rows);
    if (app_too_small(app))
        app_interrupt(app);
}

static bool picture_moves(const App *app)
{
    const bool on_title = app->depth == 1 && app->pages[0].page == &TITLE_PAGE;
    return !app_too_small(app) && (app->depth == 0 || (on_title && !app->attracted &&
                                                       !app->settings.choices[SET_REDUCED_MOTION]));
}

/* A key that waited may quit in a tick, and the loop must not then sleep until the next key. */
bool app_is_moving(const App *app)
{
    return picture_moves(app) || app->keyboard.waiting_count > 0 || saves_are_busy(&app->saves) ||
           app->quit;
}

static void tick_demo(App *app)
{
    Session *const session = &app->session;
    session_step(session);
    if (app->attract > 0 && --app->attract == 0) {
        games_go_to_title(app, 0);
        app->attracted = true;
    } else if (session->ended >= DEMO_ENDING_TICKS && session->status.phase == PHASE_CLEARED) {
        session_order(session, ORDER_NEXT_LEVEL);
    } else if (session->ended >= DEMO_ENDING_TICKS || games_demo_has_had_its_turn(app)) {
        games_next_demo(app);
    }
}

static void tick_game(App *app)
{
    if (app->hold_ticks > 0) {
        app->hold_ticks--;
        return;
    }
    const Outcome outcome = session_step(&app->session);
    app->bell |= outcome.loud && app->settings.choices[SET_BELL];
    if (outcome.finished)
        games_finish(app);
    else
        games_autosave(app, outcome.milestone);
    if (app->session.ended >= ENDING_TICKS)
        pages_show_outcome(app);
}

void app_tick(App *app)
{
    app_tick_keyboard(app);
    saves_update(&app->saves, 0);
    games_notice_takeover(app);
    if (!picture_moves(app))
        return;
    count_down(&app->notice_ticks);
    if (app->troubles_told != app->saves.troubles)
        app->notice_ticks = NOTICE_TICKS;
    app->troubles_told = app->saves.troubles;

    if (app->depth > 0) {
        title_scene_step(&app->garden);
        if (++app->idle_ticks >= TICKS_TO_ATTRACT)
            games_attract(app);
    } else if (app->session.demo) {
        tick_demo(app);
    } else {
        tick_game(app);
    }
}

#include "app/app.h"

#include <stdlib.h>

static bool load_profile(Profile *profile, const Options *options, Words themes, Problem *problem)
{
    const char *const no_colour = getenv("NO_COLOR");
    const bool has_own_files = options->name[0] && (options->kiosk || options->state_dir);
    profile->settings = settings_default(themes);
    profile->guest = options->kiosk;
    profile->anonymous = options->kiosk && !options->name[0];
    profile->no_colour = no_colour && *no_colour;
    paths_find(&profile->paths, options->config, options->state_dir,
               has_own_files ? options->name : NULL);
    if (!settings_load(&profile->settings, profile->paths.config, options->config != NULL, problem))
        return false;
    if (profile->guest && !profile->anonymous)
        settings_load_guest(&profile->settings, profile->paths.guest_config);
    options_apply(options, &profile->settings);
    profile_update(profile);
    return true;
}

bool app_open(App *app, const Options *options, Words themes, Problem *problem)
{
    const GameOptions game = {options->mode, options->level, options->has_seed, options->seed};
    app->options = *options;
    if (!load_profile(&app->profile, options, themes, problem) ||
        !play_open(&app->play, &app->profile, game, problem))
        return false;
    app->editor = options->edit ? editor_open(options->edit, &app->profile.paths, problem) : NULL;
    if (options->edit && !app->editor)
        return false;
    theme_load(&app->theme, app->profile.settings.choices[SET_THEME]);
    app->sprites = sprites_load();
    app->view = (View){
        .canvas = &app->canvas, .sprites = &app->sprites, .letters = app->profile.free_letters};
    return true;
}

void app_close(App *app)
{
    pages_close_all(&app->pages);
    if (app->editor)
        editor_close(app->editor);
    play_close(&app->play);
    sprites_free(&app->sprites);
    canvas_free(&app->canvas);
    targets_free(&app->view.targets);
    frame_history_free(&app->frames);
}

bool app_too_small(const App *app)
{
    return app->canvas.cols < MIN_COLS || app->canvas.rows < MIN_ROWS;
}

bool app_by_touch(const App *app)
{
    const int choice = app->profile.settings.choices[SET_TOUCH];
    return play_uses_mouse(&app->play) &&
           (choice == TOUCH_ON ||
            (choice == TOUCH_AUTO &&
             finger_is_playing(&app->finger, app->canvas.cols, app->canvas.rows)));
}

int app_screen_id(const App *app)
{
    return app->pages.generation + app->play.session.generation;
}

Keymap app_keymap(const App *app)
{
    const Keymap *const keymap = &app->profile.settings.keymap;
    return app->pages.depth > 0 ? keymap_for_menus(keymap) : *keymap;
}

#include "app/draw.h"

#include <stdlib.h>
#include <string.h>

#include "art/layout.h"
#include "editor/draw.h"
#include "play/replay.h"
#include "play/watch.h"
#include "ui/hud.h"
#include "ui/medal_text.h"
#include "ui/pages.h"
#include "ui/panel_draw.h"
#include "ui/standings.h"
#include "ui/touch_controls.h"

enum { CAPTION_HEIGHT = 12 /* tiles */, ROOMY_ROWS = 20, FINALE_COLS = 20, PAUSE_COLS = 26 };

static void draw_too_small(Canvas *canvas)
{
    char size[48];
    const int middle = canvas->cols / 2, row = max_int(canvas->rows / 2 - 1, 0);
    canvas_fill(canvas, (Rect){0, 0, canvas->cols, canvas->rows}, ' ', STYLE_PLAIN);
    canvas_text(canvas, max_int(middle - 4, 0), row, "too small", STYLE_MARKED);
    canvas_text_centred(canvas, middle, row + 1,
                        format_text(size, sizeof size, "needs %dx%d", MIN_COLS, MIN_ROWS),
                        STYLE_PLAIN);
}

static Keymap keymap_to_name(const App *app)
{
    Keymap keymap = app_keymap(app);
    keymap.by_touch = app_by_touch(app) && app->pages.depth == 0;
    return keymap;
}

static bool shows_touch_controls(const App *app)
{
    return app_by_touch(app) && app->play.session.mode && !app->play.session.demo &&
           !session_is_only_shown(&app->play.session);
}

static bool has_touch_buttons(const App *app)
{
    return shows_touch_controls(app) && app->play.session.status.touch_buttons.count > 0;
}

static void draw_words(App *app)
{
    Session *const session = &app->play.session;
    const Keymap keymap = keymap_to_name(app);
    const SignText *const sign = &session->sign.now;
    const char *const sign_words = keymap.by_touch && sign->touch[0] ? sign->touch : sign->text;
    const char *const caption = session->get_ready_ticks > 0 ? "Get ready"
                                : app->play.playback.news_ticks > 0 && session->role != ROLE_REPLAY
                                    ? app->play.playback.news
                                    : session->status.caption;
    /* In a tall window, the top is far from where the player is looking. */
    const int caption_row =
        max_int(app->canvas.rows - CAPTION_HEIGHT * app->view.camera.tile.row, 2);
    char text[2 * sizeof session->status.caption];
    hud_draw_sign(&app->view, keymap_expand(&keymap, span_of(sign_words), text, sizeof text),
                  &session->sign.place);
    hud_draw_caption(&app->view, keymap_expand(&keymap, span_of(caption), text, sizeof text),
                     caption_row, STYLE_PLAIN);
}

/* The columns that a page leaves to a game's finale: none unless both have enough. */
static int finale_cols(const App *app)
{
    const Session *const session = &app->play.session;
    const int spare =
        app->canvas.cols - clamp_int(app->canvas.cols - FINALE_COLS, MIN_COLS, PANEL_TEXT_COLS + 6);
    const bool beside = session->mode && session->status.finale_ticks > 0 &&
                        session->ticks_since_end > 0 &&
                        (pages_top_kind(&app->pages) == &GAME_OVER_PAGE || session->demo ||
                         session->role == ROLE_WATCHER);
    return beside && spare >= FINALE_COLS ? spare : 0;
}

/* What matters most goes first in the label, so that a narrow window keeps it. */
static Status status_to_show(const App *app)
{
    const Play *const play = &app->play;
    Status shown = play->session.status;
    Buffer label = {0};
    if (play->session.together)
        standings_label(&play->session, &label);
    if (play->watchers > 0 && !session_is_only_shown(&play->session))
        buffer_printf(&label, "%d watching  ", play->watchers);
    if (app->profile.settings.choices[SET_TIMER] && shown.may_retry) {
        buffer_printf(&label, "%s  ", time_text(shown.level.ticks).text);
        if (shown.level.par > 0)
            buffer_printf(&label, "par %s  ", time_text(shown.level.par * TICKS_PER_SECOND).text);
    }
    if (label.length > 0)
        format_text(shown.label, sizeof shown.label, "%s%s", label.bytes,
                    play->session.status.label);
    buffer_free(&label);
    return shown;
}

static void draw_game(App *app)
{
    Session *const session = &app->play.session;
    if (finale_cols(app) > 0)
        app->view.clear_cols = finale_cols(app);
    if (session->role == ROLE_ALONE && !session->demo)
        ghost_race_show(&app->play.ghosts, session, &app->view);
    session_draw(session, &app->view);
    const Status status = status_to_show(app);
    hud_draw_status(&app->view, &status,
                    session->mode->scored ? saves_best(&app->play.saves, session->table) : -1,
                    app->canvas.cols - (shows_touch_controls(app) ? touch_pause_cols() : 0));
    if (app->pages.depth == 0)
        draw_words(app);
    effects_draw(&session->effects, &app->view);
}

/* On a phone, a page needs the row more than it needs hints for keys. */
static bool has_page_hints(const App *app)
{
    return !app_by_touch(app) || !is_phone_sized(app->canvas.cols, app->canvas.rows);
}

/* Where the pause menu goes: behind the hero if it fits, to show where play will go on. In a room
 * the picture moves on, so there it stays in the middle. */
static Rect beside_hero(const App *app, Rect area)
{
    const Rect hero = app->view.hero;
    const int left = hero.col - PAUSE_COLS, right = hero.col + hero.cols;
    const bool covered = abs(2 * hero.col + hero.cols - area.cols) < PAUSE_COLS + hero.cols;
    const bool fits_left = left >= 0, fits_right = right + PAUSE_COLS <= area.cols;
    if (hero.cols == 0 || app->play.session.together || app_by_touch(app) || !covered ||
        !(fits_left || fits_right))
        return area;
    return (Rect){fits_left && (app->view.hero_facing > 0 || !fits_right) ? left : right, area.row,
                  PAUSE_COLS, area.rows};
}

/* A low window has no rows to spare for the HUD, nor for hints that are not there. */
static PanelRoom panel_room(const App *app, int top)
{
    const bool by_touch = app_by_touch(app), low = app->canvas.rows < ROOMY_ROWS;
    const int first = low && top <= HUD_ROWS ? 0 : top;
    return (PanelRoom){{finale_cols(app), first, app->canvas.cols - finale_cols(app),
                        app->canvas.rows - first - (has_page_hints(app) ? HINT_ROWS : 0)},
                       by_touch};
}

static void draw_panel_of(App *app, void (*build)(const Play *play, Panel *panel))
{
    Panel panel = {.room = app->pages.room};
    build(&app->play, &panel);
    const PanelLayout layout = panel_lay_out(&panel);
    panel_draw(&panel, &layout, 0, 0, &app->view);
}

static void draw_page(App *app)
{
    const Session *const session = &app->play.session;
    if (app->pages.depth > 0)
        pages_draw(&app->pages, &app->view);
    else if (session->lead_in > 0)
        draw_panel_of(app, build_lead_in_panel);
    else if ((session->demo || session->role == ROLE_WATCHER) && session->ticks_since_end > 0)
        draw_panel_of(app, build_result_panel);
}

static void draw_spectator_hints(App *app, const Keymap *keymap)
{
    static const char *const speeds[] = {"1/4", "1/2", "1", "2", "4", "8"};
    const Play *const play = &app->play;
    Keymap keys = *keymap;
    char hints[128];
    keys.by_touch = false; /* there are no touch controls to name */
    if (play->session.role == ROLE_WATCHER)
        format_text(hints, sizeof hints, "WATCHING %s|%s", play->session.names[play->session.seat],
                    watch_is_quiet(play) && play->session.ticks_since_end == 0 ? "paused" : "");
    else
        format_text(hints, sizeof hints, "REPLAY x%s|{pause} %s|{right} faster|{left} slower",
                    speeds[play->replay.speed - SLOWEST_REPLAY],
                    play->replay.paused ? "play" : "pause");
    hud_draw_hints(&app->view, &keys, hints, "{back} back");
}

static void draw_controls(App *app)
{
    const Session *const session = &app->play.session;
    const Keymap current = keymap_to_name(app), *const keymap = &current;
    const PageKind *const page = pages_top_kind(&app->pages);
    if (page && (page->hides_hints || !has_page_hints(app)))
        hud_draw_hints(&app->view, keymap, "", "");
    else if (page)
        hud_draw_hints(&app->view, keymap,
                       page->restart.kind != REQUEST_NOTHING &&
                               (!session->together || page == &GAME_OVER_PAGE)
                           ? "arrows move|{choose} choose|{restart} restart"
                           : "arrows move|{choose} choose",
                       page->back_quits ? "{back} quit|{help} help" : "{back} back");
    else if (session->demo)
        hud_draw_hints(&app->view, keymap, "DEMO: the autopilot is playing",
                       keymap->by_touch ? "tap" : "press any key");
    else if (session_is_only_shown(session))
        draw_spectator_hints(app, keymap);
    else if (has_touch_buttons(app))
        touch_draw_buttons(&app->view, &session->status.touch_buttons,
                           steering_latched_dir(&session->steering));
    else
        hud_draw_hints(&app->view, keymap,
                       wording_for(session->status.hints, session->mouse, keymap->by_touch),
                       keymap->by_touch ? ""
                       : app->editor    ? "{back} edit|{restart} again"
                                        : "{pause} pause|{help} help");
    if (!page && shows_touch_controls(app))
        touch_draw_pause(&app->view);
}

/* Under a page it keeps its place, and the page's hints take that of its own. */
static void draw_editor(App *app)
{
    app->canvas.footer_rows = EDITOR_FOOTER_ROWS;
    editor_draw_map(app->editor, &app->view);
    editor_draw_bars(app->editor, &app->view);
    app->canvas.footer_rows = HINT_ROWS;
}

void app_draw(App *app, Detail detail, const char *stats)
{
    View *const view = &app->view;
    Frame *const frame = frame_history_add(&app->frames);
    const bool in_game = app->play.session.mode != NULL;
    frame->tick = in_game ? app->play.session.ticks : app->title_backdrop.tick;
    frame->screen_id = app_too_small(app) ? -1 : app_screen_id(app);
    frame->by_touch = app_by_touch(app);
    app->canvas.footer_rows = has_touch_buttons(app) ? touch_footer_rows(&app->canvas) : HINT_ROWS;
    if (app_too_small(app)) {
        draw_too_small(&app->canvas);
        return;
    }
    view_begin(view, frame->tick, detail, app->profile.settings.choices[SET_REDUCED_MOTION]);
    if (app_is_editing(app))
        draw_editor(app);
    if (app_is_editing(app) && app->pages.depth == 0)
        return;
    int top = HUD_ROWS;
    if (in_game)
        draw_game(app);
    else if (!app->editor)
        top = title_backdrop_draw(&app->title_backdrop, view,
                                  pages_top_kind(&app->pages) == &TITLE_PAGE);
    app->pages.room = panel_room(app, top);
    app->pages.beside_hero = beside_hero(app, app->pages.room.area);
    frame->camera = view->camera;
    view_take_targets(view, &frame->in_game);

    trouble_notice_draw(&app->notice, &app->play, app->pages.depth > 0, view);
    draw_controls(app);
    draw_page(app);
    if (app->shows_stats)
        canvas_text(&app->canvas, max_int(app->canvas.cols - (int)strlen(stats), 0), HUD_ROWS,
                    stats, STYLE_PLAIN);
    view_take_targets(view, &frame->controls);
}

/* One frame: the game or the garden, the HUD, and the page on top. */
#include <string.h>

#include "ui/hud.h"
#include "ui/pages.h"
#include "base/utf8.h"

static const Style PLAIN = {INK_TEXT, INK_BAR};

enum { CAPTION_HEIGHT = 12 /* tiles */ };

static void draw_too_small(Canvas *canvas)
{
    char size[48];
    const int middle = canvas->cols / 2, row = max_int(canvas->rows / 2 - 1, 0);
    canvas_fill(canvas, (Rect){0, 0, canvas->cols, canvas->rows}, ' ', PLAIN);
    canvas_text(canvas, max_int(middle - 4, 0), row, "too small", (Style){INK_ACCENT, INK_BAR});
    canvas_text_centred(canvas, middle, row + 1,
                        format_text(size, sizeof size, "needs %dx%d", MIN_COLS, MIN_ROWS), PLAIN);
}

static void draw_game(App *app)
{
    Session *const session = &app->session;
    char caption[2 * sizeof session->status.caption];
    keymap_free_letters(&app->settings.keymap, LETTER_SLOTS, app->view.letters);
    session_draw(session, &app->view);
    /* In a tall window, the top is far from where the player is looking. */
    const int caption_row =
        max_int(app->canvas.rows - CAPTION_HEIGHT * app->view.camera.tile.row, 2);
    hud_draw_status(&app->view, &session->status,
                    session->mode->scored ? saves_best(&app->saves, session->table) : -1);
    if (app->depth == 0)
        hud_draw_caption(
            &app->view,
            keymap_expand(&app->settings.keymap,
                          span_of(app->hold_ticks > 0 ? "Get ready" : session->status.caption),
                          caption, sizeof caption),
            caption_row, (Style){INK_BLACK, INK_WHITE});
}

static void draw_page(App *app, int top)
{
    const Session *const session = &app->session;
    Panel panel;
    if (app->depth > 0)
        app_build_page(app, &panel);
    else if (session->lead_in > 0)
        pages_build_lead_in(app, &panel);
    else if (session->demo && session->ended > 0)
        pages_build_result(app, &panel);
    else
        return;
    panel.top = top;
    panel_draw(&panel, app->depth > 0 ? app->pages[app->depth - 1].selected : 0, &app->view);
}

static void draw_hints(App *app)
{
    const Session *const session = &app->session;
    const Keymap current = app_keymap(app), *const keymap = &current;
    const Page *const page = app->depth > 0 ? app->pages[app->depth - 1].page : NULL;
    const Wording hints = session->status.hints;
    if (page && page->take_key && page != &RESTART_PAGE)
        hud_draw_hints(&app->view, keymap, "", "");
    else if (page)
        hud_draw_hints(&app->view, keymap,
                       page->restart ? "arrows move|{choose} choose|{restart} restart"
                                     : "arrows move|{choose} choose",
                       page == &TITLE_PAGE || page == &PAUSE_PAGE ? "{back} quit|{help} help"
                                                                  : "{back} back");
    else if (session->demo)
        hud_draw_hints(&app->view, keymap, "DEMO: the autopilot is playing", "press any key");
    else
        hud_draw_hints(&app->view, keymap, session->mouse ? hints.mouse : hints.keys,
                       "{pause} pause|{help} help");
}

/* A guest is told that something is wrong, but not the host's paths. */
static void draw_trouble(App *app)
{
    const char *const trouble = app->saves.trouble.text;
    char text[160];
    if (!*trouble || (app->depth == 0 && app->notice_ticks == 0))
        return;
    utf8_to_ascii(span_of(app->options.kiosk
                              ? "The host's files are in trouble: it may be that this cannot save"
                              : trouble),
                  text, sizeof text);
    const bool two_rows = (int)strlen(text) > min_int(app->canvas.cols - 4, 76);
    hud_draw_caption(&app->view, text, app->canvas.rows - 2 - two_rows,
                     (Style){INK_ALARM_TEXT, INK_ALARM});
}

void app_draw(App *app, Detail detail, const char *stats)
{
    View *const view = &app->view;
    Frame *const frame = frame_history_add(&app->frames);
    const bool in_game = app->session.mode != NULL;
    frame->tick = in_game ? app->session.ticks : app->garden.tick;
    frame->scene = app_too_small(app) ? -1 : app->scene;
    if (app_too_small(app)) {
        draw_too_small(&app->canvas);
        return;
    }
    view_begin(view, frame->tick, detail, app->settings.choices[SET_REDUCED_MOTION]);
    int top = 1;
    if (in_game)
        draw_game(app);
    else
        top = title_scene_draw(&app->garden, view, app->depth == 1);
    frame->camera = view->camera;
    view_take_targets(view, &frame->in_game);

    draw_trouble(app);
    draw_page(app, top);
    draw_hints(app);
    if (app->stats)
        canvas_text(&app->canvas, app->canvas.cols - (int)strlen(stats), 1, stats, PLAIN);
    view_take_targets(view, &frame->controls);
}

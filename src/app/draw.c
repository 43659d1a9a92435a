#include "app/draw.h"

#include <string.h>

#include "art/layout.h"
#include "ui/hud.h"
#include "ui/pages.h"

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
    Session *const session = &app->play.session;
    char caption[2 * sizeof session->status.caption];
    session_draw(session, &app->view);
    /* In a tall window, the top is far from where the player is looking. */
    const int caption_row =
        max_int(app->canvas.rows - CAPTION_HEIGHT * app->view.camera.tile.row, 2);
    hud_draw_status(&app->view, &session->status,
                    session->mode->scored ? saves_best(&app->play.saves, session->table) : -1);
    if (app->pages.depth == 0) {
        const Keymap *const keymap = &app->profile.settings.keymap;
        const char *const words =
            session->get_ready_ticks > 0 ? "Get ready" : session->status.caption;
        hud_draw_sign(&app->view,
                      keymap_expand(keymap, span_of(session->sign.text), caption, sizeof caption),
                      &session->sign.place);
        hud_draw_caption(&app->view, keymap_expand(keymap, span_of(words), caption, sizeof caption),
                         caption_row, PLAIN);
    }
    effects_draw(&session->effects, &app->view);
}

static void draw_page(App *app, int top_row)
{
    const Session *const session = &app->play.session;
    Panel panel;
    if (app->pages.depth > 0) {
        pages_draw(&app->pages, &app->view, top_row);
    } else if (session->lead_in > 0) {
        build_lead_in_panel(&app->play, &panel);
        panel_draw(&panel, 0, &app->view);
    } else if (session->demo && session->ticks_since_end > 0) {
        build_result_panel(&app->play, &panel);
        panel_draw(&panel, 0, &app->view);
    }
}

static void draw_hints(App *app)
{
    const Session *const session = &app->play.session;
    const Keymap current = app_keymap(app), *const keymap = &current;
    const PageKind *const page = pages_top_kind(&app->pages);
    const Wording hints = session->status.hints;
    if (page && page->hides_hints)
        hud_draw_hints(&app->view, keymap, "", "");
    else if (page)
        hud_draw_hints(&app->view, keymap,
                       page->restart.kind != REQUEST_NOTHING
                           ? "arrows move|{choose} choose|{restart} restart"
                           : "arrows move|{choose} choose",
                       page->back_quits ? "{back} quit|{help} help" : "{back} back");
    else if (session->demo)
        hud_draw_hints(&app->view, keymap, "DEMO: the autopilot is playing", "press any key");
    else
        hud_draw_hints(&app->view, keymap, session->mouse ? hints.mouse : hints.keys,
                       "{pause} pause|{help} help");
}

void app_draw(App *app, Detail detail, const char *stats)
{
    View *const view = &app->view;
    Frame *const frame = frame_history_add(&app->frames);
    const bool in_game = app->play.session.mode != NULL;
    frame->tick = in_game ? app->play.session.ticks : app->title_backdrop.tick;
    frame->screen_id = app_too_small(app) ? -1 : app_screen_id(app);
    if (app_too_small(app)) {
        draw_too_small(&app->canvas);
        return;
    }
    view_begin(view, frame->tick, detail, app->profile.settings.choices[SET_REDUCED_MOTION]);
    int top = HUD_ROWS;
    if (in_game)
        draw_game(app);
    else
        top = title_backdrop_draw(&app->title_backdrop, view, app->pages.depth == 1);
    frame->camera = view->camera;
    view_take_targets(view, &frame->in_game);

    trouble_notice_draw(&app->notice, &app->play, app->pages.depth > 0, view);
    draw_page(app, top);
    draw_hints(app);
    if (app->shows_stats)
        canvas_text(&app->canvas, app->canvas.cols - (int)strlen(stats), HUD_ROWS, stats, PLAIN);
    view_take_targets(view, &frame->controls);
}

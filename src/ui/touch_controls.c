#include "ui/touch_controls.h"

#include <string.h>

#include "ui/hud.h"

enum {
    FOOTER_SHARE = 7, /* it takes one row in this many */
    FOOTER_ROWS_MIN = 2,
    FOOTER_ROWS_MAX = 5,
    BUTTON_COLS_MAX = 14, /* so that a thumb at the edge reaches both of its buttons */
};

int touch_footer_rows(const Canvas *canvas)
{
    return clamp_int(canvas->rows / FOOTER_SHARE, FOOTER_ROWS_MIN, FOOTER_ROWS_MAX);
}

static void draw_button(View *view, Rect rect, Button button, bool latched)
{
    Canvas *const canvas = view->canvas;
    const Style edge = latched ? STYLE_CHOSEN : STYLE_QUIET;
    canvas_fill(canvas, rect, '|', edge);
    canvas_fill(canvas, (Rect){rect.col + 1, rect.row, rect.cols - 2, rect.rows - 1}, ' ', edge);
    canvas_fill(canvas, (Rect){rect.col + 1, rect.row + rect.rows - 1, rect.cols - 2, 1}, '_',
                edge);
    canvas_text_centred(canvas, rect.col + rect.cols / 2, rect.row + (rect.rows - 1) / 2,
                        touch_label((Action)button).text, latched ? STYLE_CHOSEN : STYLE_MARKED);
    view_target(view, FIRST_HINT_ID + (Action)button, rect);
}

void touch_draw_buttons(View *view, const TouchButtons *buttons, int latched_dir)
{
    const Rect footer = canvas_footer(view->canvas);
    const int cols = min_int(footer.cols / buttons->count, BUTTON_COLS_MAX);
    canvas_fill(view->canvas, footer, ' ', STYLE_QUIET);
    for (int i = 0; i < buttons->count; i++) {
        const Button button = buttons->buttons[i];
        const int col =
            i < buttons->count / 2 ? i * cols : footer.cols - (buttons->count - i) * cols;
        draw_button(view, (Rect){col, footer.row, cols, footer.rows}, button,
                    latched_dir != 0 && button == (latched_dir < 0 ? BUTTON_LEFT : BUTTON_RIGHT));
    }
}

int touch_pause_cols(void)
{
    return (int)strlen(touch_label(ACTION_PAUSE).text);
}

void touch_draw_pause(View *view)
{
    view_target(view, FIRST_HINT_ID + ACTION_PAUSE,
                canvas_text(view->canvas, view->canvas->cols - touch_pause_cols(), 0,
                            touch_label(ACTION_PAUSE).text, STYLE_MARKED));
}

#include "app/hud.h"

#include <string.h>

static const Style PLAIN = {INK_TEXT, INK_BAR}, QUIET = {INK_QUIET, INK_BAR},
                   ACCENT = {INK_ACCENT, INK_BAR};

enum { GAP = 2, CAPTION_COLS_MAX = 76, CAPTION_ROWS_MAX = 4 };

/* Returns the column after it. */
static int draw_figure(Canvas *canvas, int col, const char *name, int value, Style style)
{
    char text[32];
    return col +
           canvas_text(canvas, col, 0, format_text(text, sizeof text, "%s %d", name, value), style)
               .cols +
           GAP;
}

void hud_draw_status(View *view, const Status *status, int best)
{
    Canvas *const canvas = view->canvas;
    char stars[32] = "";
    int col = 1;
    canvas_fill(canvas, (Rect){0, 0, canvas->cols, 1}, ' ', PLAIN);
    for (int i = 0; i < status->most_hearts; i++, col += 3)
        canvas_text(canvas, col, 0, i < status->hearts ? "<3" : "..",
                    i < status->hearts ? (Style){INK_LIFE, INK_BAR} : QUIET);
    if (best >= 0) {
        col = draw_figure(canvas, col + 1, "Score", status->score, PLAIN);
        col = draw_figure(canvas, col, "Best", max_int(best, status->score), QUIET);
    }
    if (status->stars != NO_STARS)
        format_text(stars, sizeof stars, "  Stars %d", status->stars);
    const int stars_col = canvas->cols - 1 - (int)strlen(stars);
    const int label_col = best >= 0 ? stars_col - (int)strlen(status->label) : col;
    if (label_col >= col - 1)
        canvas_text(canvas, label_col, 0, status->label, stars[0] ? QUIET : PLAIN);
    canvas_text(canvas, stars_col, 0, stars, ACCENT);
}

static Span take_hint(const char **hints)
{
    const Span hint = {*hints, (int)strcspn(*hints, "|")};
    *hints += hint.length + (hint.start[hint.length] == '|');
    return hint;
}

static int hint_cols(const Keymap *keymap, Span hint)
{
    char text[128];
    return (int)strlen(keymap_expand(keymap, hint, text, sizeof text));
}

/* The keys stand out, and a hint with one key does what that key does when tapped. */
static void draw_hint(View *view, const Keymap *keymap, Span hint, int col)
{
    const int row = view->canvas->rows - 1, first = col;
    Action only = NO_ACTION;
    for (int keys = 0; hint.length > 0;) {
        char text[16];
        const Action action = action_named_at(hint);
        const Span piece = {hint.start,
                            action == NO_ACTION ? 1 : (int)strlen(ACTION_NAMES[action]) + 2};
        col += canvas_text(view->canvas, col, row, keymap_expand(keymap, piece, text, sizeof text),
                           action == NO_ACTION ? QUIET : ACCENT)
                   .cols;
        if (action != NO_ACTION)
            only = keys++ == 0 ? action : NO_ACTION;
        hint = span_after(hint, piece.length);
    }
    if (only != NO_ACTION)
        view_target(view, FIRST_HINT_ID + only, (Rect){first, row, col - first, 1});
}

void hud_draw_hints(View *view, const Keymap *keymap, const char *first, const char *last)
{
    Canvas *const canvas = view->canvas;
    canvas_fill(canvas, (Rect){0, canvas->rows - 1, canvas->cols, 1}, ' ', PLAIN);
    /* The first of `last` is always shown, and the others if there is room after `first`. */
    const char *rest = last;
    const Span needed = take_hint(&rest);
    int left = 1, right = canvas->cols - 1 - hint_cols(keymap, needed);
    draw_hint(view, keymap, needed, right);
    while (*first) {
        const Span hint = take_hint(&first);
        if (left + hint_cols(keymap, hint) + GAP <= right) {
            draw_hint(view, keymap, hint, left);
            left += hint_cols(keymap, hint) + GAP;
        }
    }
    while (*rest) {
        const Span hint = take_hint(&rest);
        right -= hint_cols(keymap, hint) + GAP;
        if (right >= left)
            draw_hint(view, keymap, hint, right);
    }
}

void hud_draw_caption(View *view, const char *text, int row, Style style)
{
    const int width = min_int(view->canvas->cols - 4, CAPTION_COLS_MAX);
    Span rest = span_trimmed(span_of(text));
    for (int line = 0; rest.length > 0 && line < CAPTION_ROWS_MAX; line++) {
        char padded[CAPTION_COLS_MAX + 3];
        int length = min_int(rest.length, width);
        while (length < rest.length && length > width / 2 && rest.start[length] != ' ')
            length--;
        format_text(padded, sizeof padded, " %.*s ", length, rest.start);
        canvas_text_centred(view->canvas, view->canvas->cols / 2, row + line, padded, style);
        rest = span_trimmed(span_after(rest, length));
    }
}

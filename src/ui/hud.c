#include "ui/hud.h"

#include <string.h>

#include "art/layout.h"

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
    canvas_fill(canvas, (Rect){0, 0, canvas->cols, HUD_ROWS}, ' ', PLAIN);
    for (int i = 0; i < status->most_hearts; i++, col += 3)
        canvas_text(canvas, col, 0, i < status->hearts ? "<3" : "..",
                    i < status->hearts ? (Style){INK_LIFE, INK_BAR} : QUIET);
    if (best >= 0) {
        col = draw_figure(canvas, col + 1, "Score", status->score, PLAIN);
        col = draw_figure(canvas, col, "Best", best, QUIET);
    }
    if (status->stars != NO_STARS)
        format_text(stars, sizeof stars, "  Stars %d", status->stars);
    const int stars_col = canvas->cols - 1 - (int)strlen(stars);
    const int label_col = best >= 0 ? stars_col - (int)strlen(status->label) : col;
    if (label_col >= col - 1)
        canvas_text(canvas, label_col, 0, status->label, stars[0] ? QUIET : PLAIN);
    canvas_text(canvas, stars_col, 0, stars, ACCENT);
}

/* A hint with its keys spelt out. */
typedef struct {
    int cols;
    char text[64];
    bool is_key[64];
    Action action; /* what a tap on it does: that of its key, if it has just one */
} Hint;

static Hint take_hint(const Keymap *keymap, const char **hints)
{
    Span rest = {*hints, (int)strcspn(*hints, "|")};
    Hint hint = {.action = NO_ACTION};
    *hints += rest.length + (rest.start[rest.length] == '|');
    for (int keys = 0; rest.length > 0 && hint.cols < (int)(sizeof hint.text - sizeof(KeyName));) {
        const TextPiece piece = keymap_next_piece(keymap, &rest);
        for (const char *c = piece.label.text; *c; c++) {
            hint.is_key[hint.cols] = piece.action != NO_ACTION;
            hint.text[hint.cols++] = *c;
        }
        if (piece.action != NO_ACTION)
            hint.action = keys++ == 0 ? piece.action : NO_ACTION;
    }
    return hint;
}

static void draw_hint(View *view, const Hint *hint, int col)
{
    const int row = view->canvas->rows - HINT_ROWS;
    for (int i = 0; i < hint->cols; i++)
        canvas_put(view->canvas, col + i, row, hint->text[i], hint->is_key[i] ? ACCENT : QUIET);
    if (hint->action != NO_ACTION)
        view_target(view, FIRST_HINT_ID + hint->action, (Rect){col, row, hint->cols, 1});
}

void hud_draw_hints(View *view, const Keymap *keymap, const char *first, const char *last)
{
    Canvas *const canvas = view->canvas;
    canvas_fill(canvas, (Rect){0, canvas->rows - HINT_ROWS, canvas->cols, HINT_ROWS}, ' ', PLAIN);
    /* The first of `last` is always shown, and the others if there is room after `first`. */
    Hint hint = take_hint(keymap, &last);
    int left = 1, right = canvas->cols - 1 - hint.cols;
    draw_hint(view, &hint, right);
    while (*first) {
        hint = take_hint(keymap, &first);
        if (left + hint.cols + GAP <= right) {
            draw_hint(view, &hint, left);
            left += hint.cols + GAP;
        }
    }
    while (*last) {
        hint = take_hint(keymap, &last);
        right -= hint.cols + GAP;
        if (right >= left)
            draw_hint(view, &hint, right);
    }
}

int hud_caption_cols(const Canvas *canvas)
{
    return min_int(canvas->cols - 4, CAPTION_COLS_MAX);
}

void hud_draw_caption(View *view, const char *text, int row, Style style)
{
    const int width = hud_caption_cols(view->canvas);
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

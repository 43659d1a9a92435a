#include "ui/hud.h"

#include <string.h>

#include "art/label.h"
#include "art/layout.h"

static const Style PLAIN = {INK_TEXT, INK_BAR}, QUIET = {INK_QUIET, INK_BAR},
                   ACCENT = {INK_ACCENT, INK_BAR};

enum { GAP = 2, CAPTION_COLS_MAX = 76, CAPTION_ROWS_MAX = 12, SIGN_COLS_MIN = 30 };

/* In tiles: how much of the way ahead a sign leaves in view, and how far the hero may leave it. */
enum { WAY_AHEAD = 6, SIGN_RANGE = 5 };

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

typedef struct {
    Span lines[CAPTION_ROWS_MAX];
    int rows, cols; /* with a blank column on each side */
} Paragraph;

static Paragraph wrap(const char *text, int width)
{
    Paragraph paragraph = {0};
    Span rest = span_trimmed(span_of(text));
    while (rest.length > 0 && paragraph.rows < CAPTION_ROWS_MAX) {
        int length = min_int(rest.length, width);
        while (length < rest.length && length > width / 2 && rest.start[length] != ' ')
            length--;
        paragraph.lines[paragraph.rows++] = (Span){rest.start, length};
        paragraph.cols = max_int(paragraph.cols, length + 2);
        rest = span_trimmed(span_after(rest, length));
    }
    return paragraph;
}

static void draw_paragraph(Canvas *canvas, const Paragraph *paragraph, Rect place, Style style)
{
    canvas_fill(canvas, place, ' ', style);
    for (int row = 0; row < paragraph->rows; row++) {
        char text[CAPTION_COLS_MAX + 1];
        const Span line = paragraph->lines[row];
        canvas_text(canvas, place.col + (place.cols - line.length) / 2, place.row + row,
                    format_text(text, sizeof text, "%.*s", line.length, line.start), style);
    }
}

void hud_draw_caption(View *view, const char *text, int row, Style style)
{
    const Paragraph paragraph = wrap(text, hud_caption_cols(view->canvas));
    if (paragraph.rows == 0)
        return;
    Rect place = {view->canvas->cols / 2 - paragraph.cols / 2, row, paragraph.cols, paragraph.rows};
    label_place(view, &place, view->hero);
    draw_paragraph(view->canvas, &paragraph, place, style);
}

/* The hero, and what is in front of it from over its head to the bottom of any pit. */
static Rect way_ahead(const View *view)
{
    const Rect hero = view->hero;
    const int ahead = WAY_AHEAD * view->camera.tile.col, top = hero.row - view->camera.tile.row;
    return (Rect){view->hero_facing > 0 ? hero.col : hero.col - ahead, top, hero.cols + ahead,
                  view->canvas->rows - top};
}

static bool is_near_hero(const View *view, Rect place)
{
    const Rect hero = view->hero;
    const int across = max_int(hero.col - place.col - place.cols, place.col - hero.col - hero.cols),
              down = max_int(hero.row - place.row - place.rows, place.row - hero.row - hero.rows);
    return across <= SIGN_RANGE * view->camera.tile.col &&
           down <= SIGN_RANGE * view->camera.tile.row;
}

void hud_draw_sign(View *view, const char *text, Rect *place)
{
    const Paragraph paragraph =
        wrap(text, clamp_int(view->canvas->cols / 2 - 4, SIGN_COLS_MIN, CAPTION_COLS_MAX));
    if (paragraph.rows == 0)
        return;
    const Rect hero = view->hero, way = way_ahead(view);
    if (place->cols != paragraph.cols || place->rows != paragraph.rows ||
        !is_near_hero(view, *place) || !label_fits(view, *place, way)) {
        /* Nothing moves in the ground behind the hero, so there it can keep still. */
        *place = (Rect){view->hero_facing > 0 ? hero.col - paragraph.cols : hero.col + hero.cols,
                        hero.row + hero.rows + 1, paragraph.cols, paragraph.rows};
        if (!label_place(view, place, way))
            return;
    }
    draw_paragraph(view->canvas, &paragraph, *place, PLAIN);
}

#include "ui/hud.h"

#include <string.h>

#include "art/label.h"
#include "art/layout.h"

enum { GAP = 2, ROOMY_COLS = 48, CAPTION_COLS_MAX = 76, CAPTION_ROWS_MAX = 12, SIGN_COLS_MIN = 30 };

/* In tiles: how much of the way ahead a sign leaves in view, and how far the hero may leave it. */
enum { WAY_AHEAD = 6, SIGN_RANGE = 5 };

/* The parts of a label are two spaces apart. As many as fit in `cols`. */
static Span label_within(const char *label, int cols)
{
    int length = (int)strlen(label);
    while (length > 0 && (length > cols || (label[length] && !starts_with(label + length, "  "))))
        length--;
    return (Span){label, length};
}

/* Returns the column at which the next thing can start. */
static int draw_from(Canvas *canvas, int col, const char *text, Style style)
{
    return text[0] ? col + canvas_text(canvas, col, 0, text, style).cols + GAP : col;
}

static int draw_hearts(Canvas *canvas, const Status *status)
{
    int col = 1;
    for (int i = 0; i < status->most_hearts; i++, col += 3)
        canvas_text(canvas, col, 0, i < status->hearts ? "<3" : "..",
                    i < status->hearts ? (Style){INK_LIFE, INK_BAR} : STYLE_QUIET);
    return col;
}

/* In a narrow window the best score is the first to go, and then the label, part by part. */
void hud_draw_status(View *view, const Status *status, int best, int cols)
{
    Canvas *const canvas = view->canvas;
    char score[24] = "", record[24] = "", stars[24] = "", label[sizeof status->label];
    if (best >= 0) {
        format_text(score, sizeof score, "Score %d", status->score);
        format_text(record, sizeof record, "Best %d", best);
    }
    if (status->stars != NO_STARS)
        format_text(stars, sizeof stars, "Stars %d", status->stars);
    canvas_fill(canvas, (Rect){0, 0, canvas->cols, HUD_ROWS}, ' ', STYLE_PLAIN);
    const int stars_col = cols - 1 - (int)strlen(stars), end = stars_col - (stars[0] ? GAP : 0);
    const int left =
        draw_from(canvas, draw_hearts(canvas, status) + (best >= 0 && cols >= ROOMY_COLS), score,
                  STYLE_PLAIN);
    span_copy(label_within(status->label, end - left), label, sizeof label);
    const int label_col = best >= 0 ? end - (int)strlen(label) : left;
    if (left + (int)strlen(record) + (label[0] ? 1 : 0) <= label_col)
        draw_from(canvas, left, record, STYLE_QUIET);
    draw_from(canvas, label_col, label, stars[0] ? STYLE_QUIET : STYLE_PLAIN);
    draw_from(canvas, stars_col, stars, STYLE_MARKED);
}

/* A hint with its keys spelt out. */
typedef struct {
    int cols;
    char text[64];
    Action keys[64]; /* the action whose key each column is part of, or NO_ACTION */
} Hint;

static Hint take_hint(const Keymap *keymap, const char **hints)
{
    Span rest = {*hints, (int)strcspn(*hints, "|")};
    Hint hint = {0};
    *hints += rest.length + (rest.start[rest.length] == '|');
    while (rest.length > 0 && hint.cols < (int)(sizeof hint.text - sizeof(KeyName))) {
        const TextPiece piece = keymap_next_piece(keymap, &rest);
        for (const char *c = piece.label.text; *c; c++) {
            hint.keys[hint.cols] = piece.action;
            hint.text[hint.cols++] = *c;
        }
    }
    return hint;
}

/* A tap does what the first key does, or, from a later key on, what that one does. */
static void draw_hint(View *view, const Hint *hint, int col)
{
    const int row = view->canvas->rows - HINT_ROWS;
    Action latest = NO_ACTION;
    for (int i = 0; i < hint->cols; i++) {
        const Action key = hint->keys[i];
        canvas_put(view->canvas, col + i, row, hint->text[i],
                   key != NO_ACTION ? STYLE_MARKED : STYLE_QUIET);
        if (key == NO_ACTION || key == latest)
            continue;
        const int from = latest == NO_ACTION ? 0 : i;
        view_target(view, FIRST_HINT_ID + key, (Rect){col + from, row, hint->cols - from, 1});
        latest = key;
    }
}

void hud_draw_hints(View *view, const Keymap *keymap, const char *first, const char *last)
{
    Canvas *const canvas = view->canvas;
    canvas_fill(canvas, canvas_footer(canvas), ' ', STYLE_PLAIN);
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
        const Span line = span_take_line(&rest, width);
        paragraph.lines[paragraph.rows++] = line;
        paragraph.cols = max_int(paragraph.cols, line.length + 2);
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
    draw_paragraph(view->canvas, &paragraph, *place, STYLE_PLAIN);
}

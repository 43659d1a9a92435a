#include "ui/panel_draw.h"

#include <string.h>

enum { MORE_COLS = 8 };

static void draw_box(const Panel *panel, Canvas *canvas, Rect box)
{
    char title[sizeof panel->title + 4];
    canvas_fill(canvas, box, '|', STYLE_QUIET);
    canvas_fill(canvas, (Rect){box.col + 1, box.row, box.cols - 2, box.rows}, '-', STYLE_QUIET);
    canvas_fill(canvas, (Rect){box.col + 1, box.row + 1, box.cols - 2, box.rows - 2}, ' ',
                STYLE_PLAIN);
    for (int corner = 0; corner < 4; corner++)
        canvas_put(canvas, box.col + corner % 2 * (box.cols - 1),
                   box.row + corner / 2 * (box.rows - 1), corner < 2 ? '.' : '\'', STYLE_QUIET);
    if (panel->title[0])
        canvas_text_centred(canvas, box.col + box.cols / 2, box.row,
                            format_text(title, sizeof title, "  %s  ", panel->title),
                            panel->alarm ? STYLE_ALARM : STYLE_CHOSEN);
}

static void draw_span(Canvas *canvas, int col, int row, Span text, Style style)
{
    char line[PANEL_TEXT_COLS + 1];
    span_copy(text, line, sizeof line);
    canvas_text(canvas, col, row, line, style);
}

static void add_targets(View *view, const Item *item, int index, Rect shown, int indent)
{
    const char *const arrow = strchr(item->label, '<');
    view_target(view, index, shown);
    if (arrow && item->has_arrows)
        view_target(
            view, FIRST_BACKWARDS_ID + index,
            (Rect){shown.col + indent + (int)(arrow - item->label) - 2, shown.row, 4, shown.rows});
}

/* Row by row, since only some of it may show. A tall one that is not chosen is underlined. */
static void draw_item(const Panel *panel, const PanelLayout *layout, int index, bool chosen,
                      int scroll, View *view)
{
    const Item *const item = &panel->items[index];
    const Rect rect = layout_item(layout, panel, index);
    const Style style = chosen ? STYLE_CHOSEN : item->is_minor ? STYLE_QUIET : STYLE_PLAIN;
    const int label_row = (rect.rows - 1) / 2, label_cols = rect.cols - 2 * layout->indent;
    Span label = span_of(item->label);
    Rect shown = {.col = rect.col, .cols = rect.cols};
    for (int i = 0; i < rect.rows; i++) {
        const Span words = i >= label_row ? span_take_line(&label, label_cols) : span_of("");
        const Rect row = {rect.col, layout_row(layout, rect.row + i, scroll), rect.cols, 1};
        if (row.row == HIDDEN_ROW)
            continue;
        canvas_fill(view->canvas, row, ' ', style);
        if (!chosen && i > 0 && i == rect.rows - 1 && words.length == 0)
            canvas_fill(view->canvas, (Rect){row.col + 1, row.row, row.cols - 2, 1}, '_',
                        STYLE_QUIET);
        if (chosen && i == label_row)
            canvas_put(view->canvas, row.col, row.row, '>', style);
        const int indent = panel->arrangement == ITEMS_IN_COLUMNS ? layout->indent
                                                                  : (rect.cols - words.length) / 2;
        draw_span(view->canvas, row.col + indent, row.row, words, style);
        shown.row = row.row - shown.rows++;
    }
    add_targets(view, item, index, shown, layout->indent);
}

/* On its second row or, if it is too long for one, on both. */
static void draw_note(const Panel *panel, const PanelLayout *layout, Canvas *canvas)
{
    Span rest = span_of(panel->note);
    for (int i = rest.length <= panel_text_cols(panel); i < layout->note_rows; i++) {
        const Span words = span_take_line(&rest, panel_text_cols(panel));
        draw_span(canvas, layout->box.col + layout->box.cols / 2 - words.length / 2,
                  layout_row(layout, layout->note_row + i, 0), words, STYLE_QUIET);
    }
}

/* For a finger it reaches a row into the box, and stays when there is no more to show, so that
 * one tap too many chooses nothing. */
static void draw_more(const Panel *panel, View *view, Rect box, bool down, bool has_more)
{
    const int row = down ? box.row + box.rows - 1 : box.row, reach = panel->room.for_fingers;
    const int col = box.col + box.cols - 1 - MORE_COLS;
    if (has_more)
        canvas_text(view->canvas, col, row, down ? " v more " : " ^ more ", STYLE_MARKED);
    if (has_more || (down && panel->room.for_fingers))
        view_target(view, down ? SCROLL_DOWN_ID : SCROLL_UP_ID,
                    (Rect){col, down ? row - reach : row, MORE_COLS + 1, 1 + reach});
}

void panel_draw(const Panel *panel, const PanelLayout *layout, int selected, int scroll, View *view)
{
    const Rect box = layout->box;
    const int middle = box.col + box.cols / 2, block = panel_lines_cols(panel, false);
    draw_box(panel, view->canvas, box);
    for (int i = 0; i < panel->line_count; i++) {
        const PanelLine *const line = &panel->lines[i];
        const int row = layout_row(layout, i, scroll);
        if (row != HIDDEN_ROW)
            canvas_text(view->canvas,
                        middle - (line->centred ? (int)strlen(line->text) : block) / 2, row,
                        line->text, line->marked ? STYLE_MARKED : STYLE_PLAIN);
    }
    for (int i = 0; i < panel->item_count; i++)
        draw_item(panel, layout, i, i == selected, scroll, view);
    draw_note(panel, layout, view->canvas);
    if (layout_scroll_max(layout) == 0)
        return;
    draw_more(panel, view, box, false, scroll > 0);
    draw_more(panel, view, box, true, scroll < layout_scroll_max(layout));
}

#include "ui/panel.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "art/layout.h"

static const Style PLAIN = {INK_TEXT, INK_BAR}, CHOSEN = {INK_CHOICE_TEXT, INK_CHOICE};
static const Style QUIET = {INK_QUIET, INK_BAR}, MARKED = {INK_ACCENT, INK_BAR};

void panel_begin(Panel *panel, const char *title)
{
    *panel = (Panel){.marked_line = NO_LINE, .top = HUD_ROWS};
    span_copy(span_of(title), panel->title, sizeof panel->title);
}

void panel_text(Panel *panel, bool centred, const char *format, ...)
{
    char text[PANEL_LINES_MAX * PANEL_TEXT_COLS];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (const char *line = text; panel->line_count < PANEL_LINES_MAX; line++) {
        const int length = (int)strcspn(line, "\n");
        panel->centred[panel->line_count] = centred;
        span_copy((Span){line, length}, panel->lines[panel->line_count++], PANEL_TEXT_COLS + 1);
        line += length;
        if (!*line)
            break;
    }
}

Item *panel_item(Panel *panel, Request request, const char *format, ...)
{
    panel->item_count = min_int(panel->item_count + 1, PANEL_ITEMS_MAX);
    Item *const item = &panel->items[panel->item_count - 1];
    *item = (Item){.request = request};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item->label, sizeof item->label, format, arguments);
    va_end(arguments);
    return item;
}

static int item_rows(const Panel *panel)
{
    return panel->per_column > 0 ? min_int(panel->per_column, panel->item_count)
                                 : panel->item_count;
}

int panel_move(const Panel *panel, int selected, Spot way)
{
    const int count = panel->item_count, rows = item_rows(panel);
    if (way.row != 0 || count == 0)
        return wrap_int(selected + way.row, max_int(count, 1));
    const int columns = (count + rows - 1) / rows;
    return min_int(wrap_int(selected / rows + way.col, columns) * rows + selected % rows,
                   count - 1);
}

/* Of the column that begins with item `first`, with a space for the pointer and one after. */
static int column_cols(const Panel *panel, int first)
{
    int cols = 0;
    for (int i = first; i < min_int(first + item_rows(panel), panel->item_count); i++)
        cols = max_int(cols, (int)strlen(panel->items[i].label));
    return cols + (item_rows(panel) == 1 ? 2 : 4);
}

static int items_cols(const Panel *panel)
{
    int cols = 0;
    for (int first = 0; first < panel->item_count; first += item_rows(panel))
        cols += column_cols(panel, first);
    return cols;
}

static int lines_cols(const Panel *panel, bool centred)
{
    int cols = 0;
    for (int i = 0; i < panel->line_count; i++)
        cols = max_int(cols, panel->centred[i] == centred ? (int)strlen(panel->lines[i]) : 0);
    return cols;
}

static void draw_box(const Panel *panel, Canvas *canvas, Rect box)
{
    char title[sizeof panel->title + 4];
    canvas_fill(canvas, box, '|', QUIET);
    canvas_fill(canvas, (Rect){box.col + 1, box.row, box.cols - 2, box.rows}, '-', QUIET);
    canvas_fill(canvas, (Rect){box.col + 1, box.row + 1, box.cols - 2, box.rows - 2}, ' ', PLAIN);
    for (int corner = 0; corner < 4; corner++)
        canvas_put(canvas, box.col + corner % 2 * (box.cols - 1),
                   box.row + corner / 2 * (box.rows - 1), corner < 2 ? '.' : '\'', QUIET);
    if (panel->title[0])
        canvas_text_centred(canvas, box.col + box.cols / 2, box.row,
                            format_text(title, sizeof title, "  %s  ", panel->title),
                            panel->alarm ? (Style){INK_ALARM_TEXT, INK_ALARM} : CHOSEN);
}

static void draw_items(const Panel *panel, int selected, View *view, Spot corner)
{
    const int rows = item_rows(panel), indent = rows == 1 ? 1 : 2;
    for (int i = 0; i < panel->item_count; i++) {
        const Rect rect = {corner.col, corner.row + i % rows, column_cols(panel, i - i % rows), 1};
        const Style style = i == selected ? CHOSEN : PLAIN;
        canvas_fill(view->canvas, rect, ' ', style);
        if (i == selected)
            canvas_put(view->canvas, rect.col, rect.row, '>', style);
        canvas_text(view->canvas, rect.col + indent, rect.row, panel->items[i].label, style);
        view_target(view, i, rect);
        const char *const label = panel->items[i].label, *const arrow = strchr(label, '<');
        if (arrow && panel->items[i].has_arrows)
            view_target(view, PANEL_ITEMS_MAX + i,
                        (Rect){rect.col + indent + (int)(arrow - label) - 1, rect.row, 3, 1});
        if (i % rows == rows - 1)
            corner.col += rect.cols;
    }
}

void panel_draw(const Panel *panel, int selected, View *view)
{
    Canvas *const canvas = view->canvas;
    const int block = lines_cols(panel, false), room = canvas->rows - HINT_ROWS - panel->top;
    const int text = max_int(max_int(block, lines_cols(panel, true)),
                             max_int((int)strlen(panel->note), (int)strlen(panel->title) + 4));
    const int inner = max_int(max_int(text, items_cols(panel) - 2), panel->least_cols);
    const int gap = panel->line_count > 0 && panel->item_count > 0, note = panel->note[0] ? 2 : 0;
    const int content = panel->line_count + gap + item_rows(panel) + note;
    const int margin = content + 4 <= room, cols = min_int(inner + 6, canvas->cols),
              rows = content + 2 + 2 * margin;
    const Rect box = {(canvas->cols - cols) / 2, max_int(panel->top + (room - rows) * 2 / 5, 0),
                      cols, rows};
    const int middle = box.col + cols / 2;

    draw_box(panel, canvas, box);
    int row = box.row + 1 + margin;
    for (int i = 0; i < panel->line_count; i++, row++) {
        const int width = panel->centred[i] ? (int)strlen(panel->lines[i]) : block;
        canvas_text(canvas, middle - width / 2, row, panel->lines[i],
                    i == panel->marked_line ? MARKED : PLAIN);
    }
    draw_items(panel, selected, view, (Spot){middle - items_cols(panel) / 2, row + gap});
    canvas_text_centred(canvas, middle, row + gap + item_rows(panel) + 1, panel->note, QUIET);
}

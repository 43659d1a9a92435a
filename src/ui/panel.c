#include "ui/panel.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void panel_title(Panel *panel, const char *title)
{
    span_copy(span_of(title), panel->title, sizeof panel->title);
}

int panel_text_cols(const Panel *panel)
{
    return clamp_int(panel->room.area.cols - 4, 1, PANEL_TEXT_COLS);
}

static bool has_line_wider_than(const char *text, int cols)
{
    for (int length = 0; *text; text++) {
        length = *text == '\n' ? 0 : length + 1;
        if (length > cols)
            return true;
    }
    return false;
}

static void join_lines(char *text)
{
    for (int i = 1; text[0] && text[i]; i++)
        if (text[i] == '\n' && text[i - 1] != '\n' && text[i + 1] != '\n' && text[i + 1])
            text[i] = ' ';
}

static void add_wrapped(Panel *panel, Span text, bool centred)
{
    do {
        const Span piece = span_take_line(&text, panel_text_cols(panel));
        if (panel->line_count == PANEL_LINES_MAX)
            return;
        PanelLine *const line = &panel->lines[panel->line_count++];
        line->centred = centred;
        span_copy(piece, line->text, sizeof line->text);
    } while (text.length > 0);
}

void panel_text(Panel *panel, bool centred, const char *format, ...)
{
    char text[PANEL_LINES_MAX * PANEL_TEXT_COLS];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    if (centred && has_line_wider_than(text, panel_text_cols(panel)))
        join_lines(text);
    panel->last_text = panel->line_count;
    for (const char *line = text;; line++) {
        const int length = (int)strcspn(line, "\n");
        add_wrapped(panel, (Span){line, length}, centred);
        line += length;
        if (!*line)
            break;
    }
}

void panel_mark(Panel *panel)
{
    for (int i = panel->last_text; i < panel->line_count; i++)
        panel->lines[i].marked = true;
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

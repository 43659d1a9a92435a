#include "editor/tools.h"

#include <stdlib.h>
#include <string.h>

enum { ROOM_TO_GROW = 100 /* tiles */ };

const char *glyph_name(char glyph)
{
    PaletteEntry entry;
    for (int i = 0; palette_entry(i, &entry); i++)
        if (entry.glyph == glyph)
            return entry.name;
    return NULL;
}

static void finish(Editor *editor)
{
    const char *const refusal = document_end(&editor->document);
    editor->selecting = false;
    if (refusal)
        editor_say(editor, "%s", refusal);
}

static void paint(Editor *editor, Rect area, char glyph)
{
    Document *const document = &editor->document;
    if (glyph == '@') {
        document_erase_all(document, '@');
        area = (Rect){document->cursor.col, document->cursor.row, 1, 1};
    }
    if (glyph != '.' && area.row + area.rows > document->size.row)
        editor_say(editor, "The map grew downwards, so all above is now in the air. Ctrl-U undoes");
    document_paint(document, area, &glyph, true);
}

void tool_put(Editor *editor, char glyph)
{
    document_begin(&editor->document, false);
    paint(editor, editor_area(editor), glyph);
    finish(editor);
}

void tool_stroke(Editor *editor, Spot to)
{
    Document *const document = &editor->document;
    const Spot way = {to.col - document->cursor.col, to.row - document->cursor.row};
    const int steps = max_int(abs(way.col), abs(way.row)), done = document->history.done;
    document_begin(document, editor->has_painted);
    for (int i = min_int(steps, 1), col = 0, row = 0; i <= steps && !document->refusal; i++) {
        const Spot along = {way.col * i / max_int(steps, 1), way.row * i / max_int(steps, 1)};
        document->cursor =
            (Spot){document->cursor.col + along.col - col, document->cursor.row + along.row - row};
        col = along.col;
        row = along.row;
        paint(editor, (Rect){document->cursor.col, document->cursor.row, 1, 1}, editor->brush);
    }
    finish(editor);
    editor->has_painted |= document->history.done != done;
}

/* A start is copied as air, since a level has only one. */
void tool_copy(Editor *editor)
{
    const Rect area = editor_area(editor);
    editor->clipboard.length = 0;
    buffer_printf(&editor->clipboard, "%*s", area.cols * area.rows, "");
    for (int i = 0; i < area.cols * area.rows; i++) {
        const char glyph = document_at(&editor->document,
                                       (Spot){area.col + i % area.cols, area.row + i / area.cols});
        editor->clipboard.bytes[i] =
            (char)(glyph == '@' || glyph < '!' || glyph == ';' ? '.' : glyph);
    }
    editor->clip_size = (Spot){area.cols, area.rows};
    editor_say(editor, "Copied %d by %d; p pastes it, with its top left at the cursor", area.cols,
               area.rows);
}

void tool_paste(Editor *editor)
{
    Document *const document = &editor->document;
    if (editor->clipboard.length == 0) {
        editor_say(editor, "Nothing is copied yet: v selects, and y copies");
        return;
    }
    document_begin(document, false);
    document_paint(document,
                   (Rect){document->cursor.col, document->cursor.row, editor->clip_size.col,
                          editor->clip_size.row},
                   editor->clipboard.bytes, false);
    finish(editor);
}

void tool_insert_rows(Editor *editor, int way)
{
    const Rect area = editor_area(editor);
    document_begin(&editor->document, false);
    document_insert_rows(&editor->document, area.row,
                         way > 0 ? area.rows : -clamp_int(area.row + area.rows, 0, area.rows));
    finish(editor);
}

void tool_insert_cols(Editor *editor, int way)
{
    const Rect area = editor_area(editor);
    const int inside =
        min_int(area.col + area.cols, editor->document.size.col) - max_int(area.col, 0);
    document_begin(&editor->document, false);
    document_insert_cols(&editor->document, area.col, way > 0 ? area.cols : -max_int(inside, 0));
    finish(editor);
}

/* It is tried in a level of its own, as wide as this one and with its other stretches. */
static bool is_accepted(Editor *editor, const char *key, const char *value)
{
    Buffer text = {0};
    LevelFile trial;
    Problem problem;
    const int interior = span_pick(span_of(key), INTERIOR_KEYS, INTERIOR_COUNT);
    for (int i = 0; i < INTERIOR_COUNT && interior >= 0; i++) {
        const SettingValue other = document_setting(&editor->document, INTERIOR_KEYS[i]);
        if (i != interior && other.text[0])
            buffer_printf(&text, "%s = %s\n", INTERIOR_KEYS[i], other.text);
    }
    buffer_printf(&text, "%s = \"%s\"\n[map]\n%*s\n", key, value, editor->document.size.col, "#");
    const bool accepted = level_file_read(&trial, NULL, buffer_span(&text), &problem);
    if (accepted)
        level_file_free(&trial);
    else
        editor_say(editor, "%s", problem.text);
    buffer_free(&text);
    return accepted;
}

bool tool_set(Editor *editor, const char *key, const char *value)
{
    if (strcmp(value, document_setting(&editor->document, key).text) == 0)
        return true;
    if (*value && !is_accepted(editor, key, value))
        return false;
    document_begin(&editor->document, false);
    document_set(&editor->document, key, value);
    finish(editor);
    return true;
}

void tool_move_cursor(Editor *editor, Spot to)
{
    const Spot size = editor->document.size;
    editor->document.cursor =
        (Spot){clamp_int(to.col, -ROOM_TO_GROW, size.col + ROOM_TO_GROW),
               clamp_int(to.row, size.row - LEVEL_ROWS_MAX, LEVEL_ROWS_MAX - 1)};
    editor->follows_cursor = true;
}

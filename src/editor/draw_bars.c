/* The editor's top row, its palette and its hints. */
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "editor/commands.h"
#include "editor/draw.h"
#include "editor/tools.h"
#include "ui/hud.h"

enum { BRUSH_COLS = 15, CHIP_COLS = 2, RULER_COLS = 12, GAP = 2, NARROW_COLS = 60 };

/* Says whether all of the verdict fitted. */
static bool draw_top_row(const Editor *editor, View *view)
{
    const Document *const document = &editor->document;
    const Advice *const advice = &editor->advice;
    const bool current = advice->version == document->version;
    const char *const verdict = current ? advice->verdict : "Looking for a way...";
    const char *const thing = glyph_name(document_at(document, document->cursor));
    Canvas *const canvas = view->canvas;
    char name[24], left[80];
    format_text(left, sizeof left, " %s%s  %d,%d %s",
                utf8_to_ascii(file_base_name(editor->path.text), name,
                              canvas->cols < NARROW_COLS ? 12 : sizeof name),
                editor_is_unsaved(editor) ? "*" : "", document->cursor.col + 1,
                document->size.row - document->cursor.row, thing ? thing : "unknown");
    canvas_fill(canvas, (Rect){0, 0, canvas->cols, HUD_ROWS}, ' ', STYLE_PLAIN);
    const int used = canvas_text(canvas, 0, 0, left, STYLE_PLAIN).cols,
              col = canvas->cols - 1 - (int)strlen(verdict);
    if (col < used + GAP)
        return !current;
    view_target(view, 't',
                canvas_text(canvas, col, 0, verdict,
                            !current          ? STYLE_QUIET
                            : advice->is_good ? STYLE_MARKED
                                              : STYLE_ALARM));
    return true;
}

/* As many things as fit, from the page of them that holds the brush. */
static void draw_palette(const Editor *editor, View *view, int row)
{
    char brushes[128] = {POINTER}, text[BRUSH_COLS + 1];
    int count = 1, chosen = 0;
    for (PaletteEntry entry; palette_entry(count - 1, &entry); count++) {
        brushes[count] = entry.glyph;
        chosen = entry.glyph == editor->brush ? count : chosen;
    }
    format_text(text, sizeof text, " %s",
                editor->brush == POINTER ? "pointer" : glyph_name(editor->brush));
    canvas_text(view->canvas, 0, row, text, STYLE_MARKED);
    view_target(view, 'b', (Rect){0, row, BRUSH_COLS - 1, 1});
    const int room = max_int((view->canvas->cols - BRUSH_COLS - (int)sizeof "more") / CHIP_COLS, 1),
              first = chosen / room * room;
    int col = BRUSH_COLS;
    for (int i = first; i < min_int(first + room, count); i++, col += CHIP_COLS) {
        const char glyph[] = {brushes[i], '\0'};
        canvas_text(view->canvas, col - (brushes[i] == POINTER), row,
                    brushes[i] == POINTER ? "[]" : glyph, i == chosen ? STYLE_CHOSEN : STYLE_PLAIN);
        view_target(view, FIRST_BRUSH_TARGET + brushes[i], (Rect){col, row, CHIP_COLS, 1});
    }
    view_target(view, 'b', canvas_text(view->canvas, col, row, "more", STYLE_MARKED));
}

/* Where the view is along the level. A click on it goes there. */
static void draw_ruler(const Editor *editor, View *view, Rect place)
{
    const int cols = editor->document.size.col;
    const int at = clamp_int(editor->document.cursor.col * place.cols / cols, 0, place.cols - 1);
    canvas_fill(view->canvas, place, '-', STYLE_QUIET);
    canvas_put(view->canvas, place.col + at, place.row, '|', STYLE_MARKED);
    view_target(view, RULER_TARGET, (Rect){place.col, place.row, place.cols + 1, 1});
}

/* A narrow window has the words without their keys. */
static void draw_hints(const Editor *editor, View *view, int row)
{
    static const struct {
        Key key;
        const char *name, *deed;
    } hints[] = {{'?', "?", " menu"},
                 {ENTER_KEY, "Enter", " play"},
                 {CONTROL_KEY('s'), "^S", " save"},
                 {CONTROL_KEY('u'), "^U", " undo"},
                 {TAB_KEY, "Tab", " zoom"},
                 {'v', "v", " select"},
                 {'q', "q", " leave"}};
    const int end = view->canvas->cols - 1 - RULER_COLS;
    const bool narrow = view->canvas->cols < NARROW_COLS;
    int col = !narrow;
    for (int i = 0; i < COUNT_OF(hints); i++) {
        const char *const name = narrow ? "" : hints[i].name;
        const int name_cols = (int)strlen(name), cols = name_cols + (int)strlen(hints[i].deed);
        if (col + cols >= end)
            break;
        canvas_text(view->canvas, col, row, name, STYLE_MARKED);
        canvas_text(view->canvas, col + name_cols, row, hints[i].deed,
                    narrow ? STYLE_MARKED : STYLE_QUIET);
        view_target(view, hints[i].key, (Rect){col, row, cols, 1});
        col += cols + GAP - narrow;
    }
    draw_ruler(editor, view,
               (Rect){min_int(col, end), row, view->canvas->cols - 1 - min_int(col, end), 1});
}

void editor_draw_bars(Editor *editor, View *view)
{
    const Rect footer = canvas_footer(view->canvas);
    const bool told = draw_top_row(editor, view);
    canvas_fill(view->canvas, footer, ' ', STYLE_PLAIN);
    draw_palette(editor, view, footer.row);
    draw_hints(editor, view, footer.row + 1);
    view->hero = (Rect){0};
    if (editor->message[0] || !told)
        hud_draw_caption(view, editor->message[0] ? editor->message : editor->advice.verdict,
                         HUD_ROWS,
                         editor->message[0] || editor->advice.is_good ? STYLE_PLAIN : STYLE_ALARM);
    view_take_targets(view, &editor->targets);
}

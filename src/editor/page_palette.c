/* Every thing by name, to paint with. */
#include "editor/pages.h"
#include "editor/tools.h"

static Request take_brush(Page *page, int glyph)
{
    Editor *const editor = page_editor(page);
    editor->brush = (char)glyph;
    if (editor->selecting && glyph != POINTER)
        tool_put(editor, editor->brush);
    else if (glyph != POINTER)
        editor_say(editor, "Click to paint %s, or press %c", glyph_name(editor->brush), glyph);
    return CLOSE_PAGE;
}

static void build_palette(const Page *page, Panel *panel)
{
    (void)page;
    PaletteEntry entry;
    panel_title(panel, "THINGS");
    panel_item(panel, request_call(take_brush, POINTER), "  (pointer)");
    for (int i = 0; palette_entry(i, &entry); i++)
        panel_item(panel, request_call(take_brush, entry.glyph), "%c %s", entry.glyph, entry.name);
    panel_item(panel, CLOSE_PAGE, "  Back");
    panel->items_per_run = (panel->item_count + 2) / 3;
}

const PageKind PALETTE_PAGE = {.build = build_palette};

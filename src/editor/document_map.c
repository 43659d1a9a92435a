/* Edits to a document's map. */
#include <string.h>

#include "editor/document_internal.h"

/* An empty line is a row only in a map with no dots. So before the map is edited, each that is a
 * row gets a dot; and any that becomes a row afterwards, as the last dot goes, is removed. */
static void dot_empty_rows(Document *document)
{
    const Span text = document_text(document);
    for (const MapRow *row = document->rows; row < document->rows + document->size.row; row++) {
        if (row->text.length > 0)
            continue;
        if (row->text.start == text.start + text.length && !strchr("\r\n", row->text.start[-1]))
            document_splice(document, row->text, span_of(document->ending));
        document_splice(document, row->text, span_of("."));
    }
    document_commit(document);
}

static void commit_map(Document *document)
{
    document_commit(document);
    for (const MapRow *row = document->rows; row < document->rows + document->size.row; row++)
        if (row->text.length == 0)
            document_splice(document, document_whole_line(document, row->text.start), span_of(""));
    document_commit(document);
}

static void add_glyphs(Buffer *out, char glyph, int count)
{
    const int start = out->length;
    buffer_printf(out, "%*s", max_int(count, 0), "");
    memset(out->bytes + start, glyph, (size_t)(out->length - start));
}

void document_insert_rows(Document *document, int row, int count)
{
    Buffer lines = {0};
    if (document->refusal || count == 0)
        return;
    if (document->size.row + count > LEVEL_ROWS_MAX) {
        document->refusal = TOO_LARGE;
        return;
    }
    dot_empty_rows(document);
    row = clamp_int(row, 0, document->size.row);
    const bool at_end = row == document->size.row;
    for (int i = 0; i < count; i++) {
        buffer_printf(&lines, "%s", at_end ? document->ending : "");
        add_glyphs(&lines, '.', document->size.col);
        buffer_printf(&lines, "%s", at_end ? "" : document->ending);
    }
    const Span beside = document->rows[row - at_end].text;
    document_splice(document, (Span){beside.start + (at_end ? beside.length : 0), 0},
                    buffer_span(&lines));
    for (int i = row;
         i < min_int(row - count, document->size.row) && i - row + 1 < document->size.row; i++)
        document_splice(document, document_whole_line(document, document->rows[i].text.start),
                        span_of(""));
    commit_map(document);
    buffer_free(&lines);
}

void document_insert_cols(Document *document, int col, int count)
{
    Buffer air = {0};
    count = max_int(count, 1 - document->size.col);
    if (document->refusal || count == 0)
        return;
    if (document->size.col + count > LEVEL_COLS_MAX) {
        document->refusal = TOO_LARGE;
        return;
    }
    dot_empty_rows(document);
    col = clamp_int(col, 0, document->size.col);
    add_glyphs(&air, '.', count);
    for (const MapRow *row = document->rows; row < document->rows + document->size.row; row++) {
        const Span old = {row->text.start + col, clamp_int(-count, 0, row->text.length - col)};
        const bool empties =
            span_trimmed((Span){row->text.start, min_int(col, row->text.length)}).length == 0 &&
            col + old.length >= row->text.length;
        if (col < row->text.length || row->text.length == document->size.col)
            document_splice(document, old, count < 0 && empties ? span_of(".") : buffer_span(&air));
    }
    commit_map(document);
    buffer_free(&air);
    document_shift_stretches(document, col, count);
}

static char glyph_in(Rect area, const char *glyphs, bool uniform, Spot tile)
{
    return glyphs[uniform ? 0 : (ptrdiff_t)tile.row * area.cols + tile.col];
}

/* Returns the area where it then is. */
static Rect grow_to_hold(Document *document, Rect area, const char *glyphs, bool uniform)
{
    Spot least = {0, 0}, end = document->size;
    for (int row = 0; row < area.rows; row++) {
        for (int col = 0; col < area.cols; col += uniform ? max_int(area.cols - 1, 1) : 1) {
            if (glyph_in(area, glyphs, uniform, (Spot){col, row}) == '.')
                continue;
            least = (Spot){min_int(least.col, area.col + col), min_int(least.row, area.row + row)};
            end =
                (Spot){max_int(end.col, area.col + col + 1), max_int(end.row, area.row + row + 1)};
        }
    }
    document_insert_rows(document, document->size.row, end.row - document->size.row);
    document_insert_cols(document, document->size.col, end.col - document->size.col);
    document_insert_rows(document, 0, -least.row);
    document_insert_cols(document, 0, -least.col);
    if (document->refusal)
        return area;
    document->cursor = (Spot){document->cursor.col - least.col, document->cursor.row - least.row};
    document->grown = (Spot){document->grown.col - least.col, document->grown.row - least.row};
    return (Rect){area.col - least.col, area.row - least.row, area.cols, area.rows};
}

/* From the first tile that differs to the last. */
static void paint_row(Document *document, Rect area, const char *glyphs, bool uniform, int row)
{
    const MapRow old = document->rows[row];
    int first = max_int(area.col, 0), end = min_int(area.col + area.cols, document->size.col);
    Buffer painted = {0};
    while (first < end &&
           map_row_at(old, first) ==
               glyph_in(area, glyphs, uniform, (Spot){first - area.col, row - area.row}))
        first++;
    while (first < end &&
           map_row_at(old, end - 1) ==
               glyph_in(area, glyphs, uniform, (Spot){end - 1 - area.col, row - area.row}))
        end--;
    if (first >= end)
        return;
    const int from = min_int(first, old.text.length);
    add_glyphs(&painted, '.', end - from);
    for (int col = first; col < end; col++)
        painted.bytes[col - from] =
            glyph_in(area, glyphs, uniform, (Spot){col - area.col, row - area.row});
    document_splice(document, (Span){old.text.start + from, min_int(end, old.text.length) - from},
                    buffer_span(&painted));
    buffer_free(&painted);
}

void document_paint(Document *document, Rect area, const char *glyphs, bool uniform)
{
    area = grow_to_hold(document, area, glyphs, uniform);
    if (document->refusal)
        return;
    dot_empty_rows(document);
    for (int row = max_int(area.row, 0); row < min_int(area.row + area.rows, document->size.row);
         row++)
        paint_row(document, area, glyphs, uniform, row);
    commit_map(document);
}

void document_erase_all(Document *document, char glyph)
{
    for (Spot tile; !document->refusal && document_find(document, glyph, &tile);)
        document_paint(document, (Rect){tile.col, tile.row, 1, 1}, ".", true);
}

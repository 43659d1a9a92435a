#include "editor/document.h"

#include <string.h>

static const char TOO_LARGE[] = "A level can be 10,000 by 200 tiles, and 1 MB";

/* False if the text has no map. */
static bool read_back(Document *document)
{
    const Span text = document_text(document);
    Problem ignored;
    Line line;
    if (!text_open(&document->map, NULL, text, &ignored) || !level_find_map(&document->map, &line))
        return false;
    const char *const after = document->map.rest.start;
    document->header = (Span){text.start, (int)(line.raw.start - text.start)};
    document->ending = after[-1] == '\r' ? "\r" : after[-2] == '\r' ? "\r\n" : "\n";
    document->size = (Spot){1, level_map_rows(document->map, document->rows)};
    if (document->size.row == 0) /* an empty map is one tile of air, at the end of the file */
        document->rows[document->size.row++] = (MapRow){{text.start + text.length, 0}, 0};
    for (int row = 0; row < document->size.row; row++)
        document->size.col = max_int(document->size.col, document->rows[row].text.length);
    document->version++;
    return true;
}

static bool is_too_large(const Document *document)
{
    return document->size.row > LEVEL_ROWS_MAX || document->size.col > LEVEL_COLS_MAX ||
           document_text(document).length > LEVEL_FILE_MEGABYTES << 20;
}

/* Other programs' settings can have a section [map] too. */
static bool has_another_section(Text map)
{
    for (Line line; text_next(&map, &line);)
        if (line.kind == LINE_SECTION)
            return true;
    return false;
}

bool document_open(Document *document, const char *name, Span text, Problem *problem)
{
    const Place place = {name, 0};
    Text checked;
    *document = (Document){0};
    buffer_add(&document->history.text, text);
    const bool opened =
        text_open(&checked, name, text, problem) &&
        (read_back(document) ||
         FAIL(problem, place, "this is not a level: it has no line [map]")) &&
        (!has_another_section(document->map) ||
         FAIL(problem, place, "this is not a level: it has a section after [map]")) &&
        (!is_too_large(document) ||
         FAIL(problem, place, "the map is over the limit of %d by %d tiles", LEVEL_COLS_MAX,
              LEVEL_ROWS_MAX));
    if (opened)
        document_find(document, '@', &document->cursor);
    else
        document_free(document);
    return opened;
}

void document_free(Document *document)
{
    history_free(&document->history);
}

char document_at(const Document *document, Spot tile)
{
    return (char)(tile.row >= 0 && tile.row < document->size.row
                      ? map_row_at(document->rows[tile.row], tile.col)
                      : '.');
}

bool document_find(const Document *document, char glyph, Spot *tile)
{
    for (int row = 0; row < document->size.row; row++) {
        const Span text = document->rows[row].text;
        const char *const found = memchr(text.start, glyph, (size_t)text.length);
        if (found) {
            *tile = (Spot){(int)(found - text.start), row};
            return true;
        }
    }
    return false;
}

static int offset_of(const Document *document, const char *place)
{
    return (int)(place - document_text(document).start);
}

static void splice(Document *document, Span old, Span replacement)
{
    history_splice(&document->history, offset_of(document, old.start), old.length, replacement);
}

/* With its ending. */
static Span whole_line(const Document *document, const char *start)
{
    Text text = {.rest = span_after(document_text(document), offset_of(document, start))};
    Span raw;
    text_next_raw(&text, &raw);
    return (Span){start, (int)(text.rest.start - start)};
}

static Bookmark bookmark_of(const Document *document)
{
    return (Bookmark){document->cursor, document->grown};
}

static void go_to(Document *document, Bookmark bookmark)
{
    document->cursor = bookmark.cursor;
    document->grown = bookmark.grown;
}

static void commit(Document *document)
{
    if (!history_commit(&document->history, document->joins_last, bookmark_of(document)))
        return;
    document->joins_last = true;
    read_back(document);
    if (is_too_large(document))
        document->refusal = TOO_LARGE;
}

/* An empty line is a row only in a map with no dots. So before the map is edited, each that is a
 * row gets a dot; and any that becomes a row afterwards, as the last dot goes, is removed. */
static void dot_empty_rows(Document *document)
{
    const Span text = document_text(document);
    for (const MapRow *row = document->rows; row < document->rows + document->size.row; row++) {
        if (row->text.length > 0)
            continue;
        if (row->text.start == text.start + text.length && !strchr("\r\n", row->text.start[-1]))
            splice(document, row->text, span_of(document->ending));
        splice(document, row->text, span_of("."));
    }
    commit(document);
}

static void commit_map(Document *document)
{
    commit(document);
    for (const MapRow *row = document->rows; row < document->rows + document->size.row; row++)
        if (row->text.length == 0)
            splice(document, whole_line(document, row->text.start), span_of(""));
    commit(document);
}

void document_begin(Document *document, bool joins_last)
{
    document->done_before = document->history.done;
    document->joins_last = joins_last;
    document->refusal = NULL;
}

const char *document_end(Document *document)
{
    History *const history = &document->history;
    if (history->done == document->done_before)
        return document->refusal;
    history->changes[history->done - 1].after = bookmark_of(document);
    if (document->refusal) {
        go_to(document, history->changes[document->done_before].before);
        history_roll_back(history, document->done_before);
        read_back(document);
    }
    return document->refusal;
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
    splice(document, (Span){beside.start + (at_end ? beside.length : 0), 0}, buffer_span(&lines));
    for (int i = row;
         i < min_int(row - count, document->size.row) && i - row + 1 < document->size.row; i++)
        splice(document, whole_line(document, document->rows[i].text.start), span_of(""));
    commit_map(document);
    buffer_free(&lines);
}

static int shifted(int col, int from, int count)
{
    return col <= from ? col : max_int(col + count, from);
}

static Text header_of(const Document *document)
{
    Text text;
    Problem ignored;
    text_open(&text, NULL, document->header, &ignored);
    return text;
}

/* The stretches in a line such as "indoors = 13-40, 61-75" move with their columns. One that has a
 * mistake is left alone. */
static void shift_line(Document *document, const Line *line, int col, int count)
{
    LevelFile settings;
    Buffer value = {0};
    bool moves = false;
    if (!level_file_skim_settings(&settings, line->raw))
        return;
    for (const Stretch *stretch = settings.stretches;
         stretch < settings.stretches + settings.stretch_count && !stretch->whole; stretch++) {
        const int first = shifted(stretch->first, count > 0 ? col - 1 : col, count),
                  end = shifted(stretch->end, col, count);
        moves |= end != stretch->end;
        if (first < end)
            buffer_printf(&value, "%s%d-%d", value.length > 0 ? ", " : "", first + 1, end);
    }
    if (moves)
        splice(document, value.length > 0 ? line->written : whole_line(document, line->raw.start),
               buffer_span(&value));
    buffer_free(&value);
}

static void shift_stretches(Document *document, int col, int count)
{
    Text text = header_of(document);
    for (Line line; text_next(&text, &line);)
        shift_line(document, &line, col, count);
    commit(document);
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
            splice(document, old, count < 0 && empties ? span_of(".") : buffer_span(&air));
    }
    commit_map(document);
    buffer_free(&air);
    shift_stretches(document, col, count);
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
    splice(document, (Span){old.text.start + from, min_int(end, old.text.length) - from},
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

static bool next_with_key(Text *text, const char *key, Line *line)
{
    while (text_next(text, line))
        if (line->kind == LINE_PAIR && span_is(line->key, key))
            return true;
    return false;
}

SettingValue document_setting(const Document *document, const char *key)
{
    const bool adds_up = span_pick(span_of(key), INTERIOR_KEYS, INTERIOR_COUNT) >= 0;
    Text text = header_of(document);
    SettingValue value = {""};
    for (Line line; next_with_key(&text, key, &line);) {
        const size_t kept = adds_up ? strlen(value.text) : 0;
        format_text(value.text + kept, sizeof value.text - kept, "%s%.*s", kept > 0 ? ", " : "",
                    line.value.length, line.value.start);
    }
    return value;
}

/* After the last line above the map that is not empty. */
static const char *place_for_setting(const Document *document)
{
    Text text = header_of(document);
    const char *place = text.rest.start;
    for (Span raw; text_next_raw(&text, &raw);)
        place = raw.length > 0 ? text.rest.start : place;
    return place;
}

void document_set(Document *document, const char *key, const char *value)
{
    const bool needs_quotes =
        strpbrk(value, ";#\"'") || span_trimmed(span_of(value)).length != (int)strlen(value);
    Text text = header_of(document);
    Buffer written = {0};
    bool replaced = false;
    buffer_printf(&written, needs_quotes ? "\"%s\"" : "%s", value);
    for (Line line; next_with_key(&text, key, &line); replaced = *value != '\0') {
        if (*value && !replaced && line.written.length > 0)
            splice(document, line.written, buffer_span(&written));
        else if (*value && !replaced)
            splice(document,
                   (Span){line.written.start,
                          (int)(line.raw.start + line.raw.length - line.written.start)},
                   buffer_span(&written));
        else
            splice(document, whole_line(document, line.raw.start), span_of(""));
    }
    if (*value && !replaced) {
        Buffer line = {0};
        buffer_printf(&line, "%s = %s%s", key, written.bytes, document->ending);
        splice(document, (Span){place_for_setting(document), 0}, buffer_span(&line));
        buffer_free(&line);
    }
    commit(document);
    buffer_free(&written);
}

bool document_replace(Document *document, Span text, Problem *problem)
{
    Document checked;
    if (!document_open(&checked, NULL, text, problem))
        return false;
    document_begin(document, false);
    splice(document, document_text(document), text);
    commit(document);
    document->cursor = checked.cursor;
    document_end(document);
    document_free(&checked);
    return true;
}

static bool step_through_history(Document *document, bool (*step)(History *, Bookmark *))
{
    Bookmark bookmark;
    if (!step(&document->history, &bookmark))
        return false;
    go_to(document, bookmark);
    return read_back(document);
}

bool document_undo(Document *document)
{
    return step_through_history(document, history_undo);
}

bool document_redo(Document *document)
{
    return step_through_history(document, history_redo);
}

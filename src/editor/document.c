#include "editor/document.h"

#include <string.h>

#include "editor/document_internal.h"

/* False if the text has no map. */
static bool read_back(Document *document)
{
    const Span text = document_text(document);
    Problem ignored;
    Line line;
    /* It was checked when it was opened. An edit may since have put any line first. */
    text_open(&document->map, NULL, text, &ignored);
    if (!level_find_map(&document->map, &line))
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

void document_splice(Document *document, Span old, Span replacement)
{
    history_splice(&document->history, offset_of(document, old.start), old.length, replacement);
}

Span document_whole_line(const Document *document, const char *start)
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

void document_commit(Document *document)
{
    if (!history_commit(&document->history, document->joins_last, bookmark_of(document)))
        return;
    document->joins_last = true;
    read_back(document);
    if (is_too_large(document))
        document->refusal = TOO_LARGE;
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

bool document_replace(Document *document, Span text, Problem *problem)
{
    Document checked;
    if (!document_open(&checked, NULL, text, problem))
        return false;
    document_begin(document, false);
    document_splice(document, document_text(document), text);
    document_commit(document);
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

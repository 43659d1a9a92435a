/*
 * A level's file as it is edited. Each edit changes only the bytes that it must, so comments, order
 * and line ends stay, and the map is always read back from the text.
 */
#ifndef BACKYARD_EDITOR_DOCUMENT_H
#define BACKYARD_EDITOR_DOCUMENT_H

#include "art/canvas.h"
#include "editor/history.h"
#include "level/level_file.h"

/* Starts as {0}. */
typedef struct {
    History history;
    int version; /* goes up with each change */
    Spot cursor; /* it keeps to its tile as the map grows, and may be outside */
    Spot grown;  /* columns and rows added at the left and the top, in all */

    /* Read from the text. */
    Span header;        /* up to the line "[map]" */
    Text map;           /* after that line */
    const char *ending; /* of that line */
    MapRow rows[LEVEL_ROWS_MAX + 1];
    Spot size;

    /* Of the edit under way. */
    int done_before;
    bool joins_last;
    const char *refusal; /* the limit that it would pass, or NULL */
} Document;

/* Any text that has a map will do, however unfinished. */
bool document_open(Document *document, const char *name, Span text, Problem *problem);
void document_free(Document *document);

static inline Span document_text(const Document *document)
{
    return buffer_span(&document->history.text);
}

/* Outside the map there is air. */
char document_at(const Document *document, Spot tile);

/* The first in reading order. */
bool document_find(const Document *document, char glyph, Spot *tile);

/* All that is between these is undone as one, and with `joins_last` along with the edit before. The
 * second takes all of it back if it passes a limit, and then returns which; otherwise NULL. */
void document_begin(Document *document, bool joins_last);
const char *document_end(Document *document);

/* `glyphs` has a row of `area.cols` for each row, or just one glyph for all if `uniform`. The map
 * grows to hold any that is not air. */
void document_paint(Document *document, Rect area, const char *glyphs, bool uniform);

void document_erase_all(Document *document, char glyph);

/* A negative count deletes. At least one row and column stay. */
void document_insert_rows(Document *document, int row, int count);
void document_insert_cols(Document *document, int col, int count);

typedef struct {
    char text[STRETCHES_MAX * sizeof "10000-10000, "];
} SettingValue;

/* As the level reads it: stretches add up, and of any other the last line counts. */
SettingValue document_setting(const Document *document, const char *key);

/* An empty value removes the setting. */
void document_set(Document *document, const char *key, const char *value);

/* As one edit of its own. False if the text is not a level. */
bool document_replace(Document *document, Span text, Problem *problem);

bool document_undo(Document *document);
bool document_redo(Document *document);

#endif

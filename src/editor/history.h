/*
 * A text, and every change to it. A change keeps only the bytes that it removes and inserts, so
 * undoing it gives back the very same text, and memory grows with the edits alone.
 */
#ifndef BACKYARD_EDITOR_HISTORY_H
#define BACKYARD_EDITOR_HISTORY_H

#include "base/buffer.h"
#include "base/vec.h"

typedef struct {
    int at, removed, inserted;
    int bytes; /* into the history's: those removed, and then those inserted */
} Splice;

/* Where the author is. */
typedef struct {
    Spot cursor;
    Spot grown; /* columns and rows added at the left and the top, in all */
} Bookmark;

/* Splices that are made in one pass over the text. */
typedef struct {
    int first, end;
    bool joins_last; /* the two are undone as one */
    Bookmark before, after;
} Change;

/* Starts as {0}. */
typedef struct {
    Buffer text, spare, bytes;
    Splice *splices;
    Change *changes;
    int splice_count, splice_capacity;
    int count, capacity;
    int done;    /* changes; the rest have been undone */
    int pending; /* splices that wait to be committed */
} History;

/* Places are in the text as it is now, in rising order. One that changes nothing is left out. */
void history_splice(History *history, int at, int removed, Span inserted);

/* Makes the splices. False if there were none. */
bool history_commit(History *history, bool joins_last, Bookmark bookmark);

/* Both give the bookmark of that time, and say whether there was anything to do. */
bool history_undo(History *history, Bookmark *bookmark);
bool history_redo(History *history, Bookmark *bookmark);

/* Takes back every change since there were `done`, for good. */
void history_roll_back(History *history, int done);

void history_free(History *history);

#endif

/* What the edits to a map and to its settings are made with. */
#ifndef BACKYARD_EDITOR_DOCUMENT_INTERNAL_H
#define BACKYARD_EDITOR_DOCUMENT_INTERNAL_H

#include "editor/document.h"

#define TOO_LARGE "A level can be 10,000 by 200 tiles, and 1 MB"

/* `old` is a part of the text. Splices go in rising order, and wait for document_commit. */
void document_splice(Document *document, Span old, Span replacement);
void document_commit(Document *document);

/* With its ending. */
Span document_whole_line(const Document *document, const char *start);

/* After `count` columns have been inserted at `col`, or deleted if it is negative. */
void document_shift_stretches(Document *document, int col, int count);

#endif

/*
 * What an editor has not saved. Each editor writes a draft of its own, since an old connection may
 * still hang on the same level, and the latest is offered to the next.
 */
#ifndef BACKYARD_STORE_DRAFTS_H
#define BACKYARD_STORE_DRAFTS_H

#include "base/file.h"
#include "store/paths.h"

/* Starts as {0}. */
typedef struct {
    Path path;     /* empty if there is nowhere to keep it */
    uint64_t base; /* the hash of the level's file that it was made from */
    Buffer text;
} Draft;

uint64_t text_hash(Span file_text);

/* A place for a new draft of that level, which need not exist yet, nor its folder. */
Path draft_new_path(const Paths *paths, const char *level);

/* Reads the latest draft of that level. False if there is none. */
bool draft_find(Draft *draft, const Paths *paths, const char *level);

/* One with no text is removed. */
bool draft_write(const Draft *draft);

#endif

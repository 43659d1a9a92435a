/*
 * Several levels in one text, as a run and a room keep them: the pack's name, and then each level's
 * file after a NUL, which no level can hold. A text without a NUL is one level.
 */
#ifndef BACKYARD_LEVEL_PACK_H
#define BACKYARD_LEVEL_PACK_H

#include "base/span.h"

enum { PACK_LEVELS_MAX = 60 };

/* Empty for one level. */
Span pack_name(Span text);

int pack_count(Span text);
Span pack_level(Span text, int index);

#endif

/* Inks: colours named by their use. A theme says which real colour each ink is. */
#ifndef BACKYARD_ART_INK_H
#define BACKYARD_ART_INK_H

#include "base/span.h"

/* How an ink stands out on a terminal without colours. */
typedef enum { MONO_PLAIN, MONO_BOLD, MONO_FAINT, MONO_HIDDEN, MONO_REVERSE } MonoStyle;

typedef enum {
    USE_BACKDROP, /* a fill that actors pass in front of, so each must contrast with it */
    USE_SCENERY,  /* other scenery, and the ground */
    USE_ACTOR,
    USE_TEXT,
} InkUse;

typedef enum {
#define INK(name, ...) INK_##name,
#include "art/inks.def"
#undef INK
    INK_COUNT,
    INK_CLEAR, /* as a background: keep what is behind */
} Ink;

enum { BALL_INKS = INK_BALL8 - INK_BALL1 + 1 };

typedef struct {
    const char *name;
    InkUse use;
    MonoStyle mono;
    char mono_fill;
} InkInfo;

extern const InkInfo INKS[INK_COUNT];

bool ink_named(Span name, Ink *ink);

#endif

/* Splats, dust and rising words. They are ornament: nothing in a game depends on them. */
#ifndef BACKYARD_ART_EFFECTS_H
#define BACKYARD_ART_EFFECTS_H

#include "art/view.h"

typedef enum {
    BURST_NONE,
    BURST_DUST,
    BURST_SPLAT,
    BURST_SPARKS,
    BURST_SPLASH,
    BURST_CONFETTI
} Burst;

enum { EFFECTS_MAX = 24, EFFECT_WORDS_SIZE = 16 };

typedef struct {
    Burst burst;
    Vec at;
    char words[EFFECT_WORDS_SIZE]; /* may be empty */
    bool bad_news;
    int born; /* a tick */
} Effect;

/* Starts as {0}. When it is full, a new effect replaces the oldest. */
typedef struct {
    Effect items[EFFECTS_MAX];
    int added;
} Effects;

void effects_add(Effects *effects, Effect effect);
void effects_draw(const Effects *effects, View *view);

#endif

/* The open pages, and what keys and taps do on the top one. */
#ifndef BACKYARD_UI_OPEN_PAGES_H
#define BACKYARD_UI_OPEN_PAGES_H

#include "ui/page.h"

enum { PAGES_MAX = 8 };

/* Starts as {0}. `room` and `beside_hero` are to be kept up to date. */
typedef struct {
    Page stack[PAGES_MAX];
    int depth;
    PanelRoom room;
    Rect beside_hero; /* the part of it for a page that spares the hero */
    int generation;   /* goes up whenever a page opens or closes */
} OpenPages;

void pages_open(OpenPages *pages, const Play *play, const Request *request);
void pages_close_top(OpenPages *pages);
void pages_close_all(OpenPages *pages);

/* NULL if none is open. */
const PageKind *pages_top_kind(const OpenPages *pages);

/* What is typed in the topmost text field. Empty if there is none. */
const char *pages_typed_text(const OpenPages *pages);

/* The rest need an open page. */

void pages_draw(OpenPages *pages, View *view);
Request pages_act(OpenPages *pages, Action action);

/* One notch of the wheel: 1 is down, and -1 up. */
void pages_scroll(OpenPages *pages, int way);

/* `target` is an id that pages_draw recorded. */
Request pages_tap(OpenPages *pages, int target);

bool pages_take_key(OpenPages *pages, const Input *input, Request *request);
void pages_paste(OpenPages *pages, int character);

#endif

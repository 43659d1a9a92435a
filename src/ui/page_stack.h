/* The open pages, and what keys and taps do on the top one. */
#ifndef BACKYARD_UI_PAGE_STACK_H
#define BACKYARD_UI_PAGE_STACK_H

#include "ui/page.h"

enum { PAGES_MAX = 8 };

/* Starts as {0}. */
typedef struct {
    Page pages[PAGES_MAX];
    int depth;
    int generation; /* goes up whenever a page opens or closes */
} PageStack;

void pages_open(PageStack *stack, const Play *play, const Request *request);
void pages_close_top(PageStack *stack);
void pages_close_all(PageStack *stack);

/* NULL if none is open. */
const PageKind *pages_top_kind(const PageStack *stack);

/* What is typed in the topmost text field. Empty if there is none. */
const char *pages_typed_text(const PageStack *stack);

/* The rest need an open page. */

void pages_draw(PageStack *stack, View *view, int top_row);
Request pages_act(PageStack *stack, Action action);

/* `target` is an id that pages_draw recorded. */
Request pages_tap(PageStack *stack, int target);

bool pages_take_key(PageStack *stack, const Input *input, Request *request);
void pages_paste(PageStack *stack, int character);

#endif

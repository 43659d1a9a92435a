#include "ui/page_stack.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ui/pages.h"

enum { NEVER_REFRESHED = -1 };

static Page *top(PageStack *stack)
{
    return &stack->pages[stack->depth - 1];
}

void pages_open(PageStack *stack, const Play *play, const Request *request)
{
    const PageKind *const kind = request->page;
    if (stack->depth == PAGES_MAX)
        return;
    stack->pages[stack->depth++] =
        (Page){.kind = kind,
               .play = play,
               .opened_by = *request,
               .state = kind->state_size > 0 ? allocate_zeroed(1, kind->state_size) : NULL,
               .saves_version = NEVER_REFRESHED};
    stack->generation++;
    if (kind->open)
        kind->open(top(stack));
}

void pages_close_top(PageStack *stack)
{
    free(top(stack)->state);
    stack->depth--;
    stack->generation++;
}

void pages_close_all(PageStack *stack)
{
    while (stack->depth > 0)
        pages_close_top(stack);
}

const PageKind *pages_top_kind(const PageStack *stack)
{
    return stack->depth > 0 ? stack->pages[stack->depth - 1].kind : NULL;
}

const char *pages_typed_text(const PageStack *stack)
{
    for (int i = stack->depth - 1; i >= 0; i--)
        if (stack->pages[i].kind->text)
            return stack->pages[i].kind->text(&stack->pages[i]);
    return "";
}

static void build(Page *page, Panel *panel)
{
    if (page->kind->refresh && page->saves_version != page->play->saves.version)
        page->kind->refresh(page);
    page->saves_version = page->play->saves.version;
    page->kind->build(page, panel);
    page->selected = clamp_int(page->selected, 0, panel->item_count - 1);
}

void pages_draw(PageStack *stack, View *view, int top_row)
{
    Panel panel;
    build(top(stack), &panel);
    panel.top = top_row;
    panel_draw(&panel, top(stack)->selected, view);
}

static Request resolve(Page *page, Request request)
{
    return request.kind == REQUEST_CALL ? request.handler(page, request.number) : request;
}

static Request choose(Page *page, const Panel *panel, bool backwards)
{
    const Item *const item = &panel->items[page->selected];
    Request request = item->request;
    if (backwards && item->has_arrows)
        request.number = -request.number;
    return resolve(page, request);
}

static Request move_selection(Page *page, const Panel *panel, Action action)
{
    const Spot way = {(action == BUTTON_RIGHT) - (action == BUTTON_LEFT),
                      (action == BUTTON_DOWN || action == BUTTON_SWAP_TOYS) -
                          (action == BUTTON_UP)};
    if (way.col != 0 && panel->items[page->selected].has_arrows)
        return choose(page, panel, way.col < 0);
    if (way.col != 0 || way.row != 0)
        page->selected = panel_move(panel, page->selected, way);
    return request_of(REQUEST_NOTHING);
}

Request pages_act(PageStack *stack, Action action)
{
    Page *const page = top(stack);
    const PageKind *const kind = page->kind;
    Panel panel;
    build(page, &panel);
    /* Over a game, Space is more likely a late jump than a choice. */
    if (action == ACTION_CHOOSE || (action == BUTTON_JUMP && !page->play->session.mode))
        return choose(page, &panel, false);
    if (action == ACTION_BACK || (action == ACTION_PAUSE && kind->take_key))
        return kind->back.kind == REQUEST_NOTHING ? CLOSE_PAGE : resolve(page, kind->back);
    if (action == ACTION_PAUSE && !kind->ignores_pause)
        return CLOSE_PAGE;
    if (action == ACTION_RESTART)
        return resolve(page, kind->restart);
    if (action == ACTION_HELP)
        return kind == &HELP_PAGE ? CLOSE_PAGE : request_page(&HELP_PAGE);
    return move_selection(page, &panel, action);
}

Request pages_tap(PageStack *stack, int target)
{
    Page *const page = top(stack);
    Panel panel;
    build(page, &panel);
    if (target % PANEL_ITEMS_MAX >= panel.item_count)
        return request_of(REQUEST_NOTHING);
    page->selected = target % PANEL_ITEMS_MAX;
    return choose(page, &panel, target >= PANEL_ITEMS_MAX);
}

bool pages_take_key(PageStack *stack, const Input *input, Request *request)
{
    Page *const page = top(stack);
    *request = request_of(REQUEST_NOTHING);
    return page->kind->take_key && page->kind->take_key(page, input, request);
}

void pages_paste(PageStack *stack, int character)
{
    Page *const page = top(stack);
    if (page->kind->take_paste)
        page->kind->take_paste(page, character);
}

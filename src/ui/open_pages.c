#include "ui/open_pages.h"

#include <stdlib.h>

#include "base/memory.h"

enum { NEVER_REFRESHED = -1 };

static Page *top(OpenPages *pages)
{
    return &pages->stack[pages->depth - 1];
}

void pages_open(OpenPages *pages, const Play *play, const Request *request)
{
    const PageKind *const kind = request->page;
    if (pages->depth == PAGES_MAX)
        return;
    pages->stack[pages->depth++] =
        (Page){.kind = kind,
               .play = play,
               .opened_by = *request,
               .state = kind->state_size > 0 ? allocate_zeroed(1, kind->state_size) : NULL,
               .saves_version = NEVER_REFRESHED};
    pages->generation++;
    if (kind->open)
        kind->open(top(pages));
}

void pages_close_top(OpenPages *pages)
{
    free(top(pages)->state);
    pages->depth--;
    pages->generation++;
}

void pages_close_all(OpenPages *pages)
{
    while (pages->depth > 0)
        pages_close_top(pages);
}

const PageKind *pages_top_kind(const OpenPages *pages)
{
    return pages->depth > 0 ? pages->stack[pages->depth - 1].kind : NULL;
}

const char *pages_typed_text(const OpenPages *pages)
{
    for (int i = pages->depth - 1; i >= 0; i--)
        if (pages->stack[i].kind->text)
            return pages->stack[i].kind->text(&pages->stack[i]);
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

void pages_draw(OpenPages *pages, View *view, int top_row)
{
    Panel panel;
    build(top(pages), &panel);
    panel.top = top_row;
    panel_draw(&panel, top(pages)->selected, view);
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

Request pages_act(OpenPages *pages, Action action)
{
    Page *const page = top(pages);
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
        return request_of(REQUEST_HELP);
    return move_selection(page, &panel, action);
}

Request pages_tap(OpenPages *pages, int target)
{
    Page *const page = top(pages);
    Panel panel;
    build(page, &panel);
    if (target % PANEL_ITEMS_MAX >= panel.item_count)
        return request_of(REQUEST_NOTHING);
    page->selected = target % PANEL_ITEMS_MAX;
    return choose(page, &panel, target >= PANEL_ITEMS_MAX);
}

bool pages_take_key(OpenPages *pages, const Input *input, Request *request)
{
    Page *const page = top(pages);
    *request = request_of(REQUEST_NOTHING);
    return page->kind->take_key && page->kind->take_key(page, input, request);
}

void pages_paste(OpenPages *pages, int character)
{
    Page *const page = top(pages);
    if (page->kind->take_paste)
        page->kind->take_paste(page, character);
}

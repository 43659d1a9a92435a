#include "ui/open_pages.h"

#include <stdlib.h>

#include "ui/panel_draw.h"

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

/* Builds the top page's panel, and fits it. */
static PanelLayout build(OpenPages *pages, Panel *panel)
{
    Page *const page = top(pages);
    const bool first = page->saves_version == NEVER_REFRESHED;
    if (page->kind->refresh && page->saves_version != page->play->saves.version)
        page->kind->refresh(page);
    page->saves_version = page->play->saves.version;
    *panel = (Panel){.room = pages->room};
    if (pages_top_kind(pages)->spares_hero && pages->beside_hero.cols > 0)
        panel->room.area = pages->beside_hero;
    page->kind->build(page, panel);
    const PanelLayout layout = panel_lay_out(panel);
    page->selected = clamp_int(page->selected, 0, panel->item_count - 1);
    if (first && page->selected > 0)
        page->scroll = layout_scroll_to(&layout, panel, page->selected, 0);
    page->scroll = clamp_int(page->scroll, 0, layout_scroll_max(&layout));
    return layout;
}

void pages_draw(OpenPages *pages, View *view)
{
    Panel panel;
    const PanelLayout layout = build(pages, &panel);
    if (top(pages)->kind->draw)
        top(pages)->kind->draw(top(pages), view, pages->room.area);
    else
        panel_draw(&panel, &layout, top(pages)->selected, top(pages)->scroll, view);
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

/* Up and Down scroll once they have no more items to go to that way. */
static bool should_scroll(const Page *page, const Panel *panel, const PanelLayout *layout, int way)
{
    const bool has_more =
        way > 0 ? page->scroll < layout_scroll_max(layout) : way < 0 && page->scroll > 0;
    if (panel->arrangement == ITEMS_IN_A_ROW)
        return way != 0 && layout_scroll_max(layout) > 0;
    return has_more && page->selected == (way > 0 ? panel->item_count - 1 : 0);
}

static Request move_selection(Page *page, const Panel *panel, const PanelLayout *layout,
                              Action action)
{
    const Spot way = {(action == BUTTON_RIGHT) - (action == BUTTON_LEFT),
                      (action == BUTTON_DOWN || action == BUTTON_SWAP_TOYS) -
                          (action == BUTTON_UP)};
    if (way.col != 0 && panel->items[page->selected].has_arrows)
        return choose(page, panel, way.col < 0);
    if (should_scroll(page, panel, layout, way.row)) {
        page->scroll += way.row;
    } else if (way.col != 0 || way.row != 0) {
        page->selected = layout_move(layout, panel, page->selected, way);
        page->scroll = layout_scroll_to(layout, panel, page->selected, page->scroll);
    }
    return request_of(REQUEST_NOTHING);
}

void pages_scroll(OpenPages *pages, int way)
{
    Page *const page = top(pages);
    Panel panel;
    const PanelLayout layout = build(pages, &panel);
    if (layout_scroll_max(&layout) > 0)
        page->scroll += way;
    else
        page->selected = layout_move(&layout, &panel, page->selected, (Spot){0, way});
}

Request pages_act(OpenPages *pages, Action action)
{
    Page *const page = top(pages);
    const PageKind *const kind = page->kind;
    Panel panel;
    const PanelLayout layout = build(pages, &panel);
    page->tapped = false;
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
    return move_selection(page, &panel, &layout, action);
}

Request pages_tap(OpenPages *pages, int target)
{
    Page *const page = top(pages);
    Panel panel;
    const PanelLayout layout = build(pages, &panel);
    const int item = target % PANEL_ITEMS_MAX;
    if (target >= SCROLL_UP_ID)
        page->scroll += (target == SCROLL_UP_ID ? -1 : 1) * max_int(layout.window_rows - 1, 1);
    if (target >= SCROLL_UP_ID || item >= panel.item_count)
        return request_of(REQUEST_NOTHING);
    const bool only_selects =
        page->kind->selects_first && item != page->selected && item < panel.item_count - 1;
    page->selected = item;
    page->tapped = true;
    return only_selects ? request_of(REQUEST_NOTHING)
                        : choose(page, &panel, target >= FIRST_BACKWARDS_ID);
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

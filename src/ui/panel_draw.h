/* A panel on the canvas, and what can be tapped in it. */
#ifndef BACKYARD_UI_PANEL_DRAW_H
#define BACKYARD_UI_PANEL_DRAW_H

#include "art/view.h"
#include "ui/panel_layout.h"

/* An item's target id is its index. The others follow. */
enum {
    FIRST_BACKWARDS_ID = PANEL_ITEMS_MAX, /* plus its index: the '<' of a value */
    SCROLL_UP_ID = 2 * PANEL_ITEMS_MAX,
    SCROLL_DOWN_ID,
};

void panel_draw(const Panel *panel, const PanelLayout *layout, int selected, int scroll,
                View *view);

#endif

/* What a page is: a table of functions, and a state of its own while it is open. */
#ifndef BACKYARD_UI_PAGE_H
#define BACKYARD_UI_PAGE_H

#include "art/view.h"
#include "term/decoder.h"
#include "ui/panel.h"

struct Page {
    const PageKind *kind;
    const Play *play;  /* to read: the game, the profile, the scores and the saved runs */
    Request opened_by; /* with its arguments */
    void *state;       /* `state_size` bytes, zeroed at first */
    int selected;      /* an item */
    int scroll;        /* rows of its panel that are above the top */
    bool tapped;       /* the latest choice was made by a tap, not a key */
    int saves_version; /* at the last `refresh` */
};

/* Only `build` must be given. */
struct PageKind {
    size_t state_size;
    bool lists_runs, lists_scores; /* these are read afresh before it opens */
    void (*open)(Page *page);

    /* Prepares what it shows of the scores or the saved runs: at first, and when those change. */
    void (*refresh)(Page *page);

    /* Called for each frame and each key. */
    void (*build)(const Page *page, Panel *panel);

    /* Draws the items in its own way, each with its index as the target, instead of the panel. */
    void (*draw)(const Page *page, View *view, Rect area);
    bool selects_first; /* a tap chooses only the item that is selected, and the last */

    Request back;       /* made by the back key; by default it closes the page */
    Request restart;    /* made by the restart key */
    bool ignores_pause; /* otherwise the pause key closes the page */
    bool back_quits;    /* the hint says "quit" instead of "back" */
    bool spares_hero;   /* it stands beside the hero instead of in the middle */
    bool hides_hints;   /* because their keys do something else here */

    /* Sees each key before the keymap does. Says whether it took it, and may fill
     * in the request. */
    bool (*take_key)(Page *page, const Input *input, Request *request);

    /* Both are for a text field. */
    void (*take_paste)(Page *page, int character);
    const char *(*text)(const Page *page);
};

static inline const Settings *page_settings(const Page *page)
{
    return &page->play->profile->settings;
}

#endif

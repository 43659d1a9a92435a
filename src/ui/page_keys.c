/* The list of keys, and the page that waits for a new one. */
#include "ui/pages.h"

static void build_new_key(const Page *page, Panel *panel)
{
    const Action action = page->opened_by.number;
    panel_title(panel, "NEW KEY");
    panel_text(panel, true, "Press the key for %s.", ACTION_NAMES[action]);
    if (action != ACTION_PAUSE)
        panel_text(panel, true, "Esc leaves it as it is.");
    panel_item(panel, CLOSE_PAGE, "Cancel");
}

static bool take_new_key(Page *page, const Input *input, Request *request)
{
    const Action action = page->opened_by.number;
    Settings *const changed = page->state;
    if (input->key == ESC_KEY && action != ACTION_PAUSE) {
        *request = CLOSE_PAGE;
    } else if (name_of_key(input->key).text[0]) {
        *changed = *page_settings(page);
        keymap_bind(&changed->keymap, action, input->key);
        *request = (Request){.kind = REQUEST_SETTINGS, .closes_page = true, .settings = changed};
    }
    return true;
}

static const PageKind NEW_KEY_PAGE = {.state_size = sizeof(Settings),
                                      .build = build_new_key,
                                      .hides_hints = true,
                                      .take_key = take_new_key};

typedef struct {
    Action rebound;   /* the latest to be chosen, or NO_ACTION */
    Keymap before;    /* at that time */
    Settings changed; /* to ask for */
} KeyList;

static void open_keys(Page *page)
{
    KeyList *const list = page->state;
    list->rebound = NO_ACTION;
}

/* NO_ACTION stands for "Reset all". */
static Request choose(Page *page, int action)
{
    KeyList *const list = page->state;
    list->rebound = action;
    list->before = page_settings(page)->keymap;
    if (action != NO_ACTION)
        return (Request){.kind = REQUEST_OPEN_PAGE, .page = &NEW_KEY_PAGE, .number = action};
    list->changed = *page_settings(page);
    list->changed.keymap = DEFAULT_KEYMAP;
    return (Request){.kind = REQUEST_SETTINGS, .settings = &list->changed};
}

static void note_key_that_moved(const KeyList *list, const Keymap *keymap, Panel *panel)
{
    if (list->rebound == NO_ACTION)
        return;
    const Action loser = keymap_action(&list->before, keymap->keys[list->rebound][0]);
    if (loser != NO_ACTION && loser != list->rebound)
        format_text(panel->note, sizeof panel->note, "That was a key for %s, now on %s",
                    ACTION_NAMES[loser], label_of_key(keymap->keys[loser][0]).text);
}

static void build_keys(const Page *page, Panel *panel)
{
    const Keymap *const keymap = &page_settings(page)->keymap;
    panel_title(panel, "KEYS");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        char keys[16];
        panel_item(panel, request_call(choose, action), "%-9s%-15s", ACTION_NAMES[action],
                   keymap_describe(keymap, action, label_of_key, keys, sizeof keys));
    }
    note_key_that_moved(page->state, keymap, panel);
    panel_item(panel, request_call(choose, NO_ACTION), "Reset all");
    panel_item(panel, CLOSE_PAGE, "Back");
    panel->items_per_run = (panel->item_count + 1) / 2;
}

const PageKind KEYS_PAGE = {.state_size = sizeof(KeyList), .open = open_keys, .build = build_keys};

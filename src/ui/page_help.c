/* Pages to read: help and credits. */
#include "ui/pages.h"

void add_rules(Panel *panel, const Keymap *keymap, const Mode *mode, bool mouse)
{
    char rules[PANEL_TEXT_COLS * 4];
    keymap_expand(keymap, span_of(mouse ? mode->rules.mouse : mode->rules.keys), rules,
                  sizeof rules);
    panel_text(panel, true, "%s", rules);
}

static void add_keys(Panel *panel, const Keymap *keymap)
{
    static const Action shown[][2] = {{BUTTON_LEFT, BUTTON_SWAT}, {BUTTON_RIGHT, BUTTON_CARRY},
                                      {BUTTON_UP, ACTION_PAUSE},  {BUTTON_JUMP, ACTION_RESTART},
                                      {BUTTON_DOWN, ACTION_BACK}, {ACTION_STATS, ACTION_REPAINT}};
    static const char *const meanings[ACTION_COUNT] = {
        [BUTTON_UP] = "up, jump", [BUTTON_DOWN] = "down, stop"};
    for (size_t row = 0; row < sizeof shown / sizeof *shown; row++) {
        char keys[2][16];
        const Action left = shown[row][0], right = shown[row][1];
        panel_text(panel, false, "%-13s%-16s%-10s%s",
                   meanings[left] ? meanings[left] : ACTION_NAMES[left],
                   keymap_describe(keymap, left, label_of_key, keys[0], sizeof keys[0]),
                   ACTION_NAMES[right],
                   keymap_describe(keymap, right, label_of_key, keys[1], sizeof keys[1]));
    }
}

static void open_help(Page *page)
{
    for (int i = 0; i < MODE_COUNT; i++)
        if (MODES[i] == page->play->session.mode)
            page->selected = i;
}

/* The games are its tabs, so the arrows turn the pages. */
static void build_help(const Page *page, Panel *panel)
{
    const Mode *const mode = MODES[min_int(page->selected, MODE_COUNT - 1)];
    const Keymap *const keymap = &page_settings(page)->keymap;
    panel_begin(panel, "HELP");
    panel_text(panel, true, "%s: %s", mode->title, mode->summary);
    panel->marked_line = 0;
    add_rules(panel, keymap, mode, play_uses_mouse(page->play));
    panel_text(panel, true, "%s", "");
    add_keys(panel, keymap);
    panel_text(panel, true, "Ctrl-C saves and leaves from anywhere.");
    for (int i = 0; i < MODE_COUNT; i++)
        panel_item(panel, request_of(REQUEST_NOTHING), "%s", MODES[i]->title);
    panel_item(panel, CLOSE_PAGE, "Back");
    panel->per_column = 1;
    panel->least_cols = PANEL_TEXT_COLS;
}

const PageKind HELP_PAGE = {.open = open_help, .build = build_help};

static void build_credits(const Page *page, Panel *panel)
{
    (void)page;
    panel_begin(panel, "CREDITS");
    panel_text(panel, true, "Backyard grew from the ideas of five game tutorials:\n");
    panel_text(panel, false,
               "Langaw         swatting flies\n"
               "Ember Quest    the flame, its stars and its hearts\n"
               "Socket Tower   stacking appliances\n"
               "Bouncy         keeping the ball up\n"
               "and a lesson on the game loop");
    panel_text(panel, true, "\nIts art and code are its own. It draws with ncurses.");
    panel_item(panel, CLOSE_PAGE, "Back");
}

const PageKind CREDITS_PAGE = {.build = build_credits};

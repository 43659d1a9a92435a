/* Pages to read: help and credits. */
#include "art/layout.h"
#include "base/memory.h"
#include "ui/pages.h"

void add_rules(Panel *panel, const Keymap *keymap, const Mode *mode, bool mouse)
{
    char rules[PANEL_TEXT_COLS * 4];
    Keymap names = *keymap;
    names.by_touch = panel->room.for_fingers;
    keymap_expand(&names, span_of(wording_for(mode->rules, mouse, names.by_touch)), rules,
                  sizeof rules);
    panel_text(panel, true, "%s", rules);
}

static char *describe_key(const Keymap *keymap, Action action, int name_cols, char *out,
                          size_t size)
{
    static const char *const meanings[ACTION_COUNT] = {
        [BUTTON_UP] = "up, jump", [BUTTON_DOWN] = "down, stop"};
    char keys[16];
    return format_text(out, size, "%-*s%s", name_cols,
                       meanings[action] ? meanings[action] : ACTION_NAMES[action],
                       keymap_describe(keymap, action, label_of_key, keys, sizeof keys));
}

/* In two columns, if they fit. */
static void add_keys(Panel *panel, const Keymap *keymap)
{
    static const Action shown[] = {BUTTON_LEFT,  BUTTON_RIGHT,   BUTTON_UP,   BUTTON_JUMP,
                                   BUTTON_DOWN,  ACTION_STATS,   BUTTON_SWAT, BUTTON_CARRY,
                                   ACTION_PAUSE, ACTION_RESTART, ACTION_BACK, ACTION_REPAINT};
    const int rows = COUNT_OF(shown) / (panel_text_cols(panel) < PANEL_TEXT_COLS ? 1 : 2);
    panel_text(panel, true, "%s", "");
    for (int row = 0; row < rows; row++) {
        char left[32], right[32] = "";
        if (row + rows < COUNT_OF(shown))
            describe_key(keymap, shown[row + rows], 10, right, sizeof right);
        panel_text(panel, false, "%-29s%s", describe_key(keymap, shown[row], 13, left, sizeof left),
                   right);
    }
    panel_text(panel, true, "Ctrl-C saves and leaves from anywhere.");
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
    panel_title(panel, "HELP");
    panel_text(panel, true, "%s: %s", mode->title, mode->summary);
    panel_mark(panel);
    add_rules(panel, keymap, mode, play_uses_mouse(page->play));
    if (!panel->room.for_fingers || !is_phone_sized(panel->room.area.cols, panel->room.area.rows))
        add_keys(panel, keymap);
    for (int i = 0; i < MODE_COUNT; i++)
        panel_item(panel, request_of(REQUEST_NOTHING), "%s", MODES[i]->title);
    panel_item(panel, CLOSE_PAGE, "Back");
    panel->arrangement = ITEMS_IN_A_ROW;
    panel->least_cols = PANEL_TEXT_COLS;
}

const PageKind HELP_PAGE = {.open = open_help, .build = build_help};

static void build_credits(const Page *page, Panel *panel)
{
    static const char *const sources[][2] = {{"Langaw", "swatting flies"},
                                             {"Ember Quest", "the flame, its stars and hearts"},
                                             {"Socket Tower", "stacking appliances"},
                                             {"Bouncy", "keeping the ball up"}};
    (void)page;
    panel_title(panel, "CREDITS");
    panel_text(panel, true, "Backyard grew from the ideas of five game tutorials:\n");
    for (int i = 0; i < COUNT_OF(sources); i++)
        panel_text(panel, false, panel_text_cols(panel) < PANEL_TEXT_COLS ? "%s:\n  %s" : "%-15s%s",
                   sources[i][0], sources[i][1]);
    panel_text(panel, false, "and a lesson on the game loop");
    panel_text(panel, true, "\nIts art and code are its own. It draws with ncurses.");
    panel_item(panel, CLOSE_PAGE, "Back");
}

const PageKind CREDITS_PAGE = {.build = build_credits};

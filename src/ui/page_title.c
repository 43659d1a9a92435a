/* The title menu, and the list of levels. */
#include "base/memory.h"
#include "ui/pages.h"

enum { TITLE_COLS = 40 };

static Request request_game(const Mode *mode, bool daily, int level_index)
{
    return (Request){.kind = REQUEST_GAME, .game = {mode, daily, level_index}};
}

static const Mode *mode_with_levels(void)
{
    int index = 0;
    while (!MODES[index]->level_name)
        index++;
    return MODES[index];
}

typedef struct {
    int count;
    char names[PANEL_ITEMS_MAX - 1][22];
} LevelList;

static void open_levels(Page *page)
{
    LevelList *const list = page->state;
    const int reached =
        min_int(page->play->saves.progress.levels_reached + 1, COUNT_OF(list->names));
    while (list->count < reached && mode_with_levels()->level_name(
                                        list->count, list->names[list->count], sizeof *list->names))
        list->count++;
}

static void build_levels(const Page *page, Panel *panel)
{
    const LevelList *const list = page->state;
    panel_title(panel, "LEVELS");
    for (int i = 0; i < list->count; i++)
        panel_item(panel, request_game(mode_with_levels(), false, i), "%2d %s", i + 1,
                   list->names[i]);
    panel_item(panel, CLOSE_PAGE, "Back");
}

static const PageKind LEVELS_PAGE = {
    .state_size = sizeof(LevelList), .open = open_levels, .build = build_levels};

typedef struct {
    Request request; /* REQUEST_NOTHING if no run is saved */
    char note[PANEL_TEXT_COLS];
} ContinueItem;

static void refresh_title(Page *page)
{
    const Progress *const progress = &page->play->saves.progress;
    ContinueItem *const item = page->state;
    *item = (ContinueItem){0};
    for (int i = 0; i < progress->count; i++) {
        if (!run_can_continue(&progress->runs[i]))
            continue;
        if (item->request.kind != REQUEST_NOTHING) {
            *item = (ContinueItem){request_page(&RUNS_PAGE), "One of your saved runs"};
            return;
        }
        item->request = (Request){.kind = REQUEST_CONTINUE, .number = i};
        describe_run(&progress->runs[i], item->note, sizeof item->note);
    }
}

static void add_item(const Page *page, Panel *panel, Request request, const char *label,
                     const char *note)
{
    if (panel->item_count == page->selected)
        format_text(panel->note, sizeof panel->note, "%s", note);
    panel_item(panel, request, "%-*s", panel_text_cols(panel) < TITLE_COLS ? 0 : 12, label);
}

static void build_title(const Page *page, Panel *panel)
{
    const ContinueItem *const saved = page->state;
    panel_title(panel,
                panel->room.area.row <= HUD_ROWS ? "BACKYARD" : ""); /* in place of the logo */
    if (saved->request.kind != REQUEST_NOTHING)
        add_item(page, panel, saved->request, "Continue", saved->note);
    for (int i = 0; i < MODE_COUNT; i++)
        add_item(page, panel, request_game(MODES[i], false, 0), MODES[i]->title, MODES[i]->summary);
    panel->items_per_run = panel->item_count;
    panel->least_cols = TITLE_COLS;
    add_item(page, panel, request_game(mode_named(span_of("endless")), true, 0), "Daily",
             "Today's run, the same for everyone");
    if (page->play->saves.progress.levels_reached > 0 && !page->play->options.level) {
        add_item(page, panel, request_page(&LEVELS_PAGE), "Levels",
                 "Play a level that you have reached");
        panel->items_per_run = max_int(panel->items_per_run, 7);
    }
    add_item(page, panel, request_page(&SCORES_PAGE), "Scores", "The top tens");
    add_item(page, panel, request_page(&SETTINGS_PAGE), "Settings",
             "Difficulty, colours, keys and more");
    add_item(page, panel, request_page(&HELP_PAGE), "Help", "How to play");
    add_item(page, panel, request_page(&CREDITS_PAGE), "Credits", "Where the ideas came from");
    add_item(page, panel, request_of(REQUEST_QUIT), "Quit", "Back indoors");
}

const PageKind TITLE_PAGE = {.state_size = sizeof(ContinueItem),
                             .lists_runs = true,
                             .refresh = refresh_title,
                             .build = build_title,
                             .back = {.kind = REQUEST_QUIT},
                             .ignores_pause = true,
                             .back_quits = true};

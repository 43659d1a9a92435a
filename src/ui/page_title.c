/* The title menu. */
#include "base/clock.h"
#include "ui/pages.h"

enum { TITLE_COLS = 40 };

static Request request_game(const Mode *mode, bool daily)
{
    return (Request){.kind = REQUEST_GAME, .game = {mode, daily, 0}};
}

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

static bool has_passed_a_door(const Marks *marks)
{
    for (int id = 2; id < LEVEL_IDS; id++)
        if (marks->reached[id])
            return true;
    return false;
}

static void add_daily(const Page *page, Panel *panel)
{
    const Streak streak = page->play->saves.progress.marks.streak;
    const int days = streak_days(streak, day_number());
    char note[PANEL_TEXT_COLS];
    format_text(note, sizeof note,
                days == 0                        ? "Today's run, the same for everyone"
                : streak.last_day < day_number() ? "Play today to keep your streak of %d"
                                                 : "Played today: a streak of %d",
                days);
    add_item(page, panel, request_game(mode_named(span_of("endless")), true), "Daily", note);
}

static void build_title(const Page *page, Panel *panel)
{
    const ContinueItem *const saved = page->state;
    panel_title(panel,
                panel->room.area.row <= HUD_ROWS ? "BACKYARD" : ""); /* in place of the logo */
    if (saved->request.kind != REQUEST_NOTHING)
        add_item(page, panel, saved->request, "Continue", saved->note);
    for (int i = 0; i < MODE_COUNT; i++)
        add_item(page, panel, request_game(MODES[i], false), MODES[i]->title, MODES[i]->summary);
    panel->items_per_run = panel->item_count;
    panel->least_cols = TITLE_COLS;
    add_daily(page, panel);
    if (has_passed_a_door(&page->play->saves.progress.marks) && !page->play->options.level) {
        add_item(page, panel, request_page(&MAP_PAGE), "Levels",
                 "The map of the yard, and your medals");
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

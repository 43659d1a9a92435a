/* The title menu, and the pages that lead from it to a game. */
#include <string.h>

#include "app/games.h"
#include "app/pages.h"

enum { TITLE_COLS = 40, RUNS_LISTED = 14 };

static const Mode *mode_with_levels(void)
{
    int index = 0;
    while (!MODES[index]->level_name)
        index++;
    return MODES[index];
}

static char *describe_run(const SavedRun *run, char *out, size_t size)
{
    static const char *const origins[ORIGIN_COUNT] = {"", " (daily)", " (chosen seed)",
                                                      " (own level)"};
    return format_text(out, size, "%s%s, level %d, score %d",
                       mode_named(span_of(run->ticket.mode))->title, origins[run->ticket.origin],
                       saved_level(run), saved_score(run));
}

static void build_runs(const App *app, int selected, Panel *panel)
{
    (void)selected;
    const Progress *const progress = &app->keeper.progress;
    char text[PANEL_TEXT_COLS];
    panel_begin(panel, "CONTINUE");
    for (int i = 0; i < progress->count && panel->item_count < RUNS_LISTED; i++)
        if (games_can_continue(app, &progress->runs[i]))
            panel_item(panel, games_continue, i, "%s",
                       describe_run(&progress->runs[i], text, sizeof text));
    panel_item(panel, app_pop, 0, "Back");
}

static void open_runs(App *app, int ignored)
{
    static const Page page = {.build = build_runs};
    (void)ignored;
    app_push(app, &page);
}

static void choose_level(App *app, int stage)
{
    games_ask_for(app, (Wish){mode_with_levels(), false, stage});
}

static void build_levels(const App *app, int selected, Panel *panel)
{
    (void)selected;
    char name[22];
    int stage = 0;
    panel_begin(panel, "LEVELS");
    for (; stage <= app->keeper.progress.levels_reached &&
           mode_with_levels()->level_name(stage, name, sizeof name);
         stage++)
        panel_item(panel, choose_level, stage, "%2d %s", stage + 1, name);
    panel_item(panel, app_pop, 0, "Back");
}

static void open_levels(App *app, int ignored)
{
    static const Page page = {.build = build_levels};
    (void)ignored;
    app_push(app, &page);
}

static void build_replace(const App *app, int selected, Panel *panel)
{
    const SavedRun *const run = games_run_in_the_way(app);
    char text[PANEL_TEXT_COLS];
    panel_begin(panel, "A RUN IS SAVED");
    panel_text(panel, true, "%s", describe_run(run, text, sizeof text));
    panel_item(panel, games_continue, (int)(run - app->keeper.progress.runs), "Continue");
    panel_item(panel, games_start_wish, 0, "New game");
    panel_item(panel, app_pop, 0, "Back");
    panel->least_cols = TITLE_COLS;
    format_text(panel->note, sizeof panel->note, "%s",
                selected == 1 ? "The saved run ends, and its score counts" : " ");
}

const Page REPLACE_PAGE = {.build = build_replace};

static void choose_mode(App *app, int index)
{
    games_ask_for(app, (Wish){MODES[index], false, 0});
}

static void choose_daily(App *app, int ignored)
{
    (void)ignored;
    games_ask_for(app, (Wish){mode_named(span_of("endless")), true, 0});
}

static void quit(App *app, int ignored)
{
    (void)ignored;
    app->quit = true;
}

static void add_entry(Panel *panel, int selected, Act act, int argument, const char *label,
                      const char *note)
{
    if (panel->item_count == selected)
        format_text(panel->note, sizeof panel->note, "%s", note);
    panel_item(panel, act, argument, "%-12s", label);
}

static void add_continue(const App *app, int selected, Panel *panel)
{
    const Progress *const progress = &app->keeper.progress;
    char text[PANEL_TEXT_COLS];
    int latest = -1, count = 0;
    for (int i = progress->count - 1; i >= 0; i--) {
        if (games_can_continue(app, &progress->runs[i])) {
            latest = i;
            count++;
        }
    }
    if (count > 0)
        add_entry(panel, selected, count == 1 ? games_continue : open_runs, latest, "Continue",
                  count == 1 ? describe_run(&progress->runs[latest], text, sizeof text)
                             : "One of your saved runs");
}

static void build_title(const App *app, int selected, Panel *panel)
{
    panel_begin(panel, "");
    add_continue(app, selected, panel);
    for (int i = 0; i < MODE_COUNT; i++)
        add_entry(panel, selected, choose_mode, i, MODES[i]->title, MODES[i]->summary);
    panel->per_column = panel->item_count;
    panel->least_cols = TITLE_COLS;
    add_entry(panel, selected, choose_daily, 0, "Daily", "Today's run, the same for everyone");
    if (app->keeper.progress.levels_reached > 0 && !app->options.level) {
        add_entry(panel, selected, open_levels, 0, "Levels", "Play a level that you have reached");
        panel->per_column = max_int(panel->per_column, 7);
    }
    add_entry(panel, selected, pages_open_scores, 0, "Scores", "The top tens");
    add_entry(panel, selected, pages_open_settings, 0, "Settings",
              "Difficulty, colours, keys and more");
    add_entry(panel, selected, pages_open_help, 0, "Help", "How to play");
    add_entry(panel, selected, pages_open_credits, 0, "Credits", "Where the ideas came from");
    add_entry(panel, selected, quit, 0, "Quit", "Back indoors");
}

const Page TITLE_PAGE = {.build = build_title, .back = quit, .stays = true};

/* The title menu, and the pages that lead from it to a game. */
#include <inttypes.h>
#include <string.h>

#include "app/games.h"
#include "app/pages.h"
#include "base/utf8.h"

enum { TITLE_COLS = 40, RUNS_LISTED = 13 };

static const Mode *mode_with_levels(void)
{
    int index = 0;
    while (!MODES[index]->level_name)
        index++;
    return MODES[index];
}

static char *describe_run(const SavedRun *run, char *out, size_t size)
{
    const Ticket *const ticket = &run->ticket;
    const char *const slash = strrchr(ticket->file, '/');
    char origin[32] = "", file[20];
    if (ticket->origin == ORIGIN_DAILY)
        format_text(origin, sizeof origin, " (daily %s)", ticket->date);
    else if (ticket->origin == ORIGIN_SEED)
        format_text(origin, sizeof origin, " (seed %" PRIu64 ")", ticket->seed);
    else if (ticket->origin == ORIGIN_LEVEL)
        format_text(origin, sizeof origin, " (%s)",
                    utf8_to_ascii(span_of(slash ? slash + 1 : ticket->file), file, sizeof file));
    return format_text(out, size, "%s%s, level %d, score %d",
                       mode_named(span_of(ticket->mode))->title, origin, saved_level(run),
                       saved_score(run));
}

static void list_runs_from(App *app, int first)
{
    app->first_run = first;
    app->pages[app->depth - 1].selected = 0;
    app->scene++;
}

static void build_runs(const App *app, int selected, Panel *panel)
{
    (void)selected;
    const Progress *const progress = &app->saves.progress;
    char text[PANEL_TEXT_COLS];
    int next = app->first_run;
    panel_begin(panel, "CONTINUE");
    for (; next < progress->count && panel->item_count < RUNS_LISTED; next++)
        if (games_can_continue(&progress->runs[next]))
            panel_item(panel, games_continue, next, "%s",
                       describe_run(&progress->runs[next], text, sizeof text));
    if (next < progress->count || app->first_run > 0)
        panel_item(panel, list_runs_from, next < progress->count ? next : 0, "More");
    panel_item(panel, app_pop, 0, "Back");
}

static void open_runs(App *app, int ignored)
{
    static const Page page = {.build = build_runs};
    (void)ignored;
    saves_refresh_runs(&app->saves);
    app->first_run = 0;
    app_push(app, &page);
}

static void build_run_ended(const App *app, int selected, Panel *panel)
{
    (void)app;
    (void)selected;
    panel_begin(panel, "THAT RUN HAS ENDED");
    panel_text(panel, true, "It ended in another window, and its score counts.");
    panel_item(panel, app_pop, 0, "Menu");
}

const Page RUN_ENDED_PAGE = {.build = build_run_ended};

static void build_run_taken(const App *app, int selected, Panel *panel)
{
    (void)app;
    (void)selected;
    panel_begin(panel, "THE RUN HAS MOVED");
    panel_text(panel, true,
               "Another window has continued or replaced it,\nor else its saved copy was deleted.");
    panel_item(panel, app_pop, 0, "Menu");
}

const Page RUN_TAKEN_PAGE = {.build = build_run_taken};

static void choose_level(App *app, int level_index)
{
    games_ask_for(app, (Wish){mode_with_levels(), false, level_index});
}

static void build_levels(const App *app, int selected, Panel *panel)
{
    (void)selected;
    char name[22];
    int level_index = 0;
    panel_begin(panel, "LEVELS");
    for (; level_index <= app->saves.progress.levels_reached &&
           mode_with_levels()->level_name(level_index, name, sizeof name);
         level_index++)
        panel_item(panel, choose_level, level_index, "%2d %s", level_index + 1, name);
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
    const SavedRun *const run = &app->saves.progress.runs[app->rival];
    const Ticket wished = games_wished_ticket(app);
    char text[PANEL_TEXT_COLS];
    panel_begin(panel, "A RUN IS SAVED");
    panel_text(panel, true, "%s", describe_run(run, text, sizeof text));
    if (!tickets_match(&run->ticket, &wished))
        panel_text(panel, true,
                   wished.origin == ORIGIN_DAILY ? "It is not today's."
                   : run->in_format_1            ? "The level has changed since."
                                      : "The level has changed since. The run keeps the old one.");
    else if (run->ticket.difficulty != wished.difficulty)
        panel_text(panel, true, "It is on %s, not %s.", DIFFICULTY_NAMES[run->ticket.difficulty],
                   DIFFICULTY_NAMES[wished.difficulty]);
    if (run->in_play)
        panel_text(panel, true, "It is being played in another window.");
    panel_item(panel, games_continue, app->rival, "Continue");
    panel_item(panel, games_start_wish, 0, "New game");
    panel_item(panel, app_pop, 0, "Back");
    panel->least_cols = TITLE_COLS;
    format_text(panel->note, sizeof panel->note, "%s",
                selected != 1  ? " "
                : run->in_play ? "The saved run goes on there"
                               : "The saved run ends, and its score counts");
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
    const Progress *const progress = &app->saves.progress;
    char text[PANEL_TEXT_COLS];
    int latest = -1, count = 0;
    for (int i = progress->count - 1; i >= 0; i--) {
        if (games_can_continue(&progress->runs[i])) {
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
    if (app->saves.progress.levels_reached > 0 && !app->options.level) {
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

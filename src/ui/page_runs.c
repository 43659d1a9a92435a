/* The pages about saved runs. */
#include <inttypes.h>

#include "base/utf8.h"
#include "ui/pages.h"

enum { RUNS_LISTED = 13, REPLACE_COLS = 40, NEW_GAME_ITEM = 1 };

char *describe_run(const SavedRun *run, char *out, size_t size)
{
    const GameId *const id = &run->game_id;
    char origin[32] = "", file[20];
    if (id->origin == ORIGIN_DAILY)
        format_text(origin, sizeof origin, " (daily %s)", id->date);
    else if (id->origin == ORIGIN_SEED)
        format_text(origin, sizeof origin, " (seed %" PRIu64 ")", id->seed);
    else if (id->origin == ORIGIN_LEVEL)
        format_text(origin, sizeof origin, " (%s)",
                    utf8_to_ascii(file_base_name(id->file), file, sizeof file));
    const Mode *const mode = mode_named(span_of(id->mode));
    LevelInfo level = {.number = saved_level(run)};
    if (mode->level_info && id->origin != ORIGIN_LEVEL)
        mode->level_info(mode->level_index(saved_level(run)), &level);
    char where[24];
    return format_text(
        out, size, "%s%s, %s, score %d", mode->title, origin,
        format_text(where, sizeof where, level.number > 0 ? "level %d" : "bonus", level.number),
        saved_score(run));
}

/* One screenful, from the run that the page was opened with. */
typedef struct {
    int count, next; /* the latter is the run after them */
    int runs[RUNS_LISTED];
    char labels[RUNS_LISTED][PANEL_TEXT_COLS];
} RunList;

static void refresh_runs(Page *page)
{
    const Progress *const progress = &page->play->saves.progress;
    RunList *const list = page->state;
    *list = (RunList){.next = page->opened_by.number};
    for (; list->next < progress->count && list->count < RUNS_LISTED; list->next++) {
        if (run_can_continue(&progress->runs[list->next])) {
            describe_run(&progress->runs[list->next], list->labels[list->count], PANEL_TEXT_COLS);
            list->runs[list->count++] = list->next;
        }
    }
}

static void build_runs(const Page *page, Panel *panel);

/* It must not read the runs afresh, or they might change places between two screenfuls. */
static const PageKind MORE_RUNS_PAGE = {
    .state_size = sizeof(RunList), .refresh = refresh_runs, .build = build_runs};

static void build_runs(const Page *page, Panel *panel)
{
    const RunList *const list = page->state;
    const bool at_end = list->next >= page->play->saves.progress.count;
    const Request more = {.kind = REQUEST_OPEN_PAGE,
                          .closes_page = true,
                          .page = &MORE_RUNS_PAGE,
                          .number = at_end ? 0 : list->next};
    panel_title(panel, "CONTINUE");
    for (int i = 0; i < list->count; i++)
        panel_item(panel, (Request){.kind = REQUEST_CONTINUE, .number = list->runs[i]}, "%s",
                   list->labels[i]);
    if (!at_end || page->opened_by.number > 0)
        panel_item(panel, more, "More");
    panel_item(panel, CLOSE_PAGE, "Back");
}

const PageKind RUNS_PAGE = {.state_size = sizeof(RunList),
                            .lists_runs = true,
                            .refresh = refresh_runs,
                            .build = build_runs};

typedef struct {
    char description[PANEL_TEXT_COLS];
    char difference[PANEL_TEXT_COLS + 1]; /* from the game that was asked for; or empty */
    bool in_play;
} ReplaceState;

static void open_replace(Page *page)
{
    const SavedRun *const run = &page->play->saves.progress.runs[page->opened_by.number];
    const GameId asked = requested_game_id(page->play, page->opened_by.game);
    ReplaceState *const shown = page->state;
    describe_run(run, shown->description, sizeof shown->description);
    shown->in_play = run->in_play;
    if (!games_match(&run->game_id, &asked)) {
        format_text(shown->difference, sizeof shown->difference, "%s",
                    asked.origin == ORIGIN_DAILY ? "It is not today's."
                    : run->in_format_1           ? "The level has changed since."
                                       : "The level has changed since. The run keeps the old one.");
        page->selected = NEW_GAME_ITEM;
    } else if (run->game_id.difficulty != asked.difficulty) {
        format_text(shown->difference, sizeof shown->difference, "It is on %s, not %s.",
                    DIFFICULTY_NAMES[run->game_id.difficulty], DIFFICULTY_NAMES[asked.difficulty]);
    }
}

static void build_replace(const Page *page, Panel *panel)
{
    const ReplaceState *const shown = page->state;
    const int run = page->opened_by.number;
    panel_title(panel, "A RUN IS SAVED");
    panel_text(panel, true, "%s", shown->description);
    if (shown->difference[0])
        panel_text(panel, true, "%s", shown->difference);
    if (shown->in_play)
        panel_text(panel, true, "It is being played in another window.");
    panel_item(panel, (Request){.kind = REQUEST_CONTINUE, .number = run}, "Continue");
    panel_item(panel,
               (Request){.kind = REQUEST_REPLACE_RUN, .game = page->opened_by.game, .number = run},
               "New game");
    panel_item(panel, CLOSE_PAGE, "Back");
    panel->least_cols = REPLACE_COLS;
    format_text(panel->note, sizeof panel->note, "%s",
                page->selected != NEW_GAME_ITEM ? " "
                : shown->in_play                ? "The saved run goes on there"
                                                : "The saved run ends, and its score counts");
}

const PageKind REPLACE_PAGE = {
    .state_size = sizeof(ReplaceState), .open = open_replace, .build = build_replace};

static void build_run_gone(const Page *page, Panel *panel)
{
    const bool ended = page->kind == &RUN_ENDED_PAGE;
    panel_title(panel, ended ? "THAT RUN HAS ENDED" : "THE RUN HAS MOVED");
    panel_text(
        panel, true,
        ended
            ? "It ended in another window, and its score counts."
            : "Another window has continued or replaced it,\nor else its saved copy was deleted.");
    panel_item(panel, CLOSE_PAGE, "Menu");
}

const PageKind RUN_ENDED_PAGE = {.build = build_run_gone};
const PageKind RUN_TAKEN_PAGE = {.build = build_run_gone};

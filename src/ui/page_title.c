/* The title menu. */
#include "base/clock.h"
#include "base/utf8.h"
#include "play/rivalry.h"
#include "play/table_title.h"
#include "ui/name_labels.h"
#include "ui/pages.h"

enum { TITLE_COLS = 40 };

static Request request_game(const Mode *mode, bool daily)
{
    return (Request){.kind = REQUEST_GAME, .game = {mode, daily, 0, false}};
}

typedef struct {
    Request request; /* REQUEST_NOTHING if no run is saved */
    char note[PANEL_TEXT_COLS];
} ContinueItem;

typedef struct {
    ContinueItem saved;
    char defeat[2 * PANEL_TEXT_COLS]; /* or empty */
} TitleState;

static void find_saved_run(const Progress *progress, ContinueItem *item)
{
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

static void refresh_title(Page *page)
{
    const Play *const play = page->play;
    TitleState *const state = page->state;
    const Defeat defeat = play->profile->anonymous
                              ? (Defeat){0}
                              : latest_defeat(&play->saves.scores, play->profile->score_name);
    char name[NAME_LABEL_COLS + 1];
    find_saved_run(&play->saves.progress, &state->saved);
    state->defeat[0] = '\0';
    if (defeat.table)
        format_text(state->defeat, sizeof state->defeat, "%s has beaten you, %d to %d,\nat %.36s",
                    utf8_to_ascii(span_of(defeat.theirs->name), name, sizeof name),
                    defeat.theirs->points, defeat.own->points, table_title(defeat.table).text);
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
    const TitleState *const state = page->state;
    const ContinueItem *const saved = &state->saved;
    const Profile *const profile = page->play->profile;
    panel_title(panel,
                panel->room.area.row <= HUD_ROWS ? "BACKYARD" : ""); /* in place of the logo */
    if (state->defeat[0]) {
        panel_text(panel, true, "%s", state->defeat);
        panel_mark(panel);
    } else if (profile->richer_term && profile_wants_colour(profile) &&
               panel_text_cols(panel) == PANEL_TEXT_COLS) {
        panel_text(panel, true, "For the full colours, set TERM=%s", profile->richer_term);
    }
    if (saved->request.kind != REQUEST_NOTHING)
        add_item(page, panel, saved->request, "Continue", saved->note);
    for (int i = 0; i < MODE_COUNT; i++)
        add_item(page, panel, request_game(MODES[i], false), MODES[i]->title, MODES[i]->summary);
    add_daily(page, panel);
    const int games = panel->item_count;
    add_item(page, panel, request_page(&TOGETHER_PAGE), "Together",
             "Play with friends here, or watch them");
    if (page->play->given_level.is_pack)
        add_item(page, panel,
                 (Request){.kind = REQUEST_LEVEL, .path = page->play->given_level.path}, "Levels",
                 "Those of the pack, and your medals");
    if (has_passed_a_door(&page->play->saves.progress.marks) && !page->play->options.level)
        add_item(page, panel, request_page(&MAP_PAGE), "Levels",
                 "The map of the yard, and your medals");
    add_item(page, panel, request_page(&MORE_LEVELS_PAGE), "More levels",
             "Made by you, or added by the host");
    if (!profile->guest && profile->paths.own_levels[0])
        add_item(page, panel, request_page(&MAKE_LEVEL_PAGE), "Make a level",
                 "An editor that checks each change");
    add_item(page, panel, request_page(&SCORES_PAGE), "Scores", "The top tens");
    add_item(page, panel, request_page(&SETTINGS_PAGE), "Settings",
             "Difficulty, colours, keys and more");
    add_item(page, panel, request_page(&HELP_PAGE), "Help", "How to play");
    add_item(page, panel, request_page(&CREDITS_PAGE), "Credits", "Where the ideas came from");
    add_item(page, panel, request_of(REQUEST_QUIT), "Quit", "Back indoors");
    for (int i = games; i < panel->item_count; i++)
        panel->items[i].is_minor = true;
    panel->least_cols = TITLE_COLS;
    panel->items_per_run = panel_text_cols(panel) < PANEL_TEXT_COLS
                               ? (panel->item_count + 1) / 2
                               : MODE_COUNT + (saved->request.kind != REQUEST_NOTHING);
}

const PageKind TITLE_PAGE = {.state_size = sizeof(TitleState),
                             .lists_runs = true,
                             .refresh = refresh_title,
                             .build = build_title,
                             .back = {.kind = REQUEST_QUIT},
                             .ignores_pause = true,
                             .back_quits = true};

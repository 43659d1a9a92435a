/* The pages that come up over a game. */
#include "base/clock.h"
#include "ui/medal_text.h"
#include "ui/pages.h"
#include "ui/score_table.h"
#include "ui/standings.h"

void build_lead_in_panel(const Play *play, Panel *panel)
{
    const Session *const session = &play->session;
    panel_title(panel, session->mode->title);
    add_rules(panel, &play->profile->settings.keymap, session->mode, session->mouse);
    panel_text(panel, true, "\n- %d -", (session->lead_in - 1) / TICKS_PER_SECOND + 1);
    panel_mark(panel);
}

static Request request_order(Order order)
{
    return (Request){.kind = REQUEST_ORDER, .order = order};
}

static void add_quit(const Play *play, Panel *panel)
{
    panel_item(panel, request_of(REQUEST_TITLE), "%s",
               play->session.together                               ? "Leave the room"
               : play->session.mode->save && play->saves.keeps_runs ? "Save and quit"
                                                                    : "Quit");
}

static void build_pause(const Page *page, Panel *panel)
{
    const Session *const session = &page->play->session;
    panel_title(panel, "PAUSED");
    panel_item(panel, CLOSE_PAGE, "Resume");
    if (session->together && session->mode->save && session->mode->party == PARTY_TEAM)
        panel_item(panel, request_order(ORDER_GO_TO_FRIEND), "Go to a friend");
    if (session->mode->save)
        panel_item(panel, request_order(ORDER_BACK_TO_CHECKPOINT), "Back to checkpoint");
    if (session->together)
        format_text(panel->note, sizeof panel->note, "The others play on");
    else
        panel_item(panel, request_page(&RESTART_PAGE), "Restart");
    panel_item(panel, request_page(&HELP_PAGE), "Help");
    panel_item(panel, request_page(&SETTINGS_PAGE), "Settings");
    add_quit(page->play, panel);
    panel->least_cols = 20;
}

const PageKind PAUSE_PAGE = {.build = build_pause,
                             .spares_hero = true,
                             .back = {.kind = REQUEST_TITLE},
                             .restart = {.kind = REQUEST_OPEN_PAGE, .page = &RESTART_PAGE},
                             .back_quits = true};

static void build_restart(const Page *page, Panel *panel)
{
    panel_title(panel, "RESTART?");
    panel_text(panel, true,
               page->play->session.mode->scored ? "This run ends, and its score counts."
                                                : "Everything here is cleared away.");
    panel_item(panel, request_of(REQUEST_RESTART), "Yes, restart");
    panel_item(panel, CLOSE_PAGE, "No, keep playing");
    panel->arrangement = ITEMS_IN_A_ROW;
}

/* The key that asks does not also answer: held down, it would throw the run away. */
static bool take_yes_or_no(Page *page, const Input *input, Request *request)
{
    const Keymap keymap = keymap_for_menus(&page_settings(page)->keymap);
    const Key key = input_latin_key(input);
    if ((key != 'y' && key != 'n') || keymap_press(&keymap, input->key, input->place) != NO_ACTION)
        return false;
    *request = key == 'y' ? request_of(REQUEST_RESTART) : CLOSE_PAGE;
    return true;
}

const PageKind RESTART_PAGE = {.build = build_restart, .take_key = take_yes_or_no};

/* What this visit won, with "new" by what is won for the first time. */
static void add_medals(const Play *play, Panel *panel)
{
    const Status *const status = &play->session.status;
    const LevelInfo *const level = play_level_info(play);
    const LevelRecord visit = record_of_visit(&status->level);
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (medal == MEDAL_PAR && level->par == 0)
            continue;
        const bool is_new = !play->session.demo && has_medal(level, visit, medal) &&
                            !has_medal(level, play->marks_before.records[level->id], medal);
        panel_text(panel, false, "%s%s", medal_line(level, visit, medal).text,
                   is_new ? "  new!" : "");
        if (is_new)
            panel_mark(panel);
    }
    if (!play->session.demo &&
        chapter_medals(&play->levels, &play->marks_before, level->chapter) < MEDALS_FOR_BONUS &&
        chapter_medals(&play->levels, &play->saves.progress.marks, level->chapter) >=
            MEDALS_FOR_BONUS) {
        panel_text(panel, true, "A bonus level has opened, in Levels.");
        panel_mark(panel);
    }
}

void build_result_panel(const Play *play, Panel *panel)
{
    const Status *const status = &play->session.status;
    panel_title(panel, status->phase == PHASE_LOST ? "GAME OVER" : "LEVEL CLEAR");
    panel->alarm = status->phase == PHASE_LOST;
    panel->arrangement = ITEMS_IN_A_ROW;
    const bool has_medals = play_level_info(play) && status->phase != PHASE_LOST;
    const int days = streak_days(play->saves.progress.marks.streak, day_number());
    for (int i = 0; i < (has_medals ? 1 : RESULT_LINES); i++)
        if (status->result[i][0])
            panel_text(panel, true, "%s", status->result[i]);
    if (has_medals)
        add_medals(play, panel);
    if (status->phase == PHASE_WON && status->level_index > 0 &&
        play->session.game_id.origin == ORIGIN_LEVEL)
        panel_text(panel, true, "That was the last level of the pack.");
    if (play->session.together)
        add_standings(&play->session, panel);
    if (play->session.together && play->session.mode->party != PARTY_TEAM)
        return;
    if (play->session.game_id.origin == ORIGIN_DAILY && days > 1)
        panel_text(panel, true, "%d days in a row", days);
    panel_text(panel, true, "Score %d%s", status->score,
               play_score_row(play) == 0 ? ", a new best!" : "");
    panel_mark(panel);
}

static void build_cleared(const Page *page, Panel *panel)
{
    build_result_panel(page->play, panel);
    panel_item(panel, request_order(ORDER_NEXT_LEVEL), "Next level");
    if (!page->play->session.together)
        panel_item(panel, request_page(&RESTART_PAGE), "Again");
    add_quit(page->play, panel);
}

const PageKind CLEARED_PAGE = {.build = build_cleared,
                               .back = {.kind = REQUEST_TITLE},
                               .restart = {.kind = REQUEST_OPEN_PAGE, .page = &RESTART_PAGE},
                               .ignores_pause = true};

static void refresh_game_over(Page *page)
{
    ShownTable *const shown = page->state;
    *shown = shown_table(scores_table(&page->play->saves.scores, page->play->session.table));
}

static void build_game_over(const Page *page, Panel *panel)
{
    const Play *const play = page->play;
    const Status *const status = &play->session.status;
    const ShownTable *const shown = page->state;
    const bool together = play->session.together;
    build_result_panel(play, panel);
    if (shown->top.count > 0) {
        panel_text(panel, true, "%s", "");
        add_score_table(panel, shown, play_score_row(play));
    }
    if (status->phase == PHASE_LOST && status->may_retry)
        panel_item(panel, request_order(ORDER_BACK_TO_CHECKPOINT), "From checkpoint");
    panel_item(panel, request_of(REQUEST_RESTART), together ? "Rematch" : "Play again");
    if (together)
        panel_item(panel, request_page(&LOBBY_PAGE), "Other game");
    panel_item(panel, request_of(REQUEST_REPLAY), "Watch again");
    panel_item(panel, request_of(REQUEST_TITLE), together ? "Leave" : "Menu");
}

const PageKind GAME_OVER_PAGE = {.state_size = sizeof(ShownTable),
                                 .refresh = refresh_game_over,
                                 .build = build_game_over,
                                 .back = {.kind = REQUEST_TITLE},
                                 .restart = {.kind = REQUEST_RESTART},
                                 .ignores_pause = true};

static void build_epilogue(const Page *page, Panel *panel)
{
    panel_title(panel, "THE END");
    panel_text(panel, true, "%s", page->play->session.status.epilogue);
    panel_item(panel, CLOSE_PAGE, "Good night");
}

const PageKind EPILOGUE_PAGE = {.build = build_epilogue};

/* The pages that come up over a game. */
#include "app/games.h"
#include "ui/pages.h"

void pages_build_lead_in(const App *app, Panel *panel)
{
    const Session *const session = &app->session;
    panel_begin(panel, session->mode->title);
    pages_add_rules(panel, app, session->mode, session->mouse);
    panel_text(panel, true, "\n- %d -", (session->lead_in - 1) / TICKS_PER_SECOND + 1);
    panel->marked_line = panel->line_count - 1;
}

static void ask_restart(App *app, int ignored)
{
    (void)ignored;
    app_push(app, &RESTART_PAGE);
}

static const char *leaving_label(const App *app)
{
    return app->session.mode->save && app->saves.keeps_runs ? "Save and quit" : "Quit";
}

static void build_pause(const App *app, int selected, Panel *panel)
{
    (void)selected;
    panel_begin(panel, "PAUSED");
    panel_item(panel, app_pop, 0, "Resume");
    if (app->session.mode->save)
        panel_item(panel, games_order, ORDER_BACK_TO_CHECKPOINT, "Back to checkpoint");
    panel_item(panel, ask_restart, 0, "Restart");
    panel_item(panel, pages_open_help, 0, "Help");
    panel_item(panel, pages_open_settings, 0, "Settings");
    panel_item(panel, games_go_to_title, 0, "%s", leaving_label(app));
    panel->least_cols = 20;
}

const Page PAUSE_PAGE = {.build = build_pause, .back = games_go_to_title, .restart = ask_restart};

static void build_restart(const App *app, int selected, Panel *panel)
{
    (void)selected;
    panel_begin(panel, "RESTART?");
    panel_text(panel, true,
               app->session.mode->scored ? "This run ends, and its score counts."
                                         : "Everything here is cleared away.");
    panel_item(panel, games_restart, 0, "Yes, restart");
    panel_item(panel, app_pop, 0, "No, keep playing");
    panel->per_column = 1;
}

/* The key that asks does not also answer: held down, it would throw the run away. */
static bool take_yes_or_no(App *app, const Input *input)
{
    const Keymap keymap = app_keymap(app);
    const Key key = input_latin_key(input);
    if ((key != 'y' && key != 'n') || keymap_press(&keymap, input->key, input->place) != NO_ACTION)
        return false;
    (key == 'y' ? games_restart : app_pop)(app, 0);
    return true;
}

const Page RESTART_PAGE = {.build = build_restart, .take_key = take_yes_or_no};

void pages_build_result(const App *app, Panel *panel)
{
    const Status *const status = &app->session.status;
    panel_begin(panel, status->phase == PHASE_LOST ? "GAME OVER" : "LEVEL CLEAR");
    panel->alarm = status->phase == PHASE_LOST;
    panel->per_column = 1;
    for (int i = 0; i < RESULT_LINES; i++)
        if (status->result[i][0])
            panel_text(panel, true, "%s", status->result[i]);
    panel_text(panel, true, "Score %d%s", status->score,
               games_score_row(app) == 0 ? ", a new best!" : "");
    panel->marked_line = panel->line_count - 1;
}

static void build_cleared(const App *app, int selected, Panel *panel)
{
    (void)selected;
    pages_build_result(app, panel);
    panel_item(panel, games_order, ORDER_NEXT_LEVEL, "Next level");
    panel_item(panel, games_go_to_title, 0, "%s", leaving_label(app));
}

static void build_over(const App *app, int selected, Panel *panel)
{
    (void)selected;
    const Session *const session = &app->session;
    const ScoreTable *const table = scores_table(&app->saves.scores, session->table);
    pages_build_result(app, panel);
    if (table) {
        panel_text(panel, true, "%s", "");
        pages_add_table(panel, table, games_score_row(app));
    }
    if (session->status.phase == PHASE_LOST && session->status.may_retry)
        panel_item(panel, games_order, ORDER_BACK_TO_CHECKPOINT, "From checkpoint");
    panel_item(panel, games_restart, 0, "Play again");
    panel_item(panel, games_go_to_title, 0, "Menu");
}

static void build_epilogue(const App *app, int selected, Panel *panel)
{
    (void)selected;
    panel_begin(panel, "THE END");
    panel_text(panel, true, "%s", app->session.status.epilogue);
    panel_item(panel, app_pop, 0, "Good night");
}

static void enter_initials(App *app, int ignored)
{
    (void)ignored;
    games_pay_score(app, app->typed);
}

void pages_show_outcome(App *app)
{
    static const Page cleared = {.build = build_cleared, .back = games_go_to_title, .stays = true};
    static const Page over = {
        .build = build_over, .back = games_go_to_title, .restart = games_restart, .stays = true};
    static const Page epilogue = {.build = build_epilogue};
    app_push(app, app->session.status.phase == PHASE_CLEARED ? &cleared : &over);
    if (app->score_owed)
        pages_ask_initials(app, enter_initials);
    if (app->session.status.epilogue)
        app_push(app, &epilogue);
}

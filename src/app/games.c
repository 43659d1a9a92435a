#include "app/games.h"

#include <inttypes.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/pages.h"
#include "base/utf8.h"
#include "course/level.h"

enum {
    LEAD_IN_TICKS = 3 * TICKS_PER_SECOND,
    ATTRACT_TICKS = 40 * TICKS_PER_SECOND,
    DEMO_TURN_TICKS = 45 * TICKS_PER_SECOND, /* when the demo tours all the games */
};

bool games_load_level(App *app, const char *path, Problem *problem)
{
    Buffer text = {0};
    Level level;
    if (!file_read(path, LEVEL_FILE_MEGABYTES, &text, problem) ||
        !level_read(&level, path, buffer_span(&text), problem)) {
        buffer_free(&text);
        return false;
    }
    app->own_digest = level_digest(&level);
    level_free(&level);
    buffer_free(&app->own_level);
    app->own_level = text;
    return true;
}

/* Empty if there is none. */
static const char *login_name(void)
{
    const char *const user = getenv("USER"), *const logname = getenv("LOGNAME");
    if (user && *user)
        return user;
    if (logname && *logname)
        return logname;
    const struct passwd *const account = getpwuid(getuid());
    return account ? account->pw_name : "";
}

static const char *player_name(const App *app)
{
    static char login[NAME_SIZE];
    if (app->settings.name[0])
        return app->settings.name;
    span_copy(span_of(app->options.kiosk ? "" : login_name()), login, sizeof login);
    utf8_defuse(login);
    return *login ? login : "???";
}

static void name_table(char *table, const Ticket *ticket, bool by_keys)
{
    char origin[32] = "";
    if (ticket->origin == ORIGIN_SEED)
        format_text(origin, sizeof origin, " seed %" PRIu64, ticket->seed);
    else if (ticket->origin == ORIGIN_LEVEL)
        format_text(origin, sizeof origin, " level %08" PRIx32, (uint32_t)ticket->level_digest);
    if (ticket->origin == ORIGIN_DAILY)
        format_text(table, TABLE_NAME_SIZE, "daily %s", ticket->date);
    else
        format_text(table, TABLE_NAME_SIZE, "%s %s%s%s", ticket->mode,
                    DIFFICULTY_NAMES[ticket->difficulty], by_keys ? " keys" : "", origin);
}

static Ticket ticket_for(const App *app, Wish wish, uint64_t fresh_seed)
{
    const Options *const options = &app->options;
    Ticket ticket = {.origin = options->has_seed ? ORIGIN_SEED : ORIGIN_ORDINARY,
                     .difficulty = (Difficulty)app->settings.choices[SET_DIFFICULTY],
                     .seed = options->has_seed ? options->seed : fresh_seed};
    span_copy(span_of(wish.mode->name), ticket.mode, sizeof ticket.mode);
    if (wish.daily) {
        today(ticket.date, true);
        ticket.origin = ORIGIN_DAILY;
        ticket.difficulty = NORMAL;
        ticket.seed = hash_bytes(0, ticket.date, strlen(ticket.date));
    } else if (options->level && wish.mode == options->mode) {
        char *const whole = realpath(options->level, NULL);
        ticket.origin = ORIGIN_LEVEL;
        span_copy(span_of(whole ? whole : options->level), ticket.file, sizeof ticket.file);
        free(whole);
    }
    return ticket;
}

static void launch(App *app, const Mode *mode, const Ticket *ticket, int stage, Span facts)
{
    Setup setup = {.seed = ticket->seed,
                   .difficulty = ticket->difficulty,
                   .mouse = app_uses_mouse(app),
                   .stage = stage,
                   .snapshot = facts};
    if (ticket->origin == ORIGIN_LEVEL)
        setup.level = buffer_span(&app->own_level);
    session_stop(&app->session);
    session_start(&app->session, mode, ticket, &setup);
    name_table(app->session.table, ticket, mode->keys_apart && !setup.mouse);
    app->depth = app->attract = 0;
    app->scene++;
    app->score_row = TABLE_ROWS;
}

/* A run that is replaced still has its score entered. */
static void retire_saved_run(App *app, const Ticket *ticket)
{
    const SavedRun *const old = progress_run(&app->keeper.progress, ticket);
    char table[TABLE_NAME_SIZE];
    if (!old)
        return;
    const Ticket retired = old->ticket;
    name_table(table, &retired, false);
    keeper_record(&app->keeper, table, saved_score(old), player_name(app));
    keeper_drop_run(&app->keeper, &retired);
}

/* Reads a player's level afresh, so that it can be tried as it is edited. */
static void refresh_level(App *app, Ticket *ticket)
{
    Problem problem;
    const bool rereadable =
        ticket->origin == ORIGIN_LEVEL && !app->options.kiosk && file_is_regular(ticket->file);
    if (rereadable && !games_load_level(app, ticket->file, &problem))
        keeper_complain(&app->keeper, "playing the level as it was", &problem);
    ticket->level_digest = app->own_digest;
}

void games_start_wish(App *app, int ignored)
{
    (void)ignored;
    const Wish wish = app->wish;
    Ticket ticket = ticket_for(app, wish, rng_next(&app->rng));
    refresh_level(app, &ticket);
    retire_saved_run(app, &ticket);
    keeper_refresh_scores(&app->keeper);
    launch(app, wish.mode, &ticket, wish.stage, span_of(""));
    app->session.lead_in = wish.mode->save ? 0 : LEAD_IN_TICKS;
}

const SavedRun *games_run_in_the_way(const App *app)
{
    const Ticket ticket = ticket_for(app, app->wish, 0);
    return progress_run(&app->keeper.progress, &ticket);
}

void games_ask_for(App *app, Wish wish)
{
    app->wish = wish;
    const SavedRun *const run = games_run_in_the_way(app);
    if (run && saved_score(run) > 0)
        app_push(app, &REPLACE_PAGE);
    else
        games_start_wish(app, 0);
}

bool games_can_continue(const App *app, const SavedRun *run)
{
    const Mode *const mode = mode_named(span_of(run->ticket.mode));
    const bool needs_a_file = run->ticket.origin == ORIGIN_LEVEL &&
                              (!app->options.level || run->ticket.level_digest != app->own_digest);
    return mode && mode->save && !(needs_a_file && app->options.kiosk);
}

void games_continue(App *app, int index)
{
    const SavedRun *const run = &app->keeper.progress.runs[index];
    Ticket ticket = run->ticket;
    Problem problem;
    if (ticket.origin == ORIGIN_LEVEL && !app->options.kiosk &&
        !games_load_level(app, ticket.file, &problem)) {
        keeper_complain(&app->keeper, "cannot continue", &problem);
        return;
    }
    ticket.level_digest = app->own_digest;
    launch(app, mode_named(span_of(ticket.mode)), &ticket, 0, buffer_span(&run->facts));
}

static void note_daily_result(App *app)
{
    const Session *const session = &app->session;
    if (session->ticket.origin != ORIGIN_DAILY)
        return;
    app->share.length = 0;
    buffer_printf(&app->share, "Backyard daily %s: score %d, stars %d, level %d\n",
                  session->ticket.date, session->status.score, session->status.stars,
                  session->status.stage + 1);
}

void games_pay_score(App *app, const char *name)
{
    if (app->score_owed)
        app->score_row = keeper_record(&app->keeper, app->session.table, app->session.status.score,
                                       *name ? name : player_name(app));
    app->score_owed = false;
}

/* The score goes in before the saved run goes, so that a kill between the two loses nothing. */
static void end_run(App *app, bool may_ask)
{
    const Session *const session = &app->session;
    const ScoreTable *const table = scores_table(&app->keeper.scores, session->table);
    const bool places =
        session->status.score > 0 && table_row_for(table, session->status.score) < TABLE_ROWS;
    app->score_owed = session->mode->scored;
    if (!may_ask || !places || !app->options.kiosk || app->settings.name[0])
        games_pay_score(app, "");
    keeper_save_run(&app->keeper, session, true);
    note_daily_result(app);
}

void games_finish(App *app)
{
    if (app->session.status.phase == PHASE_CLEARED)
        keeper_save_run(&app->keeper, &app->session, false);
    else
        end_run(app, true);
}

static bool is_under_way(const Session *session)
{
    return session->mode && !session->demo && !session->given_up &&
           (session->status.phase == PHASE_PLAYING || session->status.phase == PHASE_CLEARED);
}

bool games_save(App *app)
{
    const Session *const session = &app->session;
    const bool saves = is_under_way(session) && session->mode->save && app->keeper.keeps_runs;
    if (saves)
        keeper_save_run(&app->keeper, session, false);
    return saves;
}

void games_leave(App *app)
{
    games_pay_score(app, app->typed);
    if (games_save(app))
        note_daily_result(app);
    else if (is_under_way(&app->session))
        end_run(app, false);
    session_stop(&app->session);
}

/* Ends a game that is under way. False if initials are needed first: `then` follows those. */
static bool give_up(App *app, Act then)
{
    if (is_under_way(&app->session)) {
        end_run(app, true);
        app->session.given_up = true;
        if (app->score_owed) {
            pages_ask_initials(app, then);
            return false;
        }
    }
    games_pay_score(app, app->typed);
    return true;
}

void games_go_to_title(App *app, int ignored)
{
    (void)ignored;
    if (!app->keeper.keeps_runs && !give_up(app, games_go_to_title))
        return;
    games_leave(app);
    app->depth = app->idle_ticks = app->attract = 0;
    app->attracted = false;
    app_push(app, &TITLE_PAGE);
}

/* The quest starts its level again, and the others from the top. */
void games_restart(App *app, int ignored)
{
    (void)ignored;
    const Session *const session = &app->session;
    const Mode *const mode = session->mode;
    const int stage =
        mode->level_name && session->status.phase != PHASE_WON ? session->status.stage : 0;
    Ticket ticket = session->ticket;
    if (!give_up(app, games_restart))
        return;
    if (ticket.origin == ORIGIN_ORDINARY)
        ticket.seed = rng_next(&app->rng);
    if (ticket.origin != ORIGIN_DAILY)
        ticket.difficulty = (Difficulty)app->settings.choices[SET_DIFFICULTY];
    refresh_level(app, &ticket);
    launch(app, mode, &ticket, stage, span_of(""));
}

void games_order(App *app, int order)
{
    session_order(&app->session, (Order)order);
    app->depth = 0;
    app->scene++;
    app->score_row = TABLE_ROWS;
}

void games_start_demo(App *app, const Mode *mode, bool daily)
{
    const Ticket ticket = ticket_for(app, (Wish){mode, daily, 0}, rng_next(&app->rng));
    launch(app, mode, &ticket, 0, span_of(""));
    app->session.demo = true;
}

void games_attract(App *app)
{
    games_start_demo(app, MODES[rng_below(&app->rng, MODE_COUNT)], false);
    app->attract = ATTRACT_TICKS;
}

bool games_demo_has_had_its_turn(const App *app)
{
    return !app->options.mode && app->session.ticks >= DEMO_TURN_TICKS;
}

void games_next_demo(App *app)
{
    const int attract = app->attract;
    int index = 0;
    while (MODES[index] != app->session.mode)
        index++;
    games_start_demo(app, MODES[(index + !app->options.mode) % MODE_COUNT],
                     app->session.ticket.origin == ORIGIN_DAILY);
    app->attract = attract;
}

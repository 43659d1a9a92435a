#include "app/games.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/pages.h"
#include "base/utf8.h"
#include "level/level.h"

enum {
    LEAD_IN_TICKS = 3 * TICKS_PER_SECOND,
    HOLD_TICKS = 2 * TICKS_PER_SECOND,
    AUTOSAVE_TICKS = 3 * TICKS_PER_SECOND,
    ATTRACT_TICKS = 40 * TICKS_PER_SECOND,
    DEMO_TURN_TICKS = 45 * TICKS_PER_SECOND, /* when the demo tours all the games */
};

static bool set_level(LevelText *level, const char *name, Span text, Problem *problem)
{
    Level parsed;
    if (!level_read(&parsed, name, text, problem))
        return false;
    level->digest = level_digest(&parsed);
    level_free(&parsed);
    level->text.length = 0;
    buffer_add(&level->text, text);
    return true;
}

bool games_load_level(LevelText *level, const char *path, Problem *problem)
{
    Buffer text = {0};
    const bool loaded = file_read(path, LEVEL_FILE_MEGABYTES, &text, problem) &&
                        set_level(level, path, buffer_span(&text), problem);
    buffer_free(&text);
    return loaded;
}

static void copy_level(LevelText *to, const LevelText *from)
{
    to->digest = from->digest;
    to->text.length = 0;
    buffer_add(&to->text, buffer_span(&from->text));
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
    utf8_sanitize(login);
    return *login ? login : ANONYMOUS;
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
        ticket.level_digest = app->given_level.digest;
    }
    return ticket;
}

static void begin_new_run(App *app)
{
    const uint64_t unique[] = {rng_next(&app->rng), clock_stamp(), (uint64_t)getpid()};
    app->claim = (RunClaim){.id = hash_bytes(0, unique, sizeof unique) | 1};
    app->saved_in_play = false;
}

static void launch(App *app, const Mode *mode, const Ticket *ticket, int stage, Span snapshot)
{
    Setup setup = {.seed = ticket->seed,
                   .difficulty = ticket->difficulty,
                   .mouse = app_uses_mouse(app),
                   .stage = stage,
                   .snapshot = snapshot};
    if (ticket->origin == ORIGIN_LEVEL)
        setup.level = buffer_span(&app->level.text);
    session_stop(&app->session);
    session_start(&app->session, mode, ticket, &setup);
    ticket_table_name(ticket, mode->keys_apart && !setup.mouse, app->session.table);
    begin_new_run(app);
    app->depth = app->attract = app->hold_ticks = 0;
    app->scene++;
}

/* Reads a player's level afresh, so that it can be tried as it is edited. */
static void reread_level(App *app, LevelText *level, const char *path)
{
    Problem problem;
    if (!app->options.kiosk && file_is_regular(path) && !games_load_level(level, path, &problem))
        saves_complain(&app->saves, "playing the level as it was", &problem);
}

Ticket games_wished_ticket(const App *app)
{
    return ticket_for(app, app->wish, 0);
}

void games_start_wish(App *app, int ignored)
{
    (void)ignored;
    const Wish wish = app->wish;
    const Ticket ticket = ticket_for(app, wish, rng_next(&app->rng));
    const Progress *const progress = &app->saves.progress;
    for (int i = 0; i < progress->count; i++)
        if (tickets_compete(&progress->runs[i].ticket, &ticket) &&
            (i == app->rival || saved_score(&progress->runs[i]) == 0))
            saves_retire(&app->saves, &progress->runs[i], player_name(app));
    saves_refresh_scores(&app->saves);
    copy_level(&app->level, &app->given_level);
    launch(app, wish.mode, &ticket, wish.stage, span_of(""));
    app->session.lead_in = wish.mode->save ? 0 : LEAD_IN_TICKS;
}

/* Of the saved runs that a game would replace, the latest of that very game, or else the latest. */
static int find_rival(const Progress *progress, const Ticket *ticket)
{
    int rival = -1;
    for (int i = 0; i < progress->count; i++) {
        const SavedRun *const run = &progress->runs[i];
        if (!tickets_compete(&run->ticket, ticket) || saved_score(run) == 0)
            continue;
        if (tickets_match(&run->ticket, ticket))
            return i;
        rival = rival < 0 ? i : rival;
    }
    return rival;
}

void games_ask_for(App *app, Wish wish)
{
    app->wish = wish;
    if (app->options.level && wish.mode == app->options.mode)
        reread_level(app, &app->given_level, app->options.level);
    const Ticket ticket = games_wished_ticket(app);
    saves_refresh_runs(&app->saves);
    app->rival = find_rival(&app->saves.progress, &ticket);
    if (app->rival < 0) {
        games_start_wish(app, 0);
        return;
    }
    app_push(app, &REPLACE_PAGE);
    app->pages[app->depth - 1].selected =
        !tickets_match(&app->saves.progress.runs[app->rival].ticket, &ticket);
}

bool games_can_continue(const SavedRun *run)
{
    const Mode *const mode = mode_named(span_of(run->ticket.mode));
    return mode && mode->save;
}

/* A run keeps a copy of its level. One from format 1 has only the file, if that is unchanged. */
static bool find_level(App *app, const Ticket *ticket, Span copy, Problem *problem)
{
    if (copy.length > 0)
        return set_level(&app->level, ticket->file, copy, problem);
    copy_level(&app->level, &app->given_level);
    const bool is_given = app->level.text.length > 0 && app->level.digest == ticket->level_digest;
    if (!is_given && !app->options.kiosk && !games_load_level(&app->level, ticket->file, problem))
        return false;
    return (app->level.text.length > 0 && app->level.digest == ticket->level_digest) ||
           FAIL(problem, (Place){ticket->file, 0}, "the level has changed since the run was saved");
}

static void show_title(App *app)
{
    saves_refresh_runs(&app->saves);
    app->depth = app->idle_ticks = app->attract = 0;
    app->attracted = false;
    app_push(app, &TITLE_PAGE);
}

void games_continue(App *app, int index)
{
    SavedRun run;
    Buffer level = {0};
    Problem problem;
    const RunOutcome outcome =
        saves_take(&app->saves, &app->saves.progress.runs[index], &run, &level);
    if (outcome == RUN_GONE) {
        show_title(app);
        app_push(app, &RUN_ENDED_PAGE);
    } else if (outcome == RUN_DONE && run.ticket.origin == ORIGIN_LEVEL &&
               !find_level(app, &run.ticket, buffer_span(&level), &problem)) {
        saves_complain(&app->saves, "cannot continue", &problem);
    } else if (outcome == RUN_DONE && games_can_continue(&run)) {
        launch(app, mode_named(span_of(run.ticket.mode)), &run.ticket, 0,
               buffer_span(&run.snapshot));
        app->claim = run.claim;
        app->hold_ticks = HOLD_TICKS;
        games_save(app, true);
        saves_refresh_scores(&app->saves);
    }
    buffer_free(&run.snapshot);
    buffer_free(&level);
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

int games_score_row(const App *app)
{
    return table_row_of(scores_table(&app->saves.scores, app->session.table), app->claim.id);
}

void games_pay_score(App *app, const char *name)
{
    if (app->score_owed && *name)
        saves_end(&app->saves, app->claim, app->session.table, app->session.status.score, name);
    app->score_owed = false;
}

static void note_level_reached(App *app)
{
    const Session *const session = &app->session;
    if (session->mode->level_name && session->ticket.origin != ORIGIN_LEVEL)
        saves_reach_level(&app->saves,
                          session->status.stage + (session->status.phase == PHASE_CLEARED));
}

/* A guest's score is entered at once, and named afterwards, so that a kill cannot lose it. */
static void end_run(App *app, bool may_ask)
{
    const Session *const session = &app->session;
    if (!session->mode->scored)
        return;
    note_level_reached(app);
    saves_end(&app->saves, app->claim, session->table, session->status.score, player_name(app));
    app->score_owed = may_ask && app->options.kiosk && !app->settings.name[0] &&
                      games_score_row(app) < TABLE_ROWS;
    app->typed[0] = '\0';
    note_daily_result(app);
}

void games_finish(App *app)
{
    if (app->session.status.phase == PHASE_CLEARED)
        games_save(app, false);
    else
        end_run(app, true);
}

static bool is_under_way(const Session *session)
{
    return session->mode && !session->demo && !session->given_up &&
           (session->status.phase == PHASE_PLAYING || session->status.phase == PHASE_CLEARED);
}

bool games_save(App *app, bool in_play)
{
    const Session *const session = &app->session;
    if (!is_under_way(session) || !session->mode->save)
        return false;
    note_level_reached(app);
    app->saved_in_play = in_play;
    app->saved_tick = session->ticks;
    if (!app->saves.keeps_runs)
        return false;
    SavedRun run = {.claim = app->claim, .ticket = session->ticket, .in_play = in_play};
    session->mode->save(session->game, &run.snapshot);
    saves_store(&app->saves, run,
                session->ticket.origin == ORIGIN_LEVEL ? buffer_span(&app->level.text)
                                                       : span_of(""));
    return true;
}

void games_autosave(App *app, bool milestone)
{
    const Session *const session = &app->session;
    if (session->status.phase == PHASE_PLAYING &&
        (milestone || !app->saved_in_play || session->ticks - app->saved_tick >= AUTOSAVE_TICKS))
        games_save(app, true);
}

void games_notice_takeover(App *app)
{
    const RunClaim lost = app->saves.lost;
    if (lost.id == 0 || lost.id != app->claim.id || lost.turn != app->claim.turn)
        return;
    app->claim.id = 0;
    app->share.length = 0;
    if (!app->session.mode)
        return;
    session_stop(&app->session);
    show_title(app);
    app_push(app, &RUN_TAKEN_PAGE);
}

void games_leave(App *app)
{
    games_pay_score(app, app->typed);
    if (games_save(app, false))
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
    if (!app->saves.keeps_runs && !give_up(app, games_go_to_title))
        return;
    games_leave(app);
    show_title(app);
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
    if (ticket.origin == ORIGIN_LEVEL)
        reread_level(app, &app->level, ticket.file);
    ticket.level_digest = app->level.digest;
    launch(app, mode, &ticket, stage, span_of(""));
}

void games_order(App *app, int order)
{
    if (app->session.status.phase == PHASE_LOST)
        begin_new_run(app);
    session_order(&app->session, (Order)order);
    app->depth = 0;
    app->scene++;
}

void games_start_demo(App *app, const Mode *mode, bool daily)
{
    const Ticket ticket = ticket_for(app, (Wish){mode, daily, 0}, rng_next(&app->rng));
    copy_level(&app->level, &app->given_level);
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

#include "app/navigation.h"

#include "app/editing.h"
#include "base/utf8.h"
#include "play/company.h"
#include "play/replay.h"
#include "play/room.h"
#include "play/watch.h"
#include "ui/pages.h"

static const double SCORES_TIMEOUT = 0.1; /* seconds; if later, the page changes when they come */

static void open_page(App *app, Request request)
{
    Saves *const saves = &app->play.saves;
    if (request.kind == REQUEST_NOTHING)
        return;
    if (request.page == &RESTART_PAGE && play_is_in_room(&app->play))
        return; /* a game there is not one player's to end */
    play_pause(&app->play);
    if (request.page->lists_runs)
        saves_refresh_runs(saves);
    if (request.page->lists_scores) {
        saves_refresh_scores(saves);
        saves_update(saves, SCORES_TIMEOUT);
    }
    pages_open(&app->pages, &app->play, &request);
}

static void show_title(App *app)
{
    pages_close_all(&app->pages);
    app->attract = (Attract){0};
    open_page(app, request_page(&TITLE_PAGE));
}

static void ask_initials(App *app, RequestKind then)
{
    open_page(app, (Request){.kind = REQUEST_OPEN_PAGE, .page = &INITIALS_PAGE, .then = then});
}

/* Ends a run that is under way. False if initials are needed first: `then` is asked for again
 * after those. */
static bool give_up(App *app, RequestKind then)
{
    play_name_score(&app->play, pages_typed_text(&app->pages));
    play_give_up(&app->play);
    if (app->play.wants_initials)
        ask_initials(app, then);
    return !app->play.wants_initials;
}

static void leave_company(Play *play)
{
    if (play_is_replaying(play))
        replay_end(play);
    if (play_is_in_room(play))
        room_leave(play);
    if (play_is_watching(play))
        watch_end(play);
}

static void go_to_title(App *app)
{
    leave_company(&app->play);
    editing_end(app);
    if (!app->play.saves.keeps_runs && !give_up(app, REQUEST_TITLE))
        return;
    play_leave(&app->play);
    show_title(app);
}

static void restart(App *app)
{
    if (play_is_in_room(&app->play)) {
        room_start(&app->play);
        return;
    }
    if (!give_up(app, REQUEST_RESTART))
        return;
    start_again(&app->play);
    pages_close_all(&app->pages);
}

static void start_game(App *app, GameRequest game, int replaced_run)
{
    start_new(&app->play, game, replaced_run);
    pages_close_all(&app->pages);
}

static void ask_for_game(App *app, GameRequest game)
{
    const int run = prepare_game(&app->play, game);
    if (run == NO_RUN)
        start_game(app, game, NO_RUN);
    else
        open_page(app, (Request){.kind = REQUEST_OPEN_PAGE,
                                 .page = &REPLACE_PAGE,
                                 .game = game,
                                 .number = run});
}

static void continue_run(App *app, int run)
{
    const RunOutcome outcome = start_continued(&app->play, run);
    if (outcome == RUN_DONE) {
        pages_close_all(&app->pages);
    } else if (outcome == RUN_GONE) {
        show_title(app);
        open_page(app, request_page(&RUN_ENDED_PAGE));
    }
}

static void change_settings(App *app, const Settings *settings)
{
    Problem problem;
    if (!profile_change_settings(&app->profile, settings, &problem))
        saves_note_trouble(&app->play.saves, "cannot save", &problem);
    theme_load(&app->theme, settings->choices[SET_THEME]);
}

static void give_order(App *app, Order order)
{
    (play_is_in_room(&app->play) ? room_order : play_order)(&app->play, order);
    pages_close_all(&app->pages);
}

/* The lobby closes by itself if a game is under way. */
static void enter_room(App *app, const char *name, GameRequest game)
{
    Play *const play = &app->play;
    room_enter(play, name, game);
    pages_close_all(&app->pages);
    open_page(app, request_page(play->session.mode && play->session.status.phase == PHASE_CLEARED
                                    ? &CLEARED_PAGE
                                    : &LOBBY_PAGE));
}

static void watch(App *app, Member player)
{
    watch_begin(&app->play, player);
    pages_close_all(&app->pages);
    open_page(app, request_page(&WATCH_PAGE));
}

static void replay(App *app)
{
    replay_begin(&app->play);
    if (play_is_replaying(&app->play))
        pages_close_all(&app->pages);
}

static void choose_level(App *app, const char *path)
{
    Play *const play = &app->play;
    const bool loaded = own_level_load(&play->chosen_level, path, &play->fault);
    if (loaded)
        play_read_medals(play, &play->chosen_level);
    open_page(app, request_page(loaded ? &PACK_PAGE : &FAULT_PAGE));
}

void app_request(App *app, Request request)
{
    /* These two point into the page's state. */
    if (request.kind == REQUEST_SETTINGS)
        change_settings(app, request.settings);
    if (request.kind == REQUEST_NAME_SCORE)
        play_name_score(&app->play, request.initials);
    if (request.closes_page)
        pages_close_top(&app->pages);

    switch (request.kind == REQUEST_NAME_SCORE ? request.then : request.kind) {
    case REQUEST_OPEN_PAGE:
        open_page(app, request);
        break;
    case REQUEST_TITLE:
        go_to_title(app);
        break;
    case REQUEST_HELP:
        if (pages_top_kind(&app->pages) == &HELP_PAGE)
            pages_close_top(&app->pages);
        else
            open_page(app, request_page(&HELP_PAGE));
        break;
    case REQUEST_QUIT:
        app->quit = true;
        break;
    case REQUEST_GAME:
        ask_for_game(app, request.game);
        break;
    case REQUEST_REPLACE_RUN:
        start_game(app, request.game, request.number);
        break;
    case REQUEST_CONTINUE:
        continue_run(app, request.number);
        break;
    case REQUEST_RESTART:
        restart(app);
        break;
    case REQUEST_ORDER:
        give_order(app, request.order);
        break;
    case REQUEST_ROOM:
        enter_room(app, request.who.name, request.game);
        break;
    case REQUEST_CHOICE:
        room_choose(&app->play, request.game, (Difficulty)request.number);
        break;
    case REQUEST_WATCH:
        watch(app, request.who);
        break;
    case REQUEST_LEVEL:
        choose_level(app, request.path);
        break;
    case REQUEST_EDIT:
        open_page(app, editing_begin(app, request.path));
        break;
    case REQUEST_TRY:
        editing_begin_trial(app);
        break;
    case REQUEST_REPLAY:
        replay(app);
        break;
    case REQUEST_NOTHING:
    case REQUEST_CALL:
    case REQUEST_SETTINGS:
    case REQUEST_NAME_SCORE:
        break;
    }
}

void app_begin(App *app, bool has_mouse, uint64_t entropy)
{
    const Options *const options = &app->options;
    Play *const play = &app->play;
    app->profile.has_mouse = has_mouse;
    play->rng = rng_stream(entropy, 0);
    title_backdrop_start(&app->title_backdrop,
                         options->has_seed ? options->seed : rng_next(&play->rng));
    company_join(play);
    if (options->demo) {
        start_demo(play, options->mode ? options->mode : MODES[0], options->daily);
        return;
    }
    if (app->editor) {
        open_page(app, editing_first_page(app));
        return;
    }
    show_title(app);
    const GameRequest game = {options->mode, options->daily, 0, false};
    Member watched = {0};
    utf8_to_ascii(span_of(options->watch), watched.name, sizeof watched.name);
    if (options->room[0])
        enter_room(app, options->room, game);
    else if (watched.name[0])
        watch(app, watched);
    else if (options->mode)
        ask_for_game(app, game);
}

void app_end(App *app)
{
    leave_company(&app->play);
    editing_end(app);
    play_name_score(&app->play, pages_typed_text(&app->pages));
    play_leave(&app->play);
}

void app_interrupt(App *app)
{
    const Session *const session = &app->play.session;
    if (play_is_replaying(&app->play))
        app->play.replay.paused = true;
    else if (session->role == ROLE_TRIAL)
        editing_end_trial(app);
    else if (app->pages.depth == 0 && session->mode && session->role != ROLE_WATCHER &&
             !session->demo && session->status.phase == PHASE_PLAYING)
        open_page(app, request_page(&PAUSE_PAGE));
}

void app_resize(App *app, int cols, int rows)
{
    /* Nobody can play while they turn a phone, or while its keyboard slides in. */
    const bool turned = app->canvas.cols > 0 && app_by_touch(app) &&
                        (cols != app->canvas.cols || rows != app->canvas.rows);
    canvas_resize(&app->canvas, cols, rows);
    app->pages.room = (PanelRoom){.area = {0, 0, cols, rows}}; /* until the next frame */
    if (app_too_small(app) || turned)
        app_interrupt(app);
}

void app_show_outcome(App *app)
{
    const Status *const status = &app->play.session.status;
    if (app->play.session.role == ROLE_TRIAL) {
        editing_end_trial(app);
        return;
    }
    if (play_is_in_room(&app->play))
        saves_refresh_scores(&app->play.saves); /* for the others' */
    open_page(app, request_page(status->phase == PHASE_CLEARED ? &CLEARED_PAGE : &GAME_OVER_PAGE));
    if (app->play.wants_initials)
        ask_initials(app, REQUEST_NOTHING);
    if (status->epilogue)
        open_page(app, request_page(&EPILOGUE_PAGE));
}

void app_end_replay(App *app)
{
    replay_end(&app->play);
    open_page(app, request_page(&GAME_OVER_PAGE));
}

void app_notice_takeover(App *app)
{
    if (!play_stop_if_taken(&app->play))
        return;
    show_title(app);
    open_page(app, request_page(&RUN_TAKEN_PAGE));
}

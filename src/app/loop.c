#include "app/loop.h"

#include <unistd.h>

#include "app/cpu_budget.h"
#include "app/draw.h"
#include "app/frame_rhythm.h"
#include "app/input.h"
#include "app/navigation.h"
#include "app/others.h"
#include "app/tick.h"
#include "app/timestep.h"
#include "base/clock.h"
#include "play/room.h"
#include "term/tty.h"

enum { IDLE_GRACE_SECONDS = 3 };

static const double SUSPEND_TIMEOUT = 2;      /* seconds, for the disk */
static const double FASTEST_PRESS_GAP = 0.05; /* seconds; no finger presses one key twice so fast */

typedef struct {
    App *app;
    Terminal *terminal;
    Timestep timestep;
    FrameRhythm rhythm;
    CpuBudget budget;
    bool dirty;  /* the screen is out of date */
    bool urgent; /* a key or a tap has not been shown yet */
    bool ticked_for_input;
    int screen_id; /* of the last frame */
    Key last_key;
    double last_input;

    double counted_at; /* for F3 */
    Traffic counted;
    char stats[64];
} Loop;

static void fit_window(Loop *loop)
{
    const Spot size = terminal_fit_window(loop->terminal);
    app_resize(loop->app, size.col, size.row);
    loop->dirty = true;
}

static bool key_waits(const Loop *loop)
{
    return loop->urgent && !loop->ticked_for_input;
}

/* Ticks that no frame will show can wait for one that will, unless others are waiting for them. */
static int ticks_put_off(const Loop *loop)
{
    const Play *const play = &loop->app->play;
    return play_is_in_room(play) || play->watchers > 0 || loop->app->quit
               ? 0
               : max_int(rhythm_ticks_to_go(&loop->rhythm) - 1, 0);
}

/* For a key, a tick runs up to a whole one early. */
static double next_tick(const Loop *loop)
{
    return app_is_moving(loop->app)
               ? loop->timestep.next + (key_waits(loop) ? -1 : ticks_put_off(loop)) * TICK_SECONDS
               : HUGE_VAL;
}

static void run_ticks(Loop *loop, double now, double lead)
{
    for (int due = !app_is_moving(loop->app) ? 0 : timestep_due(&loop->timestep, now, lead);
         due > 0 && app_is_moving(loop->app); due--) {
        loop->rhythm.ticks++;
        app_tick(loop->app);
        app_keep_up_with_others(loop->app);
        loop->dirty = loop->ticked_for_input = true;
    }
    /* Also after a tick that brought things to rest, or the time asleep would be caught up. */
    if (!app_is_moving(loop->app))
        timestep_stop(&loop->timestep);
}

/* They come before any input. Those that are late for another reason come after it. */
static void run_ticks_put_off(Loop *loop, double now)
{
    const int put_off = ticks_put_off(loop);
    if (put_off > 0 && loop->timestep.running)
        run_ticks(loop, lesser(now, loop->timestep.next + (put_off - 0.5) * TICK_SECONDS), 0);
}

static void count_traffic(Loop *loop, double now)
{
    const Terminal *const terminal = loop->terminal;
    const double seconds = now - loop->counted_at;
    char trip[16] = "?";
    if (seconds < 1 && loop->stats[0])
        return;
    const double round_trip = link_state(&terminal->link, now).round_trip;
    if (round_trip < HUGE_VAL)
        format_text(trip, sizeof trip, "%.0f", round_trip * 1000);
    format_text(loop->stats, sizeof loop->stats, " %.0f frames/s  %s ms round trip  %.0f bytes/s ",
                (double)(terminal->sent.frames - loop->counted.frames) / greater(seconds, 1), trip,
                (double)(terminal->sent.bytes - loop->counted.bytes) / greater(seconds, 1));
    loop->counted = terminal->sent;
    loop->counted_at = now;
}

static void show_frame(Loop *loop, double now)
{
    App *const app = loop->app;
    Terminal *const terminal = loop->terminal;
    if (profile_wants_colour(&app->profile))
        screen_allow_colour(terminal->screen);
    if (app->repaint)
        screen_forget(terminal->screen);
    terminal->bell |= app->bell;
    app->repaint = app->bell = false;
    tty_set_mouse(play_uses_mouse(&app->play));
    count_traffic(loop, now);
    app_draw(app, link_state(&terminal->link, now).detail, loop->stats);
    if (loop->screen_id != app_screen_id(app)) /* a tap counts only once its screen is shown */
        link_confirm_next_frame(&terminal->link);
    loop->screen_id = app_screen_id(app);
    const long long frames = terminal->sent.frames;
    terminal_show(terminal, &app->canvas, &app->theme, app->frames.latest);
    rhythm_note_frame(&loop->rhythm, app->view.camera.followed, terminal->sent.frames > frames);
    frame_history_note_shown(&app->frames, link_state(&terminal->link, now).shown, now);
    loop->dirty = false;
    loop->urgent &= !loop->ticked_for_input && app_is_moving(app);
}

static double next_frame(const Loop *loop, double now)
{
    const bool in_rhythm =
        loop->urgent || !app_is_moving(loop->app) || rhythm_ticks_to_go(&loop->rhythm) == 0;
    return loop->dirty && in_rhythm ? terminal_next_frame(loop->terminal, now, loop->urgent)
                                    : HUGE_VAL;
}

static void note_activity(Loop *loop, double now)
{
    const int seconds = loop->app->options.idle_seconds;
    loop->last_input = now;
    /* A terminal that stops reading holds us in a write, where only a signal can reach. */
    if (seconds > 0)
        alarm((unsigned)seconds + IDLE_GRACE_SECONDS);
}

static double idle_deadline(const Loop *loop)
{
    const int seconds = loop->app->options.idle_seconds;
    return seconds > 0 ? loop->last_input + seconds : HUGE_VAL;
}

/* A held key's repeats change nothing, and must leave the early tick for a key that does. */
static bool has_fresh_input(Loop *loop, const WaitResult *result, double now)
{
    bool fresh = false;
    for (const ReceivedInput *received = result->arrivals;
         received < result->arrivals + result->count; received++) {
        const Input *const input = &received->input;
        fresh |= input->kind != INPUT_KEY || input->key != loop->last_key ||
                 now - loop->last_input > FASTEST_PRESS_GAP;
        loop->last_key = input->kind == INPUT_KEY ? input->key : NO_KEY;
    }
    return fresh;
}

static void take_wait_result(Loop *loop, const WaitResult *result)
{
    App *const app = loop->app;
    const double now = clock_now();
    const int screen_id = app_screen_id(app);
    if (result->count > 0)
        run_ticks_put_off(loop, now);
    if (result->rung)
        app_answer_ring(app);
    for (int i = 0; i < result->count && !app->quit; i++) {
        app_keep_up_with_others(app);
        app_input(app, &result->arrivals[i]);
    }
    frame_history_note_shown(&app->frames, link_state(&loop->terminal->link, now).shown, now);
    if (has_fresh_input(loop, result, now)) {
        loop->urgent = true;
        loop->ticked_for_input = false;
    }
    if (result->count > 0) {
        note_activity(loop, now);
        loop->dirty |= !app_is_moving(app) || app->pages.depth > 0 || app_is_editing(app);
    }
    app->quit |= result->leave;
    const bool suspend = (app->suspend || result->suspend) && !app->options.kiosk && !app->quit;
    app->suspend = false;
    if (suspend || result->stalled) {
        app_lose_player(app);
        loop->dirty = true;
    }
    if (result->rung || result->count > 0 || result->stalled || suspend)
        app_keep_up_with_others(app);
    loop->dirty |= result->rung || app_screen_id(app) != screen_id;
    if (suspend) {
        saves_update(&app->play.saves, SUSPEND_TIMEOUT); /* a stopped job may never be continued */
        terminal_suspend(loop->terminal);
    }
    if (suspend || result->redraw)
        fit_window(loop);
}

bool loop_run(App *app, Terminal *terminal)
{
    static WaitResult result;
    Loop loop = {.app = app, .terminal = terminal, .counted_at = clock_now()};
    note_activity(&loop, clock_now());
    fit_window(&loop);
    app_keep_up_with_others(app);
    terminal->doorbell = app->play.presence.is_listed ? app->play.presence.bell : -1;
    while (!app->quit) {
        const double now = clock_now();
        if (now >= idle_deadline(&loop))
            return true;
        run_ticks(&loop, now, key_waits(&loop) ? TICK_SECONDS : 0);
        if (now >= next_frame(&loop, now))
            show_frame(&loop, now);
        if (app->options.kiosk)
            cpu_budget_keep(&loop.budget, clock_now());
        terminal_wait(
            terminal,
            lesser(lesser(next_tick(&loop), next_frame(&loop, now)), idle_deadline(&loop)),
            &result);
        take_wait_result(&loop, &result);
    }
    return false;
}

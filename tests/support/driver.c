#include "support/driver.h"

#include <getopt.h>

#include "app/draw.h"
#include "app/input.h"
#include "app/others.h"
#include "support/offscreen.h"

static int now_ms, shared_ticks;
static uint64_t launches; /* the seed of each */
static App windows[6];
App *app = windows;
bool has_releases;
static bool open_windows[COUNT_OF(windows)];

void use_window(int number)
{
    app = &windows[number];
}

/* As on a disk that takes no time. */
static void finish_writing(void)
{
    saves_update(&app->play.saves, HUGE_VAL);
    app_notice_takeover(app);
    app_answer_ring(app);
    app_keep_up_with_others(app);
}

static uint64_t shared_clock(void)
{
    return (uint64_t)(1e9 + (shared_ticks + 0.5) * TICK_SECONDS * 1e6);
}

const char *screen(void)
{
    app_draw(app, DETAIL_FULL, "");
    frame_history_note_shown(&app->frames, app->frames.latest, 0);
    return canvas_as_text(&app->canvas);
}

void leave(void)
{
    if (open_windows[app - windows]) {
        app_end(app);
        saves_finish(&app->play.saves);
        app_close(app);
    }
    open_windows[app - windows] = false;
}

void launch(const char *arguments)
{
    static ThemeNames names;
    static char all_words[COUNT_OF(windows)][256];
    char *const words = all_words[app - windows];
    char *argv[16] = {"backyard"};
    int argc = 1;
    Options options;
    Problem problem;
    leave();
    format_text(words, sizeof *all_words, "%s", arguments);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " "))
        argv[argc++] = word;
    theme_names(&names);
    memset(app, 0, sizeof *app);
    optind = 1;
    const Words themes = {names.names, names.count};
    ck_assert_msg(options_parse(&options, argc, argv, themes, &problem) &&
                      app_open(app, &options, themes, &problem),
                  "%s", problem.text);
    open_windows[app - windows] = true;
    app->play.clock = shared_clock;
    app_begin(app, true, launches++);
    app_resize(app, WINDOW_COLS, WINDOW_ROWS);
    app_keep_up_with_others(app);
}

static void arrive(Input input)
{
    screen();
    app_input(app, &(ReceivedInput){input, app->frames.latest, has_releases, 0, now_ms / 1000.0});
    finish_writing();
}

void send(Input input)
{
    if (!input.physical)
        input.physical = input.key;
    arrive(input);
    if (input.kind == INPUT_KEY && app->pages.depth > 0)
        arrive((Input){.kind = INPUT_KEY_RELEASE, .physical = input.physical});
}

static void decode(const char *bytes, void (*take)(Input))
{
    Decoder decoder = {0};
    Input inputs[INPUTS_PER_BYTE];
    for (; *bytes; bytes++)
        for (int count = decoder_feed(&decoder, (unsigned char)*bytes, inputs), i = 0; i < count;
             i++)
            take(inputs[i]);
    for (int count = decoder_give_up(&decoder, inputs), k = 0; k < count; k++)
        take(inputs[k]);
}

void type(const char *bytes)
{
    decode(bytes, send);
}

void feed(const char *bytes, int then_ms)
{
    decode(bytes, arrive);
    run((now_ms + then_ms) * TICKS_PER_SECOND / 1000 - now_ms * TICKS_PER_SECOND / 1000);
    now_ms += then_ms;
}

void tap(const char *text)
{
    ASSERT_HAS(screen(), text);
    send((Input){.kind = INPUT_MOUSE_PRESS, .spot = canvas_find(&app->canvas, text)});
}

void touch(Spot spot)
{
    send((Input){.kind = INPUT_MOUSE_PRESS, .spot = spot});
    send((Input){.kind = INPUT_MOUSE_RELEASE, .spot = spot});
}

void run(int ticks)
{
    for (finish_writing(); ticks-- > 0 && app_is_moving(app); finish_writing())
        app_tick(app);
}

void run_windows(unsigned set, int ticks)
{
    App *const in_use = app;
    for (int tick = 0; tick <= ticks; tick++) {
        shared_ticks += tick < ticks;
        for (app = windows; app < windows + COUNT_OF(windows); app++)
            if (open_windows[app - windows] && set >> (app - windows) & 1)
                run(tick < ticks);
    }
    app = in_use;
}

void run_right(int ticks)
{
    for (; ticks > 0 && app->pages.depth == 0; ticks -= 2, run(2))
        type("d");
}

void score_one_in_swat_and_lose(void)
{
    type(" ");
    run(1);
    tap("[9]");
    run(100 * TICKS_PER_SECOND);
}

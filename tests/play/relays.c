/* Under real tmux, screen and mosh, the game looks and plays as it does on its own. */
#include <signal.h>

#include "base/clock.h"
#include "lab/player.h"
#include "lab/relay.h"

static Lab lab;

static void start(LabSetup setup, Relay relay, const char *arguments)
{
    SKIP_UNLESS(test_has_program(RELAY_PROGRAMS[relay]) && test_has_program("script"),
                "%s or script is not installed", RELAY_PROGRAMS[relay]);
    relay_start(&lab, setup, relay, arguments);
}

static void leave(void)
{
    lab_key(&lab, CONTROL_KEY('c'));
    SEE(&lab, "status 0");
    lab_key(&lab, ENTER_KEY);
    ck_assert(lab_until_exit(&lab));
    lab_stop(&lab);
}

/* What is passed through to the outer terminal draws nothing. */
static void feed_without_passthrough(Emulator *emulator, const char *bytes)
{
    for (const char *start, *end;
         (start = strstr(bytes, "\033P")) && (end = strstr(start, "\033\\")); bytes = end + 2)
        emulator_feed(emulator, (Span){bytes, (int)(start - bytes)});
    emulator_feed(emulator, span_of(bytes));
}

/* The game's own bytes give its canvas in this emulator, as tests/play/terminals.c proves. */
static int cells_unlike_the_canvas(void)
{
    Emulator canvas;
    int unlike = 0;
    emulator_start(&canvas, lab.emulator.cols, lab.emulator.rows);
    feed_without_passthrough(&canvas, read_file("written"));
    for (int row = 0; row < canvas.rows; row++) {
        for (int col = 0; col < canvas.cols - (row == canvas.rows - 1); col++) {
            const Shown drawn = emulator_cell(&canvas, col, row),
                        shown = emulator_cell(&lab.emulator, col, row);
            unlike += drawn.glyph != shown.glyph || drawn.bg != shown.bg ||
                      (drawn.glyph != ' ' && drawn.fg != shown.fg);
        }
    }
    ck_assert_int_gt(canvas.coloured_sequences, 0);
    emulator_stop(&canvas);
    return unlike;
}

static void expect_the_canvas(void)
{
    for (const double end = clock_now() + LAB_PATIENCE;
         cells_unlike_the_canvas() > 0 && clock_now() < end;)
        lab_step(&lab, 0.1);
    ck_assert_msg(cells_unlike_the_canvas() == 0, "not the canvas:\n%s", lab_screen(&lab));
}

TEST_EACH(it_is_played_through_a_door_and_follows_a_resize, RELAY_COUNT)
{
    write_short_level();
    start(PLAIN_TERMINAL, (Relay)_i, "--level short");
    player_wins_short_level(&lab);
    expect_the_canvas();
    lab_resize(&lab, 30, 10);
    SEE(&lab, "too small");
    lab_resize(&lab, 130, 40);
    SEE(&lab, "LEVEL CLEAR");
    leave();
}

TEST_EACH(the_picture_equals_the_canvas_while_it_scrolls, RELAY_COUNT)
{
    static const char *const moments[] = {"Score \1\1", "Score \1\1\1"};
    start((LabSetup){.cols = 120, .rows = 40}, (Relay)_i, "--demo endless --seed 5");
    for (int i = 0; i < COUNT_OF(moments); i++) {
        SEE(&lab, moments[i]);
        const pid_t game = (pid_t)strtol(read_file("pid"), NULL, 10);
        kill(game, SIGSTOP);
        expect_the_canvas();
        kill(game, SIGCONT);
    }
    leave();
}

TEST_EACH(taps_hit_with_300_ms_of_lag, RELAY_COUNT)
{
    start((LabSetup){.round_trip_ms = 300}, (Relay)_i, "swat --difficulty=easy --seed=11");
    SEE(&lab, "- \1 -");
    SEE_GONE(&lab, "- \1 -");
    for (char score[] = "Score 1"; score[6] <= '6'; score[6]++) {
        player_tap(&lab, "[\1]");
        SEE(&lab, score);
    }
    SEE(&lab, "<3 <3 <3 <3 <3");
    lab_click(&lab, (Spot){0, 22});
    SEE(&lab, "<3 <3 <3 <3 ..");
    leave();
}

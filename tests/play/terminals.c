/* The same game on many kinds of terminal. */
#include <curses.h>

#include "lab/player.h"
#include "support/offscreen.h"
#include "term/screen.h"
#include "term/terminfo.h"

static const struct {
    const char *name;
    int colours;
    bool modern;
} TERMS[] = {
    {"xterm-256color", 256, true},
    {"xterm", 8, true},
    {"screen", 8, true},
    {"tmux-256color", 256, true},
    {"linux", 8, false},
    {"putty-256color", 256, true},
    {"vt100", 0, false},
    {"xterm-direct", 256, true},
    {"xterm-ghostty-99", 256, true},
    {"ansi", 8, false},
    {"cons25", 8, false},
};

/* Without Debian's ncurses-term, some entries are missing. No system has one that ends in -99. */
static void need_entry(const char *term)
{
    SKIP_UNLESS(strstr(term, "-99") || run_shell("tput -T%s cols", term) == 0,
                "no terminfo entry for %s", term);
}

TEST_EACH(it_plays_in_the_c_locale_and_sends_only_what_the_terminal_takes, COUNT_OF(TERMS))
{
    Lab lab;
    need_entry(TERMS[_i].name);
    setenv("LC_ALL", "C", 1);
    write_short_level();
    START_GAME(&lab, (LabSetup){.term = TERMS[_i].name}, "--level", "short");
    player_wins_short_level(&lab);
    ck_assert_int_eq(lab.emulator.coloured_sequences > 0, TERMS[_i].colours > 0);
    ck_assert_int_eq(lab.emulator.modes[MOUSE_MODE], TERMS[_i].modern);
    ck_assert(TERMS[_i].colours > 0 || lab.emulator.private_sequences == 0);
    player_leaves(&lab);
}

TEST_EACH(a_pty_with_no_size_takes_it_from_the_environment_or_the_entry, 2)
{
    Lab lab;
    Spot hint;
    if (_i) {
        setenv("COLUMNS", "100", 1);
        setenv("LINES", "30", 1);
    }
    START_GAME(&lab, ((LabSetup){.cols = 100, .rows = 30, .sizeless = true}), "quest");
    SEE(&lab, "p pause");
    emulator_find(&lab.emulator, "p pause", &hint);
    ck_assert(hint.col == (_i ? 92 : 72) && hint.row == (_i ? 29 : 23));
    player_leaves(&lab);
}

TEST_EACH(the_title_says_how_to_get_the_full_colours_where_they_are_lacking, 3)
{
    static const char *const cases[][2] = {{"xterm", "TERM=xterm-256color"},
                                           {"screen", "TERM=screen-256color"},
                                           {"xterm-256color", "TERM="}};
    Lab lab;
    START_GAME(&lab, (LabSetup){.term = cases[_i][0]}, "--no-mouse");
    SEE(&lab, "q quit");
    ck_assert_int_eq(lab_shows(&lab, cases[_i][1]), _i < 2);
    player_leaves(&lab);
}

TEST(no_color_is_honoured)
{
    Lab lab;
    setenv("NO_COLOR", "1", 1);
    START_GAME(&lab, PLAIN_TERMINAL, "quest");
    SEE(&lab, "Score 0");
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score 1");
    ck_assert_int_eq(lab.emulator.coloured_sequences, 0);
    player_leaves(&lab);
}

static void compare_cell(Cell cell, Shown shown, const Colour *palette, int colours)
{
    const Style style = cell_style(cell);
    const char glyph = cell_glyph(cell);
    if (colours == 0) {
        REQUIRE(shown.glyph == (glyph == ' '                         ? INKS[style.bg].mono_fill
                                : INKS[style.fg].mono == MONO_HIDDEN ? ' '
                                                                     : glyph));
        REQUIRE(shown.reverse == (INKS[style.bg].mono == MONO_REVERSE));
        return;
    }
    const Colour front = palette[style.fg], back = palette[style.bg];
    REQUIRE(shown.glyph == glyph && !shown.reverse);
    REQUIRE(shown.bg == (colours == 8 ? back.of_8 : back.of_256));
    REQUIRE(glyph == ' ' || (colours == 8 ? front.of_8 == back.of_8 || (shown.fg == front.of_8 &&
                                                                        shown.bold == front.bright)
                                          : shown.fg == front.of_256));
}

/* Printing in the last cell scrolls some terminals, so curses needs a way round that. */
static bool reaches_corner(void)
{
    return terminfo_has("rmam") || terminfo_has("ich");
}

static void show_and_compare(Screen *screen, Emulator *emulator, const Canvas *canvas,
                             const Theme *theme, int colours)
{
    Buffer bytes = {0};
    screen_render(screen, canvas, theme, &bytes);
    emulator_feed(emulator, buffer_span(&bytes));
    buffer_free(&bytes);
    for (int row = 0; row < canvas->rows; row++)
        for (int col = 0; col < canvas->cols - (row == canvas->rows - 1 && !reaches_corner());
             col++)
            compare_cell(canvas_row(canvas, row)[col], emulator_cell(emulator, col, row),
                         theme->colours[canvas->light], colours);
}

static Screen *open_screen(const char *term)
{
    Problem problem;
    setenv("TERM", term, 1);
    ck_assert(terminfo_load(&problem));
    return screen_new(true, &problem);
}

/* Forwards, backwards and upwards, with frames skipped and the detail and the window changing. */
TEST_EACH(the_screen_equals_the_canvas_after_every_frame, 2 * COUNT_OF(TERMS))
{
    const Mode *const mode = mode_named(span_of(_i % 2 ? "stack" : "quest"));
    const int colours = TERMS[_i / 2].colours;
    need_entry(TERMS[_i / 2].name);
    Screen *const screen = open_screen(TERMS[_i / 2].name);
    Rng rng = SEEDED();
    Setup setup = setup_of((uint64_t)_i, EASY, true);
    setup.level_index = (_i + 8) % 12;
    void *const game = mode->start(&setup);
    Theme theme;
    Offscreen offscreen;
    Emulator emulator;
    theme_load(&theme, _i % 3);
    offscreen_start(&offscreen, 80, 24);
    emulator_start(&emulator, 80, 24);
    for (int tick = 0; tick < 1500; tick++) {
        Command command = {.dir = -1, .pace = FULL_PACE};
        while ((tick < 1350 || _i % 2) && !mode->autopilot(game, &command))
            continue;
        mode_step(mode, game, &command, &(Events){0});
        if (tick % 500 == 499) {
            const int cols = 60 + rng_below(&rng, 80), rows = 20 + rng_below(&rng, 22);
            canvas_resize(&offscreen.canvas, cols, rows);
            emulator_resize(&emulator, cols, rows);
        }
        if (rng_below(&rng, 200) == 0)
            offscreen.view.detail = (Detail)rng_below(&rng, 3);
        if (rng_below(&rng, tick % 300 < 100 ? 2 : 9) == 0) {
            offscreen_draw(&offscreen, mode, game, tick);
            for (int row = 0; row < offscreen.canvas.rows; row += offscreen.canvas.rows - 1)
                canvas_fill(&offscreen.canvas, (Rect){0, row, offscreen.canvas.cols, 1},
                            (char)('a' + tick / 99), (Style){INK_TEXT, INK_BAR});
            show_and_compare(screen, &emulator, &offscreen.canvas, &theme, colours);
        }
    }
    ck_assert_int_eq(emulator.shifts > 0, colours > 0);
    ck_assert_msg(!strstr(TERMS[_i / 2].name, "xterm") || emulator.unportable == 0,
                  "it sent ESC %s", emulator.first_unportable);
    emulator_stop(&emulator);
    offscreen_stop(&offscreen);
    mode->stop(game);
    screen_free(screen);
}

static void slide_random_stretch(Canvas *canvas, Rng *rng, int by)
{
    Cell *const cells = canvas_row(canvas, rng_below(rng, canvas->rows));
    const int from = rng_below(rng, 2) * rng_below(rng, canvas->cols / 2);
    const int count = canvas->cols - from - abs(by) - rng_below(rng, 2) * rng_below(rng, 20);
    memmove(cells + from + max_int(-by, 0), cells + from + max_int(by, 0),
            (size_t)count * sizeof *cells);
}

/* Up to both edges, with the camera moving or still, and with stretches that overlap. */
TEST_EACH(stretches_that_slide_at_random_leave_the_screen_equal_to_the_canvas, COUNT_OF(TERMS))
{
    need_entry(TERMS[_i].name);
    Screen *const screen = open_screen(TERMS[_i].name);
    Rng rng = SEEDED();
    Theme theme;
    Canvas canvas = {0};
    Emulator emulator;
    theme_load(&theme, 0);
    canvas_resize(&canvas, 60, 6);
    emulator_start(&emulator, 60, 6);
    canvas_fill(&canvas, (Rect){0, 0, 60, 6}, ' ', (Style){INK_TEXT, INK_BAR});
    for (int frame = 0; frame < 300; frame++) {
        const int moved = rng_below(&rng, 2) * (rng_below(&rng, 9) - 4);
        canvas.scroll.col += moved;
        for (int i = 0; i < 8; i++)
            slide_random_stretch(&canvas, &rng, moved ? moved : rng_below(&rng, 5) - 2);
        for (int i = 0; i < 6; i++) {
            const Rect rect = {rng_below(&rng, 70) - 10, rng_below(&rng, 6), 1 + 3 * i, 1};
            const Style style = {INK_TEXT, (Ink)(INK_SKY1 + rng_below(&rng, 5))};
            canvas_fill(&canvas, rect, (char)(i < 2 ? 'a' + i : ' '), style);
        }
        show_and_compare(screen, &emulator, &canvas, &theme, TERMS[_i].colours);
    }
    ck_assert_int_eq(emulator.shifts > 0, TERMS[_i].colours > 0);
    emulator_stop(&emulator);
    canvas_free(&canvas);
    screen_free(screen);
}

TEST(pairs_are_recycled_without_a_wrong_colour)
{
    Screen *const screen = open_screen("xterm-256color");
    Rng rng = SEEDED();
    Theme theme;
    Canvas canvas = {0};
    Emulator emulator;
    theme_load(&theme, 0);
    canvas_resize(&canvas, 60, 4);
    emulator_start(&emulator, 60, 4);
    for (int frame = 0; frame < 100; frame++) {
        for (int i = 0; i < 240; i++) {
            const Ink front = (Ink)rng_below(&rng, INK_COUNT);
            if (frame % 10 == 0 || rng_below(&rng, 20) == 0)
                canvas.cells[i] = cell_of('x', (Style){front, (Ink)rng_below(&rng, INK_COUNT)});
        }
        show_and_compare(screen, &emulator, &canvas, &theme, 256);
    }
    emulator_stop(&emulator);
    canvas_free(&canvas);
    screen_free(screen);
}

/* What every mode in the list must do. */
#include "support/offscreen.h"
#include "support/random_play.h"
#include "support/test.h"

static void check_picture(const Offscreen *offscreen)
{
    const Canvas *const canvas = &offscreen->canvas;
    for (int i = canvas->cols; i < canvas->cols * (canvas->rows - 1); i++) {
        const Style style = cell_style(canvas->cells[i]);
        REQUIRE(cell_glyph(canvas->cells[i]) >= ' ' && cell_glyph(canvas->cells[i]) <= '~' &&
                style.fg < INK_COUNT && style.bg < INK_COUNT);
    }
}

static void check_step(const Status *before, const Status *after, const Command *command,
                       const Events *events)
{
    REQUIRE(after->hearts >= 0 && after->hearts <= after->most_hearts);
    REQUIRE(after->phase != PHASE_LOST || after->hearts == 0);
    REQUIRE(command->order != ORDER_NONE || after->score >= before->score);
    REQUIRE(command->order != ORDER_NONE || before->phase == PHASE_PLAYING ||
            (after->phase == before->phase && after->score == before->score));
    for (int i = 0; i < events->count; i++)
        REQUIRE(vec_length(events->items[i].at) < 1e5);
}

/* One copy is drawn, in ever-changing windows, and the other never is. */
TEST_EACH(commands_alone_decide_the_game_and_break_nothing, 6 * MODE_COUNT)
{
    const Mode *const mode = MODES[_i / 6];
    Setup setup = setup_of((uint64_t)_i, (Difficulty)(_i % 3), _i % 2);
    setup.level_index = _i % 6 * 2 + 1;
    void *const drawn = mode->start(&setup), *const unseen = mode->start(&setup);
    Rng rng = SEEDED();
    Offscreen offscreen, other;
    offscreen_start(&offscreen, 80, 24);
    for (int tick = 0; tick < 1500; tick++) {
        const Command command = random_command(&rng, &offscreen.view.targets, tick);
        const Status before = mode_status(mode, drawn, 0);
        Events events = {0}, twin_events = {0};
        mode_step(mode, drawn, &command, &events);
        mode_step(mode, unseen, &command, &twin_events);
        const Status after = mode_status(mode, drawn, 0), twin = mode_status(mode, unseen, 0);
        REQUIRE(digest_step(0, &events, &after) == digest_step(0, &twin_events, &twin));
        check_step(&before, &after, &command, &events);
        if (tick % 50 == 0) {
            const int cols = 1 + rng_below(&rng, tick % 100 ? 30 : 260);
            canvas_resize(&offscreen.canvas, cols, 1 + rng_below(&rng, tick % 100 ? 10 : 70));
            offscreen.view.detail = (Detail)rng_below(&rng, 3);
        }
        if (tick % 10 == 0) {
            offscreen_draw(&offscreen, mode, drawn, tick);
            check_picture(&offscreen);
        }
    }
    offscreen_stop(&offscreen);
    offscreen_start(&offscreen, 100, 30);
    offscreen_start(&other, 100, 30);
    offscreen_draw(&offscreen, mode, drawn, 0);
    offscreen_draw(&other, mode, unseen, 0);
    ck_assert(canvases_equal(&offscreen.canvas, &other.canvas));
    offscreen_stop(&offscreen);
    offscreen_stop(&other);
    mode->stop(drawn);
    mode->stop(unseen);
}

TEST_EACH(its_words_fit_the_smallest_window, MODE_COUNT)
{
    const Mode *const mode = MODES[_i];
    ck_assert(mode_named(span_of(mode->title)) == mode && strlen(mode->summary) <= 40);
    ck_assert(*mode->rules.mouse && *mode->rules.keys && *mode->hints.mouse && *mode->hints.keys);
}

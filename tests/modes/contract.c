/* What every mode in the list must do. */
#include <inttypes.h>

#include "support/easel.h"
#include "support/test.h"

static Command random_command(Rng *rng, const Targets *targets, int tick)
{
    Command command = {.dir = rng_below(rng, 5) ? 1 - tick / 200 % 3 / 2 * 2 : 0};
    command.pace = rng_between(rng, 0, 1);
    command.guess = rng_below(rng, 2);
    command.held = (unsigned)rng_next(rng);
    command.lag = rng_below(rng, 30);
    if (rng_below(rng, 8) == 0)
        command.pressed =
            BUTTON_BIT(rng_below(rng, 2) ? BUTTON_JUMP : rng_below(rng, BUTTON_COUNT));
    if (rng_below(rng, 300) == 0)
        command.letters[command.letter_count++] = rng_below(rng, LETTER_SLOTS + 1) - 1;
    if (rng_below(rng, 600) == 0)
        command.order = (Order)rng_below(rng, 3);
    for (; command.tap_count < TAPS_MAX && rng_below(rng, 25) == 0; command.tap_count++) {
        Tap *const tap = &command.taps[command.tap_count];
        tap->kind = (TapKind)rng_below(rng, 3);
        tap->target = targets->count > 0 && rng_below(rng, 8)
                          ? targets->items[rng_below(rng, targets->count)].id
                          : rng_below(rng, 40) - 1;
        tap->on_target = rng_point(rng, (Box){{-1, -1}, {1, 1}});
        tap->at = rng_point(rng, (Box){{-2, -2}, {22, 13}});
        tap->tick = tick - rng_below(rng, 40);
    }
    return command;
}

static uint64_t digest_step(uint64_t digest, const Events *events, const Status *status)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        const double figures[] = {event->kind, event->at.x, event->at.y, event->points};
        digest = hash_bytes(digest, figures, sizeof figures);
    }
    const int figures[] = {(int)status->phase, status->hearts, status->score, status->stars};
    return hash_bytes(digest, figures, sizeof figures);
}

static void check_picture(const Easel *easel)
{
    const Canvas *const canvas = &easel->canvas;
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
    setup.stage = _i % 6 * 2 + 1;
    void *const drawn = mode->start(&setup), *const unseen = mode->start(&setup);
    Rng rng = SEEDED();
    Easel easel, other;
    easel_start(&easel, 80, 24);
    for (int tick = 0; tick < 1500; tick++) {
        const Command command = random_command(&rng, &easel.view.targets, tick);
        const Status before = mode_status(mode, drawn);
        Events events = {0}, twin_events = {0};
        mode->step(drawn, &command, &events);
        mode->step(unseen, &command, &twin_events);
        const Status after = mode_status(mode, drawn), twin = mode_status(mode, unseen);
        REQUIRE(digest_step(0, &events, &after) == digest_step(0, &twin_events, &twin));
        check_step(&before, &after, &command, &events);
        if (tick % 50 == 0) {
            const int cols = 1 + rng_below(&rng, tick % 100 ? 30 : 260);
            canvas_resize(&easel.canvas, cols, 1 + rng_below(&rng, tick % 100 ? 10 : 70));
            easel.view.detail = (Detail)rng_below(&rng, 3);
        }
        if (tick % 10 == 0) {
            easel_draw(&easel, mode, drawn, tick);
            check_picture(&easel);
        }
    }
    easel_stop(&easel);
    easel_start(&easel, 100, 30);
    easel_start(&other, 100, 30);
    easel_draw(&easel, mode, drawn, 0);
    easel_draw(&other, mode, unseen, 0);
    ck_assert(canvases_equal(&easel.canvas, &other.canvas));
    easel_stop(&easel);
    easel_stop(&other);
    mode->stop(drawn);
    mode->stop(unseen);
}

TEST_EACH(its_words_fit_the_smallest_window, MODE_COUNT)
{
    const Mode *const mode = MODES[_i];
    ck_assert(mode_named(span_of(mode->title)) == mode && strlen(mode->summary) <= 40);
    ck_assert(*mode->rules.mouse && *mode->rules.keys && *mode->hints.mouse && *mode->hints.keys);
}

static void describe_autopilot_game(const Mode *mode, bool mouse, Buffer *out)
{
    const Setup setup = setup_of(2027, NORMAL, mouse);
    void *const game = mode->start(&setup);
    Status status = mode_status(mode, game);
    uint64_t digest = 0;
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        Command command;
        Events events = {0};
        while (!mode->autopilot(game, &command))
            continue;
        mode->step(game, &command, &events);
        status = mode_status(mode, game);
        digest = digest_step(digest, &events, &status);
    }
    ck_assert_msg(status.phase != PHASE_LOST && (!mode->scored || status.score >= 10),
                  "the autopilot plays %s badly", mode->name);
    buffer_printf(out, "%-8s %-6s hearts %d, score %3d, %-36s events %016" PRIx64 "\n", mode->name,
                  mouse ? "mouse" : "keys", status.hearts, status.score, status.label, digest);
    mode->stop(game);
}

/* The same under every compiler and optimization. After a change of rules, `make renew`. */
TEST(outcomes_are_as_pinned)
{
    const char *const path = source_path("tests/samples/outcomes.txt");
    Buffer outcomes = {0};
    for (int i = 0; i < 2 * MODE_COUNT; i++)
        describe_autopilot_game(MODES[i / 2], i % 2, &outcomes);
    if (getenv("RENEW"))
        write_file(path, outcomes.bytes);
    ck_assert_str_eq(outcomes.bytes, read_file(path));
    buffer_free(&outcomes);
}

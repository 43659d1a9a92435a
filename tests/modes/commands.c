/* Games that are fed commands from outside: made-up ones, and ones that arrive as bytes. */
#include <sys/wait.h>
#include <unistd.h>

#include "control/command_bytes.h"
#include "modes/run.h"
#include "modes/stack/stack.h"
#include "support/offscreen.h"
#include "support/random_play.h"
#include "support/test.h"
#include "term/terminal.h"

enum { GAME_TICKS = 10 * TICKS_PER_SECOND };

static Events step(const Mode *mode, void *game, Command command)
{
    Events events = {0};
    mode_step(mode, game, &command, &events);
    return events;
}

/* How many ticks before the end of a wait the crane was where the command drops its load. */
static int ticks_rewound(Command command)
{
    enum { WAIT = 9 * TICKS_PER_SECOND };
    const Mode *const mode = mode_named(span_of("stack"));
    const Setup setup = setup_of(1, EASY, true);
    Stack *const stack = mode->start(&setup);
    Vec crane[WAIT + 1];
    for (int tick = 0; tick < WAIT; tick++) {
        crane[tick] = stack->crane;
        step(mode, stack, (Command){0});
    }
    crane[WAIT] = stack->crane;
    step(mode, stack, command);
    ck_assert_int_eq(stack->state, LOAD_FALLING);
    int ticks = 0;
    while (ticks < WAIT && vec_distance(crane[WAIT - ticks], stack->load.ground) > 0)
        ticks++;
    mode->stop(stack);
    return ticks;
}

TEST(stack_rewinds_for_a_slow_link_under_mosh_but_not_for_a_made_up_age)
{
    const int honest = TICKS_IN_MS(2000 + 600 + 100), made_up = TICKS_IN_MS(8000);
    const unsigned jump = BUTTON_BIT(BUTTON_JUMP);
    ck_assert_int_eq(ticks_rewound(command_of_tap((Tap){.age = honest})), honest);
    ck_assert_int_eq(ticks_rewound(command_of_tap((Tap){.age = made_up})), LAG_MAX);
    ck_assert_int_eq(ticks_rewound(command_of_tap((Tap){.age = -made_up})), 0);
    ck_assert_int_eq(ticks_rewound((Command){.lag = honest, .pressed = jump}), honest);
    ck_assert_int_eq(ticks_rewound((Command){.lag = made_up, .pressed = jump}), LAG_MAX);
}

/* A flat level with the hero at its left end, and one fly that many tiles to the right. */
static Run *start_with_fly_at(const Mode *quest, int col)
{
    Buffer level = {0};
    buffer_printf(&level, "name = Far\n[map]\n%*s\n.\n@%*s\n", col + 1, "h", col + 20, "D");
    for (int i = 0; i <= col + 20; i++)
        buffer_printf(&level, "#");
    Setup setup = setup_of(1, NORMAL, true);
    setup.level = buffer_span(&level);
    Run *const run = quest->start(&setup);
    buffer_free(&level);
    return run;
}

TEST_EACH(a_tap_hits_the_furthest_fly_that_its_window_shows_and_none_far_beyond, 2)
{
    const int cols = _i ? CANVAS_COLS_MAX : 80;
    const Mode *const quest = mode_named(span_of("quest"));
    Offscreen offscreen;
    offscreen_start(&offscreen, cols, 24);
    int furthest_shown = 0, furthest_hit = 0, fly = NO_TARGET;
    for (int col = 10; col < cols / 2 + 100; col++) {
        Run *const run = start_with_fly_at(quest, col);
        offscreen_draw(&offscreen, quest, run, 0);
        if (offscreen.view.targets.count > 0) {
            furthest_shown = col;
            fly = offscreen.view.targets.items[0].id;
        }
        const Events events =
            step(quest, run, command_of_tap((Tap){.target = fly, .view_span = cols / 4}));
        if (events_count(&events, EVENT_SWATTED) > 0)
            furthest_hit = col;
        REQUIRE(furthest_hit >= furthest_shown);
        quest->stop(run);
    }
    const int run_during_lag = round_int(HERO_RUN_SPEED * LAG_MAX * TICK_SECONDS);
    ck_assert_int_ge(furthest_hit, furthest_shown + run_during_lag);
    ck_assert_int_le(furthest_hit, furthest_shown + 2 * run_during_lag);
    offscreen_stop(&offscreen);
}

TEST_EACH(wild_commands_play_as_their_bounded_selves_and_break_nothing, 2 * MODE_COUNT)
{
    const Mode *const mode = MODES[_i / 2];
    const Setup setup = setup_of((uint64_t)_i, EASY, _i % 2);
    void *const game = mode->start(&setup), *const twin = mode->start(&setup);
    Rng rng = SEEDED();
    Offscreen offscreen;
    offscreen_start(&offscreen, 80, 24);
    for (int tick = 0; tick < 200; tick++) {
        const Command command = wild_command(&rng);
        const Events events = step(mode, game, command);
        const Events twin_events = step(mode, twin, command_bounded(&command));
        const Status status = mode_status(mode, game, 0), twin_status = mode_status(mode, twin, 0);
        REQUIRE(digest_step(0, &events, &status) == digest_step(0, &twin_events, &twin_status));
        for (int i = 0; i < events.count; i++)
            REQUIRE(vec_length(events.items[i].at) < 2 * TAP_POSITION_MAX);
        if (tick % 20 == 0)
            offscreen_draw(&offscreen, mode, game, tick);
    }
    offscreen_stop(&offscreen);
    mode->stop(game);
    mode->stop(twin);
}

static uint64_t play_tick(uint64_t digest, const Mode *mode, void *game, Command command)
{
    const Events events = step(mode, game, command);
    const Status status = mode_status(mode, game, 0);
    return digest_step(digest, &events, &status);
}

static uint64_t add_picture(uint64_t digest, const Mode *mode, const void *game)
{
    Offscreen offscreen;
    offscreen_start(&offscreen, 80, 24);
    offscreen_draw(&offscreen, mode, game, 0);
    const char *const picture = canvas_as_text(&offscreen.canvas);
    offscreen_stop(&offscreen);
    return hash_bytes(digest, picture, strlen(picture));
}

/* The autopilot plays the first half, and random commands the second. */
static uint64_t play_and_send(const Mode *mode, const Setup *setup, int out)
{
    void *const game = mode->start(setup);
    Rng rng = rng_stream(setup->seed, 1);
    uint64_t digest = 0;
    for (int tick = 0; tick < GAME_TICKS; tick++) {
        Command command = random_command(&rng, &(Targets){0}, tick);
        while (tick < GAME_TICKS / 2 && !mode->autopilot(game, &command))
            continue;
        uint8_t bytes[COMMAND_BYTES_MAX];
        const int length = command_encode(&command, bytes);
        REQUIRE(write(out, bytes, (size_t)length) == length);
        digest = play_tick(digest, mode, game, command);
    }
    digest = add_picture(digest, mode, game);
    mode->stop(game);
    return digest;
}

static uint64_t receive_and_play(const Mode *mode, const Setup *setup, int in)
{
    static uint8_t bytes[GAME_TICKS * COMMAND_BYTES_MAX];
    int length = 0;
    for (ssize_t got; (got = read(in, bytes + length, sizeof bytes - (size_t)length)) > 0;)
        length += (int)got;
    void *const game = mode->start(setup);
    uint64_t digest = 0;
    Command command;
    for (int at = 0, taken; (taken = command_decode(bytes + at, length - at, &command)) > 0;
         at += taken)
        digest = play_tick(digest, mode, game, command);
    digest = add_picture(digest, mode, game);
    mode->stop(game);
    return digest;
}

/* The child is forked before any game exists, so it has only the setup and the bytes. */
TEST_EACH(the_same_bytes_give_the_same_game_in_another_process, 2 * MODE_COUNT)
{
    const Mode *const mode = MODES[_i / 2];
    const Setup setup = setup_of((uint64_t)_i, NORMAL, _i % 2);
    int commands[2], answer[2];
    uint64_t theirs = 0;
    ck_assert(pipe(commands) == 0 && pipe(answer) == 0);
    const pid_t child = fork();
    if (child == 0) {
        close(commands[1]);
        theirs = receive_and_play(mode, &setup, commands[0]);
        _exit(write(answer[1], &theirs, sizeof theirs) != sizeof theirs);
    }
    ck_assert_int_gt(child, 0);
    close(answer[1]);
    const uint64_t ours = play_and_send(mode, &setup, commands[1]);
    close(commands[1]);
    ck_assert_int_eq(read(answer[0], &theirs, sizeof theirs), sizeof theirs);
    ck_assert_int_eq(waitpid(child, NULL, 0), child);
    ck_assert_uint_eq(theirs, ours);
}

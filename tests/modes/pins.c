/*
 * Whole games, pinned in tests/samples/pins/: they must come out the same under every compiler
 * and optimization. After a change of rules or art, run `make renew`.
 */
#include <inttypes.h>

#include "base/assets.h"
#include "modes/run.h"
#include "support/offscreen.h"
#include "support/random_play.h"
#include "support/test.h"

enum {
    SEED = 2027,
    DRAW_TICKS = 50, /* between pictures, and between taps in a level */
    TAP_LAG_TICKS = 6,
    SHORT_GAME_TICKS = 30 * TICKS_PER_SECOND,
    LEVEL_TICKS_MAX = 300 * TICKS_PER_SECOND,
    REPLAN_TICKS = 10 * TICKS_PER_SECOND,
    ENDLESS_LEVELS = 2,
};

typedef struct {
    const Mode *mode;
    void *game;
    Status status;
    Offscreen offscreen;
    int ticks;
    uint64_t events, pictures; /* digests */
} Recording;

static void start(Recording *recording, const Mode *mode, Setup setup)
{
    *recording = (Recording){.mode = mode, .game = mode->start(&setup)};
    recording->status = mode_status(mode, recording->game, 0);
    offscreen_start(&recording->offscreen, 80, 24);
}

static void step(Recording *recording, const Command *command)
{
    const Canvas *const canvas = &recording->offscreen.canvas;
    Events events = {0};
    mode_step(recording->mode, recording->game, command, &events);
    recording->status = mode_status(recording->mode, recording->game, 0);
    recording->events = digest_step(recording->events, &events, &recording->status);
    if (++recording->ticks % DRAW_TICKS != 0)
        return;
    offscreen_draw(&recording->offscreen, recording->mode, recording->game, recording->ticks);
    for (int i = 0; i < canvas->cols * canvas->rows; i++) {
        const Style style = cell_style(canvas->cells[i]);
        const uint8_t look[] = {(uint8_t)cell_glyph(canvas->cells[i]), style.fg, style.bg};
        recording->pictures = hash_bytes(recording->pictures, look, sizeof look);
    }
}

static void finish(Recording *recording, const char *how, Buffer *out)
{
    const Status *const status = &recording->status;
    buffer_printf(out,
                  "%-8s %-6s %5d ticks, hearts %d, score %4d, %-22s events %016" PRIx64
                  " pictures %016" PRIx64 "\n",
                  recording->mode->name, how, recording->ticks, status->hearts, status->score,
                  status->label, recording->events, recording->pictures);
    offscreen_stop(&recording->offscreen);
    recording->mode->stop(recording->game);
}

static void check_pins(const char *file, Buffer *outcomes)
{
    const char *const path = source_path(file);
    if (getenv("RENEW"))
        write_file(path, outcomes->bytes);
    const char *const pinned = read_file(path);
    size_t line = 0;
    for (size_t i = 0; pinned[i] && pinned[i] == outcomes->bytes[i]; i++)
        line = pinned[i] == '\n' ? i + 1 : line;
    ck_assert_msg(strcmp(pinned, outcomes->bytes) == 0, "pinned:\n%.130s\nbut got:\n%.130s",
                  pinned + line, outcomes->bytes + line);
    buffer_free(outcomes);
}

static Command demo_command(const Recording *recording)
{
    Command command;
    while (!recording->mode->autopilot(recording->game, &command))
        continue;
    return command;
}

TEST(the_autopilot_plays_each_game_as_pinned)
{
    Buffer outcomes = {0};
    for (int i = 0; i < 2 * MODE_COUNT; i++) {
        const Mode *const mode = MODES[i / 2];
        Recording recording;
        start(&recording, mode, setup_of(SEED, NORMAL, i % 2));
        while (recording.ticks < SHORT_GAME_TICKS) {
            const Command command = demo_command(&recording);
            step(&recording, &command);
        }
        ck_assert_msg(recording.status.phase != PHASE_LOST &&
                          (!mode->scored || recording.status.score >= 10),
                      "the autopilot plays %s badly", mode->name);
        finish(&recording, i % 2 ? "mouse" : "keys", &outcomes);
    }
    check_pins("tests/samples/pins/autopilot.txt", &outcomes);
}

/* These tap balls and appliances too, and take hits, which the autopilot avoids. */
TEST(random_commands_play_each_game_as_pinned)
{
    Buffer outcomes = {0};
    for (int i = 0; i < MODE_COUNT; i++) {
        for (int round = 0; round < (MODES[i]->level_info ? assets_under("levels/").count : 4);
             round++) {
            Setup setup = setup_of(SEED + (uint64_t)round, (Difficulty)(round % 3), round % 2 == 0);
            Rng rng = rng_stream(setup.seed, (uint64_t)i);
            Recording recording;
            setup.level_index = round;
            start(&recording, MODES[i], setup);
            while (recording.ticks < SHORT_GAME_TICKS) {
                const Command command =
                    random_command(&rng, &recording.offscreen.view.targets, recording.ticks);
                step(&recording, &command);
            }
            finish(&recording, "random", &outcomes);
        }
    }
    check_pins("tests/samples/pins/random.txt", &outcomes);
}

/* A fly in the last picture, or else the sky. Other targets would spoil the autopilot's way. */
static Tap tap_on_fly(const Recording *recording)
{
    const Level *const level = &((const Run *)recording->game)->level;
    const View *const view = &recording->offscreen.view;
    Tap tap = {.target = NO_TARGET,
               .at = fixed_position(camera_point(&view->camera, (Spot){40, 2})),
               .age = TAP_LAG_TICKS};
    for (int i = 0; i < view->targets.count; i++) {
        const int id = view->targets.items[i].id;
        if (id >= level->thing_count || level->things[id].kind == THING_FLY)
            tap.target = id;
    }
    return tap;
}

static void play_to_the_door(const char *mode, int level, Buffer *out)
{
    Setup setup = setup_of(SEED, NORMAL, true);
    Recording recording;
    setup.level_index = level;
    start(&recording, mode_named(span_of(mode)), setup);
    while (recording.status.phase == PHASE_PLAYING && recording.status.level_index == level &&
           recording.ticks < LEVEL_TICKS_MAX) {
        Run *const run = recording.game;
        Command command = demo_command(&recording);
        if (run->level.bosses == 0 && recording.ticks > DRAW_TICKS &&
            recording.ticks % DRAW_TICKS == TAP_LAG_TICKS)
            command.taps[command.tap_count++] = tap_on_fly(&recording);
        const int hearts = recording.status.hearts;
        step(&recording, &command);
        /* Taps change what the flies do, so the way that was planned may no longer hold. */
        const bool at_end =
            run->autopilot.next == run->autopilot.length && recording.ticks % REPLAN_TICKS == 0;
        if ((at_end || recording.status.hearts < hearts) && run->level.bosses == 0)
            autopilot_reset(&run->autopilot);
    }
    ck_assert_msg(recording.status.phase != PHASE_LOST && recording.ticks < LEVEL_TICKS_MAX,
                  "%s level %d was not won: %d hearts after %d ticks", mode, level + 1,
                  recording.status.hearts, recording.ticks);
    finish(&recording, "taps", out);
}

TEST(every_level_is_played_through_its_door_as_pinned)
{
    Buffer outcomes = {0};
    for (int level = 0; level < assets_under("levels/").count; level++)
        play_to_the_door("quest", level, &outcomes);
    for (int level = 0; level < ENDLESS_LEVELS; level++)
        play_to_the_door("endless", level, &outcomes);
    check_pins("tests/samples/pins/levels.txt", &outcomes);
}

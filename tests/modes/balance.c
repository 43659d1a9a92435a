/*
 * The autopilot with a person's limits. It sees the screen 250 ms late and only partly foresees
 * where things are going; its aim and timing scatter; and one tap takes a third of a second.
 */
#include <stdio.h>

#include "app/frame_history.h"
#include "support/offscreen.h"
#include "support/test.h"

enum {
    REACTION = TICKS_IN_MS(250),
    TAP_GAP = TICKS_IN_MS(333),
    GAMES = 7,
    LONGEST = 20 * 60 * TICKS_PER_SECOND
};

static const double FORESIGHT = 0.7;        /* of a target's motion during the reaction */
static const Vec AIM_SCATTER = {1.3, 0.65}; /* cells: one standard deviation */
static const double TIMING_SCATTER = 2.7;   /* ticks, for a moment that it sees coming */

typedef struct {
    Rng rng;
    Offscreen offscreen;
    FrameHistory frames;
    Command decided[REACTION + 1]; /* a ring */
    int last_tap;
} Person;

static double scatter(Rng *rng)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += rng_between(rng, -1, 1);
    return sum;
}

static bool centre_in(const Person *person, int frames_ago, int id, Vec *centre)
{
    const Targets *const targets =
        &person->frames.frames[wrap_int(person->frames.latest - frames_ago, FRAMES_KEPT)].in_game;
    for (int i = 0; i < targets->count; i++) {
        const Target *const target = &targets->items[i];
        *centre = (Vec){target->col + target->cols / 2.0, target->row + target->rows / 2.0};
        if (target->id == id)
            return true;
    }
    return false;
}

static Command aim(Person *person, const Tap *wish, int tick)
{
    Vec then, now;
    if (tick - person->last_tap < TAP_GAP || !centre_in(person, REACTION, wish->target, &then) ||
        !centre_in(person, 0, wish->target, &now))
        return (Command){0};
    const Vec point = vec_along(then, vec_sub(now, then), FORESIGHT);
    const int col = floor_int(point.x + AIM_SCATTER.x * scatter(&person->rng));
    const Spot spot = {col, floor_int(point.y + AIM_SCATTER.y * scatter(&person->rng))};
    person->last_tap = tick;
    return command_of_tap(
        frame_history_tap(&person->frames, TAP_PRESS, spot, tick * TICK_SECONDS, tick));
}

static Command decide(Person *person, const Mode *mode, void *game, int tick)
{
    Frame *const frame = frame_history_add(&person->frames);
    offscreen_draw(&person->offscreen, mode, game, tick);
    frame->tick = tick;
    frame->camera = person->offscreen.view.camera;
    view_take_targets(&person->offscreen.view, &frame->in_game);
    frame_history_note_shown(&person->frames, person->frames.latest, tick * TICK_SECONDS);

    Command wish;
    mode->autopilot(game, &wish);
    if (wish.pressed) { /* it can only be late, so an early press is counted as just as late */
        person->decided[(tick + min_int(round_int(fabs(TIMING_SCATTER * scatter(&person->rng))),
                                        REACTION)) %
                        (REACTION + 1)] = wish;
    } else if (wish.tap_count > 0) {
        person->decided[(tick + REACTION) % (REACTION + 1)] = wish;
    }
    const Command due = person->decided[tick % (REACTION + 1)];
    person->decided[tick % (REACTION + 1)] = (Command){0};
    return due.tap_count > 0 ? aim(person, due.taps, tick) : due;
}

static int seconds_lasted(const Mode *mode, Difficulty difficulty, uint64_t seed)
{
    const Setup setup = setup_of(seed, difficulty, true);
    Person *const person = allocate_zeroed(1, sizeof *person);
    void *const game = mode->start(&setup);
    int tick = 0;
    person->rng = rng_stream(seed, 1);
    offscreen_start(&person->offscreen, 80, 24);
    person->offscreen.view.detail = DETAIL_BARE;
    for (; mode_status(mode, game, 0).phase == PHASE_PLAYING; tick++) {
        const Command command = decide(person, mode, game, tick);
        mode_step(mode, game, &command, &(Events){0});
        REQUIRE(tick < LONGEST);
    }
    offscreen_stop(&person->offscreen);
    frame_history_free(&person->frames);
    mode->stop(game);
    free(person);
    return tick / TICKS_PER_SECOND;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

TEST_EACH(normal_lasts_one_to_four_minutes_harder_is_shorter_and_every_game_ends, 3)
{
    static const char *const names[] = {"swat", "stack", "bounce"};
    int median[DIFFICULTY_COUNT];
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        int seconds[GAMES];
        for (int i = 0; i < GAMES; i++)
            seconds[i] = seconds_lasted(mode_named(span_of(names[_i])), difficulty, (uint64_t)i);
        qsort(seconds, GAMES, sizeof *seconds, compare_ints);
        median[difficulty] = seconds[GAMES / 2];
        printf("%s %s: %d s (%d to %d)\n", names[_i], DIFFICULTY_NAMES[difficulty],
               median[difficulty], seconds[0], seconds[GAMES - 1]);
    }
    ck_assert_int_ge(median[NORMAL], 60);
    ck_assert_int_le(median[NORMAL], 240);
    ck_assert(median[EASY] > median[NORMAL] && median[NORMAL] > median[HARD]);
}

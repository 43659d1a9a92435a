/* Leaving and continuing is neither better nor worse than playing on. */
#include <inttypes.h>

#include "base/file.h"
#include "base/text.h"
#include "course/snapshot.h"
#include "modes/run.h"
#include "support/offscreen.h"
#include "support/test.h"

enum { QUEST_RUNS = 42, RUNS = 48 };

/* Everything at once, near enough to the start for random play to meet it. */
static const char BUSY_LEVEL[] = "[map]\n"
                                 "..........Q.............\n"
                                 "........................\n"
                                 "...h..*.................\n"
                                 ".....*..................\n"
                                 "zA@FoTB.C.MA...f.Hw...D.\n"
                                 "#############..#########\n";

static Setup setup_for(int run)
{
    Setup setup = setup_of((uint64_t)run, (Difficulty)(run % 3), true);
    setup.level_index = run / 2;
    if (run < QUEST_RUNS && run % 4 == 3)
        setup.level = span_of(BUSY_LEVEL);
    return setup;
}

static const Mode *mode_for(int run)
{
    return mode_named(span_of(run < QUEST_RUNS ? "quest" : "endless"));
}

static Command random_command(Rng *rng, const Course *course)
{
    Command command = {.dir = noise_below(course->tick / 40, 0, 4) ? 1 : -1, .pace = FULL_PACE};
    command.guess = noise_below(course->tick / 25, 1, 3) == 0;
    command.between_repeats = !command.guess && rng_below(rng, 3) > 0;
    command.held = rng_below(rng, 20) ? JUMP_BITS : 0;
    if (rng_below(rng, 10) == 0)
        command.pressed = BUTTON_BIT(BUTTON_JUMP + rng_below(rng, 3));
    if (course->actor_count > 0 && rng_below(rng, 30) == 0)
        command.taps[command.tap_count++].target =
            course->actors[rng_below(rng, course->actor_count)].id;
    if (rng_below(rng, course->state == COURSE_LOST ? 20 : 500) == 0)
        command.order = ORDER_BACK_TO_CHECKPOINT;
    return command;
}

static Span save(const Run *run, Buffer *text)
{
    text->length = 0;
    run_save(run, text);
    return buffer_span(text);
}

static void require_same_step(Run *played, Run *continued, const Command *command)
{
    Events ours = {0}, theirs = {0};
    mode_step(mode_for(0), played, command, &ours);
    mode_step(mode_for(0), continued, command, &theirs);
    REQUIRE(ours.count == theirs.count);
    for (int i = 0; i < ours.count; i++) {
        const Event a = ours.items[i], b = theirs.items[i];
        REQUIRE(a.kind == b.kind && a.points == b.points && vec_distance(a.at, b.at) == 0);
    }
    REQUIRE(vec_distance(played->course.players[0].hero.body.pos,
                         continued->course.players[0].hero.body.pos) == 0);
}

TEST_EACH(a_run_saved_at_any_tick_goes_on_the_same, RUNS)
{
    const Mode *const mode = mode_for(_i);
    Setup setup = setup_for(_i);
    Run *const played = mode->start(&setup);
    Rng rng = SEEDED();
    Buffer ours = {0}, theirs = {0};
    for (int round = 0; round < 60 && played->course.state != COURSE_CLEARED; round++) {
        setup.snapshot = save(played, &ours);
        Run *const continued = mode->start(&setup);
        REQUIRE(strcmp(save(continued, &theirs).start, ours.bytes) == 0);
        for (int ticks = rng_below(&rng, 120); ticks > 0; ticks--) {
            const Command command = random_command(&rng, &played->course);
            require_same_step(played, continued, &command);
        }
        REQUIRE(strcmp(save(played, &ours).start, save(continued, &theirs).start) == 0);
        mode->stop(continued);
        if (played->course.state == COURSE_RUNNING && round % 20 < 17)
            played->course.players[0].totals.hearts = HEARTS_MAX;
    }
    mode->stop(played);
    buffer_free(&ours);
    buffer_free(&theirs);
}

static void add_odd_number(Rng *rng, Buffer *out)
{
    static const int ints[] = {0, 1, 2, -1, 5, 15, 16, -999, THINGS_MAX, TEXT_NUMBER_MAX};
    static const double doubles[] = {0.5, 4, 12, -999, 999, 1e300, 1e-320, NAN, INFINITY};
    uint64_t bits = (uint32_t)ints[rng_below(rng, COUNT_OF(ints))];
    if (rng_below(rng, 2))
        memcpy(&bits, &doubles[rng_below(rng, COUNT_OF(doubles))], sizeof bits);
    if (rng_below(rng, 20))
        buffer_printf(out, "%" PRIu64, bits);
}

/* Copies the text with a few of its numbers replaced or left out. */
static Span mutate(Rng *rng, Span text, Buffer *out)
{
    out->length = 0;
    for (int i = 0; i < text.length; i++) {
        buffer_add(out, (Span){text.start + i, 1});
        if (text.start[i] == ' ' && text.start[i + 1] != '=' && rng_below(rng, text.length) < 8) {
            add_odd_number(rng, out);
            i += (int)strcspn(text.start + i + 1, " \n");
        }
    }
    return buffer_span(out);
}

TEST_EACH(a_damaged_snapshot_can_be_played_on, RUNS)
{
    const Mode *const mode = mode_for(_i);
    Setup setup = setup_for(_i);
    Run *const played = mode->start(&setup);
    Rng rng = SEEDED();
    Buffer sound = {0}, damaged = {0};
    Offscreen offscreen;
    offscreen_start(&offscreen, 80, 24);
    for (int round = 0; round < 60; round++) {
        setup.snapshot = mutate(&rng, save(played, &sound), &damaged);
        Run *const continued = mode->start(&setup);
        offscreen_draw(&offscreen, mode, continued, 0);
        for (int tick = 0; tick < 40; tick++) {
            const Command command = random_command(&rng, &continued->course);
            mode_step(mode_for(0), played, &command, &(Events){0});
            mode_step(mode_for(0), continued, &command, &(Events){0});
            const Status status = mode_status(mode, continued, 0);
            REQUIRE(status.hearts >= 0 && status.hearts <= HEARTS_MAX && status.score >= 0);
            REQUIRE(vec_length(continued->course.players[0].hero.body.pos) < 1e5);
        }
        mode->stop(continued);
    }
    offscreen_stop(&offscreen);
    mode->stop(played);
    buffer_free(&sound);
    buffer_free(&damaged);
}

static Run *start_level(const char *level, Difficulty difficulty, const char *snapshot)
{
    const Setup setup = {
        .difficulty = difficulty, .level = span_of(level), .snapshot = span_of(snapshot)};
    return mode_named(span_of("quest"))->start(&setup);
}

static void play(Run *run, Command command, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        mode_step(mode_for(0), run, &command, &(Events){0});
}

static const Command BACK = {.order = ORDER_BACK_TO_CHECKPOINT},
                     RIGHT = {.dir = 1, .pace = FULL_PACE}, WAIT = {0};
static const char PIT[] = "[map]\n.@***.............D\n#######........####\n#######........####\n";

TEST(the_coarse_keys_remember_a_lantern_above_the_floor)
{
    Run *const run = start_level("[map]\n........C\n.@*.........D\n#############\n", NORMAL,
                                 "level = 1\nhearts = 2\nstars = 1\nscore = 19\nseconds = 3\n"
                                 "furthest = 10\nground = 10 1\ncheckpoint = 8 2\ntaken = 2 1\n");
    ck_assert(run->course.players[0].checkpoint.col == 8 &&
              run->course.players[0].checkpoint.row == 0);
    ck_assert(run->course.players[0].hero.body.pos.x == 10.5 &&
              course_stars_found(&run->course) == 1);
    run_stop(run);
}

TEST_EACH(neither_going_back_nor_leaving_dodges_a_pit, DIFFICULTY_COUNT)
{
    Run *run = start_level(PIT, (Difficulty)_i, "");
    Buffer text = {0};
    play(run, WAIT, 60);
    play(run, RIGHT, 70);
    ck_assert(!run->course.players[0].hero.body.grounded &&
              run->course.players[0].totals.hearts == HEARTS_MAX);
    play(run, BACK, 1);
    save(run, &text);
    run_stop(run);
    run = start_level(PIT, (Difficulty)_i, text.bytes);
    play(run, WAIT, 60);
    ck_assert_int_eq(run->course.players[0].totals.hearts, _i == HARD ? 0 : HEARTS_MAX - 1);
    ck_assert(_i == HARD || (run->course.players[0].hero.body.pos.x == 1.5 &&
                             run->course.players[0].hero.blink > 0));
    run_stop(run);
    buffer_free(&text);
}

TEST(going_back_waits_for_a_landing_and_leaves_the_blinking_as_it_is)
{
    Run *const run = start_level(PIT, NORMAL, "");
    const Hero *const hero = &run->course.players[0].hero;
    play(run, RIGHT, 40);
    play(run, (Command){.pressed = JUMP_BITS}, 1);
    play(run, BACK, 1);
    ck_assert(hero->body.pos.x > 3);
    play(run, WAIT, 90);
    ck_assert(hero->body.pos.x == 1.5 && hero->blink == 0 && !run->course.players[0].going_back);
    play(run, RIGHT, 20);
    run->course.players[0].hero.blink = 30;
    play(run, BACK, 1);
    ck_assert(hero->body.pos.x == 1.5 && hero->blink == 30);
    run_stop(run);
}

TEST(going_back_does_not_cancel_harm_in_doubt)
{
    Run *const run = start_level(PIT, NORMAL, "");
    play(run, RIGHT, 40);
    play(run, (Command){.between_repeats = true}, 1);
    run->course.players[0].guard.harm_in_doubt = true;
    play(run, BACK, 1);
    play(run, WAIT, 1);
    ck_assert(run->course.players[0].totals.hearts == 2 &&
              run->course.players[0].hero.body.pos.x == 1.5);
    run_stop(run);
}

TEST(a_wounded_queen_never_heals)
{
    Buffer level = {0};
    buffer_printf(&level, "[map]\n..Q\n.\n.\n.\n.@");
    for (int col = 0; col < 200; col++)
        buffer_printf(&level, "%s", col < 100 ? "." : col == 100 ? "D\n###" : "#");
    Run *const run = start_level(level.bytes, EASY, "");
    const int wounded = THING_TYPES[THING_QUEEN].health - 1;
    while (course_boss(&run->course, 0)->boss.health > wounded)
        play(run, command_of_tap((Tap){.target = course_boss(&run->course, 0)->id}), 1);
    play(run, RIGHT, 900);
    ck_assert(run->course.players[0].hero.body.pos.x > 80);
    play(run, BACK, 1);
    ck_assert(run->course.players[0].hero.body.pos.x == 1.5);
    ck_assert_int_eq(course_boss(&run->course, 0)->boss.health, wounded);
    run_stop(run);
    buffer_free(&level);
}

TEST(the_run_in_the_sample_of_format_2_opens_exactly)
{
    const Mode *const mode = mode_named(span_of("quest"));
    const Setup setup = {
        .seed = 3, .difficulty = NORMAL, .level = span_of(""), .snapshot = span_of("")};
    Run *const run = mode->start(&setup);
    Buffer save = {0};
    Problem problem;
    ck_assert(file_read(source_path("tests/samples/state-2/runs/322807994910984029/0/save"), 1,
                        &save, &problem));
    ck_assert(snapshot_apply(&run->course, span_of(strstr(save.bytes, "level = "))));
    ck_assert(run->course.tick == 124 && run->course.actors[0].kind == THING_FLY);
    buffer_free(&save);
    mode->stop(run);
}

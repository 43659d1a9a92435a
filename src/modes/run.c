#include "modes/run.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/playfield.h"
#include "base/text.h"
#include "course/snapshot.h"

static const Totals NEW_TOTALS = {.hearts = HEARTS_MAX};

static const double QUEEN_BAR_RANGE = 20; /* tiles within which her health shows */

enum { NAME_TICKS = TICKS_IN_MS(2500) };

/* With `keep_totals`, each player goes on from the last level, and one who was out gets a heart. */
static void begin(Run *run, bool keep_totals)
{
    Totals totals[PLAYERS_MAX];
    for (int i = 0; i < PLAYERS_MAX; i++) {
        totals[i] = keep_totals ? run->course.players[i].totals : NEW_TOTALS;
        totals[i].hearts = max_int(totals[i].hearts, 1);
    }
    autopilot_reset(&run->autopilot);
    course_start(&run->course, &run->level, run->physics, run->setup.difficulty,
                 run->setup.seed + (uint64_t)run->level_index, totals[0]);
    for (int i = 1; i < min_int(run->setup.players, PLAYERS_MAX); i++)
        course_join(&run->course, totals[i]);
    run->tick_entered = 0;
}

static void enter_level(Run *run, int level_index, bool keep_totals)
{
    run->level_index = clamp_int(level_index, 0, run->level_count - 1);
    autopilot_reset(&run->autopilot);
    level_free(&run->level);
    run->make_level(&run->level, &run->setup, run->level_index);
    begin(run, keep_totals);
}

Run *run_start(const Setup *setup, LevelMaker make_level, int level_count)
{
    Run *const run = allocate_zeroed(1, sizeof *run);
    run->setup = *setup;
    run->make_level = make_level;
    run->level_count = level_count;
    run->physics = physics_new(COURSE_BODIES_MAX);
    enter_level(run, text_number(setup->snapshot, "level", setup->level_index + 1) - 1, false);
    if (setup->snapshot.length > 0)
        snapshot_apply(&run->course, setup->snapshot);
    run->tick_entered = run->course.tick;
    run->setup.level = run->setup.snapshot = span_of("");
    return run;
}

void run_stop(void *game)
{
    Run *const run = game;
    autopilot_reset(&run->autopilot);
    physics_free(run->physics);
    level_free(&run->level);
    free(run);
}

/* After a loss, each player starts anew at its own checkpoint. */
static void retry(Run *run)
{
    Spot checkpoints[PLAYERS_MAX];
    for (int i = 0; i < PLAYERS_MAX; i++)
        checkpoints[i] = run->course.players[i].checkpoint;
    begin(run, false);
    for (int i = 0; i < min_int(run->course.player_count, PLAYERS_MAX); i++) {
        run->course.players[i].checkpoint = checkpoints[i];
        run->course.players[i].furthest = checkpoints[i].col;
        course_go_back(&run->course, i);
    }
}

/* Says whether the order takes the place of the tick. */
static bool obey(Run *run, int player, Order order)
{
    const CourseState state = run->course.state;
    if (order == ORDER_NEXT_LEVEL && state == COURSE_CLEARED &&
        run->level_index + 1 < run->level_count) {
        enter_level(run, run->level_index + 1, true);
    } else if (order == ORDER_BACK_TO_CHECKPOINT && state == COURSE_LOST) {
        retry(run);
    } else if (order == ORDER_BACK_TO_CHECKPOINT && state == COURSE_RUNNING) {
        autopilot_reset(&run->autopilot);
        if (!run->course.players[player].out)
            course_go_back(&run->course, player);
        return run->course.player_count == 1; /* or one player could hold up the rest */
    } else {
        return false;
    }
    return true;
}

void run_step(void *game, const Command *commands, Events *events)
{
    Run *const run = game;
    bool ordered = false;
    for (int i = 0; i < run->course.player_count; i++)
        ordered |= obey(run, i, commands[i].order);
    if (!ordered)
        course_step(&run->course, commands, events);
}

void run_draw(const void *game, int player, View *view)
{
    const Run *const run = game;
    course_draw(&run->course, player, view);
}

static void write_caption(const Run *run, int player, Status *status)
{
    static const char bar[] = "############............";
    const Course *const course = &run->course;
    const Actor *const queen = course_queen(course, player);
    const int full = FLY_SPECIES[FLY_QUEEN].toughness;
    if (queen &&
        vec_distance(queen->fly.pos, course->players[player].hero.body.pos) < QUEEN_BAR_RANGE)
        format_text(status->caption, sizeof status->caption, "THE QUEEN [%.*s]", full,
                    bar + full - queen->fly.health);
    else if (course->tick - run->tick_entered < NAME_TICKS)
        format_text(status->caption, sizeof status->caption, "%s", run->level.file.name);
}

void run_status(const void *game, int player, Status *status)
{
    const Run *const run = game;
    const Course *const course = &run->course;
    const int seconds = course->tick / TICKS_PER_SECOND;
    status->hearts = course->players[player].totals.hearts;
    status->most_hearts = HEARTS_MAX;
    status->score = course->players[player].totals.score;
    status->stars = course->players[player].totals.stars;
    status->touch_buttons =
        (TouchButtons){4, {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_JUMP}};
    status->level_index = run->level_index;
    status->may_retry = run->level_count != NO_LAST_LEVEL;
    format_text(status->label, sizeof status->label, "Level %d", run->level_index + 1);
    if (course->state == COURSE_RUNNING) {
        write_caption(run, player, status);
        status->sign = course_sign(course, player);
        return;
    }
    status->phase = course->state == COURSE_LOST              ? PHASE_LOST
                    : run->level_index + 1 < run->level_count ? PHASE_CLEARED
                                                              : PHASE_WON;
    format_text(status->result[0], sizeof status->result[0], "%s", run->level.file.name);
    format_text(status->result[1], sizeof status->result[1], "%d of %d stars found in %d:%02d",
                course_stars_found(course), run->level.stars, seconds / 60, seconds % 60);
}

bool run_autopilot(void *game, Command *command)
{
    Run *const run = game;
    return autopilot_command(&run->autopilot, &run->course, command);
}

/* At the door, what is worth keeping is the start of the next level. */
void run_save(const void *game, Buffer *snapshot)
{
    const Run *const run = game;
    const bool cleared =
        run->course.state == COURSE_CLEARED && run->level_index + 1 < run->level_count;
    buffer_printf(snapshot, "level = %d\n", run->level_index + 1 + cleared);
    if (cleared)
        snapshot_write_totals(&run->course, snapshot);
    else
        snapshot_write(&run->course, snapshot);
}

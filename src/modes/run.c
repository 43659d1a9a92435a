#include "modes/run.h"

#include <stdlib.h>

#include "base/arena.h"
#include "base/memory.h"
#include "base/text.h"
#include "course/snapshot.h"

static const Purse NEW_PURSE = {.hearts = HEARTS_MAX};

enum { NAME_TICKS = TICKS_IN_MS(2500) };

static void begin(Run *run, Purse purse)
{
    pilot_reset(&run->pilot);
    course_start(&run->course, &run->level, run->physics, run->setup.difficulty,
                 run->setup.seed + (uint64_t)run->stage, purse);
    run->tick_entered = 0;
}

static void enter_stage(Run *run, int stage, Purse purse)
{
    run->stage = clamp_int(stage, 0, run->stages - 1);
    pilot_reset(&run->pilot);
    level_free(&run->level);
    run->make_level(&run->level, &run->setup, run->stage);
    begin(run, purse);
}

Run *run_start(const Setup *setup, LevelMaker make_level, int stages)
{
    Run *const run = allocate_zeroed(1, sizeof *run);
    run->setup = *setup;
    run->make_level = make_level;
    run->stages = stages;
    run->physics = physics_new(COURSE_BODIES_MAX);
    enter_stage(run, text_number(setup->snapshot, "level", setup->stage + 1) - 1, NEW_PURSE);
    if (setup->snapshot.length > 0)
        snapshot_apply(&run->course, setup->snapshot);
    run->tick_entered = run->course.tick;
    run->setup.level = run->setup.snapshot = span_of("");
    return run;
}

void run_stop(void *game)
{
    Run *const run = game;
    pilot_reset(&run->pilot);
    physics_free(run->physics);
    level_free(&run->level);
    free(run);
}

static void go_back_to_checkpoint(Run *run)
{
    const Spot checkpoint = run->course.checkpoint;
    if (run->course.state == COURSE_LOST) {
        begin(run, NEW_PURSE);
        run->course.checkpoint = checkpoint;
        run->course.furthest = checkpoint.col;
    }
    pilot_reset(&run->pilot);
    course_go_back(&run->course);
}

void run_step(void *game, const Command *command, Events *events)
{
    Run *const run = game;
    const bool cleared = run->course.state == COURSE_CLEARED;
    if (command->order == ORDER_NEXT_LEVEL && cleared && run->stage + 1 < run->stages)
        enter_stage(run, run->stage + 1, run->course.purse);
    else if (command->order == ORDER_BACK_TO_CHECKPOINT && !cleared)
        go_back_to_checkpoint(run);
    else
        course_step(&run->course, command, events);
}

void run_draw(const void *game, View *view)
{
    const Run *const run = game;
    course_draw(&run->course, view);
}

static void write_caption(const Run *run, Status *status)
{
    static const char bar[] = "############............";
    const Course *const course = &run->course;
    const Actor *const queen = course_queen(course);
    const char *const sign = course_sign(course);
    const int full = FLY_SPECIES[FLY_QUEEN].toughness;
    if (sign)
        format_text(status->caption, sizeof status->caption, "%s", sign);
    else if (queen && vec_distance(queen->fly.pos, course->hero.body.pos) < ARENA_WIDTH)
        format_text(status->caption, sizeof status->caption, "THE QUEEN [%.*s]", full,
                    bar + full - queen->fly.health);
    else if (course->tick - run->tick_entered < NAME_TICKS)
        format_text(status->caption, sizeof status->caption, "%s", run->level.file.name);
}

void run_status(const void *game, Status *status)
{
    const Run *const run = game;
    const Course *const course = &run->course;
    const int seconds = course->tick / TICKS_PER_SECOND;
    status->hearts = course->purse.hearts;
    status->most_hearts = HEARTS_MAX;
    status->score = course->purse.score;
    status->stars = course->purse.stars;
    status->stage = run->stage;
    status->may_retry = run->stages != NO_LAST_STAGE;
    format_text(status->label, sizeof status->label, "Level %d", run->stage + 1);
    if (course->state == COURSE_RUNNING) {
        write_caption(run, status);
        return;
    }
    status->phase = course->state == COURSE_LOST   ? PHASE_LOST
                    : run->stage + 1 < run->stages ? PHASE_CLEARED
                                                   : PHASE_WON;
    format_text(status->result[0], sizeof status->result[0], "%s", run->level.file.name);
    format_text(status->result[1], sizeof status->result[1], "%d of %d stars found in %d:%02d",
                course_stars_found(course), run->level.stars, seconds / 60, seconds % 60);
}

bool run_autopilot(void *game, Command *command)
{
    Run *const run = game;
    return pilot_command(&run->pilot, &run->course, command);
}

/* At the door, what is worth keeping is the start of the next level. */
void run_save(const void *game, Buffer *snapshot)
{
    const Run *const run = game;
    const bool cleared = run->course.state == COURSE_CLEARED && run->stage + 1 < run->stages;
    buffer_printf(snapshot, "level = %d\n", run->stage + 1 + cleared);
    if (cleared)
        snapshot_write_purse(run->course.purse, snapshot);
    else
        snapshot_write(&run->course, snapshot);
}

#include "modes/run.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/time_text.h"
#include "course/snapshot.h"

enum { NAME_TICKS = TICKS_IN_MS(2500) };

static int level_id(const Run *run, int level_index)
{
    return run->series->id_of ? run->series->id_of(level_index) : level_index + 1;
}

static bool has_next_level(const Run *run)
{
    return !run->series->is_last || !run->series->is_last(&run->setup, run->level_index);
}

/* With `keep_totals`, each player goes on from the last level, and one who was out gets a heart. */
static void begin(Run *run, bool keep_totals)
{
    Totals totals[PLAYERS_MAX];
    const int players = max_int(run->setup.players, run->course.player_count);
    for (int i = 0; i < PLAYERS_MAX; i++) {
        totals[i] = keep_totals ? run->course.players[i].totals
                                : (Totals){.hearts = HEARTS_MAX, .has_flare = run->setup.has_flare};
        totals[i].hearts = max_int(totals[i].hearts, 1);
    }
    autopilot_reset(&run->autopilot);
    course_start(&run->course, &run->level, run->physics, run->setup.difficulty,
                 run->setup.seed + (uint64_t)run->level_index, totals[0]);
    for (int i = 1; i < min_int(players, PLAYERS_MAX); i++)
        course_join(&run->course, totals[i]);
    run->tick_entered = 0;
    run->from_start = true;
}

static void enter_level(Run *run, int level_index, bool keep_totals)
{
    run->level_index = clamp_int(level_index, 0, NO_LAST_LEVEL);
    autopilot_reset(&run->autopilot);
    level_free(&run->level);
    run->series->make(&run->level, &run->setup, run->level_index);
    begin(run, keep_totals);
}

Run *run_start(const Setup *setup, const Series *series)
{
    Run *const run = allocate_zeroed(1, sizeof *run);
    run->setup = *setup;
    if (setup->level.length > 0)
        buffer_add(&run->own_text, setup->level);
    run->setup.level = buffer_span(&run->own_text);
    run->series = series;
    run->physics = physics_new(COURSE_BODIES_MAX);
    const int id = text_number(setup->snapshot, "level", level_id(run, setup->level_index));
    enter_level(run, series->index_of ? series->index_of(id) : id - 1, false);
    if (setup->snapshot.length > 0) {
        snapshot_apply(&run->course, setup->snapshot);
        run->from_start = text_number(setup->snapshot, "from-start", run->course.tick == 0) != 0;
    }
    run->tick_entered = run->course.tick;
    run->setup.snapshot = span_of("");
    return run;
}

void run_stop(void *game)
{
    Run *const run = game;
    autopilot_reset(&run->autopilot);
    physics_free(run->physics);
    level_free(&run->level);
    buffer_free(&run->own_text);
    free(run);
}

/* After a loss, each player starts anew at its own checkpoint. */
static void retry(Run *run)
{
    Spot checkpoints[PLAYERS_MAX];
    for (int i = 0; i < PLAYERS_MAX; i++)
        checkpoints[i] = run->course.players[i].checkpoint;
    /* It may have been picked up in this level, behind the checkpoint. */
    run->setup.has_flare |= run->course.players[0].totals.has_flare;
    begin(run, false);
    run->attempt++;
    run->from_start =
        checkpoints[0].col == run->level.start.col && checkpoints[0].row == run->level.start.row;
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
    if (order == ORDER_NEXT_LEVEL && state == COURSE_CLEARED && has_next_level(run)) {
        enter_level(run, run->level_index + 1, true);
    } else if (order == ORDER_BACK_TO_CHECKPOINT && state == COURSE_LOST) {
        retry(run);
    } else if (order == ORDER_BACK_TO_CHECKPOINT && state == COURSE_RUNNING) {
        autopilot_reset(&run->autopilot);
        if (run->course.players[player].totals.hearts > 0)
            course_go_back(&run->course, player);
        return run->course.player_count == 1; /* or one player could hold up the rest */
    } else {
        if (order == ORDER_GO_TO_FRIEND && state == COURSE_RUNNING)
            course_go_to_friend(&run->course, player);
        return false;
    }
    return true;
}

/* The next level begins with its start where this one's door is, so the hero keeps its stride. */
static void stride_on(Run *run, Events *events)
{
    const Vec from = tile_feet(run->level.door);
    Hero hero = run->course.players[0].hero;
    enter_level(run, run->level_index + 1, true);
    const Vec shift = vec_sub(tile_feet(run->level.start), from);
    hero.body.pos = vec_add(hero.body.pos, shift);
    run->course.players[0].hero = run->course.players[0].guard.at_repeat = hero;
    for (int i = 0; i < events->count; i++)
        events->items[i].at = vec_add(events->items[i].at, shift);
}

void run_step(void *game, const Command *commands, Events *events)
{
    Run *const run = game;
    bool ordered = false;
    for (int i = 0; i < run->course.player_count; i++)
        ordered |= obey(run, i, commands[i].order);
    if (!ordered && run->course.state == COURSE_RUNNING &&
        course_take_attendance(&run->course, commands, events))
        course_step(&run->course, commands, events);
    if (run->course.state == COURSE_CLEARED && !run->series->is_last)
        stride_on(run, events);
}

void run_draw(const void *game, int player, View *view)
{
    const Run *const run = game;
    course_draw(&run->course, player, view);
}

/* A jump can clear it, and leave the hero at the level's edge. */
static bool has_overshot_door(const Course *course, int player)
{
    const Hero *const hero = &course->players[player].hero;
    return !course->players[player].away && hero->body.pos.x > course->level->tiles.cols - 1 &&
           hero->body.pos.x > course->level->door.col + 1;
}

static void write_caption(const Run *run, int player, Status *status)
{
    static const char bar[] = "############............";
    const Course *const course = &run->course;
    const Actor *const boss = course_boss(course, player);
    if (player_has_fallen(&course->players[player]))
        span_copy(span_of("A friend's touch or the next lantern relights you"), status->caption,
                  sizeof status->caption);
    else if (boss && boss->boss.state != BOSS_WAITING)
        format_text(status->caption, sizeof status->caption, "The %s [%.*s]",
                    THING_TYPES[boss->kind].name, boss->boss.full_health,
                    bar + strspn(bar, "#") - boss->boss.health);
    else if (course->tick - run->tick_entered < NAME_TICKS)
        format_text(status->caption, sizeof status->caption, "%s", run->level.file.name);
    else if (has_overshot_door(course, player))
        span_copy(span_of("The door is behind you"), status->caption, sizeof status->caption);
    else if (!course->players[player].away && course_distance_to_friend(course, player) > PARTY_FAR)
        span_copy(span_of("To catch up, pause and Go to a friend"), status->caption,
                  sizeof status->caption);
}

void run_status(const void *game, int player, Status *status)
{
    const Run *const run = game;
    const Course *const course = &run->course;
    status->hearts = course->players[player].totals.hearts;
    status->most_hearts = HEARTS_MAX;
    status->stars = 0;
    for (int i = 0; i < course->player_count; i++) {
        status->score += course->players[i].totals.score;
        status->stars += course->players[i].totals.stars;
    }
    status->players = course->player_count;
    status->merit = course->players[player].totals.score;
    status->attempt = run->attempt;
    status->touch_buttons =
        (TouchButtons){4, {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_JUMP}};
    status->level_index = run->level_index;
    status->may_retry = run->series->is_last != NULL;
    status->level = (LevelStatus){.ticks = course->tick,
                                  .par = run->level.file.par,
                                  .from_start = run->from_start,
                                  .unhurt = course->hurts == 0 && run->from_start,
                                  .place = course_figure(course, player).place};
    const double lead = course_swarm_distance(course, player);
    format_text(status->label, sizeof status->label,
                lead < HUGE_VAL ? "Level %d  Swarm %2.0f back" : "Level %d", run->level_index + 1,
                greater(lead, 0));
    if (course->state == COURSE_RUNNING) {
        write_caption(run, player, status);
        status->sign = course->players[player].away ? NULL : course_sign(course, player);
        return;
    }
    status->phase = course->state == COURSE_LOST ? PHASE_LOST
                    : has_next_level(run)        ? PHASE_CLEARED
                                                 : PHASE_WON;
    status->level.stars = course_stars_found(course);
    format_text(status->result[0], sizeof status->result[0], "%s", run->level.file.name);
    format_text(status->result[1], sizeof status->result[1], "%d of %d stars found in %s",
                status->level.stars, run->level.stars, time_text(course->tick).text);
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
    const bool cleared = run->course.state == COURSE_CLEARED && has_next_level(run);
    buffer_printf(snapshot, "level = %d\nfrom-start = %d\n",
                  level_id(run, run->level_index + cleared), cleared || run->from_start);
    if (cleared)
        snapshot_write_totals(&run->course, snapshot);
    else
        snapshot_write(&run->course, snapshot);
}

#include "support/yard.h"

#include <limits.h>

#include "support/test.h"

static Yard only;

Yard *yard_open_level(Level *level)
{
    static Physics *physics;
    if (!physics)
        physics = physics_new(COURSE_BODIES_MAX);
    level_free(&only.level);
    only = (Yard){.level = *level, .highest = HUGE_VAL};
    course_start(&only.course, &only.level, physics, NORMAL, 0, (Totals){.hearts = HEARTS_MAX});
    return &only;
}

Yard *yard_open(const char *map, bool has_releases)
{
    Buffer text = {0};
    Level level;
    Problem problem;
    buffer_printf(&text, "%s%s", strstr(map, "[map]") ? "" : "[map]\n", map);
    ck_assert_msg(level_read(&level, "test", buffer_span(&text), &problem), "%s", problem.text);
    buffer_free(&text);
    Yard *const yard = yard_open_level(&level);
    yard->steering.has_releases = has_releases;
    yard->keyboard =
        (Keyboard){.has_releases = has_releases, .delay_ms = 500, .repeats_per_second = 30};
    while (!yard->course.players[0].hero.body.grounded && yard->course.tick < TICKS_PER_SECOND)
        yard_run(yard, 1);
    yard->highest = yard_feet(yard).y;
    return yard;
}

void yard_command(Yard *yard, Command command)
{
    Events events = {0};
    course_step(&yard->course, &command, &events);
    for (int i = 0; i < events.count; i++)
        yard->seen[events.items[i].kind]++;
    yard->highest = lesser(yard->highest, yard_feet(yard).y);
}

void yard_run(Yard *yard, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        Command command = {0};
        steering_tick(&yard->steering, &command);
        yard_command(yard, command);
    }
}

void yard_press(Yard *yard, Button button)
{
    steering_press(&yard->steering, button);
}

void yard_hold(Yard *yard, Button button, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        if (tick == 0 || (tick >= TICKS_IN_MS(500) && tick % 2 == 0))
            yard_press(yard, button);
        yard_run(yard, 1);
    }
}

void yard_fingers(Yard *yard, unsigned down, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        keyboard_tick(&yard->keyboard, down, &yard->steering);
        yard_run(yard, 1);
    }
}

void yard_tap(Yard *yard, int target)
{
    yard_command(yard, command_of_tap((Tap){.target = target, .view_span = VIEW_SPAN_MAX}));
}

void yard_put_hero(Yard *yard, Vec feet)
{
    yard->course.players[0].hero.body.pos = hero_new(feet).body.pos;
    yard->highest = feet.y;
}

Vec yard_feet(const Yard *yard)
{
    return hero_feet(&yard->course.players[0].hero);
}

Actor *yard_actor(Yard *yard, ThingKind kind)
{
    for (int i = 0; i < yard->course.actor_count; i++)
        if (yard->course.actors[i].kind == kind)
            return &yard->course.actors[i];
    ck_abort_msg("no actor of kind %d", kind);
    abort();
}

Verdict yard_solve(Yard *yard, Ways ways)
{
    Search *const search = search_new(&yard->course, ways);
    const Verdict verdict = search_run(search, INT_MAX);
    int count;
    Move *const way = search_way(search, &count);
    yard->steering = (Steering){0};
    for (int i = 0; i < count; i++) {
        Attempt attempt = {.move = way[i]};
        for (Command command = {0};
             attempt_next(&attempt, &yard->course, &yard->steering, &command);)
            yard_command(yard, command);
    }
    REQUIRE((verdict == SEARCH_FOUND) == (yard->course.state == COURSE_CLEARED));
    free(way);
    search_free(search);
    return verdict;
}

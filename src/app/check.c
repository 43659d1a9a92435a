#include "app/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "play/own_level.h"
#include "solver/search.h"

enum { POSITIONS_PER_LOOK = 20, STARS_NAMED_MAX = 20 };

static const double QUIET_SECONDS = 1.5, REPORT_GAP = 1;

typedef struct {
    char name[PATH_SIZE]; /* safe to print */
    Level level;
    Reach *reach;
    Search *search;
    double next_report;
} Check;

static int line_of(const Check *check, Vec point)
{
    const LevelFile *const level_file = &check->level.file;
    return max_int(level_file->row_lines[clamp_int(floor_int(point.y), 0, level_file->rows - 1)],
                   level_file->map_line);
}

static int stars_reached(const Check *check)
{
    int reached = 0;
    for (int i = 0; i < check->level.thing_count; i++)
        reached += thing_is_star(&check->level.things[i]) && search_reached(check->search, i);
    return reached;
}

static Verdict run_search(Check *check)
{
    const bool on_screen = isatty(STDERR_FILENO);
    bool reported = false;
    Verdict verdict;
    while ((verdict = search_run(check->search, POSITIONS_PER_LOOK)) == SEARCH_GOING) {
        if (clock_now() < check->next_report)
            continue;
        int ticks;
        fprintf(stderr, "%s: searching: column %d of %d, %d of %d stars%c", check->name,
                floor_int(search_end(check->search, &ticks).x) + 1, check->level.tiles.cols,
                stars_reached(check), check->level.stars, on_screen ? '\r' : '\n');
        check->next_report = clock_now() + REPORT_GAP;
        reported = true;
    }
    if (reported && on_screen)
        fputc('\n', stderr);
    return verdict;
}

static void start_search(Check *check, const Course *course)
{
    search_free(check->search);
    check->search = search_new(course, WAYS_ANY);
    search_keep_within(check->search, check->reach);
}

static void report_stars(Check *check, Course *course, int ticks)
{
    const int seconds = ticks / TICKS_PER_SECOND, par = par_for(ticks);
    const bool forgiving = search_way_is_forgiving(check->search);
    if (check->level.file.flare == FLARE_LATER) {
        course->players[0].totals.has_flare = true;
        start_search(check, course);
        run_search(check);
    }
    search_turn_to_stars(check->search);
    run_search(check);
    const int missing = check->level.stars - stars_reached(check);
    printf("%s: can be won, in %d:%02d; %d of %d stars reached\n", check->name, seconds / 60,
           seconds % 60, check->level.stars - missing, check->level.stars);
    if (check->level.file.par > 0 && check->level.file.par <= seconds)
        printf("%s: the way found is not under par; par = %d would suit it\n", check->name, par);
    if (!forgiving)
        printf("%s: the way found may need exact timing\n", check->name);
    for (int i = 0, named = 0; i < check->level.thing_count && named < STARS_NAMED_MAX; i++) {
        const Thing *const thing = &check->level.things[i];
        if (!thing_is_star(thing) || search_reached(check->search, i))
            continue;
        printf("%s:%d: the star in column %d %s\n", check->name,
               line_of(check, tile_centre(thing->tile)), thing->tile.col + 1,
               reach_may_touch(check->reach, thing) ? "was not reached" : "cannot be reached");
        named++;
    }
    if (missing > STARS_NAMED_MAX)
        printf("%s: and %d more stars\n", check->name, missing - STARS_NAMED_MAX);
}

static bool judge(Check *check, const Options *options)
{
    const int difficulty = options->choices[SET_DIFFICULTY];
    Physics *const physics = physics_new(COURSE_BODIES_MAX);
    Course *const course = allocate_zeroed(1, sizeof *course);
    course_start(course, &check->level, physics,
                 difficulty == NOT_GIVEN ? NORMAL : (Difficulty)difficulty, options->seed,
                 (Totals){.hearts = HEARTS_MAX});
    check->reach = reach_new(&check->level);
    start_search(check, course);
    check->next_report = clock_now() + QUIET_SECONDS;

    const Verdict verdict = run_search(check);
    int ticks;
    const Vec end = search_end(check->search, &ticks);
    if (verdict == SEARCH_FOUND)
        report_stars(check, course, ticks);
    else
        printf("%s:%d: %s; the nearest way ends in column %d of %d\n", check->name,
               line_of(check, end),
               reach_may_win(check->reach) ? "found no way to win" : "cannot be won",
               floor_int(end.x) + 1, check->level.tiles.cols);
    search_free(check->search);
    reach_free(check->reach);
    free(course);
    physics_free(physics);
    return verdict == SEARCH_FOUND;
}

static bool check_level(const char *path, const Options *options)
{
    Check check = {0};
    Buffer bytes = {0};
    Problem problem;
    span_copy(span_of(path), check.name, sizeof check.name);
    utf8_sanitize(check.name);
    const bool well_formed = level_load(&check.level, &bytes, path, &problem);
    buffer_free(&bytes);
    if (!well_formed) {
        problem_print(&problem);
        return false;
    }
    const bool won = judge(&check, options);
    level_free(&check.level);
    fflush(stdout);
    return won;
}

bool check_levels(const Options *options)
{
    bool all = true;
    for (int i = 0; i < options->file_count; i++)
        all &= check_level(options->files[i], options);
    return all;
}

#include "app/check.h"

#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/time_text.h"
#include "base/utf8.h"
#include "play/own_level.h"
#include "solver/proof.h"

enum { STARS_NAMED_MAX = 20 };

static const double QUIET_SECONDS = 1.5, REPORT_GAP = 1;

static int line_of(const Level *level, Vec point)
{
    const LevelFile *const level_file = &level->file;
    return max_int(level_file->row_lines[clamp_int(floor_int(point.y), 0, level_file->rows - 1)],
                   level_file->map_line);
}

static void work_out(Proof *proof, const char *name)
{
    const bool on_screen = isatty(STDERR_FILENO);
    double next_report = clock_now() + QUIET_SECONDS;
    bool reported = false;
    for (proof_work(proof); proof->stage != PROOF_DONE; proof_work(proof)) {
        if (clock_now() < next_report)
            continue;
        int ticks;
        fprintf(stderr, "%s: searching: column %d of %d, %d of %d stars%c", name,
                floor_int(search_end(proof->search, &ticks).x) + 1, proof->level->tiles.cols,
                proof_stars_reached(proof), proof->level->stars, on_screen ? '\r' : '\n');
        next_report = clock_now() + REPORT_GAP;
        reported = true;
    }
    if (reported && on_screen)
        fputc('\n', stderr);
}

static void report_win(const Proof *proof, const char *name)
{
    const Level *const level = proof->level;
    const int seconds = proof->ticks / TICKS_PER_SECOND,
              missing = level->stars - proof_stars_reached(proof);
    printf("%s: can be won, in %s; %d of %d stars reached\n", name, time_text(proof->ticks).text,
           level->stars - missing, level->stars);
    if (level->file.par > 0 && level->file.par <= seconds)
        printf("%s: the way found is not under par; par = %d would suit it\n", name,
               par_for(proof->ticks));
    if (!proof->forgiving)
        printf("%s: the way found may need exact timing\n", name);
    for (int i = 0, named = 0; i < level->thing_count && named < STARS_NAMED_MAX; i++) {
        const Thing *const thing = &level->things[i];
        if (!thing_is_star(thing) || search_reached(proof->search, i))
            continue;
        printf("%s:%d: the star in column %d %s\n", name, line_of(level, tile_centre(thing->tile)),
               thing->tile.col + 1,
               reach_may_touch(proof->reach, thing) ? "was not reached" : "cannot be reached");
        named++;
    }
    if (missing > STARS_NAMED_MAX)
        printf("%s: and %d more stars\n", name, missing - STARS_NAMED_MAX);
}

static bool judge(const Level *level, const char *name, const Options *options)
{
    const int difficulty = options->choices[SET_DIFFICULTY];
    Proof proof =
        proof_new(level, difficulty == NOT_GIVEN ? NORMAL : (Difficulty)difficulty, options->seed);
    work_out(&proof, name);
    const bool won = proof.won;
    if (won)
        report_win(&proof, name);
    else
        printf("%s:%d: %s; the nearest way ends in column %d of %d\n", name,
               line_of(level, proof.end),
               reach_may_win(proof.reach) ? "found no way to win" : "cannot be won",
               floor_int(proof.end.x) + 1, level->tiles.cols);
    proof_free(&proof);
    return won;
}

static bool check_level(const char *path, const Options *options)
{
    char name[PATH_SIZE];
    Level level;
    Buffer bytes = {0};
    Problem problem;
    span_copy(span_of(path), name, sizeof name);
    utf8_sanitize(name);
    const bool well_formed = file_read(path, LEVEL_FILE_MEGABYTES, &bytes, &problem) &&
                             level_read(&level, path, buffer_span(&bytes), &problem);
    buffer_free(&bytes);
    if (!well_formed) {
        problem_print(&problem);
        return false;
    }
    const bool won = judge(&level, name, options);
    level_free(&level);
    fflush(stdout);
    return won;
}

/* Each level is judged, and then the folder as it would be played, for its limits. */
static bool check_pack(const char *directory, const Options *options)
{
    FileNames files;
    OwnLevel pack = {0};
    Problem problem;
    const bool listed = pack_list(&files, directory, &problem);
    bool all = true;
    for (int i = 0; i < files.count && listed; i++)
        all &= check_level(path_in(directory, "%s", files.names[i]).text, options);
    const bool loads = listed && (!all || own_level_load(&pack, directory, &problem));
    if (!loads)
        problem_print(&problem);
    file_names_free(&files);
    buffer_free(&pack.text);
    return all && loads;
}

bool check_levels(const Options *options)
{
    bool all = true;
    for (int i = 0; i < options->file_count; i++)
        all &= (file_is_directory(options->files[i]) ? check_pack : check_level)(options->files[i],
                                                                                 options);
    return all;
}

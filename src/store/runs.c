#include "store/runs.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/rng.h"
#include "store/lock.h"
#include "store/state_dir.h"
#include "store/state_file.h"

enum {
    NO_TURN = -1,
    TURN_MAX = 1000000000,
    RACES_MAX = 20, /* with other processes that are renaming the same run */
    LEVEL_COPY_MEGABYTES = 2,
};

static Path run_directory(const Paths *paths, uint64_t id)
{
    return path_in(paths->runs, "%" PRIu64, id);
}

static Path turn_directory(const Paths *paths, RunClaim claim)
{
    return path_in(run_directory(paths, claim.id).text, "%d", claim.turn);
}

static Path lock_path(const char *directory, RunClaim claim)
{
    return path_in(directory, "playing-%d", claim.turn);
}

static bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static bool make_runs_directory(const Paths *paths, Problem *problem)
{
    return file_make_parents(paths->runs, problem) && state_make_directory(paths->runs, problem);
}

static void note_turn(const char *name, void *turn)
{
    span_to_int(span_of(name), TURN_MAX, turn);
}

/* Reads the run's latest save into `run`, whose id says which. */
static RunOutcome read_run(const Paths *paths, SavedRun *run, Problem *problem)
{
    for (int race = 0; race < RACES_MAX; race++) {
        RunClaim claim = {run->claim.id, NO_TURN};
        if (!state_list(run_directory(paths, claim.id).text, note_turn, &claim.turn, problem))
            return RUN_FAILED;
        if (claim.turn == NO_TURN)
            return RUN_GONE;
        const Path directory = turn_directory(paths, claim);
        const bool in_play = lock_is_held(lock_path(directory.text, claim).text);
        Progress file = {0};
        problem_set(problem, (Place){directory.text, 0}, "there is no saved run in it");
        progress_read(&file, path_in(directory.text, "save").text, problem);
        const bool found = file.count > 0;
        if (found) {
            buffer_free(&run->snapshot);
            *run = saved_run_copy(&file.runs[0]);
            run->claim = claim;
            run->in_play = in_play;
        }
        progress_free(&file);
        if (found || exists(directory.text))
            return found ? RUN_DONE : RUN_FAILED;
    }
    return RUN_FAILED;
}

typedef struct {
    const Paths *paths;
    Progress *progress;
    Problem *problem;
    bool failed;
} Listing;

/* Once out of the way, it is complained of no more. One from a later version is left alone. */
static void set_aside_if_damaged(const Paths *paths, uint64_t id, Problem *problem)
{
    RunClaim claim = {id, NO_TURN};
    StateFile state_file;
    Problem ignored;
    state_list(run_directory(paths, id).text, note_turn, &claim.turn, &ignored);
    const Path directory = turn_directory(paths, claim), save = path_in(directory.text, "save");
    const Path aside = path_in(paths->runs, "damaged-%" PRIu64, id);
    const bool readable = state_file_open(&state_file, save.text, &ignored);
    state_file_close(&state_file);
    if (readable && !lock_is_held(lock_path(directory.text, claim).text) &&
        rename(directory.text, aside.text) == 0)
        problem_set(problem, (Place){aside.text, 0}, "a damaged saved run was moved here");
}

static void list_entry(const char *name, void *context)
{
    Listing *const listing = context;
    SavedRun run = {0};
    Problem problem;
    marks_add(&listing->progress->marks, name);
    if (!span_to_number(span_of(name), UINT64_MAX, &run.claim.id))
        return;
    const RunOutcome outcome = read_run(listing->paths, &run, &problem);
    if (outcome == RUN_DONE) {
        progress_add(listing->progress, run);
    } else if (outcome == RUN_GONE) { /* if it was killed just as it ended, this is left */
        rmdir(run_directory(listing->paths, run.claim.id).text);
    } else {
        set_aside_if_damaged(listing->paths, run.claim.id, &problem);
        *listing->problem = problem;
        listing->failed = true;
    }
}

/* The file of format 1 is never changed. A run in it counts until it has a directory, which is
 * named after its table and seed, so that it stays the same run if version 1.0 saves it again. */
static bool load_format_1(Progress *progress, const Paths *paths, Problem *problem)
{
    Progress file = {.marks = progress->marks};
    const bool read = progress_read(&file, paths->old_progress, problem);
    progress->marks = file.marks;
    for (int i = 0; i < file.count; i++) {
        SavedRun *const run = &file.runs[i];
        char table[TABLE_NAME_SIZE];
        game_table_name(&run->game_id, false, table);
        run->claim.id = hash_bytes(run->game_id.seed, table, strlen(table));
        run->saved_at = (uint64_t)(file.count - i);
        run->in_format_1 = true;
        if (!exists(run_directory(paths, run->claim.id).text))
            progress_add(progress, saved_run_copy(run));
    }
    progress_free(&file);
    return read;
}

bool runs_load(Progress *progress, const Paths *paths, Problem *problem)
{
    Listing listing = {paths, progress, problem, false};
    const Marks known = progress->marks;
    progress_free(progress);
    progress->marks = known;
    const bool old_read = load_format_1(progress, paths, problem);
    return state_list(paths->runs, list_entry, &listing, problem) && !listing.failed && old_read;
}

bool runs_store_mark(const Paths *paths, const char *mark, const char *outdone, Problem *problem)
{
    const Path marker = path_in(paths->runs, "%s", mark);
    const int fd = make_runs_directory(paths, problem) ? state_open(marker.text, problem) : -1;
    if (fd < 0)
        return false;
    close(fd);
    file_sync_parent(marker.text);
    if (outdone[0])
        unlink(path_in(paths->runs, "%s", outdone).text);
    return true;
}

static bool write_save(const char *directory, const SavedRun *run, Problem *problem)
{
    Buffer text = {0};
    saved_run_write(run, &text);
    const bool written = state_write(path_in(directory, "save").text,
                                     path_in(directory, "save.new-%d", run->claim.turn).text,
                                     buffer_span(&text), problem);
    buffer_free(&text);
    return written;
}

static bool write_extra(const char *directory, const char *name, Span contents, Problem *problem)
{
    return state_write(path_in(directory, "%s", name).text, path_in(directory, "%s.new", name).text,
                       contents, problem);
}

RunOutcome run_create(const Paths *paths, const SavedRun *run, Span level, int *lock,
                      Problem *problem)
{
    const Path final = run_directory(paths, run->claim.id);
    Path temp;
    *lock = NO_LOCK;
    if (!make_runs_directory(paths, problem) ||
        !state_begin_temp(paths->runs, run->claim.id, &temp, problem))
        return RUN_FAILED;
    const Path turn = path_in(temp.text, "%d", run->claim.turn);
    /* The marker keeps the directory once the run has ended, or format 1 would bring it back. */
    bool made =
        state_make_directory(turn.text, problem) && write_save(turn.text, run, problem) &&
        (level.length == 0 || write_extra(turn.text, "level", level, problem)) &&
        (!run->in_format_1 || write_extra(temp.text, "from-format-1", span_of(""), problem));
    if (made && !run->in_format_1)
        *lock = lock_take(lock_path(turn.text, run->claim).text);
    made = made && state_rename(temp.text, final.text, problem);
    state_remove(temp.text);
    return made ? RUN_DONE : exists(final.text) ? RUN_GONE : RUN_FAILED;
}

static RunOutcome failure_in(const char *directory)
{
    return access(directory, F_OK) != 0 && errno == ENOENT ? RUN_GONE : RUN_FAILED;
}

RunOutcome run_store(const Paths *paths, const SavedRun *run, Span level, Problem *problem)
{
    const Path directory = turn_directory(paths, run->claim);
    /* A run from format 1 has no copy of its level until now. */
    const bool has_level = level.length == 0 || exists(path_in(directory.text, "level").text) ||
                           write_extra(directory.text, "level", level, problem);
    return has_level && write_save(directory.text, run, problem) ? RUN_DONE
                                                                 : failure_in(directory.text);
}

RunOutcome run_end(const Paths *paths, RunClaim claim, const Result *result, Problem *problem)
{
    const Path directory = turn_directory(paths, claim);
    if (!result_post_from(paths, directory.text, result, problem))
        return failure_in(directory.text);
    rmdir(run_directory(paths, claim.id).text);
    return RUN_DONE;
}

bool run_is_saved(const Paths *paths, uint64_t id)
{
    int turn = NO_TURN;
    Problem ignored;
    return !state_list(run_directory(paths, id).text, note_turn, &turn, &ignored) ||
           turn != NO_TURN;
}

int run_mark_in_play(const Paths *paths, RunClaim claim)
{
    return lock_take(lock_path(turn_directory(paths, claim).text, claim).text);
}

RunOutcome run_take(const Paths *paths, SavedRun *run, bool spare_in_play, Problem *problem)
{
    int lock;
    if (run->in_format_1 && run_create(paths, run, span_of(""), &lock, problem) == RUN_FAILED)
        return RUN_FAILED;
    for (int race = 0; race < RACES_MAX; race++) {
        const RunOutcome found = read_run(paths, run, problem);
        if (found != RUN_DONE || (spare_in_play && run->in_play))
            return found == RUN_DONE ? RUN_GONE : found;
        const RunClaim last = run->claim, next = {last.id, (last.turn + 1) % TURN_MAX};
        const Path directory = turn_directory(paths, next);
        if (rename(turn_directory(paths, last).text, directory.text) == 0) {
            unlink(lock_path(directory.text, last).text);
            /* The last holder may have saved once more, and the next may already have come. */
            const RunOutcome taken = read_run(paths, run, problem);
            return taken == RUN_DONE && run->claim.turn != next.turn ? RUN_GONE : taken;
        }
        file_failure(errno, directory.text, problem);
        if (errno != ENOENT)
            break;
    }
    return RUN_FAILED;
}

bool run_read_level(const Paths *paths, RunClaim claim, Buffer *level)
{
    Problem ignored;
    return file_read(path_in(turn_directory(paths, claim).text, "level").text, LEVEL_COPY_MEGABYTES,
                     level, &ignored);
}

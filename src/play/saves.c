#include "play/saves.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "store/state_dir.h"

enum { QUICK_TO_READ = 200000 /* bytes of scores, which take about 2 ms */ };

static const char CANNOT_SAVE[] = "cannot save";

void saves_note_trouble(Saves *saves, const char *prefix, const Problem *cause)
{
    Problem trouble;
    problem_set(&trouble, (Place){prefix, 0}, "%s", cause->text);
    saves->troubles += strcmp(trouble.text, saves->trouble.text) != 0;
    saves->trouble = trouble;
    saves->failing = false;
}

static void note_damaged_scores(Saves *saves)
{
    static const Problem damage = {
        "damaged; what can be read is used, and the file is kept aside when next written"};
    if (saves->scores.damaged)
        saves_note_trouble(saves, saves->paths->scores, &damage);
}

static bool can_write(const Saves *saves, Problem *problem)
{
    const Paths *const paths = saves->paths;
    if (!paths->results[0])
        return FAIL(problem, NO_PLACE, NO_STATE_DIRECTORY);
    return file_can_be_replaced(path_in(paths->own_results, "new").text, problem) &&
           (!saves->keeps_runs || file_can_be_replaced(path_in(paths->runs, "new").text, problem));
}

bool saves_open(Saves *saves, const Paths *paths, bool keeps_runs, Problem *problem)
{
    Problem cause;
    *saves =
        (Saves){.paths = paths, .keeps_runs = keeps_runs, .writer = writer_new(paths, problem)};
    if (!saves->writer)
        return false;
    struct stat scores;
    if (stat(paths->scores, &scores) == 0 && scores.st_size > QUICK_TO_READ)
        saves_refresh_scores(saves); /* while the first frame goes out */
    else if (!results_load(&saves->scores, paths, &cause))
        saves_note_trouble(saves, "cannot read the scores", &cause);
    note_damaged_scores(saves);
    saves_refresh_runs(saves);
    if (!can_write(saves, &cause))
        saves_note_trouble(saves, CANNOT_SAVE, &cause);
    return true;
}

void saves_finish(Saves *saves)
{
    if (saves->failing && !saves_are_busy(saves))
        saves_refresh_scores(saves);
    saves_update(saves, HUGE_VAL);
}

void saves_close(Saves *saves)
{
    if (saves->writer)
        writer_free(saves->writer);
    scores_free(&saves->scores);
    progress_free(&saves->progress);
    buffer_free(&saves->latest.snapshot);
    buffer_free(&saves->latest_level);
}

bool saves_are_busy(const Saves *saves)
{
    return writer_is_busy(saves->writer);
}

void saves_update(Saves *saves, double timeout)
{
    WriterReport report;
    if (!writer_take_report(saves->writer, timeout, &report))
        return;
    if (saves->failing && !report.failed)
        saves->trouble.text[0] = '\0';
    if (report.has_scores) {
        scores_free(&saves->scores);
        saves->scores = report.scores;
        saves->version++;
        note_damaged_scores(saves);
    }
    if (report.failed || report.unreadable)
        saves_note_trouble(saves, report.failed ? CANNOT_SAVE : "cannot read the scores",
                           &report.problem);
    saves->failing = report.failed;
    saves->latest_unsaved = report.unsaved_run != 0 && report.unsaved_run == saves->latest.claim.id;
    if (report.lost.id != 0)
        saves->lost = report.lost;
}

static int compare_latest_first(const void *a, const void *b)
{
    const uint64_t first = ((const SavedRun *)a)->saved_at,
                   second = ((const SavedRun *)b)->saved_at;
    return (first < second) - (first > second);
}

void saves_refresh_runs(Saves *saves)
{
    Progress *const progress = &saves->progress;
    Problem problem;
    saves_update(saves, 0);
    if (!saves->keeps_runs)
        return;
    saves->version++;
    if (!runs_load(progress, saves->paths, &problem))
        saves_note_trouble(saves, NULL, &problem);
    for (int i = 0; i < ENDED_RUNS_KEPT; i++)
        progress_remove(progress, saves->ended[i]);
    if (saves->latest_unsaved) {
        progress_remove(progress, saves->latest.claim.id);
        progress_add(progress, saved_run_copy(&saves->latest));
    }
    if (progress->count > 1)
        qsort(progress->runs, (size_t)progress->count, sizeof(SavedRun), compare_latest_first);
}

void saves_refresh_scores(Saves *saves)
{
    writer_add(saves->writer, (Job){.kind = JOB_READ_SCORES});
}

int saves_best(const Saves *saves, const char *table)
{
    const ScoreTable *const found = scores_table(&saves->scores, table);
    return found ? found->rows[0].points : 0;
}

static void set_latest(Saves *saves, SavedRun run, Span level)
{
    Buffer copy = {0};
    buffer_add(&copy, level);
    buffer_free(&saves->latest.snapshot);
    buffer_free(&saves->latest_level);
    saves->latest = run;
    saves->latest_level = copy;
}

void saves_store(Saves *saves, SavedRun run, Span level)
{
    run.saved_at = clock_stamp();
    Job job = {.kind = JOB_SAVE,
               .run = saved_run_copy(&run),
               .is_new = run.claim.id != saves->latest.claim.id};
    buffer_add(&job.text, level);
    writer_add(saves->writer, job);
    set_latest(saves, run, level);
    saves->latest_unsaved = true;
}

static void store_mark(Saves *saves, MarkName mark, MarkName outdone)
{
    marks_add(&saves->progress.marks, mark.text);
    if (saves->keeps_runs && strcmp(mark.text, outdone.text) != 0)
        writer_add(saves->writer, (Job){.kind = JOB_MARK, .mark = mark, .outdone = outdone});
}

void saves_reach_level(Saves *saves, int level_id)
{
    if (!saves->progress.marks.reached[level_id])
        store_mark(saves, mark_of_level_reached(level_id), (MarkName){0});
}

void saves_clear_level(Saves *saves, int level_id, LevelRecord visit)
{
    Marks *const marks = &saves->progress.marks;
    const LevelRecord before = marks->records[level_id];
    marks_add(marks, mark_of_record(marks, level_id, visit).text);
    store_mark(saves, mark_of_record(marks, level_id, marks->records[level_id]),
               before.cleared ? mark_of_record(marks, level_id, before) : (MarkName){0});
}

void saves_play_daily(Saves *saves, int day)
{
    const Streak before = saves->progress.marks.streak;
    if (day > before.last_day)
        store_mark(saves, mark_of_streak((Streak){day, streak_days(before, day) + 1}),
                   mark_of_streak(before));
}

static Result result_of(uint64_t run, TableName table, int points, const char *name)
{
    Result result = {.score = {.points = points, .run = run}};
    span_copy(span_of(table.name), result.table, sizeof result.table);
    span_copy(span_of(table.title), result.title, sizeof result.title);
    span_copy(span_of(name), result.score.name, NAME_SIZE);
    today(result.score.date, false);
    return result;
}

void saves_end(Saves *saves, RunClaim claim, TableName table, int points, const char *name)
{
    const bool stored = claim.id == saves->latest.claim.id;
    const Job job = {.kind = JOB_END,
                     .run = {.claim = claim},
                     .is_new = !stored,
                     .result = result_of(claim.id, table, points, name)};
    writer_add(saves->writer, job);
    saves->version++;
    result_enter(&job.result, &saves->scores);
    if (stored) {
        saves->latest.claim.id = 0;
        saves->latest_unsaved = false;
    }
    saves->ended[saves->ended_count++ % ENDED_RUNS_KEPT] = claim.id;
}

static bool is_only_here(const Saves *saves, const SavedRun *run)
{
    return saves->latest_unsaved && run->claim.id == saves->latest.claim.id;
}

void saves_retire(Saves *saves, const SavedRun *run, const char *title, const char *name)
{
    char table_name[TABLE_NAME_SIZE];
    const TableName table = {table_name, title};
    game_table_name(&run->game_id, false, table_name);
    if (is_only_here(saves, run))
        saves_end(saves, run->claim, table, saved_score(run), name);
    else
        writer_add(saves->writer, (Job){.kind = JOB_RETIRE,
                                        .run = saved_run_copy(run),
                                        .result = result_of(run->claim.id, table, 0, name)});
}

RunOutcome saves_take(Saves *saves, const SavedRun *listed, SavedRun *run, Buffer *level)
{
    Problem problem;
    saves_update(saves, HUGE_VAL);
    *run = saved_run_copy(listed);
    if (is_only_here(saves, listed)) {
        buffer_add(level, buffer_span(&saves->latest_level));
        return RUN_DONE;
    }
    const RunOutcome outcome = run_take(saves->paths, run, false, &problem);
    if (outcome == RUN_FAILED)
        saves_note_trouble(saves, "cannot continue", &problem);
    if (outcome == RUN_DONE) {
        run_read_level(saves->paths, run->claim, level);
        set_latest(saves, saved_run_copy(run), buffer_span(level));
        saves->latest_unsaved = false;
    }
    return outcome;
}

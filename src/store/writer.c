#include "store/writer.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/thread.h"
#include "store/lock.h"

typedef struct {
    Job *items;
    int count, capacity;
} Jobs;

struct Writer {
    const Paths *paths;
    pthread_t thread;

    pthread_mutex_t mutex; /* on this group */
    pthread_cond_t changed;
    Jobs inbox;
    bool working, closing, has_report;
    WriterReport report;

    /* The thread's own. */
    Jobs backlog;
    int play_lock;
    RunClaim in_play;
};

static void jobs_add(Jobs *jobs, const Job *job)
{
    jobs->items = make_room(jobs->items, &jobs->capacity, jobs->count + 1, sizeof *job);
    jobs->items[jobs->count++] = *job;
}

static void job_free(Job *job)
{
    buffer_free(&job->run.snapshot);
    buffer_free(&job->text);
}

/* A later save of a run, or its end, takes the place of a save that is still waiting. */
static void queue(Jobs *backlog, Job *job)
{
    for (int i = 0; i < backlog->count && (job->kind == JOB_SAVE || job->kind == JOB_END); i++) {
        Job *const old = &backlog->items[i];
        if (old->kind != JOB_SAVE || !same_claim(old->run.claim, job->run.claim))
            continue;
        job->is_new = old->is_new;
        job_free(old);
        memmove(old, old + 1, (size_t)(--backlog->count - i) * sizeof *old);
        break;
    }
    jobs_add(backlog, job);
}

static void leave_play(Writer *writer)
{
    lock_release(writer->play_lock);
    writer->play_lock = NO_LOCK;
}

/* If the player has deleted their saved runs meanwhile, nobody has taken this one. */
static bool has_directory(const Writer *writer, const Job *job)
{
    return !job->is_new && access(writer->paths->runs, F_OK) == 0;
}

static RunOutcome save(Writer *writer, const Job *job, Problem *problem)
{
    const Paths *const paths = writer->paths;
    RunOutcome outcome;
    if (job->run.in_play && !same_claim(writer->in_play, job->run.claim)) {
        leave_play(writer);
        writer->in_play = job->run.claim;
    }
    if (!has_directory(writer, job)) {
        int lock;
        outcome = run_create(paths, &job->run, buffer_span(&job->text), &lock, problem);
        if (outcome == RUN_DONE && job->run.in_play) {
            leave_play(writer);
            writer->play_lock = lock;
        } else {
            lock_release(lock);
        }
        return outcome;
    }
    if (job->run.in_play && writer->play_lock == NO_LOCK)
        writer->play_lock = run_mark_in_play(paths, job->run.claim);
    outcome = run_store(paths, &job->run, buffer_span(&job->text), problem);
    if (outcome != RUN_FAILED && !job->run.in_play && same_claim(writer->in_play, job->run.claim))
        leave_play(writer);
    return outcome;
}

static RunOutcome end(Writer *writer, const Job *job, Problem *problem)
{
    if (has_directory(writer, job)) {
        const RunOutcome outcome = run_end(writer->paths, job->run.claim, &job->result, problem);
        /* If it ended here first, this is its true score, unless its last save was continued. */
        if (outcome != RUN_GONE || !job->retried || run_is_saved(writer->paths, job->run.claim.id))
            return outcome;
    }
    return result_post(writer->paths, &job->result, problem) ? RUN_DONE : RUN_FAILED;
}

/* Once taken, it is an ordinary ending, and is tried again as one. */
static RunOutcome retire(Writer *writer, Job *job, Problem *problem)
{
    const RunOutcome taken = run_take(writer->paths, &job->run, true, problem);
    if (taken != RUN_DONE)
        return taken == RUN_GONE ? RUN_DONE : taken;
    job->kind = JOB_END;
    job->result.score.points = saved_score(&job->run);
    return end(writer, job, problem);
}

static RunOutcome attempt(Writer *writer, Job *job, Problem *problem)
{
    if (job->kind == JOB_READ_SCORES)
        return RUN_DONE;
    if (!writer->paths->results[0]) {
        problem_set(problem, NO_PLACE, NO_STATE_DIRECTORY);
        return RUN_FAILED;
    }
    switch (job->kind) {
    case JOB_SAVE:
        return save(writer, job, problem);
    case JOB_END:
        return end(writer, job, problem);
    case JOB_RETIRE:
        return retire(writer, job, problem);
    case JOB_GHOST:
        return ghost_store(writer->paths, job->ghost, buffer_span(&job->text), problem)
                   ? RUN_DONE
                   : RUN_FAILED;
    default:
        return runs_store_mark(writer->paths, job->mark.text, job->outdone.text, problem)
                   ? RUN_DONE
                   : RUN_FAILED;
    }
}

static void read_scores(const Writer *writer, WriterReport *report)
{
    Problem problem;
    report->has_scores = true;
    scores_free(&report->scores);
    report->unreadable =
        writer->paths->results[0] && !results_collect(&report->scores, writer->paths, &problem);
    if (report->unreadable && !report->failed)
        report->problem = problem;
    for (int i = 0; i < writer->backlog.count; i++) {
        const Result *const result = &writer->backlog.items[i].result;
        if (writer->backlog.items[i].kind == JOB_END)
            result_enter(result, &report->scores);
    }
}

static void work_through_backlog(Writer *writer, WriterReport *report)
{
    Jobs *const backlog = &writer->backlog;
    bool scores_wanted = false;
    int kept = 0;
    report->unsaved_run = 0;
    for (int i = 0; i < backlog->count; i++) {
        Job *const job = &backlog->items[i];
        Problem problem;
        const RunOutcome outcome = attempt(writer, job, &problem);
        scores_wanted |= job->kind != JOB_SAVE && job->kind != JOB_MARK && job->kind != JOB_GHOST;
        if (outcome == RUN_GONE)
            report->lost = job->run.claim;
        if (outcome != RUN_FAILED) {
            job_free(job);
            continue;
        }
        report->problem = problem;
        job->retried = true;
        if (job->kind == JOB_SAVE)
            report->unsaved_run = job->run.claim.id;
        backlog->items[kept++] = *job;
    }
    backlog->count = kept;
    report->failed = kept > 0;
    if (scores_wanted)
        read_scores(writer, report);
}

static void *run_writer(void *argument)
{
    Writer *const writer = argument;
    pthread_mutex_lock(&writer->mutex);
    while (writer->inbox.count > 0 || !writer->closing) {
        if (writer->inbox.count == 0) {
            pthread_cond_wait(&writer->changed, &writer->mutex);
            continue;
        }
        for (int i = 0; i < writer->inbox.count; i++)
            queue(&writer->backlog, &writer->inbox.items[i]);
        writer->inbox.count = 0;
        /* One that was not taken is brought up to date, so that nothing in it is missed. */
        WriterReport report = writer->has_report ? writer->report : (WriterReport){0};
        writer->has_report = false;
        writer->working = true;
        pthread_mutex_unlock(&writer->mutex);
        work_through_backlog(writer, &report);
        pthread_mutex_lock(&writer->mutex);
        writer->report = report;
        writer->has_report = true;
        writer->working = false;
        pthread_cond_broadcast(&writer->changed);
    }
    pthread_mutex_unlock(&writer->mutex);
    return NULL;
}

static void release(Writer *writer)
{
    for (int i = 0; i < writer->backlog.count; i++)
        job_free(&writer->backlog.items[i]);
    if (writer->has_report)
        scores_free(&writer->report.scores);
    leave_play(writer);
    free(writer->backlog.items);
    free(writer->inbox.items);
    pthread_cond_destroy(&writer->changed);
    pthread_mutex_destroy(&writer->mutex);
    free(writer);
}

Writer *writer_new(const Paths *paths, Problem *problem)
{
    Writer *const writer = allocate_zeroed(1, sizeof *writer);
    writer->paths = paths;
    writer->play_lock = NO_LOCK;
    pthread_mutex_init(&writer->mutex, NULL);
    pthread_cond_init(&writer->changed, NULL);
    if (thread_start(&writer->thread, run_writer, writer, problem))
        return writer;
    release(writer);
    return NULL;
}

void writer_free(Writer *writer)
{
    pthread_mutex_lock(&writer->mutex);
    writer->closing = true;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->mutex);
    pthread_join(writer->thread, NULL);
    release(writer);
}

void writer_add(Writer *writer, Job job)
{
    pthread_mutex_lock(&writer->mutex);
    jobs_add(&writer->inbox, &job);
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->mutex);
}

static bool has_work(const Writer *writer)
{
    return writer->working || writer->inbox.count > 0;
}

bool writer_is_busy(Writer *writer)
{
    pthread_mutex_lock(&writer->mutex);
    const bool busy = has_work(writer) || writer->has_report;
    pthread_mutex_unlock(&writer->mutex);
    return busy;
}

bool writer_take_report(Writer *writer, double timeout, WriterReport *report)
{
    const uint64_t end = clock_stamp() + (uint64_t)(lesser(timeout, 1e6) * 1e6);
    const struct timespec deadline = {(time_t)(end / 1000000), (long)(end % 1000000 * 1000)};
    pthread_mutex_lock(&writer->mutex);
    while (timeout > 0 && has_work(writer) &&
           pthread_cond_timedwait(&writer->changed, &writer->mutex, &deadline) == 0)
        continue;
    const bool taken = writer->has_report && !has_work(writer);
    if (taken)
        *report = writer->report;
    writer->has_report &= !taken;
    pthread_mutex_unlock(&writer->mutex);
    return taken;
}

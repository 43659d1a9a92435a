/* A thread that does the writing, so that play never waits for a disk. What fails
 * is tried again. */
#ifndef BACKYARD_STORE_WRITER_H
#define BACKYARD_STORE_WRITER_H

#include "store/ghosts.h"
#include "store/runs.h"

typedef enum {
    JOB_SAVE,   /* `run`, with its level as `text` if that is a player's own */
    JOB_END,    /* the run that `run.claim` holds, with `result` */
    JOB_RETIRE, /* end `run` with its latest saved score, unless it is in play */
    JOB_MARK,   /* `mark`, in place of `outdone` */
    JOB_GHOST,  /* `text` is its file, and `ghost` says whose */
    JOB_READ_SCORES,
} JobKind;

typedef struct {
    JobKind kind;
    SavedRun run; /* `in_play` says whether it goes on after a save */
    bool is_new;  /* no job has stored this run before */
    bool retried; /* it has failed before, while the run was still held here */
    Buffer text;
    Result result;
    MarkName mark, outdone;
    GhostKey ghost;
} Job;

/* How things stand, once every job that was given has been tried. */
typedef struct {
    bool has_scores; /* and then the caller must free them */
    Scores scores;   /* with those that could not be written */
    bool failed;     /* some job has, and waits to be tried again */
    bool unreadable; /* the scores are */
    Problem problem;
    uint64_t unsaved_run; /* the id of the latest whose save is waiting, or 0 */
    RunClaim lost;        /* the latest claim that turned out to be gone */
} WriterReport;

typedef struct Writer Writer;

/* NULL on failure. The paths must outlast it. */
Writer *writer_new(const Paths *paths, Problem *problem);

/* Waits until all the jobs have been tried. */
void writer_free(Writer *writer);

/* It takes the job's buffers over, and also tries again whatever has failed. */
void writer_add(Writer *writer, Job job);

/* Whether a report is still to come or to be taken. */
bool writer_is_busy(Writer *writer);

/* False if there is no new one within that many seconds, which may be 0 or HUGE_VAL. */
bool writer_take_report(Writer *writer, double timeout, WriterReport *report);

#endif

/* The scores and saved runs as this process knows them, and the latest trouble with them. */
#ifndef BACKYARD_PLAY_SAVES_H
#define BACKYARD_PLAY_SAVES_H

#include "store/writer.h"

enum { ENDED_RUNS_KEPT = 16 };

typedef struct {
    const Paths *paths;
    bool keeps_runs; /* not for a guest without a name */
    Writer *writer;
    Scores scores;
    Progress progress; /* the latest run first */
    int version;       /* goes up whenever those two may have changed */

    /* What the disk may not show yet. */
    SavedRun latest; /* the last save made here; its id is 0 once that run has ended */
    Buffer latest_level;
    bool latest_unsaved;
    uint64_t ended[ENDED_RUNS_KEPT];
    int ended_count;

    RunClaim lost;   /* the latest that another process took from this one */
    Problem trouble; /* the latest, or empty */
    int troubles;    /* so far */
    bool failing;    /* the trouble is that something is not written yet */
} Saves;

/* Reads what there is, and finds out whether it can write. The paths must outlast it. */
bool saves_open(Saves *saves, const Paths *paths, bool keeps_runs, Problem *problem);

/* Gives whatever has failed one more try, and waits for the writing. */
void saves_finish(Saves *saves);
void saves_close(Saves *saves);

void saves_note_trouble(Saves *saves, const char *prefix, const Problem *cause);

/* While this is true, there is a report for saves_update to take. */
bool saves_are_busy(const Saves *saves);

/* Takes the writer's report, waiting up to `timeout` seconds for it. */
void saves_update(Saves *saves, double timeout);

/* Others may have played since. The runs are read at once, and the scores by a later update. */
void saves_refresh_runs(Saves *saves);
void saves_refresh_scores(Saves *saves);

int saves_best(const Saves *saves, const char *table);

/* It takes the snapshot over. `level` is the text of the player's own, or empty. */
void saves_store(Saves *saves, SavedRun run, Span level);

/* These write only what is new. */
void saves_reach_level(Saves *saves, int level_id);
void saves_clear_level(Saves *saves, int level_id, LevelRecord visit);
void saves_play_daily(Saves *saves, int day);

typedef struct {
    const char *name, *title; /* the latter as ScoreTable has it */
} TableName;

/* Ends a run of this process, whether it was ever stored or not. A second call can only give a name
 * to a score that was entered as ANONYMOUS. */
void saves_end(Saves *saves, RunClaim claim, TableName table, int points, const char *name);

/* Ends a listed run with the score that it has by now, unless it is in play elsewhere. */
void saves_retire(Saves *saves, const SavedRun *run, const char *title, const char *name);

/* Takes a listed run over, as it is by now. `level` gets its copy of the level, if it has one. */
RunOutcome saves_take(Saves *saves, const SavedRun *listed, SavedRun *run, Buffer *level);

#endif

/* A run that can be continued, and its text. */
#ifndef BACKYARD_STORE_SAVED_RUN_H
#define BACKYARD_STORE_SAVED_RUN_H

#include "base/difficulty.h"
#include "base/file.h"
#include "store/marks.h"
#include "store/scores.h"

/* Where a game's seed and levels came from. Games of different origins never share a table. */
typedef enum { ORIGIN_ORDINARY, ORIGIN_DAILY, ORIGIN_SEED, ORIGIN_LEVEL, ORIGIN_COUNT } Origin;

/* All that it takes to start the same game again. */
typedef struct {
    char mode[16];
    Origin origin;
    Difficulty difficulty;
    uint64_t seed;
    char date[DATE_SIZE]; /* of a daily run */
    char file[PATH_SIZE]; /* of the player's own level */
    uint64_t level_digest;
    int rule_changes; /* that its mode had had; see Mode */
} GameId;

/* One process's hold on one run. Each that takes the run over has the next turn. */
typedef struct {
    uint64_t id;
    int turn;
} RunClaim;

static inline bool same_claim(RunClaim a, RunClaim b)
{
    return a.id == b.id && a.turn == b.turn;
}

typedef struct {
    RunClaim claim;
    GameId game_id;
    Buffer snapshot;   /* `key = value` lines; all but `level` and `score` are the mode's affair */
    uint64_t saved_at; /* a clock_stamp */
    bool in_play;      /* in another process, so that it is ahead of this */
    bool in_format_1;  /* it is still only in the file of that format */
} SavedRun;

/* Starts as {0}. */
typedef struct {
    Marks marks;
    SavedRun *runs;
    int count, capacity;
} Progress;

#define ROOM_TABLE_PREFIX "together "

void game_table_name(const GameId *game_id, bool by_keys, char name[TABLE_NAME_SIZE]);

/* Takes the mark of its rules off a table's name, and returns it as `rule_changes`. */
int table_take_rule_changes(Span *name);

/* Whether a new game of one takes the place of a saved run of the other. */
bool games_compete(const GameId *a, const GameId *b);

/* Of two that compete: whether they are of the same day, and the same version of a level. */
bool games_match(const GameId *a, const GameId *b);

int saved_level(const SavedRun *run); /* its id */
int saved_score(const SavedRun *run);

/* The copy has a snapshot of its own. */
SavedRun saved_run_copy(const SavedRun *run);

/* Appends the whole file. */
void saved_run_write(const SavedRun *run, Buffer *out);

/* Adds the runs of a file, which in format 1 holds them all. Those that are whole are added even
 * when it fails for damage. */
bool progress_read(Progress *progress, const char *path, Problem *problem);

/* It takes the snapshot over. */
void progress_add(Progress *progress, SavedRun run);
void progress_remove(Progress *progress, uint64_t id);
void progress_free(Progress *progress);

#endif

/* The top tens. Each table has a name, such as "swat normal" or "daily 2027-01-02". */
#ifndef BACKYARD_STORE_SCORES_H
#define BACKYARD_STORE_SCORES_H

#include "base/clock.h"
#include "store/settings.h"

enum { TABLE_ROWS = 10, TABLE_NAME_SIZE = 64 };

typedef struct {
    int points;
    char date[DATE_SIZE];
    char name[NAME_SIZE];
} Score;

typedef struct {
    char name[TABLE_NAME_SIZE];
    int count;
    Score rows[TABLE_ROWS]; /* the best first; of equals, the earlier */
} ScoreTable;

/* Starts as {0}. */
typedef struct {
    ScoreTable *tables; /* in order of name */
    int count, capacity;
    bool damaged; /* the file was, and these are what could be read */
} Scores;

/* Both first free what `scores` held. */
bool scores_load(Scores *scores, const char *path, Problem *problem);

/* Adds `more` to the file as it is now, and leaves that in `scores`. */
bool scores_record(Scores *scores, const char *path, const Scores *more, Problem *problem);

/* In memory alone. */
void scores_add(Scores *scores, const char *name, const Score *score);

void scores_merge(Scores *scores, const Scores *more);

/* NULL if there is none. */
const ScoreTable *scores_table(const Scores *scores, const char *name);

/* The row that so many points would take, or TABLE_ROWS if none. The table may be NULL. */
int table_row_for(const ScoreTable *table, int points);

void scores_free(Scores *scores);

#endif

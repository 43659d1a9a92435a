/* The top tens. Each table has a name, such as "swat normal" or "daily 2027-01-02". */
#ifndef BACKYARD_STORE_SCORES_H
#define BACKYARD_STORE_SCORES_H

#include "base/clock.h"
#include "store/settings.h"

enum { TABLE_ROWS = 10, TABLE_NAME_SIZE = 64 };

/* The name of a guest who has given none, or none yet. */
#define ANONYMOUS "???"

typedef struct {
    int points;
    char date[DATE_SIZE];
    char name[NAME_SIZE];
    uint64_t run; /* the id of the run that made it; 0 in format 1 */
} Score;

typedef struct {
    char name[TABLE_NAME_SIZE];
    int count;
    Score *rows; /* the best first; of equals, the earlier */
} ScoreTable;

/* Starts as {0}. */
typedef struct {
    ScoreTable *tables; /* in order of name */
    int count, capacity;
    bool damaged; /* the file was, and these are what could be read */
} Scores;

/* Adds the file's scores. */
bool scores_read(Scores *scores, const char *path, Problem *problem);

/* Appends the whole file. */
void scores_write(const Scores *scores, Buffer *out);

/* A run is entered only once: a second score of its own can only raise the first, or name it if it
 * is ANONYMOUS. Says whether anything changed. */
bool scores_add(Scores *scores, const char *table_name, const Score *score);

/* The first table whose name is not before this one, or the count. */
int scores_index(const Scores *scores, const char *name);

/* NULL if there is none. */
const ScoreTable *scores_table(const Scores *scores, const char *name);

/* The row of that run, or TABLE_ROWS. The table may be NULL. */
int table_row_of(const ScoreTable *table, uint64_t run);

void scores_free(Scores *scores);

#endif

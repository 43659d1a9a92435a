/* The top tens. Each table has a name, such as "swat normal" or "daily 2027-01-02". */
#ifndef BACKYARD_STORE_SCORES_H
#define BACKYARD_STORE_SCORES_H

#include "base/clock.h"
#include "store/settings.h"

enum {
    TABLE_ROWS = 10, /* that are shown, and that are kept for each name */
    TABLE_ROWS_KEPT = 1000,
    TABLE_NAME_SIZE = 64,
    TABLE_TITLE_SIZE = 48,
    NO_ROW = TABLE_ROWS_KEPT,
};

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
    char title[TABLE_TITLE_SIZE]; /* of a player's own level, in ASCII; or empty */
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

/* For a table that has a score. An empty title changes nothing. Says whether anything did. */
bool scores_set_title(Scores *scores, const char *table_name, Span title);

/* The first table whose name is not before this one, or the count. */
int scores_index(const Scores *scores, const char *name);

/* NULL if there is none. */
const ScoreTable *scores_table(const Scores *scores, const char *name);

/* What is shown of a table. */
typedef struct {
    int count;
    Score rows[TABLE_ROWS];
} TopTen;

/* Where several names share the table, each has one row: its best. The table may be NULL. */
TopTen table_top_ten(const ScoreTable *table);

/* The row of that run, or NO_ROW. */
int top_ten_row_of(const TopTen *top, uint64_t run);

/* The best score under that name, or NULL. */
const Score *table_best_of(const ScoreTable *table, const char *name);

void scores_free(Scores *scores);

#endif

/* Decides what of a game is kept, and tells the player when it cannot be. */
#ifndef BACKYARD_APP_KEEPER_H
#define BACKYARD_APP_KEEPER_H

#include "app/session.h"
#include "store/paths.h"

typedef struct {
    Paths paths;
    bool keeps_runs; /* not for a guest without a name */
    Scores scores;
    Scores unwritten; /* those of them that the file does not have yet */
    Progress progress;
    Problem trouble; /* the latest, or empty */
    int troubles;    /* so far */
} Keeper;

/* Reads what there is, and finds out whether it will be able to write. */
void keeper_open(Keeper *keeper, const Paths *paths, bool keeps_runs);
void keeper_close(Keeper *keeper);

void keeper_complain(Keeper *keeper, const char *prefix, const Problem *cause);

/* Others may have played since. */
void keeper_refresh_scores(Keeper *keeper);

int keeper_best(const Keeper *keeper, const char *table);

/* Returns its row in the table, or TABLE_ROWS. */
int keeper_record(Keeper *keeper, const char *table, int points, const char *name);

/* Notes the level reached, and keeps the run to continue unless it is over and its score safe. */
void keeper_save_run(Keeper *keeper, const Session *session, bool over);

void keeper_drop_run(Keeper *keeper, const Ticket *ticket);

#endif

/* A top ten, as lines of a panel. */
#ifndef BACKYARD_UI_SCORE_TABLE_H
#define BACKYARD_UI_SCORE_TABLE_H

#include "ui/name_labels.h"
#include "ui/panel.h"

typedef struct {
    TopTen top;
    NameLabels names;
} ShownTable;

/* The table may be NULL. */
ShownTable shown_table(const ScoreTable *table);

/* `marked_row` is NO_ROW for none. */
void add_score_table(Panel *panel, const ShownTable *shown, int marked_row);

/* So that a short table takes as much room as a full one. */
void add_empty_score_rows(Panel *panel, int first_row);

#endif

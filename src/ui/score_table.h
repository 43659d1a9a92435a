/* A top ten, as lines of a panel. */
#ifndef BACKYARD_UI_SCORE_TABLE_H
#define BACKYARD_UI_SCORE_TABLE_H

#include "ui/name_labels.h"
#include "ui/panel.h"

/* `marked_row` is TABLE_ROWS for none. */
void add_score_table(Panel *panel, const ScoreTable *table, const NameLabels *names,
                     int marked_row);

/* So that a short table takes as much room as a full one. */
void add_empty_score_rows(Panel *panel, int first_row);

#endif

/* A top ten, as lines of a panel. */
#ifndef BACKYARD_UI_SCORE_TABLE_H
#define BACKYARD_UI_SCORE_TABLE_H

#include "ui/name_labels.h"
#include "ui/panel.h"

/* `marked_row` is TABLE_ROWS for none. */
void add_score_table(Panel *panel, const ScoreTable *table, const NameLabels *names,
                     int marked_row);

#endif

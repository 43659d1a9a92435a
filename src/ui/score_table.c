#include "ui/score_table.h"

void add_score_table(Panel *panel, const ScoreTable *table, const NameLabels *names, int marked_row)
{
    for (int row = 0; row < table->count; row++) {
        const Score *const score = &table->rows[row];
        if (row == marked_row)
            panel->marked_line = panel->line_count;
        panel_text(panel, false, "%c%2d. %-*s %7d  %s", row == marked_row ? '*' : ' ', row + 1,
                   NAME_LABEL_COLS, names->rows[row], score->points, score->date);
    }
}

#include "ui/score_table.h"

enum {
    COLS_WITHOUT_DATE = 13 + NAME_LABEL_COLS,
    COLS_WITH_DATE = COLS_WITHOUT_DATE + 1 + DATE_SIZE
};

static int row_cols(const Panel *panel)
{
    return panel_text_cols(panel) < COLS_WITH_DATE ? COLS_WITHOUT_DATE : COLS_WITH_DATE;
}

ShownTable shown_table(const ScoreTable *table)
{
    ShownTable shown = {.top = table_top_ten(table)};
    shown.names = name_labels(&shown.top);
    return shown;
}

void add_score_table(Panel *panel, const ShownTable *shown, int marked_row)
{
    for (int row = 0; row < shown->top.count; row++) {
        const Score *const score = &shown->top.rows[row];
        const bool dated = row_cols(panel) == COLS_WITH_DATE;
        panel_text(panel, false, "%c%2d. %-*s %7d%s%s", row == marked_row ? '*' : ' ', row + 1,
                   NAME_LABEL_COLS, shown->names.rows[row], score->points, dated ? "  " : "",
                   dated ? score->date : "");
        if (row == marked_row)
            panel_mark(panel);
    }
}

void add_empty_score_rows(Panel *panel, int first_row)
{
    for (int row = first_row; row < TABLE_ROWS; row++)
        panel_text(panel, false, " %2d.%*s", row + 1, row_cols(panel) - 4, "");
}

/* The score tables, by game. */
#include <string.h>

#include "ui/name_labels.h"
#include "ui/pages.h"

static const double READING_PATIENCE = 0.1; /* seconds; after that the page is updated when read */

enum { JUMP_LEAST = 10 /* tables */ };

/* The tables whose names begin with one word, such as "daily": from `first` up to `end`. */
typedef struct {
    int first, end;
} Family;

void pages_add_table(Panel *panel, const ScoreTable *table, int marked_row)
{
    const NameLabels names = name_labels(table);
    for (int row = 0; row < table->count; row++) {
        const Score *const score = &table->rows[row];
        if (row == marked_row)
            panel->marked_line = panel->line_count;
        panel_text(panel, false, "%c%2d. %-*s %7d  %s", row == marked_row ? '*' : ' ', row + 1,
                   NAME_LABEL_COLS, names.rows[row], score->points, score->date);
    }
}

static int family_name_length(const char *table)
{
    return (int)strcspn(table, " ");
}

static Family family_of(const Scores *scores, int index)
{
    const char *const name = scores->tables[index].name;
    const int length = family_name_length(name);
    char first[TABLE_NAME_SIZE], end[TABLE_NAME_SIZE + 1];
    format_text(first, sizeof first, "%.*s", length, name);
    format_text(end, sizeof end, "%.*s!", length, name); /* the character after the space */
    return (Family){scores_index(scores, first), scores_index(scores, end)};
}

static int shown_index(const App *app)
{
    return min_int(scores_index(&app->saves.scores, app->table), app->saves.scores.count - 1);
}

static void show(App *app, int index)
{
    memcpy(app->table, app->saves.scores.tables[index].name, TABLE_NAME_SIZE);
}

/* The daily tables open at the latest. */
static void show_family(App *app, int member)
{
    const Scores *const scores = &app->saves.scores;
    const Family family = family_of(scores, member);
    show(app,
         strncmp(scores->tables[member].name, "daily ", 6) == 0 ? family.end - 1 : family.first);
}

static void turn_family(App *app, int way)
{
    const Scores *const scores = &app->saves.scores;
    const Family family = family_of(scores, shown_index(app));
    show_family(app, wrap_int(way > 0 ? family.end : family.first - 1, scores->count));
}

static void turn_family_back(App *app, int way)
{
    turn_family(app, -way);
}

static void turn_table(App *app, int by)
{
    const int index = shown_index(app);
    const Family family = family_of(&app->saves.scores, index);
    show(app, family.first + wrap_int(index - family.first + by, family.end - family.first));
}

static void turn_table_back(App *app, int by)
{
    turn_table(app, -by);
}

static void add_table_and_choices(const App *app, Panel *panel)
{
    const Scores *const scores = &app->saves.scores;
    const int index = shown_index(app);
    const ScoreTable *const table = &scores->tables[index];
    const Family family = family_of(scores, index);
    const int size = family.end - family.first;
    char text[32];
    panel_text(panel, true, "%s", table->name);
    pages_add_table(panel, table, TABLE_ROWS);
    for (int row = table->count; row < TABLE_ROWS; row++)
        panel_text(panel, false, " %2d. %-38s", row + 1, "");
    panel->marked_line = 0;

    panel_item(panel, turn_family, 1, "Game   < %-14.*s >",
               min_int(family_name_length(table->name), 14), table->name)
        ->act_backwards = turn_family_back;
    panel_item(panel, turn_table, 1, "Table  < %-14s >",
               format_text(text, sizeof text, "%d of %d", index - family.first + 1, size))
        ->act_backwards = turn_table_back;
    /* By the square root, no table is more than that many jumps and steps away. */
    const int jump = max_int(round_int(sqrt(size)), JUMP_LEAST);
    if (size > jump)
        panel_item(panel, turn_table, jump, "Jump   < %-14s >",
                   format_text(text, sizeof text, "by %d", jump))
            ->act_backwards = turn_table_back;
}

static void build_scores(const App *app, int selected, Panel *panel)
{
    (void)selected;
    panel_begin(panel, "SCORES");
    if (app->saves.scores.count == 0)
        panel_text(panel, true, "None yet. Go and swat something.");
    else
        add_table_and_choices(app, panel);
    panel_item(panel, app_pop, 0, "Back");
}

/* At the table of the last game played, if it has one. */
void pages_open_scores(App *app, int ignored)
{
    static const Page page = {.build = build_scores};
    (void)ignored;
    saves_refresh_scores(&app->saves);
    saves_update(&app->saves, READING_PATIENCE);
    memcpy(app->table, app->session.table, TABLE_NAME_SIZE);
    if (app->saves.scores.count > 0 && !scores_table(&app->saves.scores, app->table))
        show_family(app, shown_index(app));
    app_push(app, &page);
}

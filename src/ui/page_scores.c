/* The score tables, by game. */
#include <string.h>

#include "play/table_title.h"
#include "ui/pages.h"
#include "ui/score_table.h"

enum { JUMP_LEAST = 10 /* tables */ };

/* The tables whose names begin with one word, such as "daily": from `first` up to `end`. */
typedef struct {
    int first, end;
} Family;

typedef struct {
    char table[TABLE_NAME_SIZE]; /* by name, as others may add tables before it */
    ShownTable rows;
} ScoresState;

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

static int shown_index(const Page *page)
{
    const Scores *const scores = &page->play->saves.scores;
    const ScoresState *const shown = page->state;
    return min_int(scores_index(scores, shown->table), scores->count - 1);
}

static void show(Page *page, int index)
{
    const ScoreTable *const table = &page->play->saves.scores.tables[index];
    ScoresState *const shown = page->state;
    memcpy(shown->table, table->name, TABLE_NAME_SIZE);
    shown->rows = shown_table(table);
}

/* The daily tables open at the latest. */
static void show_family(Page *page, int member)
{
    const Scores *const scores = &page->play->saves.scores;
    const Family family = family_of(scores, member);
    show(page, starts_with(scores->tables[member].name, "daily ") ? family.end - 1 : family.first);
}

static Request turn_family(Page *page, int way)
{
    const Scores *const scores = &page->play->saves.scores;
    const Family family = family_of(scores, shown_index(page));
    show_family(page, wrap_int(way > 0 ? family.end : family.first - 1, scores->count));
    return request_of(REQUEST_NOTHING);
}

static Request turn_table(Page *page, int by)
{
    const int index = shown_index(page);
    const Family family = family_of(&page->play->saves.scores, index);
    show(page, family.first + wrap_int(index - family.first + by, family.end - family.first));
    return request_of(REQUEST_NOTHING);
}

static void add_table_and_choices(const Page *page, Panel *panel)
{
    const Scores *const scores = &page->play->saves.scores;
    const int index = shown_index(page);
    const ScoreTable *const table = &scores->tables[index];
    const Family family = family_of(scores, index);
    const int size = family.end - family.first;
    const ScoresState *const shown = page->state;
    char text[32];
    panel_text(panel, true, "%s", table_title(table).text);
    panel_mark(panel);
    add_score_table(panel, &shown->rows, NO_ROW);
    add_empty_score_rows(panel, shown->rows.top.count);
    panel_item(panel, request_call(turn_family, 1), "Game   < %-14.*s >",
               min_int(family_name_length(table->name), 14), table->name)
        ->has_arrows = true;
    panel_item(panel, request_call(turn_table, 1), "Table  < %-14s >",
               format_text(text, sizeof text, "%d of %d", index - family.first + 1, size))
        ->has_arrows = true;
    /* By the square root, no table is more than that many jumps and steps away. */
    const int jump = max_int(round_int(sqrt(size)), JUMP_LEAST);
    if (size > jump)
        panel_item(panel, request_call(turn_table, jump), "Jump   < %-14s >",
                   format_text(text, sizeof text, "by %d", jump))
            ->has_arrows = true;
}

static void build_scores(const Page *page, Panel *panel)
{
    panel_title(panel, "SCORES");
    if (page->play->saves.scores.count == 0)
        panel_text(panel, true, "None yet. Go and swat something.");
    else
        add_table_and_choices(page, panel);
    panel_item(panel, CLOSE_PAGE, "Back");
}

/* At the table of the last game played, if it has one. */
static void open_scores(Page *page)
{
    const Scores *const scores = &page->play->saves.scores;
    ScoresState *const shown = page->state;
    memcpy(shown->table, page->play->session.table, TABLE_NAME_SIZE);
    if (scores->count > 0 && !scores_table(scores, shown->table))
        show_family(page, shown_index(page));
}

static void refresh_scores(Page *page)
{
    if (page->play->saves.scores.count > 0)
        show(page, shown_index(page));
}

const PageKind SCORES_PAGE = {.state_size = sizeof(ScoresState),
                              .lists_scores = true,
                              .open = open_scores,
                              .refresh = refresh_scores,
                              .build = build_scores};

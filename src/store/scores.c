#include "store/scores.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "store/ledger.h"

void scores_free(Scores *scores)
{
    free(scores->tables);
    *scores = (Scores){0};
}

/* Where the table is, or would go. From the end: the file is in order, so loading it is linear. */
static int place_of(const Scores *scores, const char *name)
{
    int place = scores->count;
    while (place > 0 && strcmp(scores->tables[place - 1].name, name) >= 0)
        place--;
    return place;
}

const ScoreTable *scores_table(const Scores *scores, const char *name)
{
    const int place = place_of(scores, name);
    return place < scores->count && strcmp(scores->tables[place].name, name) == 0
               ? &scores->tables[place]
               : NULL;
}

int table_row_for(const ScoreTable *table, int points)
{
    int row = 0;
    while (table && row < table->count && table->rows[row].points >= points)
        row++;
    return row;
}

void scores_add(Scores *scores, const char *name, const Score *score)
{
    const int place = place_of(scores, name);
    if (!scores_table(scores, name)) {
        scores->tables =
            make_room(scores->tables, &scores->capacity, scores->count + 1, sizeof(ScoreTable));
        memmove(&scores->tables[place + 1], &scores->tables[place],
                (size_t)(scores->count++ - place) * sizeof(ScoreTable));
        scores->tables[place].count = 0;
        span_copy(span_of(name), scores->tables[place].name, TABLE_NAME_SIZE);
    }
    ScoreTable *const table = &scores->tables[place];
    const int row = table_row_for(table, score->points);
    if (row == TABLE_ROWS)
        return;
    table->count += table->count < TABLE_ROWS;
    memmove(&table->rows[row + 1], &table->rows[row],
            (size_t)(table->count - 1 - row) * sizeof *score);
    table->rows[row] = *score;
}

void scores_merge(Scores *scores, const Scores *more)
{
    for (int i = 0; i < more->count; i++)
        for (int row = 0; row < more->tables[i].count; row++)
            scores_add(scores, more->tables[i].name, &more->tables[i].rows[row]);
}

/* POINTS = "DATE NAME" */
static bool read_score(const Line *line, Score *score)
{
    Span name = line->value;
    const Span date = {name.start, min_int(name.length, DATE_SIZE - 1)};
    name = span_after(name, min_int(name.length, DATE_SIZE));
    const bool whole = span_to_int(line->key, INT_MAX, &score->points) &&
                       span_copy(date, score->date, DATE_SIZE) &&
                       strspn(score->date, "0123456789-") == DATE_SIZE - 1 &&
                       span_copy(name, score->name, NAME_SIZE);
    if (whole)
        utf8_defuse(score->name);
    return whole;
}

static void read_tables(Scores *scores, Ledger *ledger)
{
    char table[TABLE_NAME_SIZE] = "";
    Line line;
    Score score;
    scores_free(scores);
    while (ledger_next(ledger, &line)) {
        if (line.kind == LINE_SECTION)
            utf8_to_ascii(line.key, table, sizeof table);
        else if (*table && read_score(&line, &score))
            scores_add(scores, table, &score);
        else
            ledger->damaged = true;
    }
    scores->damaged = ledger->damaged;
}

bool scores_load(Scores *scores, const char *path, Problem *problem)
{
    Ledger ledger;
    const bool opened = ledger_open(&ledger, path, false, problem);
    if (opened)
        read_tables(scores, &ledger);
    ledger_close(&ledger);
    return opened;
}

static bool write_tables(const Scores *scores, Ledger *ledger, Problem *problem)
{
    Buffer lines = {0};
    for (const ScoreTable *table = scores->tables; table < scores->tables + scores->count;
         table++) {
        buffer_printf(&lines, "\n[%s]\n", table->name);
        for (const Score *score = table->rows; score < table->rows + table->count; score++)
            buffer_printf(&lines, "%d = \"%s %s\"\n", score->points, score->date, score->name);
    }
    const bool written = ledger_replace(ledger, buffer_span(&lines), problem);
    buffer_free(&lines);
    return written;
}

bool scores_record(Scores *scores, const char *path, const Scores *more, Problem *problem)
{
    Ledger ledger;
    const bool opened = ledger_open(&ledger, path, true, problem);
    if (opened) {
        read_tables(scores, &ledger);
        scores_merge(scores, more);
    }
    const bool written = opened && write_tables(scores, &ledger, problem);
    ledger_close(&ledger);
    return written;
}

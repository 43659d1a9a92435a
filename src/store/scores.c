#include "store/scores.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "store/state_file.h"

void scores_free(Scores *scores)
{
    for (int i = 0; i < scores->count; i++)
        free(scores->tables[i].rows);
    free(scores->tables);
    *scores = (Scores){0};
}

int scores_index(const Scores *scores, const char *name)
{
    int low = 0, high = scores->count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (strcmp(scores->tables[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const ScoreTable *scores_table(const Scores *scores, const char *name)
{
    const int index = scores_index(scores, name);
    return index < scores->count && strcmp(scores->tables[index].name, name) == 0
               ? &scores->tables[index]
               : NULL;
}

static int row_of(const Score *rows, int count, uint64_t run)
{
    for (int row = 0; run != 0 && row < count; row++)
        if (rows[row].run == run)
            return row;
    return NO_ROW;
}

int top_ten_row_of(const TopTen *top, uint64_t run)
{
    return row_of(top->rows, top->count, run);
}

const Score *table_best_of(const ScoreTable *table, const char *name)
{
    for (int row = 0; row < table->count; row++)
        if (strcmp(table->rows[row].name, name) == 0)
            return &table->rows[row];
    return NULL;
}

TopTen table_top_ten(const ScoreTable *table)
{
    TopTen top = {0};
    bool shared = false;
    for (int row = 1; table && row < table->count; row++)
        shared |= strcmp(table->rows[row].name, table->rows[0].name) != 0;
    for (int row = 0; table && row < table->count && top.count < TABLE_ROWS; row++) {
        const Score *const score = &table->rows[row];
        if (!shared || strcmp(score->name, ANONYMOUS) == 0 ||
            table_best_of(table, score->name) == score)
            top.rows[top.count++] = *score;
    }
    return top;
}

static ScoreTable *table_named(Scores *scores, const char *name)
{
    const int index = scores_index(scores, name);
    if (index == scores->count || strcmp(scores->tables[index].name, name) != 0) {
        scores->tables =
            make_room(scores->tables, &scores->capacity, scores->count + 1, sizeof(ScoreTable));
        memmove(&scores->tables[index + 1], &scores->tables[index],
                (size_t)(scores->count++ - index) * sizeof(ScoreTable));
        scores->tables[index] = (ScoreTable){0};
        span_copy(span_of(name), scores->tables[index].name, TABLE_NAME_SIZE);
    }
    return &scores->tables[index];
}

static void remove_row(ScoreTable *table, int row)
{
    memmove(&table->rows[row], &table->rows[row + 1],
            (size_t)(--table->count - row) * sizeof(Score));
}

/* The row that a name has too many, or else that the table has; or -1. */
static int surplus_row(const ScoreTable *table, const char *name)
{
    for (int row = 0, own = 0; row < table->count; row++)
        if (strcmp(table->rows[row].name, name) == 0 && ++own > TABLE_ROWS)
            return row;
    return table->count > TABLE_ROWS_KEPT ? table->count - 1 : -1;
}

static bool insert_row(ScoreTable *table, const Score *score)
{
    int row = table->count;
    while (row > 0 && table->rows[row - 1].points < score->points)
        row--;
    table->rows = resize_array(table->rows, table->count + 1, sizeof *score);
    memmove(&table->rows[row + 1], &table->rows[row],
            (size_t)(table->count++ - row) * sizeof *score);
    table->rows[row] = *score;
    const int surplus = surplus_row(table, score->name);
    if (surplus >= 0)
        remove_row(table, surplus);
    return surplus != row;
}

bool scores_add(Scores *scores, const char *table_name, const Score *score)
{
    ScoreTable *const table = table_named(scores, table_name);
    const int row = row_of(table->rows, table->count, score->run);
    if (row == NO_ROW)
        return insert_row(table, score);
    if (score->points > table->rows[row].points) {
        remove_row(table, row);
        return insert_row(table, score);
    }
    if (strcmp(table->rows[row].name, ANONYMOUS) != 0)
        return false;
    memcpy(table->rows[row].name, score->name, NAME_SIZE);
    return true;
}

bool scores_set_title(Scores *scores, const char *table_name, Span title)
{
    char ascii[TABLE_TITLE_SIZE];
    if (title.length == 0 || !scores_table(scores, table_name))
        return false;
    ScoreTable *const table = table_named(scores, table_name);
    const bool changed = strcmp(utf8_to_ascii(title, ascii, sizeof ascii), table->title) != 0;
    memcpy(table->title, ascii, sizeof ascii);
    return changed;
}

/* POINTS RUN = "DATE NAME", where format 1 has no RUN. */
static bool read_score(const Line *line, Score *score)
{
    Span run = line->key, name = line->value;
    const Span points = span_take_word(&run);
    const Span date = {name.start, min_int(name.length, DATE_SIZE - 1)};
    name = span_after(name, min_int(name.length, DATE_SIZE));
    score->run = 0;
    const bool whole = span_to_int(points, INT_MAX, &score->points) &&
                       (run.length == 0 || span_to_number(run, UINT64_MAX, &score->run)) &&
                       span_copy(date, score->date, DATE_SIZE) &&
                       strspn(score->date, "0123456789-") == DATE_SIZE - 1 &&
                       span_copy(name, score->name, NAME_SIZE);
    if (whole)
        utf8_sanitize(score->name);
    return whole;
}

bool scores_read(Scores *scores, const char *path, Problem *problem)
{
    char table[TABLE_NAME_SIZE] = "";
    StateFile state_file;
    Line line;
    Score score;
    const bool opened = state_file_open(&state_file, path, problem);
    while (opened && state_file_next(&state_file, &line)) {
        if (line.kind == LINE_SECTION)
            utf8_to_ascii(line.key, table, sizeof table);
        else if (span_is(line.key, "title"))
            scores_set_title(scores, table, line.value);
        else if (*table && read_score(&line, &score))
            scores_add(scores, table, &score);
        else
            state_file.damaged = true;
    }
    scores->damaged |= opened && state_file.damaged;
    state_file_close(&state_file);
    return opened;
}

void scores_write(const Scores *scores, Buffer *out)
{
    Buffer lines = {0};
    for (int i = 0; i < scores->count; i++) {
        const ScoreTable *const table = &scores->tables[i];
        buffer_printf(&lines, "\n[%s]\n", table->name);
        for (const Score *score = table->rows; score < table->rows + table->count; score++) {
            buffer_printf(&lines, "%d", score->points);
            if (score->run != 0)
                buffer_printf(&lines, " %" PRIu64, score->run);
            buffer_printf(&lines, " = \"%s %s\"\n", score->date, score->name);
        }
        if (table->title[0])
            buffer_printf(&lines, "title = \"%s\"\n", table->title);
    }
    state_file_wrap(buffer_span(&lines), out);
    buffer_free(&lines);
}

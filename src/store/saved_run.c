#include "store/saved_run.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/ledger.h"

static const char *const ORIGIN_NAMES[ORIGIN_COUNT] = {"ordinary", "daily", "seed", "level"};

enum { RUNS_IN_FILE_MAX = 1000, LEVELS_MAX = 1000000 };

void ticket_table_name(const Ticket *ticket, bool by_keys, char name[TABLE_NAME_SIZE])
{
    char origin[32] = "";
    if (ticket->origin == ORIGIN_SEED)
        format_text(origin, sizeof origin, " seed %" PRIu64, ticket->seed);
    else if (ticket->origin == ORIGIN_LEVEL)
        format_text(origin, sizeof origin, " level %08" PRIx32, (uint32_t)ticket->level_digest);
    if (ticket->origin == ORIGIN_DAILY)
        format_text(name, TABLE_NAME_SIZE, "daily %s", ticket->date);
    else
        format_text(name, TABLE_NAME_SIZE, "%s %s%s%s", ticket->mode,
                    DIFFICULTY_NAMES[ticket->difficulty], by_keys ? " keys" : "", origin);
}

bool tickets_compete(const Ticket *a, const Ticket *b)
{
    return a->origin == b->origin && strcmp(a->mode, b->mode) == 0 &&
           (a->origin != ORIGIN_SEED || a->seed == b->seed) &&
           (a->origin != ORIGIN_LEVEL || strcmp(a->file, b->file) == 0 ||
            a->level_digest == b->level_digest);
}

bool tickets_match(const Ticket *a, const Ticket *b)
{
    return (a->origin != ORIGIN_DAILY || strcmp(a->date, b->date) == 0) &&
           (a->origin != ORIGIN_LEVEL || a->level_digest == b->level_digest);
}

int saved_level(const SavedRun *run)
{
    return text_number(buffer_span(&run->snapshot), "level", 1);
}

int saved_score(const SavedRun *run)
{
    return text_number(buffer_span(&run->snapshot), "score", 0);
}

SavedRun saved_run_copy(const SavedRun *run)
{
    SavedRun copy = *run;
    copy.snapshot = (Buffer){0};
    buffer_add(&copy.snapshot, buffer_span(&run->snapshot));
    return copy;
}

void saved_run_write(const SavedRun *run, Buffer *out)
{
    const Ticket *const ticket = &run->ticket;
    Buffer lines = {0};
    buffer_printf(&lines,
                  "\n[run]\nmode = %s\norigin = %s\ndifficulty = %s\nseed = %" PRIu64
                  "\nsaved-at = %" PRIu64 "\n",
                  ticket->mode, ORIGIN_NAMES[ticket->origin], DIFFICULTY_NAMES[ticket->difficulty],
                  ticket->seed, run->saved_at);
    if (ticket->origin == ORIGIN_DAILY)
        buffer_printf(&lines, "date = %s\n", ticket->date);
    if (ticket->origin == ORIGIN_LEVEL)
        buffer_printf(&lines, "file = \"%.*s\"\ndigest = %" PRIu64 "\n",
                      (int)strcspn(ticket->file, "\r\n"), ticket->file, ticket->level_digest);
    buffer_printf(&lines, "\n[snapshot]\n");
    buffer_add(&lines, buffer_span(&run->snapshot));
    ledger_wrap(buffer_span(&lines), out);
    buffer_free(&lines);
}

static void add_to_snapshot(SavedRun *run, const Line *line)
{
    buffer_add(&run->snapshot, line->raw);
    buffer_add(&run->snapshot, span_of("\n"));
}

static bool read_run_line(SavedRun *run, const Line *line)
{
    Ticket *const ticket = &run->ticket;
    Problem ignored;
    int choice = 0;
    bool sound = true;
    if (span_is(line->key, "origin")) {
        sound = line_choice(line, ORIGIN_NAMES, ORIGIN_COUNT, &choice, &ignored);
        ticket->origin = sound ? (Origin)choice : ORIGIN_SEED;
    } else if (span_is(line->key, "difficulty")) {
        sound = line_choice(line, DIFFICULTY_NAMES, DIFFICULTY_COUNT, &choice, &ignored);
        ticket->difficulty = sound ? (Difficulty)choice : NORMAL;
    } else if (span_is(line->key, "mode")) {
        sound = line_string(line, ticket->mode, sizeof ticket->mode, &ignored);
    } else if (span_is(line->key, "seed")) {
        sound = span_to_number(line->value, UINT64_MAX, &ticket->seed);
    } else if (span_is(line->key, "saved-at")) {
        sound = span_to_number(line->value, UINT64_MAX, &run->saved_at);
    } else if (span_is(line->key, "digest")) {
        sound = span_to_number(line->value, UINT64_MAX, &ticket->level_digest);
    } else if (span_is(line->key, "date")) {
        sound = line_string(line, ticket->date, sizeof ticket->date, &ignored);
    } else if (span_is(line->key, "file")) {
        sound = span_copy(line->value, ticket->file, sizeof ticket->file);
    } else { /* format 1 has no section for the snapshot */
        add_to_snapshot(run, line);
    }
    return sound;
}

static void read_lines(Progress *file, Ledger *ledger)
{
    static const SavedRun blank = {.ticket = {.difficulty = NORMAL}};
    SavedRun *run = NULL;
    bool in_snapshot = false;
    int level = 1;
    for (Line line; ledger_next(ledger, &line);) {
        if (line.kind == LINE_SECTION && span_is(line.key, "run") &&
            file->count < RUNS_IN_FILE_MAX) {
            progress_add(file, blank);
            run = &file->runs[file->count - 1];
            in_snapshot = false;
        } else if (line.kind == LINE_SECTION) {
            in_snapshot = span_is(line.key, "snapshot");
            run = in_snapshot ? run : NULL;
            ledger->damaged |= !run;
        } else if (run && in_snapshot) {
            add_to_snapshot(run, &line);
        } else if (run) {
            ledger->damaged |= !read_run_line(run, &line);
        } else {
            ledger->damaged |=
                !span_is(line.key, "level-reached") || !span_to_int(line.value, LEVELS_MAX, &level);
        }
    }
    file->levels_reached = level - 1;
}

bool progress_read(Progress *progress, const char *path, Problem *problem)
{
    Progress file = {0};
    Ledger ledger;
    const bool opened = ledger_open(&ledger, path, problem);
    if (opened)
        read_lines(&file, &ledger);
    ledger_close(&ledger);
    progress->levels_reached = max_int(progress->levels_reached, file.levels_reached);
    for (int i = 0; i < file.count; i++) {
        const bool whole = file.runs[i].ticket.mode[0] && file.runs[i].snapshot.length > 0;
        if (whole)
            progress_add(progress, saved_run_copy(&file.runs[i]));
        ledger.damaged |= !whole;
    }
    progress_free(&file);
    return opened && (!ledger.damaged ||
                      FAIL(problem, (Place){path, 0}, "damaged; what can be read is used"));
}

void progress_add(Progress *progress, SavedRun run)
{
    progress->runs =
        make_room(progress->runs, &progress->capacity, progress->count + 1, sizeof run);
    progress->runs[progress->count++] = run;
}

void progress_remove(Progress *progress, uint64_t id)
{
    for (int i = progress->count - 1; i >= 0; i--) {
        if (progress->runs[i].claim.id != id)
            continue;
        buffer_free(&progress->runs[i].snapshot);
        memmove(&progress->runs[i], &progress->runs[i + 1],
                (size_t)(--progress->count - i) * sizeof(SavedRun));
    }
}

void progress_free(Progress *progress)
{
    for (int i = 0; i < progress->count; i++)
        buffer_free(&progress->runs[i].snapshot);
    free(progress->runs);
    *progress = (Progress){0};
}

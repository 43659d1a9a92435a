#include "store/progress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/ledger.h"

static const char *const ORIGIN_NAMES[ORIGIN_COUNT] = {"ordinary", "daily", "seed", "level"};

enum { RUNS_MAX = 1000, LEVELS_MAX = 1000000 };

void progress_free(Progress *progress)
{
    for (int i = 0; i < progress->count; i++)
        buffer_free(&progress->runs[i].facts);
    free(progress->runs);
    memset(progress, 0, sizeof *progress);
}

int saved_level(const SavedRun *run)
{
    return text_number(buffer_span(&run->facts), "level", 1);
}

int saved_score(const SavedRun *run)
{
    return text_number(buffer_span(&run->facts), "score", 0);
}

static bool same_kind(const Ticket *a, const Ticket *b)
{
    return a->origin == b->origin && strcmp(a->mode, b->mode) == 0;
}

const SavedRun *progress_run(const Progress *progress, const Ticket *ticket)
{
    for (int i = 0; i < progress->count; i++)
        if (same_kind(&progress->runs[i].ticket, ticket))
            return &progress->runs[i];
    return NULL;
}

static SavedRun *insert_run(Progress *progress, int at, const Ticket *ticket)
{
    progress->runs =
        make_room(progress->runs, &progress->capacity, progress->count + 1, sizeof(SavedRun));
    memmove(&progress->runs[at + 1], &progress->runs[at],
            (size_t)(progress->count++ - at) * sizeof(SavedRun));
    progress->runs[at] = (SavedRun){.ticket = *ticket};
    return &progress->runs[at];
}

static void remove_run(Progress *progress, int at)
{
    buffer_free(&progress->runs[at].facts);
    memmove(&progress->runs[at], &progress->runs[at + 1],
            (size_t)(--progress->count - at) * sizeof(SavedRun));
}

void progress_apply(Progress *progress, const Update *update)
{
    progress->levels_reached = max_int(progress->levels_reached, update->levels_reached);
    for (int i = progress->count - 1; i >= 0; i--) {
        const SavedRun *const old = &progress->runs[i];
        if (!same_kind(&old->ticket, update->ticket) || old->ticket.seed != update->ticket->seed)
            continue;
        /* After a dropped connection, the old game may end long after the new one has gone on. */
        if (update->facts.length > 0 && saved_score(old) > text_number(update->facts, "score", 0))
            return;
        remove_run(progress, i);
    }
    if (update->facts.length > 0)
        buffer_add(&insert_run(progress, 0, update->ticket)->facts, update->facts);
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
    } else if (span_is(line->key, "digest")) {
        sound = span_to_number(line->value, UINT64_MAX, &ticket->level_digest);
    } else if (span_is(line->key, "date")) {
        sound = line_string(line, ticket->date, sizeof ticket->date, &ignored);
    } else if (span_is(line->key, "file")) {
        sound = span_copy(line->value, ticket->file, sizeof ticket->file);
    } else {
        /* Every fact is a number or a list of them. */
        sound = strspn(line->value.start, "0123456789, ") >= (size_t)line->value.length;
        if (sound) {
            buffer_add(&run->facts, line->raw);
            buffer_add(&run->facts, span_of("\n"));
        }
    }
    return sound;
}

static void read_progress(Progress *progress, Ledger *ledger)
{
    static const Ticket blank = {.difficulty = NORMAL};
    SavedRun *run = NULL;
    Line line;
    int level = 1;
    progress_free(progress);
    while (ledger_next(ledger, &line)) {
        if (line.kind == LINE_SECTION) {
            run = span_is(line.key, "run") && progress->count < RUNS_MAX
                      ? insert_run(progress, progress->count, &blank)
                      : NULL;
            ledger->damaged |= !run;
        } else if (run) {
            ledger->damaged |= !read_run_line(run, &line);
        } else {
            ledger->damaged |=
                !span_is(line.key, "level-reached") || !span_to_int(line.value, LEVELS_MAX, &level);
        }
    }
    for (int i = progress->count - 1; i >= 0; i--) {
        if (!progress->runs[i].ticket.mode[0] || progress->runs[i].facts.length == 0) {
            remove_run(progress, i);
            ledger->damaged = true;
        }
    }
    progress->levels_reached = max_int(level - 1, 0);
    progress->damaged = ledger->damaged;
}

bool progress_load(Progress *progress, const char *path, Problem *problem)
{
    Ledger ledger;
    const bool opened = ledger_open(&ledger, path, false, problem);
    if (opened)
        read_progress(progress, &ledger);
    ledger_close(&ledger);
    return opened;
}

static bool write_progress(const Progress *progress, Ledger *ledger, Problem *problem)
{
    Buffer lines = {0};
    buffer_printf(&lines, "level-reached = %d\n", progress->levels_reached + 1);
    for (int i = 0; i < progress->count; i++) {
        const Ticket *const ticket = &progress->runs[i].ticket;
        buffer_printf(&lines,
                      "\n[run]\nmode = %s\norigin = %s\ndifficulty = %s\nseed = %" PRIu64 "\n",
                      ticket->mode, ORIGIN_NAMES[ticket->origin],
                      DIFFICULTY_NAMES[ticket->difficulty], ticket->seed);
        if (ticket->origin == ORIGIN_DAILY)
            buffer_printf(&lines, "date = %s\n", ticket->date);
        if (ticket->origin == ORIGIN_LEVEL)
            buffer_printf(&lines, "file = \"%.*s\"\ndigest = %" PRIu64 "\n",
                          (int)strcspn(ticket->file, "\r\n"), ticket->file, ticket->level_digest);
        buffer_add(&lines, buffer_span(&progress->runs[i].facts));
    }
    const bool written = ledger_replace(ledger, buffer_span(&lines), problem);
    buffer_free(&lines);
    return written;
}

bool progress_record(Progress *progress, const char *path, const Update *update, Problem *problem)
{
    Ledger ledger;
    const bool opened = ledger_open(&ledger, path, true, problem);
    if (opened)
        read_progress(progress, &ledger);
    progress_apply(progress, update);
    const bool written = opened && write_progress(progress, &ledger, problem);
    ledger_close(&ledger);
    return written;
}

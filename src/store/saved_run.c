#include "store/saved_run.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/state_file.h"

static const char *const ORIGIN_NAMES[ORIGIN_COUNT] = {"ordinary", "daily", "seed", "level"};

static const char RULES_MARK[] = " rules ";

enum { RUNS_IN_FILE_MAX = 1000, LEVELS_MAX = 1000000 };

void game_table_name(const GameId *game_id, bool by_keys, char name[TABLE_NAME_SIZE])
{
    char origin[32] = "";
    if (game_id->origin == ORIGIN_SEED)
        format_text(origin, sizeof origin, " seed %" PRIu64, game_id->seed);
    else if (game_id->origin == ORIGIN_LEVEL)
        format_text(origin, sizeof origin, " level %08" PRIx32, (uint32_t)game_id->level_digest);
    if (game_id->origin == ORIGIN_DAILY)
        format_text(name, TABLE_NAME_SIZE, "daily %s", game_id->date);
    else
        format_text(name, TABLE_NAME_SIZE, "%s %s%s%s", game_id->mode,
                    DIFFICULTY_NAMES[game_id->difficulty], by_keys ? " keys" : "", origin);
    const size_t length = strlen(name);
    if (game_id->rule_changes > 0)
        format_text(name + length, TABLE_NAME_SIZE - length, "%s%d", RULES_MARK,
                    game_id->rule_changes + 1);
}

int table_take_rule_changes(Span *name)
{
    const char *const mark = strstr(name->start, RULES_MARK);
    int edition;
    if (!mark || !span_to_int(span_of(mark + strlen(RULES_MARK)), TEXT_NUMBER_MAX, &edition))
        return 0;
    name->length = (int)(mark - name->start);
    return edition - 1;
}

bool games_compete(const GameId *a, const GameId *b)
{
    return a->origin == b->origin && strcmp(a->mode, b->mode) == 0 &&
           (a->origin != ORIGIN_SEED || a->seed == b->seed) &&
           (a->origin != ORIGIN_LEVEL || strcmp(a->file, b->file) == 0 ||
            a->level_digest == b->level_digest);
}

bool games_match(const GameId *a, const GameId *b)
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
    const GameId *const game_id = &run->game_id;
    Buffer lines = {0};
    buffer_printf(&lines,
                  "\n[run]\nmode = %s\norigin = %s\ndifficulty = %s\nseed = %" PRIu64
                  "\nsaved-at = %" PRIu64 "\n",
                  game_id->mode, ORIGIN_NAMES[game_id->origin],
                  DIFFICULTY_NAMES[game_id->difficulty], game_id->seed, run->saved_at);
    buffer_printf(&lines, "rule-changes = %d\n", game_id->rule_changes);
    if (game_id->origin == ORIGIN_DAILY)
        buffer_printf(&lines, "date = %s\n", game_id->date);
    if (game_id->origin == ORIGIN_LEVEL)
        buffer_printf(&lines, "file = \"%.*s\"\ndigest = %" PRIu64 "\n",
                      (int)strcspn(game_id->file, "\r\n"), game_id->file, game_id->level_digest);
    buffer_printf(&lines, "\n[snapshot]\n");
    buffer_add(&lines, buffer_span(&run->snapshot));
    state_file_wrap(buffer_span(&lines), out);
    buffer_free(&lines);
}

static void add_to_snapshot(SavedRun *run, const Line *line)
{
    buffer_add(&run->snapshot, line->raw);
    buffer_add(&run->snapshot, span_of("\n"));
}

static bool read_run_line(SavedRun *run, const Line *line)
{
    GameId *const game_id = &run->game_id;
    Problem ignored;
    int choice = 0;
    bool sound = true;
    if (span_is(line->key, "origin")) {
        sound = line_choice(line, ORIGIN_NAMES, ORIGIN_COUNT, &choice, &ignored);
        game_id->origin = sound ? (Origin)choice : ORIGIN_SEED;
    } else if (span_is(line->key, "difficulty")) {
        sound = line_choice(line, DIFFICULTY_NAMES, DIFFICULTY_COUNT, &choice, &ignored);
        game_id->difficulty = sound ? (Difficulty)choice : NORMAL;
    } else if (span_is(line->key, "mode")) {
        sound = line_string(line, game_id->mode, sizeof game_id->mode, &ignored);
    } else if (span_is(line->key, "seed")) {
        sound = span_to_number(line->value, UINT64_MAX, &game_id->seed);
    } else if (span_is(line->key, "saved-at")) {
        sound = span_to_number(line->value, UINT64_MAX, &run->saved_at);
    } else if (span_is(line->key, "rule-changes")) {
        sound = span_to_int(line->value, LEVELS_MAX, &game_id->rule_changes);
    } else if (span_is(line->key, "digest")) {
        sound = span_to_number(line->value, UINT64_MAX, &game_id->level_digest);
    } else if (span_is(line->key, "date")) {
        sound = line_string(line, game_id->date, sizeof game_id->date, &ignored);
    } else if (span_is(line->key, "file")) {
        sound = span_copy(line->value, game_id->file, sizeof game_id->file);
    } else { /* format 1 has no section for the snapshot */
        add_to_snapshot(run, line);
    }
    return sound;
}

static void read_lines(Progress *file, Marks *marks, StateFile *state_file)
{
    static const SavedRun blank = {.game_id = {.difficulty = NORMAL}};
    SavedRun *run = NULL;
    bool in_snapshot = false;
    int level = 1;
    for (Line line; state_file_next(state_file, &line);) {
        if (line.kind == LINE_SECTION && span_is(line.key, "run") &&
            file->count < RUNS_IN_FILE_MAX) {
            progress_add(file, blank);
            run = &file->runs[file->count - 1];
            in_snapshot = false;
        } else if (line.kind == LINE_SECTION) {
            in_snapshot = span_is(line.key, "snapshot");
            run = in_snapshot ? run : NULL;
            state_file->damaged |= !run;
        } else if (run && in_snapshot) {
            add_to_snapshot(run, &line);
        } else if (run) {
            state_file->damaged |= !read_run_line(run, &line);
        } else {
            state_file->damaged |=
                !span_is(line.key, "level-reached") || !span_to_int(line.value, LEVELS_MAX, &level);
        }
    }
    marks_add(marks, mark_of_level_reached(level).text);
}

bool progress_read(Progress *progress, const char *path, Problem *problem)
{
    Progress file = {0};
    StateFile state_file;
    const bool opened = state_file_open(&state_file, path, problem);
    if (opened)
        read_lines(&file, &progress->marks, &state_file);
    state_file_close(&state_file);
    for (int i = 0; i < file.count; i++) {
        const bool whole = file.runs[i].game_id.mode[0] && file.runs[i].snapshot.length > 0;
        if (whole)
            progress_add(progress, saved_run_copy(&file.runs[i]));
        state_file.damaged |= !whole;
    }
    progress_free(&file);
    return opened && (!state_file.damaged ||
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

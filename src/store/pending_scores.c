#include "store/pending_scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/lock.h"
#include "store/state_dir.h"
#include "store/state_file.h"

enum { ENTRY_NAME_SIZE = 48, FOLDER_NAME_SIZE = 32 };

/* A directory among the results, whose file "result" is a scores file of one row or none. */
typedef struct {
    char folder[FOLDER_NAME_SIZE], name[ENTRY_NAME_SIZE];
    Scores scores;
    bool sound;
} Entry;

typedef struct {
    const Paths *paths;
    const char *folder; /* of results, in the state directory: the one being listed */
    Entry *entries;
    int count, capacity;
} Pending;

static bool make_results_directory(const Paths *paths, Problem *problem)
{
    return file_make_parents(paths->own_results, problem) &&
           state_make_directory(paths->own_results, problem);
}

bool result_enter(const Result *result, Scores *scores)
{
    const bool added =
        result->score.points > 0 && scores_add(scores, result->table, &result->score);
    return scores_set_title(scores, result->table, span_of(result->title)) || added;
}

bool result_post_from(const Paths *paths, const char *directory, const Result *result,
                      Problem *problem)
{
    Scores one = {0};
    Buffer text = {0};
    result_enter(result, &one);
    scores_write(&one, &text);
    scores_free(&one);
    /* Named by the time, so that of equal scores the earlier stays ahead. */
    const Path posted =
        path_in(paths->own_results, "%016" PRIx64 "-%016" PRIx64, clock_stamp(), result->score.run);
    const bool done =
        make_results_directory(paths, problem) &&
        state_write(path_in(directory, "result").text, path_in(directory, "result.new").text,
                    buffer_span(&text), problem) &&
        state_rename(directory, posted.text, problem);
    buffer_free(&text);
    return done;
}

bool result_post(const Paths *paths, const Result *result, Problem *problem)
{
    Path temp;
    if (result->score.points <= 0)
        return true;
    if (!make_results_directory(paths, problem) ||
        !state_begin_temp(paths->own_results, result->score.run, &temp, problem))
        return false;
    const bool posted = result_post_from(paths, temp.text, result, problem);
    state_remove(temp.text);
    return posted;
}

static Path entry_path(const Paths *paths, const Entry *entry)
{
    return path_in(file_parent(paths->results).text, "%s/%s", entry->folder, entry->name);
}

static void read_entry(const char *name, void *context)
{
    Pending *const pending = context;
    Entry entry = {0};
    Problem ignored;
    if (!span_copy(span_of(name), entry.name, sizeof entry.name) ||
        !span_copy(span_of(pending->folder), entry.folder, sizeof entry.folder))
        return;
    entry.sound =
        scores_read(&entry.scores, path_in(entry_path(pending->paths, &entry).text, "result").text,
                    &ignored) &&
        !entry.scores.damaged;
    pending->entries =
        make_room(pending->entries, &pending->capacity, pending->count + 1, sizeof entry);
    pending->entries[pending->count++] = entry;
}

static void read_account_folder(const char *name, void *context)
{
    static const char prefix[] = "results.";
    Pending *const pending = context;
    Problem ignored;
    if (!starts_with(name, prefix))
        return;
    pending->folder = name;
    state_list(path_in(file_parent(pending->paths->results).text, "%s", name).text, read_entry,
               pending, &ignored);
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

static void pending_free(Pending *pending)
{
    for (int i = 0; i < pending->count; i++)
        scores_free(&pending->entries[i].scores);
    free(pending->entries);
}

/* The results are read before the file, so that one that moves meanwhile is not missed. */
static bool read_all(Scores *scores, Pending *pending, bool *changed, Problem *problem)
{
    const char *const results = pending->paths->results;
    Problem ignored;
    pending->folder = "results";
    const bool listed = state_list(results, read_entry, pending, problem);
    if (results[0])
        state_list(file_parent(results).text, read_account_folder, pending, &ignored);
    if (pending->count > 1)
        qsort(pending->entries, (size_t)pending->count, sizeof(Entry), compare_entries);
    scores_free(scores);
    const bool read = scores_read(scores, pending->paths->scores, problem);
    *changed = false;
    for (int i = 0; i < pending->count; i++) {
        const Scores *const one = &pending->entries[i].scores;
        if (one->count == 0 || one->tables[0].rows[0].run == 0)
            continue;
        *changed |= scores_add(scores, one->tables[0].name, &one->tables[0].rows[0]);
        *changed |= scores_set_title(scores, one->tables[0].name, span_of(one->tables[0].title));
    }
    return listed && read;
}

bool results_load(Scores *scores, const Paths *paths, Problem *problem)
{
    Pending pending = {.paths = paths};
    bool changed;
    const bool read = read_all(scores, &pending, &changed, problem);
    pending_free(&pending);
    return read;
}

static bool rewrite_scores(const Scores *scores, const Paths *paths)
{
    Buffer text = {0};
    Problem ignored;
    struct stat status;
    scores_write(scores, &text);
    /* A link that its owner made stays a link. Anybody else's is replaced, not followed. */
    const bool own_link =
        lstat(paths->scores, &status) == 0 && S_ISLNK(status.st_mode) && status.st_uid == geteuid();
    const bool written =
        text.length < STATE_FILE_MEGABYTES << 20 &&
        (!scores->damaged || state_file_keep_aside(paths->scores, &ignored)) &&
        (own_link ? file_replace(paths->scores, buffer_span(&text), &ignored)
                  : state_write(paths->scores, path_in(paths->results, ".scores").text,
                                buffer_span(&text), &ignored));
    buffer_free(&text);
    return written;
}

/* Failing to move them is no trouble: they count where they are, and someone will try again. */
bool results_collect(Scores *scores, const Paths *paths, Problem *problem)
{
    Pending pending = {.paths = paths};
    bool changed;
    const int lock = lock_take(path_in(paths->results, ".lock").text);
    const bool read = read_all(scores, &pending, &changed, problem);
    if (read && lock != NO_LOCK && (!changed || rewrite_scores(scores, paths))) {
        scores->damaged &= !changed;
        for (int i = 0; i < pending.count; i++)
            if (pending.entries[i].sound)
                state_remove(entry_path(paths, &pending.entries[i]).text);
    }
    lock_release(lock);
    pending_free(&pending);
    return read;
}

#include "editor/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void forget_undone(History *history)
{
    if (history->done == history->count)
        return;
    history->splice_count = history->changes[history->done].first;
    history->bytes.length = history->splices[history->splice_count].bytes;
    history->count = history->done;
}

void history_splice(History *history, int at, int removed, Span inserted)
{
    const char *const old = buffer_span(&history->text).start + at;
    if (removed == inserted.length && memcmp(old, inserted.start, (size_t)removed) == 0)
        return;
    forget_undone(history);
    history->splices = make_room(history->splices, &history->splice_capacity,
                                 history->splice_count + 1, sizeof(Splice));
    history->splices[history->splice_count++] =
        (Splice){at, removed, inserted.length, history->bytes.length};
    history->pending++;
    buffer_add(&history->bytes, (Span){old, removed});
    buffer_add(&history->bytes, inserted);
}

static void apply(History *history, const Change *change, bool forwards)
{
    const Buffer from = history->text;
    Buffer *const to = &history->spare;
    int copied = 0, growth = 0;
    to->length = 0;
    for (const Splice *splice = history->splices + change->first;
         splice < history->splices + change->end; splice++) {
        const char *const bytes = history->bytes.bytes + splice->bytes;
        const int at = splice->at + (forwards ? 0 : growth);
        buffer_add(to, (Span){buffer_span(&from).start + copied, at - copied});
        buffer_add(to, forwards ? (Span){bytes + splice->removed, splice->inserted}
                                : (Span){bytes, splice->removed});
        copied = at + (forwards ? splice->removed : splice->inserted);
        growth += splice->inserted - splice->removed;
    }
    buffer_add(to, span_after(buffer_span(&from), copied));
    history->text = *to;
    history->spare = from;
}

bool history_commit(History *history, bool joins_last, Bookmark bookmark)
{
    if (history->pending == 0)
        return false;
    history->changes =
        make_room(history->changes, &history->capacity, history->count + 1, sizeof(Change));
    history->changes[history->count] =
        (Change){history->splice_count - history->pending, history->splice_count,
                 joins_last && history->count > 0, bookmark, bookmark};
    history->pending = 0;
    apply(history, &history->changes[history->count], true);
    history->done = ++history->count;
    return true;
}

bool history_undo(History *history, Bookmark *bookmark)
{
    if (history->done == 0)
        return false;
    do
        apply(history, &history->changes[--history->done], false);
    while (history->changes[history->done].joins_last);
    *bookmark = history->changes[history->done].before;
    return true;
}

bool history_redo(History *history, Bookmark *bookmark)
{
    if (history->done == history->count)
        return false;
    do
        apply(history, &history->changes[history->done++], true);
    while (history->done < history->count && history->changes[history->done].joins_last);
    *bookmark = history->changes[history->done - 1].after;
    return true;
}

void history_roll_back(History *history, int done)
{
    if (history->done == done)
        return;
    while (history->done > done)
        apply(history, &history->changes[--history->done], false);
    forget_undone(history);
}

void history_free(History *history)
{
    buffer_free(&history->text);
    buffer_free(&history->spare);
    buffer_free(&history->bytes);
    free(history->splices);
    free(history->changes);
    *history = (History){0};
}

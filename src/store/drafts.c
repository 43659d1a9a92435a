#include "store/drafts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/rng.h"
#include "store/state_dir.h"

enum { DRAFT_MEGABYTES = 2 };

typedef struct {
    char prefix[32], latest[64];
} Finder;

uint64_t text_hash(Span file_text)
{
    return hash_bytes(0, file_text.start, (size_t)file_text.length);
}

/* The same before the file and its folders are made as after. */
static Path absolute_path(const char *path)
{
    Path known, whole;
    char *resolved;
    size_t length = strlen(path);
    for (;; length--) {
        format_text(known.text, sizeof known.text, "%.*s", (int)length, path);
        const bool at_a_name = path[length] == '\0' || path[length] == '/';
        resolved = length == 0 ? realpath(".", NULL)
                   : at_a_name ? realpath(known.text, NULL)
                               : NULL;
        if (resolved || length == 0)
            break;
    }
    format_text(whole.text, sizeof whole.text, "%s%s%s", resolved ? resolved : "",
                length == 0 ? "/" : "", path + length);
    free(resolved);
    return whole;
}

static Finder finder_for(const char *level)
{
    Finder finder = {0};
    format_text(finder.prefix, sizeof finder.prefix, "draft-%016" PRIx64 "-",
                text_hash(span_of(absolute_path(level).text)));
    return finder;
}

Path draft_new_path(const Paths *paths, const char *level)
{
    return paths->runs[0]
               ? path_in(paths->runs, "%s%016" PRIx64, finder_for(level).prefix, clock_stamp())
               : (Path){0};
}

/* One that is still being written has a dot in its name. */
static void consider(const char *name, void *context)
{
    Finder *const finder = context;
    if (starts_with(name, finder->prefix) && !strchr(name, '.') && strcmp(name, finder->latest) > 0)
        span_copy(span_of(name), finder->latest, sizeof finder->latest);
}

/* The file is the base, on a line of its own, and then the text. */
bool draft_find(Draft *draft, const Paths *paths, const char *level)
{
    Finder finder = finder_for(level);
    Buffer bytes = {0};
    Problem ignored;
    state_list(paths->runs, consider, &finder, &ignored);
    draft->path = path_in(paths->runs, "%s", finder.latest);
    const bool read =
        finder.latest[0] && file_read(draft->path.text, DRAFT_MEGABYTES, &bytes, &ignored);
    const Span all = buffer_span(&bytes), base = {all.start, (int)strcspn(all.start, "\n")};
    const bool found =
        read && base.length + 1 < all.length && span_to_number(base, UINT64_MAX, &draft->base);
    draft->text.length = 0;
    if (found)
        buffer_add(&draft->text, span_after(all, base.length + 1));
    buffer_free(&bytes);
    return found;
}

bool draft_write(const Draft *draft)
{
    const char *const path = draft->path.text;
    Buffer bytes = {0};
    Problem ignored;
    if (draft->text.length == 0) {
        unlink(path);
        return true;
    }
    buffer_printf(&bytes, "%" PRIu64 "\n", draft->base);
    buffer_add(&bytes, buffer_span(&draft->text));
    const bool written = *path && file_make_parents(path, &ignored) &&
                         file_replace(path, buffer_span(&bytes), &ignored);
    buffer_free(&bytes);
    return written;
}

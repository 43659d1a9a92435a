#include "play/level_folder.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/memory.h"
#include "level/level_file.h"

typedef struct {
    FileNames *names;
    const char *directory;
    bool with_folders;
} Listing;

static bool has_map(const char *path)
{
    Buffer bytes = {0};
    Problem ignored;
    Text text;
    Line line;
    const bool found = file_read(path, LEVEL_FILE_MEGABYTES, &bytes, &ignored) &&
                       text_open(&text, path, buffer_span(&bytes), &ignored) &&
                       level_find_map(&text, &line);
    buffer_free(&bytes);
    return found;
}

/* Editors, patches and a save that was cut short leave these behind. */
static bool is_leftover(const char *name, const char *ending)
{
    return strchr("~#", name[strlen(name) - 1]) || strcasecmp(ending, ".bak") == 0 ||
           strcasecmp(ending, ".orig") == 0 || starts_with(ending, ".new-");
}

static bool is_level(const char *name, const char *path)
{
    const char *const dot = strrchr(name, '.'), *const ending = dot ? dot : "";
    if (!file_is_regular(path) || is_leftover(name, ending))
        return false;
    return (strcasecmp(ending, ".txt") == 0 && strncasecmp(name, "readme", 6) != 0) ||
           has_map(path);
}

static void add_name(const char *name, void *context)
{
    const Listing *const listing = context;
    FileNames *const names = listing->names;
    const Path path = path_in(listing->directory, "%s", name);
    Buffer copy = {0};
    if (name[0] == '.' ||
        (!is_level(name, path.text) && !(listing->with_folders && file_is_directory(path.text))))
        return;
    buffer_add(&copy, span_of(name));
    names->names = make_room(names->names, &names->capacity, names->count + 1, sizeof(char *));
    names->names[names->count++] = copy.bytes;
}

static int compare_names(const void *a, const void *b)
{
    const char *const first = *(char *const *)a, *const second = *(char *const *)b;
    for (const char *x = first, *y = second; *x || *y; x++, y++) {
        const bool numbers = isdigit((unsigned char)*x) && isdigit((unsigned char)*y) &&
                             (x == first || !isdigit((unsigned char)x[-1]));
        if (numbers && strtoull(x, NULL, 10) != strtoull(y, NULL, 10))
            return strtoull(x, NULL, 10) < strtoull(y, NULL, 10) ? -1 : 1;
        if (tolower((unsigned char)*x) != tolower((unsigned char)*y))
            return tolower((unsigned char)*x) - tolower((unsigned char)*y);
    }
    return strcmp(first, second);
}

bool level_folder_list(FileNames *names, const char *directory, bool with_folders, Problem *problem)
{
    *names = (FileNames){0};
    const bool listed =
        file_list(directory, add_name, &(Listing){names, directory, with_folders}, problem);
    if (names->count > 1)
        qsort(names->names, (size_t)names->count, sizeof(char *), compare_names);
    return listed;
}

void file_names_free(FileNames *names)
{
    for (int i = 0; i < names->count; i++)
        free(names->names[i]);
    free(names->names);
    *names = (FileNames){0};
}

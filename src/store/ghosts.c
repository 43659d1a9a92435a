#include "store/ghosts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/rng.h"
#include "base/utf8.h"
#include "store/state_dir.h"
#include "store/state_file.h"

static const char DAILY[] = "daily-";

enum { DEPTH = 64 * GHOST_TILE /* added to heights, since a file holds no signs */ };

uint64_t ghost_player(const char *name)
{
    return hash_bytes(0, name, strlen(name)) | 1;
}

void ghost_add(Ghost *ghost, GhostPoint point)
{
    const GhostPoint *const last = ghost->count > 0 ? &ghost->points[ghost->count - 1] : NULL;
    if (ghost->count == GHOST_POINTS_MAX ||
        (last && (point.level_index == last->level_index ? point.tick <= last->tick
                                                         : point.level_index < last->level_index)))
        return;
    ghost->points = make_room(ghost->points, &ghost->capacity, ghost->count + 1, sizeof point);
    ghost->points[ghost->count++] = point;
}

static Path path_of(const Paths *paths, GhostKey key)
{
    return path_in(paths->ghosts, "%s/%d-%" PRIu64, key.course, key.merit, key.player);
}

typedef struct {
    uint64_t player;
    GhostKey best; /* its player is 0 until there is one */
} Search;

static void consider(const char *name, void *context)
{
    Search *const search = context;
    const Span merit = {name, (int)strcspn(name, "-")};
    GhostKey key = search->best;
    if (name[merit.length] && span_to_int(merit, TEXT_NUMBER_MAX, &key.merit) &&
        span_to_number(span_of(name + merit.length + 1), UINT64_MAX, &key.player) &&
        (search->player == 0 || key.player == search->player) &&
        (search->best.player == 0 || key.merit > search->best.merit))
        search->best = key;
}

static GhostKey find_best(const Paths *paths, const char *course, uint64_t player)
{
    Search search = {.player = player};
    Problem ignored;
    span_copy(span_of(course), search.best.course, COURSE_NAME_SIZE);
    if (paths->ghosts[0])
        state_list(path_in(paths->ghosts, "%s", course).text, consider, &search, &ignored);
    return search.best;
}

static void read_point(Ghost *ghost, Span words)
{
    GhostPoint point;
    int *const fields[] = {&point.level_index, &point.tick, &point.x, &point.height};
    for (int i = 0; i < COUNT_OF(fields); i++)
        if (!span_to_int(span_take_word(&words), i == 1 ? TEXT_NUMBER_MAX : 1000000, fields[i]))
            return;
    point.height -= DEPTH;
    ghost_add(ghost, point);
}

void ghost_load(Ghost *ghost, const Paths *paths, const char *course, uint64_t player)
{
    const GhostKey best = find_best(paths, course, player);
    StateFile state_file;
    Problem ignored;
    ghost->count = 0;
    if (best.player == 0 || !file_is_regular(path_of(paths, best).text))
        return;
    const Path path = path_of(paths, best);
    const bool opened = state_file_open(&state_file, path.text, &ignored);
    for (Line line; opened && state_file_next(&state_file, &line);) {
        if (span_is(line.key, "at"))
            read_point(ghost, line.value);
        else if (span_is(line.key, "name"))
            utf8_to_ascii(line.value, ghost->name, sizeof ghost->name);
    }
    state_file_close(&state_file);
}

void ghost_write(const Ghost *ghost, Buffer *out)
{
    Buffer lines = {0};
    buffer_printf(&lines, "name = \"%s\"\n; level, tick, x, height + %d; %d to a tile\n",
                  ghost->name, DEPTH, GHOST_TILE);
    for (int i = 0; i < ghost->count; i++) {
        const GhostPoint point = ghost->points[i];
        buffer_printf(&lines, "at = %d %d %d %d\n", point.level_index, point.tick,
                      max_int(point.x, 0), max_int(point.height + DEPTH, 0));
    }
    state_file_wrap(buffer_span(&lines), out);
    buffer_free(&lines);
}

typedef struct {
    const Paths *paths;
    const char *latest;
} Dailies;

static void remove_if_older(const char *name, void *context)
{
    const Dailies *const dailies = context;
    if (starts_with(name, DAILY) && strcmp(name, dailies->latest) < 0)
        state_remove(path_in(dailies->paths->ghosts, "%s", name).text);
}

bool ghost_store(const Paths *paths, GhostKey key, Span file, Problem *problem)
{
    const GhostKey before = find_best(paths, key.course, key.player);
    const Path directory = path_in(paths->ghosts, "%s", key.course);
    if (before.player != 0 && before.merit >= key.merit)
        return true;
    if (!file_make_parents(paths->ghosts, problem) ||
        !state_make_directory(paths->ghosts, problem) ||
        !state_make_directory(directory.text, problem) ||
        !state_write(path_of(paths, key).text, state_temp_path(directory.text, key.player).text,
                     file, problem))
        return false;
    if (before.player != 0)
        unlink(path_of(paths, before).text);
    return !starts_with(key.course, DAILY) ||
           state_list(paths->ghosts, remove_if_older, &(Dailies){paths, key.course}, problem);
}

void ghost_free(Ghost *ghost)
{
    free(ghost->points);
    *ghost = (Ghost){0};
}

#include "store/paths.h"

#include <assert.h>
#include <ctype.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/rng.h"

/* Of a player's name, escaped. With what goes round it, it must fit a file name's 255 bytes. */
enum { ESCAPED_NAME_MAX = 144 };

/* The specification says to ignore a variable that is not an absolute path. */
static void add_xdg_directory(Buffer *path, const char *variable, const char *under_home)
{
    const char *const given = getenv(variable), *const home = getenv("HOME");
    if (given && *given == '/')
        buffer_printf(path, "%s/backyard", given);
    else if (home && *home)
        buffer_printf(path, "%s/%s/backyard", home, under_home);
}

static const char *keep_in(Paths *paths, const Buffer *directory, const char *name)
{
    char *const kept = paths->text + paths->used;
    const int length = directory->length + 1 + (int)strlen(name);
    if (directory->length == 0 || length >= PATH_SIZE)
        return "";
    assert(paths->used + length < (int)sizeof paths->text);
    paths->used += length + 1;
    return format_text(kept, PATH_SIZE, "%s/%s", directory->bytes, name);
}

/* No name can spell a path, or another player's file. */
static const char *keep_for_player(Paths *paths, const Buffer *directory, const char *kind,
                                   const char *player)
{
    Buffer escaped = {0}, name = {0};
    for (const unsigned char *c = (const unsigned char *)player; *c; c++)
        buffer_printf(&escaped, isalnum(*c) ? "%c" : "%%%02X", *c);
    buffer_printf(&name, "%s-%.*s", kind, ESCAPED_NAME_MAX, buffer_span(&escaped).start);
    if (escaped.length > ESCAPED_NAME_MAX)
        buffer_printf(&name, "-%016" PRIx64, hash_bytes(0, player, strlen(player)));
    const char *const kept = keep_in(paths, directory, name.bytes);
    buffer_free(&escaped);
    buffer_free(&name);
    return kept;
}

/* The directory's owner needs no name, so that their runs can move with it to another machine. */
static void set_account_paths(Paths *paths, const Buffer *directory)
{
    struct stat status;
    char name[32] = "runs";
    const bool exists = stat(buffer_span(directory).start, &status) == 0;
    const bool shared = exists && status.st_mode & (S_IWGRP | S_IWOTH);
    if (shared && status.st_uid != geteuid())
        format_text(name, sizeof name, "runs.%lu", (unsigned long)geteuid());
    paths->runs = keep_in(paths, directory, name);
    paths->old_progress = keep_in(paths, directory, "progress");
    if (shared && stat(paths->old_progress, &status) == 0 && status.st_uid != geteuid())
        paths->old_progress = "";
    paths->guest_config = "";
}

/* The results may have been made before the state directory was opened to other accounts. */
static void set_results_paths(Paths *paths, const Buffer *directory)
{
    struct stat status;
    char name[32] = "results";
    paths->results = keep_in(paths, directory, name);
    if (stat(paths->results, &status) == 0 && status.st_uid != geteuid() &&
        faccessat(AT_FDCWD, paths->results, W_OK, AT_EACCESS) != 0)
        format_text(name, sizeof name, "results.%lu", (unsigned long)geteuid());
    paths->own_results = keep_in(paths, directory, name);
}

void paths_find(Paths *paths, const char *config, const char *state_dir, const char *player)
{
    Buffer settings = {0}, data = {0}, state = {0};
    paths->used = 0;
    add_xdg_directory(&data, "XDG_DATA_HOME", ".local/share");
    paths->own_levels = keep_in(paths, &data, "levels");
    buffer_free(&data);
    add_xdg_directory(&settings, "XDG_CONFIG_HOME", ".config");
    paths->config = config ? config : keep_in(paths, &settings, "config");

    if (state_dir)
        buffer_add(&state, span_of(state_dir));
    else
        add_xdg_directory(&state, "XDG_STATE_HOME", ".local/state");
    paths->scores = keep_in(paths, &state, "scores");
    paths->host_levels = keep_in(paths, &state, "levels");
    paths->together = keep_in(paths, &state, "together");
    paths->ghosts = keep_in(paths, &state, "ghosts");
    set_results_paths(paths, &state);
    if (player) {
        paths->runs = keep_for_player(paths, &state, "runs", player);
        paths->old_progress = keep_for_player(paths, &state, "progress", player);
        paths->guest_config = keep_for_player(paths, &state, "config", player);
    } else {
        set_account_paths(paths, &state);
    }
    buffer_free(&settings);
    buffer_free(&state);
}

#include "store/paths.h"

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

static void set_path(char *path, const Buffer *directory, const char *name)
{
    Buffer whole = {0};
    buffer_printf(&whole, "%s/%s", buffer_span(directory).start, name);
    if (directory->length == 0 || !span_copy(buffer_span(&whole), path, PATH_SIZE))
        *path = '\0';
    buffer_free(&whole);
}

/* No name can spell a path, or another player's file. */
static void set_player_path(char *path, const Buffer *directory, const char *kind,
                            const char *player)
{
    Buffer escaped = {0}, name = {0};
    for (const unsigned char *c = (const unsigned char *)player; *c; c++)
        buffer_printf(&escaped, isalnum(*c) ? "%c" : "%%%02X", *c);
    buffer_printf(&name, "%s-%.*s", kind, ESCAPED_NAME_MAX, buffer_span(&escaped).start);
    if (escaped.length > ESCAPED_NAME_MAX)
        buffer_printf(&name, "-%016" PRIx64, hash_bytes(0, player, strlen(player)));
    set_path(path, directory, name.bytes);
    buffer_free(&escaped);
    buffer_free(&name);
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
    set_path(paths->runs, directory, name);
    set_path(paths->old_progress, directory, "progress");
    if (shared && stat(paths->old_progress, &status) == 0 && status.st_uid != geteuid())
        paths->old_progress[0] = '\0';
    paths->guest_config[0] = '\0';
}

/* The results may have been made before the state directory was opened to other accounts. */
static void set_results_paths(Paths *paths, const Buffer *directory)
{
    struct stat status;
    char name[32] = "results";
    set_path(paths->results, directory, name);
    if (stat(paths->results, &status) == 0 && status.st_uid != geteuid() &&
        faccessat(AT_FDCWD, paths->results, W_OK, AT_EACCESS) != 0)
        format_text(name, sizeof name, "results.%lu", (unsigned long)geteuid());
    set_path(paths->own_results, directory, name);
}

void paths_find(Paths *paths, const char *config, const char *state_dir, const char *player)
{
    Buffer settings = {0}, data = {0}, state = {0};
    add_xdg_directory(&data, "XDG_DATA_HOME", ".local/share");
    set_path(paths->own_levels, &data, "levels");
    buffer_free(&data);
    add_xdg_directory(&settings, "XDG_CONFIG_HOME", ".config");
    set_path(paths->config, &settings, "config");
    if (config)
        span_copy(span_of(config), paths->config, PATH_SIZE);

    if (state_dir)
        buffer_add(&state, span_of(state_dir));
    else
        add_xdg_directory(&state, "XDG_STATE_HOME", ".local/state");
    set_path(paths->scores, &state, "scores");
    set_path(paths->host_levels, &state, "levels");
    set_path(paths->together, &state, "together");
    set_path(paths->ghosts, &state, "ghosts");
    set_results_paths(paths, &state);
    if (player) {
        set_player_path(paths->runs, &state, "runs", player);
        set_player_path(paths->old_progress, &state, "progress", player);
        set_player_path(paths->guest_config, &state, "config", player);
    } else {
        set_account_paths(paths, &state);
    }
    buffer_free(&settings);
    buffer_free(&state);
}

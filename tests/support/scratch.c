#include "support/scratch.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"

static char directory[PATH_SIZE];

void scratch_enter(void)
{
    static const char *const unwanted[] = {
        "XDG_CONFIG_HOME", "XDG_STATE_HOME", "NO_COLOR",  "LINES",
        "COLUMNS",         "TMUX",           "TMUX_PANE", "STY",
        "WINDOW",          "SSH_CONNECTION"};
    /* Not TMPDIR, which may be too long for a socket's path. */
    const char *const parent = getenv("BACKYARD_SCRATCH");
    format_text(directory, sizeof directory, "%s/backyard-XXXXXX", parent ? parent : "/tmp");
    if (!mkdtemp(directory) || chdir(directory) != 0)
        abort();
    setenv("HOME", directory, 1);
    setenv("USER", "tester", 1);
    for (size_t i = 0; i < sizeof unwanted / sizeof *unwanted; i++)
        unsetenv(unwanted[i]);
}

/* Returns 1, which stops the walk, on unlocking a directory that the walk could not enter. */
static int unlock_directory(const char *path, const struct stat *status, int kind,
                            struct FTW *where)
{
    (void)where;
    const bool locked =
        (kind == FTW_D || kind == FTW_DNR) && (status->st_mode & S_IRWXU) != S_IRWXU;
    return locked && chmod(path, S_IRWXU) == 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *where)
{
    (void)status;
    (void)kind;
    (void)where;
    return remove(path);
}

bool scratch_leave(void)
{
    while (nftw(directory, unlock_directory, 16, FTW_PHYS) == 1)
        continue;
    if (nftw(directory, remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0)
        return true;
    perror(directory);
    return false;
}

void write_file(const char *path, const char *text)
{
    Problem problem;
    FILE *const file = file_make_parents(path, &problem) ? fopen(path, "w") : NULL;
    if (!file || fputs(text, file) == EOF || fclose(file) != 0)
        abort();
}

const char *read_file(const char *path)
{
    static Buffer text;
    Problem ignored;
    buffer_free(&text);
    file_read(path, 64, &text, &ignored);
    return buffer_span(&text).start;
}

void fill_disk(bool full)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

int run_shell(const char *format, ...)
{
    char command[2 * PATH_SIZE], whole[2 * PATH_SIZE + 64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    const int status =
        system(format_text(whole, sizeof whole, "exec </dev/null >out 2>&1; %s", command));
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

const char *saved_runs(void)
{
    run_shell("cat .local/state/backyard/runs/*/*/save");
    return read_file("out");
}

static const char *required(const char *variable)
{
    const char *const value = getenv(variable);
    if (!value) {
        fprintf(stderr, "%s is not set; run this through make\n", variable);
        abort();
    }
    return value;
}

const char *game_path(void)
{
    return required("BACKYARD");
}

const char *source_path(const char *name)
{
    static char path[PATH_SIZE];
    return format_text(path, sizeof path, "%s/%s", required("BACKYARD_SOURCE"), name);
}

void *share_memory(size_t size)
{
    const int zero = open("/dev/zero", O_RDWR);
    void *const memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, zero, 0);
    if (memory == MAP_FAILED)
        abort();
    close(zero);
    return memory;
}

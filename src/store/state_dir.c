#include "store/state_dir.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const char TEMP_PREFIX[] = ".new-";

enum { ABANDONED_SECONDS = 3600, DEEPEST = 2 /* directories, in what is removed */ };

void state_share(int fd, const char *path)
{
    struct stat parent, own;
    if (stat(file_parent(path).text, &parent) != 0 || fstat(fd, &own) != 0 ||
        own.st_uid != geteuid())
        return;
    const mode_t rights = S_ISDIR(own.st_mode) ? 07 : 06;
    const mode_t mode = (own.st_mode & 07777) | (parent.st_mode & S_IWGRP ? rights << 3 : 0) |
                        (parent.st_mode & S_IWOTH ? rights : 0);
    if (parent.st_mode & S_IWGRP && own.st_gid != parent.st_gid)
        (void)!fchown(fd, (uid_t)-1, parent.st_gid);
    if (mode != (own.st_mode & 07777))
        fchmod(fd, mode);
}

bool state_make_directory(const char *path, Problem *problem)
{
    if (mkdir(path, 0777) != 0 && errno != EEXIST)
        return file_failure(errno, path, problem);
    const int fd = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (fd >= 0) {
        state_share(fd, path);
        close(fd);
    }
    return true;
}

int state_open(const char *path, Problem *problem)
{
    const int fd = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (fd >= 0)
        state_share(fd, path);
    else
        file_failure(errno, path, problem);
    return fd;
}

bool state_rename(const char *from, const char *to, Problem *problem)
{
    if (rename(from, to) != 0)
        return file_failure(errno, to, problem);
    file_sync_parent(to);
    return true;
}

bool state_write(const char *path, const char *temp, Span contents, Problem *problem)
{
    unlink(temp);
    const int fd = open(temp, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd < 0)
        return file_failure(errno, path, problem);
    struct stat old;
    if (stat(path, &old) == 0)
        fchmod(fd, old.st_mode & 0666);
    state_share(fd, path);
    int error = file_write_and_close(fd, contents);
    if (!error && state_rename(temp, path, problem))
        return true;
    error = error ? error : errno;
    unlink(temp);
    return file_failure(error, path, problem);
}

Path state_temp_path(const char *parent, uint64_t id)
{
    return path_in(parent, "%s%016" PRIx64 "-%ld", TEMP_PREFIX, id, (long)getpid());
}

bool state_begin_temp(const char *parent, uint64_t id, Path *temp, Problem *problem)
{
    *temp = state_temp_path(parent, id);
    state_remove(temp->text);
    return state_make_directory(temp->text, problem);
}

/* NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it */
static void remove_at(int parent, const char *name, int depth)
{
    if (unlinkat(parent, name, 0) == 0 || depth == 0)
        return;
    const int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *const directory = fd >= 0 ? fdopendir(fd) : NULL;
    if (!directory)
        return;
    for (const struct dirent *entry; (entry = readdir(directory));)
        if (entry->d_name[0] != '.')
            remove_at(fd, entry->d_name, depth - 1);
    closedir(directory);
    unlinkat(parent, name, AT_REMOVEDIR);
}

void state_remove(const char *path)
{
    const int error = errno;
    remove_at(AT_FDCWD, path, DEEPEST);
    errno = error;
}

static bool is_temp(const char *name)
{
    return starts_with(name, TEMP_PREFIX) &&
           strspn(name + strlen(TEMP_PREFIX), "0123456789abcdef") == 16;
}

typedef struct {
    const char *directory;
    void (*visit)(const char *name, void *context);
    void *context;
} Visitor;

static void visit_or_sweep(const char *name, void *context)
{
    const Visitor *const visitor = context;
    struct stat status;
    if (name[0] != '.') {
        visitor->visit(name, visitor->context);
    } else if (is_temp(name)) {
        const Path path = path_in(visitor->directory, "%s", name);
        if (lstat(path.text, &status) == 0 && time(NULL) - status.st_mtime > ABANDONED_SECONDS)
            state_remove(path.text);
    }
}

bool state_list(const char *directory, void (*visit)(const char *name, void *context),
                void *context, Problem *problem)
{
    return file_list(directory, visit_or_sweep, &(Visitor){directory, visit, context}, problem);
}

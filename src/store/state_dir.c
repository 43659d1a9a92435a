#include "store/state_dir.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const char DRAFT_PREFIX[] = ".new-";

enum { ABANDONED_SECONDS = 3600, DEEPEST = 2 /* directories, in what is removed */ };

Path path_in(const char *directory, const char *format, ...)
{
    Path path;
    char name[PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    const bool has_slash = *directory && directory[strlen(directory) - 1] == '/';
    format_text(path.text, sizeof path.text, has_slash ? "%s%s" : "%s/%s", directory, name);
    return path;
}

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

bool state_write(const char *path, const char *draft, Span contents, Problem *problem)
{
    unlink(draft);
    const int fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd < 0)
        return file_failure(errno, path, problem);
    struct stat old;
    if (stat(path, &old) == 0)
        fchmod(fd, old.st_mode & 0666);
    state_share(fd, path);
    int error = file_write_and_close(fd, contents);
    if (!error && state_rename(draft, path, problem))
        return true;
    error = error ? error : errno;
    unlink(draft);
    return file_failure(error, path, problem);
}

Path state_draft_path(const char *parent, uint64_t id)
{
    return path_in(parent, "%s%016" PRIx64 "-%ld", DRAFT_PREFIX, id, (long)getpid());
}

bool state_begin_draft(const char *parent, uint64_t id, Path *draft, Problem *problem)
{
    *draft = state_draft_path(parent, id);
    state_remove(draft->text);
    return state_make_directory(draft->text, problem);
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

static bool is_draft(const char *name)
{
    const size_t prefix = strlen(DRAFT_PREFIX);
    return strncmp(name, DRAFT_PREFIX, prefix) == 0 &&
           strspn(name + prefix, "0123456789abcdef") == 16;
}

bool state_list(const char *directory, void (*visit)(const char *name, void *context),
                void *context, Problem *problem)
{
    DIR *const listing = opendir(directory);
    if (!listing)
        return errno == ENOENT || errno == ENOTDIR || file_failure(errno, directory, problem);
    for (const struct dirent *entry; (entry = readdir(listing));) {
        struct stat status;
        if (entry->d_name[0] != '.')
            visit(entry->d_name, context);
        else if (is_draft(entry->d_name) &&
                 fstatat(dirfd(listing), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
                 time(NULL) - status.st_mtime > ABANDONED_SECONDS)
            remove_at(dirfd(listing), entry->d_name, DEEPEST);
    }
    closedir(listing);
    return true;
}

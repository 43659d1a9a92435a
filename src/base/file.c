#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_failure(int error, const char *path, Problem *problem)
{
    problem_set(problem, (Place){path, 0}, "%s", strerror(error));
    errno = error;
    return false;
}

/* Returns 0 or an errno. It stops at the limit, so an endless device is refused at once. */
static int read_all(int fd, int limit, Buffer *contents)
{
    char chunk[16384];
    for (int total = 0; total <= limit;) {
        const ssize_t got = read(fd, chunk, sizeof chunk);
        if (got <= 0)
            return got == 0 ? 0 : errno;
        buffer_add(contents, (Span){chunk, (int)got});
        total += (int)got;
    }
    return EFBIG;
}

bool file_read(const char *path, int megabytes, Buffer *contents, Problem *problem)
{
    /* Opened without blocking, a named pipe that has no writer is empty rather than a hang. */
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (fd < 0)
        return file_failure(errno, path, problem);
    fcntl(fd, F_SETFL, 0);
    const int error = isatty(fd) ? EINVAL : read_all(fd, megabytes << 20, contents);
    close(fd);
    if (error != EFBIG)
        return error == 0 || file_failure(error, path, problem);
    problem_set(problem, (Place){path, 0}, "larger than the limit of %d MB", megabytes);
    errno = EFBIG;
    return false;
}

bool file_is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

Path file_parent(const char *path)
{
    Path parent = {"."};
    const char *const slash = strrchr(path, '/');
    if (slash)
        span_copy((Span){path, (int)(slash - path) + 1}, parent.text, sizeof parent.text);
    return parent;
}

int file_write_and_close(int fd, Span contents)
{
    int error = 0;
    while (!error && contents.length > 0) {
        const ssize_t wrote = write(fd, contents.start, (size_t)contents.length);
        if (wrote < 0)
            error = errno;
        else
            contents = span_after(contents, (int)wrote);
    }
    if (!error && fsync(fd) != 0)
        error = errno;
    return close(fd) != 0 && !error ? errno : error;
}

static int write_durably(const char *path, Span contents, const struct stat *model)
{
    const int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd < 0)
        return errno;
    if (model)
        fchmod(fd, model->st_mode & 0777);
    return file_write_and_close(fd, contents);
}

/* A rename survives a power cut only once its directory is synced. */
void file_sync_parent(const char *path)
{
    const int fd = open(file_parent(path).text, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

bool file_replace(const char *path, Span contents, Problem *problem)
{
    /* Follow a symbolic link instead of replacing it: people link their settings from elsewhere. */
    char *const resolved = realpath(path, NULL);
    char target[PATH_SIZE], draft[PATH_SIZE + 32];
    format_text(target, sizeof target, "%s", resolved ? resolved : path);
    format_text(draft, sizeof draft, "%s.new-%ld", target, (long)getpid());
    free(resolved);

    struct stat old;
    const bool exists = stat(target, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return FAIL(problem, (Place){path, 0}, "not a regular file");
    unlink(draft);
    int error = write_durably(draft, contents, exists ? &old : NULL);
    if (!error && rename(draft, target) != 0)
        error = errno;
    if (error) {
        unlink(draft);
        return file_failure(error, path, problem);
    }
    file_sync_parent(target);
    return true;
}

bool file_can_be_replaced(const char *path, Problem *problem)
{
    char parent[PATH_SIZE + 2];
    format_text(parent, sizeof parent, "%s%s", *path == '/' ? "" : "./", path);
    /* Of the directories on the way, the last that exists must be writable. */
    for (char *slash; (slash = strrchr(parent, '/')); *slash = '\0') {
        slash[1] = '\0';
        if (access(parent, W_OK | X_OK) == 0)
            return true;
        if (errno != ENOENT)
            break;
    }
    return file_failure(errno, parent, problem);
}

bool file_make_parents(const char *path, Problem *problem)
{
    char parent[PATH_SIZE];
    if (!span_copy(span_of(path), parent, sizeof parent))
        return file_failure(ENAMETOOLONG, path, problem);
    for (char *slash = strchr(parent, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (*parent && access(parent, F_OK) != 0 && mkdir(parent, 0700) != 0 && errno != EEXIST)
            return file_failure(errno, parent, problem);
        *slash = '/';
    }
    return true;
}

bool file_is_directory(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

Span file_base_name(const char *path)
{
    int end = (int)strlen(path);
    while (end > 1 && path[end - 1] == '/')
        end--;
    int start = end;
    while (start > 0 && path[start - 1] != '/')
        start--;
    return (Span){path + start, end - start};
}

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

bool pipe_open(int ends[2], Problem *problem)
{
    if (pipe(ends) != 0)
        return FAIL(problem, NO_PLACE, "cannot make a pipe: %s", strerror(errno));
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

bool file_list(const char *directory, void (*visit)(const char *name, void *context), void *context,
               Problem *problem)
{
    DIR *const listing = opendir(directory);
    if (!listing)
        return errno == ENOENT || errno == ENOTDIR || file_failure(errno, directory, problem);
    for (const struct dirent *entry; (entry = readdir(listing));)
        visit(entry->d_name, context);
    closedir(listing);
    return true;
}

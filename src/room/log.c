#include "room/log.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/state_dir.h"

enum { OPEN_TRIES = 50, RETRY_MS = 4, CHUNK = 1 << 15 };

static const int FLAGS = O_RDWR | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;

/* A second name could be for a file that is none of ours. */
static bool is_plain_file(int fd)
{
    struct stat status;
    return fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink == 1;
}

/* Each user holds a shared lock, so whoever gets the exclusive one is alone. */
void log_remove_if_unused(const char *path)
{
    const int fd = open(path, FLAGS);
    if (fd < 0)
        return;
    if (flock(fd, LOCK_EX | LOCK_NB) == 0 && is_plain_file(fd))
        unlink(path);
    close(fd);
}

static int open_shared(const char *path)
{
    const int fd = open(path, FLAGS | O_CREAT, 0600);
    if (fd < 0)
        return -1;
    state_share(fd, path);
    if (flock(fd, LOCK_SH | LOCK_NB) == 0 && is_plain_file(fd))
        return fd;
    close(fd);
    errno = EAGAIN;
    return -1;
}

/* It tries again because another process may be making the file, or removing it. */
bool log_open(Log *log, const char *path, Problem *problem)
{
    *log = (Log){0};
    log_remove_if_unused(path);
    for (int try = 1; (log->fd = open_shared(path)) < 0; try++) {
        if (try == OPEN_TRIES)
            return file_failure(errno, path, problem);
        poll(NULL, 0, RETRY_MS);
    }
    log->path = allocate_zeroed((int)strlen(path) + 1, 1);
    memcpy(log->path, path, strlen(path));
    return true;
}

Log log_of_bytes(Buffer bytes)
{
    return (Log){.bytes = bytes};
}

void log_close(Log *log)
{
    if (log->path) {
        close(log->fd);
        log_remove_if_unused(log->path);
    }
    free(log->path);
    buffer_free(&log->bytes);
    *log = (Log){0};
}

bool log_append(const Log *log, Span records, Problem *problem)
{
    const ssize_t written = write(log->fd, records.start, (size_t)records.length);
    return written == records.length ||
           file_failure(written < 0 ? errno : ENOSPC, log->path, problem);
}

/* Returns how many bytes it has appended. */
static int read_chunk(const Log *log, long long from, int most, Buffer *out)
{
    char chunk[CHUNK];
    const ssize_t got = pread(log->fd, chunk, (size_t)min_int(most, CHUNK), (off_t)from);
    buffer_add(out, (Span){chunk, got > 0 ? (int)got : 0});
    return got > 0 ? (int)got : 0;
}

static void read_more(Log *log)
{
    Buffer *const bytes = &log->bytes;
    if (log->used > 0)
        memmove(bytes->bytes, bytes->bytes + log->used, (size_t)log_backlog(log));
    bytes->length -= log->used;
    log->offset += log->used;
    log->used = 0;
    const long long end = log->offset + bytes->length;
    log->at_end = end >= LOG_MEGABYTES << 20 || read_chunk(log, end, CHUNK, bytes) < CHUNK;
}

bool log_next(Log *log, Record *record)
{
    for (;;) {
        Span rest = span_after(buffer_span(&log->bytes), log->used);
        const bool found = record_read(&rest, record);
        log->used = log->bytes.length - rest.length;
        if (found)
            return true;
        if (!log->path || log->at_end) {
            log->at_end = false; /* until the next call */
            return false;
        }
        read_more(log);
    }
}

long long log_position(const Log *log)
{
    return log->offset + log->used;
}

void log_seek(Log *log, long long position)
{
    log->offset = position;
    log->bytes.length = log->used = 0;
    log->at_end = false;
}

int log_backlog(const Log *log)
{
    return log->bytes.length - log->used;
}

void log_copy(const Log *log, long long from, Buffer *out)
{
    for (int got = 1; got > 0; from += got)
        got = read_chunk(log, from, (int)(log_position(log) - from), out);
}

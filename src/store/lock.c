#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"

/* A holder that is stopped must not freeze every other game for good. */
static const double PATIENCE = 10; /* seconds */

enum { RETRY_MS = 3 };

/* The lock is on a file of its own, because the real one is replaced. A kill releases it. */
int lock_file(const char *path, Problem *problem)
{
    char lock_path[PATH_SIZE + 8];
    if (!file_make_parents(path, problem))
        return -1;
    const int fd =
        open(format_text(lock_path, sizeof lock_path, "%s.lock", path), O_RDWR | O_CREAT, 0666);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const double deadline = clock_now() + PATIENCE;
    bool held = fd >= 0;
    while (held && clock_now() < deadline) {
        if (fcntl(fd, F_SETLK, &whole) == 0)
            return fd;
        held = errno == EAGAIN || errno == EACCES;
        if (held)
            poll(NULL, 0, RETRY_MS);
    }
    problem_set(problem, (Place){lock_path, 0}, "%s",
                held ? "held by another program" : strerror(errno));
    if (fd >= 0)
        close(fd);
    return -1;
}

#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"

/* The lock is on a file of its own, because the real one is replaced. A kill releases it. */
int lock_file(const char *path, Problem *problem)
{
    char lock_path[PATH_SIZE + 8];
    if (!file_make_parents(path, problem))
        return -1;
    const int fd =
        open(format_text(lock_path, sizeof lock_path, "%s.lock", path), O_RDWR | O_CREAT, 0666);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (fd >= 0) {
        if (fcntl(fd, F_SETLKW, &whole) == 0)
            return fd;
        if (errno != EINTR)
            break;
    }
    problem_set(problem, (Place){lock_path, 0}, "%s", strerror(errno));
    if (fd >= 0)
        close(fd);
    return -1;
}

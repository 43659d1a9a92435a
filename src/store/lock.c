#include "store/lock.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "store/state_dir.h"

enum { TRIES = 60, RETRY_MS = 4 };

static const struct flock WHOLE_FILE = {.l_type = F_WRLCK, .l_whence = SEEK_SET};

int lock_take(const char *path)
{
    Problem ignored;
    const int fd = state_open(path, &ignored);
    for (int try = 0; fd >= 0 && try < TRIES; try++) {
        if (fcntl(fd, F_SETLK, &WHOLE_FILE) == 0)
            return fd;
        poll(NULL, 0, RETRY_MS);
    }
    lock_release(fd);
    return NO_LOCK;
}

void lock_release(int lock)
{
    if (lock >= 0)
        close(lock);
}

bool lock_is_held(const char *path)
{
    struct flock holder = WHOLE_FILE;
    const int fd = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    const bool held = fd >= 0 && fcntl(fd, F_GETLK, &holder) == 0 && holder.l_type != F_UNLCK;
    lock_release(fd);
    return held;
}

#include "term/watchdog.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/thread.h"

/* Time to save and to give the terminal back, within the 2 s that the manual promises. */
static const struct timespec TIME_TO_LEAVE = {1, 600000000};

static struct {
    int leave_fd;
    void (*before_exit)(void);
} watchdog;

static void *watch(void *unused)
{
    /* Asking for no events on the terminal still reports a hang-up, which may raise no signal. */
    struct pollfd fds[] = {{watchdog.leave_fd, POLLIN, 0}, {STDIN_FILENO, 0, 0}};
    while (poll(fds, 2, -1) <= 0)
        continue;
    if (fds[1].revents)
        kill(getpid(), SIGHUP);
    nanosleep(&TIME_TO_LEAVE, NULL);
    watchdog.before_exit();
    _exit(EXIT_SUCCESS);
    return unused;
}

bool watchdog_start(int leave_fd, void (*before_exit)(void), Problem *problem)
{
    pthread_t thread;
    watchdog.leave_fd = leave_fd;
    watchdog.before_exit = before_exit;
    return thread_start(&thread, watch, NULL, problem) && pthread_detach(thread) == 0;
}

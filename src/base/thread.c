#include "base/thread.h"

#include <signal.h>
#include <string.h>

enum { STACK_BYTES = 256 * 1024 };

bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument, Problem *problem)
{
    sigset_t all, before;
    pthread_attr_t attributes;
    sigfillset(&all);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const int error = pthread_create(thread, &attributes, run, argument);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return error == 0 || FAIL(problem, NO_PLACE, "cannot start a thread: %s", strerror(error));
}

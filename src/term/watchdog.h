/* Ends the process if it has not left by itself soon after a signal to leave, or a hang-up. */
#ifndef BACKYARD_TERM_WATCHDOG_H
#define BACKYARD_TERM_WATCHDOG_H

#include "base/problem.h"

/* `leave_fd` becomes readable on a signal to leave. `before_exit` must not block. */
bool watchdog_start(int leave_fd, void (*before_exit)(void), Problem *problem);

#endif

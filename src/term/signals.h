/* Signals, deferred until the loop asks for them. Only a crash is handled at once. */
#ifndef BACKYARD_TERM_SIGNALS_H
#define BACKYARD_TERM_SIGNALS_H

#include "base/problem.h"

typedef struct {
    bool resized, suspend, continued;
} Signals;

/* Before curses starts, or it installs its own. */
bool signals_install(void (*on_crash)(void), Problem *problem);

/* The first is readable while there are signals to take, and the second once one says to leave. */
int signals_fd(void);
int signals_leave_fd(void);

/* Those that came since the last call. */
Signals signals_take(void);

/* Whether a signal to leave has come. It stays true. */
bool signals_say_leave(void);

/* Stops the job as Ctrl-Z would, and returns when it is continued. */
void signals_stop_job(void);

#endif

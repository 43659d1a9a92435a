/* Signals, put off until the loop is ready for them. Only a crash is handled where it happens. */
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

/* Stays true once it is. */
bool signals_say_leave(void);

/* Stops the job as Ctrl-Z would, and returns when it is continued. */
void signals_stop_job(void);

#endif

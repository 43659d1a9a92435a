/*
 * Collects what curses writes. Curses insists on a file descriptor, so it gets a pipe. A thread
 * empties the pipe while curses is writing, so no frame is too large for it.
 */
#ifndef BACKYARD_TERM_CURSES_PIPE_H
#define BACKYARD_TERM_CURSES_PIPE_H

#include <stdio.h>

#include "base/problem.h"

typedef struct Capture Capture;

/* NULL on failure. */
Capture *capture_new(Problem *problem);
void capture_free(Capture *capture);

FILE *capture_stream(const Capture *capture);

/* All that was written since the last call. It is good until the next. */
Span capture_take(Capture *capture);

#endif

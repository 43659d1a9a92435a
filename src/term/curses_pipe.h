/*
 * Collects what curses writes. Curses needs a file descriptor, so it gets a pipe. A thread empties
 * the pipe while curses is writing, so no frame is too large for it.
 */
#ifndef BACKYARD_TERM_CURSES_PIPE_H
#define BACKYARD_TERM_CURSES_PIPE_H

#include <stdio.h>

#include "base/problem.h"

typedef struct CursesPipe CursesPipe;

/* NULL on failure. */
CursesPipe *curses_pipe_new(Problem *problem);
void curses_pipe_free(CursesPipe *output);

FILE *curses_pipe_stream(const CursesPipe *output);

/* A guess at how much curses is about to write. A wrong one costs time, and nothing else. */
void curses_pipe_expect(CursesPipe *output, int bytes);

/* All that was written since the last call. It is good until the next. */
Span curses_pipe_take(CursesPipe *output);

#endif

/* Keeps games that write the same file from losing one another's changes. */
#ifndef BACKYARD_STORE_LOCK_H
#define BACKYARD_STORE_LOCK_H

#include "base/problem.h"

/* Makes the file's directory and waits a while for "PATH.lock". Returns what to `close`, or -1. */
int lock_file(const char *path, Problem *problem);

#endif

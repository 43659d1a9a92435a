/* A directory to make a mess in, which is also HOME, so that no real file is read or written. */
#ifndef BACKYARD_TESTS_SUPPORT_SCRATCH_H
#define BACKYARD_TESTS_SUPPORT_SCRATCH_H

#include "base/buffer.h"

/* Makes a new one in /tmp, or in BACKYARD_SCRATCH if that is set, and goes there. */
void scratch_enter(void);

/* Removes it. If it cannot, it says so and returns false. */
bool scratch_leave(void);

void write_file(const char *path, const char *text);

/* Empty if it is not there. Good until the next call. */
const char *read_file(const char *path);

/* The text of all that are in the usual place. Good until the next read_file. */
const char *saved_runs(void);

/* Makes every write fail, or work again. Check writes a file at each assertion, so none may come
 * while the disk is full. */
void fill_disk(bool full);

/* Runs a shell command with no input, and returns its status. Its output is then the file "out". */
int run_shell(const char *format, ...) PRINTF_LIKE(1);

/* Zeroed, and the same for a process that is forked later. It is never freed. */
void *share_memory(size_t size);

/* Paths from the Makefile, made absolute. */
const char *game_path(void);
const char *source_path(const char *name);

#endif

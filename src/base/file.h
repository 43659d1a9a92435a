/* Whole files in and out. */
#ifndef BACKYARD_BASE_FILE_H
#define BACKYARD_BASE_FILE_H

#include "base/problem.h"

enum { PATH_SIZE = 4096 };

/* Room for a path with a few of our own file names appended. */
typedef struct {
    char text[PATH_SIZE + 128];
} Path;

/* Sets errno, and puts its message in `problem`. Always returns false. */
bool file_failure(int error, const char *path, Problem *problem);

Path path_in(const char *directory, const char *format, ...) PRINTF_LIKE(2);

/* The directory that holds it. */
Path file_parent(const char *path);

/* Appends the file to `contents`. On failure errno says why: EFBIG past `megabytes`. */
bool file_read(const char *path, int megabytes, Buffer *contents, Problem *problem);

/* Unlike a pipe, it can be read twice. */
bool file_is_regular(const char *path);

bool file_is_directory(const char *path);

/* The last part of it, without any slash at its end. */
Span file_base_name(const char *path);

/* After a kill, a power cut or a full disk, the file is either the old one or the new one. */
bool file_replace(const char *path, Span contents, Problem *problem);

/* The steps of file_replace. The first returns 0 or an errno; the second makes a rename durable. */
int file_write_and_close(int fd, Span contents);
void file_sync_parent(const char *path);

/* Whether file_replace is likely to succeed once the directories are made. It changes nothing. */
bool file_can_be_replaced(const char *path, Problem *problem);

/* Makes the directories that `path` lies in. */
bool file_make_parents(const char *path, Problem *problem);

/* Calls `visit` with each name in the directory. One that is not there is empty. */
bool file_list(const char *directory, void (*visit)(const char *name, void *context), void *context,
               Problem *problem);

/* A pipe that no other program inherits, and whose reading end never blocks. */
bool pipe_open(int ends[2], Problem *problem);

#endif

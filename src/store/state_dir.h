/*
 * Files and directories below the state directory. Each is open to whoever may write in the
 * directory that holds it, whatever the umask, so that several accounts can share them.
 */
#ifndef BACKYARD_STORE_STATE_DIR_H
#define BACKYARD_STORE_STATE_DIR_H

#include "base/file.h"

/* Gives the group, and everyone, as much right to it as they have to write in its directory. */
void state_share(int fd, const char *path);

/* On failure these leave errno set. */

/* Makes the directory, if it is not there. */
bool state_make_directory(const char *path, Problem *problem);

/* Opens a file to read and write, making it if need be. Returns its descriptor, or -1. */
int state_open(const char *path, Problem *problem);

/* Writes `temp` and renames it, so that `path` is at all times either the old file or the new. */
bool state_write(const char *path, const char *temp, Span contents, Problem *problem);

/* The rename survives a power cut. */
bool state_rename(const char *from, const char *to, Problem *problem);

/* A name for something that is not yet whole. state_list passes over it. */
Path state_temp_path(const char *parent, uint64_t id);

/* A directory that is built under this name is renamed once whole. Returns false if not made. */
bool state_begin_temp(const char *parent, uint64_t id, Path *temp, Problem *problem);

/* Removes a directory, with its files and theirs. It follows no link. */
void state_remove(const char *path);

/* Calls `visit` with each name in the directory but for temporary ones, and removes those long
 * abandoned. A directory that is not there is empty. */
bool state_list(const char *directory, void (*visit)(const char *name, void *context),
                void *context, Problem *problem);

#endif

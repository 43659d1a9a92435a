/*
 * A file that the game keeps for itself. It begins with "format = N" and ends with "[end]", so that
 * one from a later version, or one cut short, is known for what it is.
 */
#ifndef BACKYARD_STORE_STATE_FILE_H
#define BACKYARD_STORE_STATE_FILE_H

#include "base/text.h"

enum { STATE_FORMAT = 3, STATE_FILE_MEGABYTES = 512 };

typedef struct {
    const char *path;
    bool damaged; /* also for whoever reads the lines to set */
    bool ended;
    Buffer bytes;
    Text text;
} StateFile;

/*
 * A file that is not there is empty. Fails if it cannot be read whole, or is from a later
 * version. It must be closed either way.
 */
bool state_file_open(StateFile *state_file, const char *path, Problem *problem);

/* The next section or pair. */
bool state_file_next(StateFile *state_file, Line *line);

/* Appends the lines between that beginning and that end. */
void state_file_wrap(Span lines, Buffer *out);

/* Gives a damaged file a second name, PATH.damaged-N, before it is replaced. */
bool state_file_keep_aside(const char *path, Problem *problem);

void state_file_close(StateFile *state_file);

#endif

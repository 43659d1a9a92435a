/*
 * A file that the game keeps for itself. It begins with "format = N" and ends with "[end]", so that
 * one from a later version, or one cut short, is known for what it is.
 */
#ifndef BACKYARD_STORE_LEDGER_H
#define BACKYARD_STORE_LEDGER_H

#include "base/text.h"

enum { LEDGER_FORMAT = 2, LEDGER_MEGABYTES = 512 };

typedef struct {
    const char *path;
    bool damaged; /* also for whoever reads the lines to set */
    bool missing, ended;
    Buffer bytes;
    Text text;
} Ledger;

/*
 * A file that is not there is empty. Fails if it cannot be read whole, or is from a later
 * version. It must be closed either way.
 */
bool ledger_open(Ledger *ledger, const char *path, Problem *problem);

/* The next section or pair. */
bool ledger_next(Ledger *ledger, Line *line);

/* Appends the lines between that beginning and that end. */
void ledger_wrap(Span lines, Buffer *out);

/* Gives a damaged file a second name, PATH.damaged-N, before it is replaced. */
bool ledger_keep_aside(const char *path, Problem *problem);

void ledger_close(Ledger *ledger);

#endif

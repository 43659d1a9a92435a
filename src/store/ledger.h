/*
 * A file that the game keeps for itself. It begins with "format = 1" and ends with "[end]", so that
 * one from a later version, or one cut short, is known for what it is.
 */
#ifndef BACKYARD_STORE_LEDGER_H
#define BACKYARD_STORE_LEDGER_H

#include "base/text.h"

enum { LEDGER_FORMAT = 1, LEDGER_MEGABYTES = 32 };

typedef struct {
    const char *path;
    int lock;
    bool damaged; /* also for whoever reads the lines to set */
    bool ended;
    Buffer bytes;
    Text text;
} Ledger;

/*
 * A file that is not there is empty. Fails if it cannot be read or locked, or is from a later
 * version. It must be closed either way.
 */
bool ledger_open(Ledger *ledger, const char *path, bool to_write, Problem *problem);

/* The next section or pair. */
bool ledger_next(Ledger *ledger, Line *line);

/* After reading it all. A damaged file is first kept as PATH.damaged-N. */
bool ledger_replace(Ledger *ledger, Span lines, Problem *problem);

void ledger_close(Ledger *ledger);

#endif

/* What the terminal can do, as its terminfo entry says. */
#ifndef BACKYARD_TERM_TERMINFO_H
#define BACKYARD_TERM_TERMINFO_H

#include <curses.h>

#include "base/problem.h"
#include "base/vec.h"

/* Loads the entry for $TERM or, if there is none, for the usual emulator. It sends the terminal
 * nothing, and fails if that is too dumb. */
bool terminfo_load(Problem *problem);

/* Starts curses on that entry, less whatever some terminals of its name cannot do.
 * NULL on failure. */
SCREEN *terminfo_start_curses(FILE *output);

/* For a terminal that reports no size: from LINES and COLUMNS, or else the entry, as in curses. */
Spot terminfo_assumed_size(void);

bool terminfo_has(const char *capability);

/* Appends the capability, if the terminal has it. */
void terminfo_add(Buffer *out, const char *capability);

/* It takes the numbers of xterm's palette of 256. */
bool terminfo_has_256_colours(void);

/* It sets its colours, whether 256 or 8, with xterm's sequences. */
bool terminfo_has_plain_colours(void);

/* What is erased takes the background that is set. */
bool terminfo_erases_in_colour(void);

/* It speaks ECMA-48, and so can be asked questions. */
bool terminfo_is_ansi(void);

/* It is an emulator of xterm's kind: it has a mouse, and ignores the private modes
 * that it lacks. */
bool terminfo_is_modern(void);

/* An entry with 256 colours, for such an emulator whose own has fewer. Otherwise NULL. */
const char *terminfo_richer_entry(void);

#endif

/* What the terminal can do, as its terminfo entry says. */
#ifndef BACKYARD_TERM_TERMINFO_H
#define BACKYARD_TERM_TERMINFO_H

#include "base/problem.h"

/* Loads the entry for $TERM, without a byte to the terminal. Fails if it is unknown or too dumb. */
bool terminfo_load(Problem *problem);

/* Before newterm, which loads it again. */
void terminfo_unload(void);

bool terminfo_has(const char *capability);

/* NULL if the terminal lacks it. */
const char *terminfo_string(const char *capability);
void terminfo_add_string(Buffer *out, const char *string);

/* Appends the capability, if the terminal has it. */
void terminfo_add(Buffer *out, const char *capability);
void terminfo_add_with(Buffer *out, const char *capability, int first, int second);

/* Keeps curses from sending sc and rc: some terminals hold the shell's cursor in that slot. */
void terminfo_spare_saved_cursor(void);

/* For 256 colours: if setaf and setab have a plainer spelling, gives curses that to work out. */
void terminfo_simplify_colours(void);

/* It speaks ECMA-48, and so can be asked questions. */
bool terminfo_is_ansi(void);

/* It is an emulator of xterm's kind: it has a mouse, and ignores the private modes that it lacks.
 */
bool terminfo_is_modern(void);

#endif

/*
 * The only code that reaches into curses' own data, for what it has no calls for.
 *
 * Rows are shifted on the terminal without curses, so its copy of the screen (curscr) must be
 * corrected. And curses uses whatever the terminfo entry lists, so capabilities that are unreliable
 * or slow must be changed in the loaded entry, through the macros of term.h.
 */
#ifndef BACKYARD_TERM_CURSES_INTERNALS_H
#define BACKYARD_TERM_CURSES_INTERNALS_H

#include <curses.h>
#include <stdbool.h>

/* Makes that terminfo entry the current one. False if there is none. */
bool curses_load_entry(char *name);
void curses_unload_entry(void);

/* These edit the entry, after newterm. */
void curses_drop_unreliable_capabilities(void);
void curses_use_xterm_colour_sequences(void);

/* So does this, to leave only what curses_filter reads: no scrolling, and no move but to an
 * address. */
void curses_keep_to_plain_sequences(void);

/* From now on a refresh is one write. What this call itself writes is to be dropped. */
void curses_write_whole_frames(void);

/* Makes the next refresh clear the terminal and paint everything. */
void curses_forget_screen(void);

/* Records that the terminal already shows these cells in that row. Nothing is sent. */
void curses_assume_row(int row, const chtype *cells, int count);

#endif

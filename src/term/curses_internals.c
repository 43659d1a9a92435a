#include "term/curses_internals.h"

#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

/* A printer's entry loads too, though setupterm calls that an error. */
bool curses_load_entry(char *name)
{
    int found = 0;
    return setupterm(name, STDOUT_FILENO, &found) == OK || found == 1;
}

void curses_unload_entry(void)
{
    del_curterm(set_curterm(NULL));
}

/*
 * An entry lists what one terminal can do, but many others use its name: mosh, urxvt, PuTTY and
 * phone terminals all say "xterm". Keep only the capabilities that all of those have.
 */
void curses_drop_unreliable_capabilities(void)
{
    repeat_char = NULL;              /* not in mosh or urxvt */
    parm_index = parm_rindex = NULL; /* not in mosh before 1.4 */
    back_tab = tab = NULL;           /* the tab stops are whatever they were left at */
    save_cursor = NULL;              /* some keep the shell's cursor in that slot */
    change_scroll_region = NULL;     /* a crash would leave it set */
    if (getenv("STY"))               /* off by default, whatever TERM is set to there */
        back_color_erase = FALSE;
}

void curses_keep_to_plain_sequences(void)
{
    static char default_colours[] = "\033[39;49m";
    if (orig_pair && !strchr(orig_pair, 'm'))
        orig_pair = default_colours;
    delete_line = insert_line = parm_delete_line = parm_insert_line = NULL;
    scroll_forward = scroll_reverse = NULL;
    cursor_home = cursor_to_ll = carriage_return = NULL;
    row_address = column_address = NULL;
    cursor_left = cursor_right = cursor_up = cursor_down = NULL;
    parm_left_cursor = parm_right_cursor = parm_up_cursor = parm_down_cursor = NULL;
    eat_newline_glitch = TRUE; /* so that it never counts on a wrap */
}

void curses_use_xterm_colour_sequences(void)
{
    static char foreground[] = "\033[38;5;%p1%dm", background[] = "\033[48;5;%p1%dm";
    set_a_foreground = foreground;
    set_a_background = background;
}

/* Until it has been left and entered again, ncurses flushes its output after each cursor move. */
void curses_write_whole_frames(void)
{
    endwin();
    refresh();
}

void curses_forget_screen(void)
{
    clearok(curscr, TRUE);
}

void curses_assume_row(int row, const chtype *cells, int count)
{
    mvwaddchnstr(curscr, row, 0, cells, count);
}

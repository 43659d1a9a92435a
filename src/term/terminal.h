/* The terminal as the game sees it: frames go out at the link's pace, and input comes in. */
#ifndef BACKYARD_TERM_TERMINAL_H
#define BACKYARD_TERM_TERMINAL_H

#include "term/link.h"
#include "term/screen.h"

enum { READ_SIZE = 512 };

typedef struct {
    Input input;
    int frame;         /* that was on the screen */
    bool has_releases; /* the terminal was reporting them by then */
    double hidden_lag; /* as in LinkState */
    double at;         /* when it was read */
} ReceivedInput;

/* All that happened during one terminal_wait. */
typedef struct {
    bool leave;   /* the terminal is gone, or a signal says so */
    bool suspend; /* a signal asks for that */
    bool redraw;  /* it was resized, or is back after a stop */
    bool rung;    /* the doorbell is readable */
    bool stalled; /* answers are a second overdue, or the process was stopped */
    int count;
    ReceivedInput arrivals[READ_SIZE + INPUTS_PER_BYTE];
} WaitResult;

typedef struct {
    long long frames, bytes;
} Traffic;

typedef struct {
    Screen *screen;
    Decoder decoder;
    Link link;
    const char *richer_term; /* see terminfo_richer_entry */
    bool modern, has_releases, gone;
    bool bell;    /* to ring with the next frame */
    int doorbell; /* a descriptor that also ends a wait, or -1 */
    double last_read;
    double unfinished_since; /* when what the decoder is in the middle of began to arrive */
    Buffer frame, wire;
    Traffic sent; /* in all */
} Terminal;

/* On failure the terminal is untouched. */
bool terminal_open(Terminal *terminal, bool colour_wanted, Problem *problem);
void terminal_close(Terminal *terminal);

/* Gives the terminal back, stops the job, and takes the terminal again when it is continued. */
void terminal_suspend(Terminal *terminal);

/* Decides whether rows may be shifted in the window as it is now. Returns the columns and rows to
 * draw: the window's, up to the largest canvas. */
Spot terminal_fit_window(Terminal *terminal);

/* When a frame may go, as link_next_frame says. If that is now, it may send a probe instead. */
double terminal_next_frame(Terminal *terminal, double now, bool urgent);

/* `number` must grow from frame to frame. */
void terminal_show(Terminal *terminal, const Canvas *canvas, const Theme *theme, int number);

/* Sleeps until something happens or it is `deadline`, which may be HUGE_VAL. */
void terminal_wait(Terminal *terminal, double deadline, WaitResult *result);

#endif

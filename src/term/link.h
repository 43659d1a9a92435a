/*
 * The connection to the player's terminal: its lag and rate, and the questions that measure them. A
 * question is a control sequence that the terminal answers; a probe is one sent with no frame.
 */
#ifndef BACKYARD_TERM_LINK_H
#define BACKYARD_TERM_LINK_H

#include "term/decoder.h"
#include "term/mux_pacer.h"
#include "term/pacer.h"

typedef struct {
    Multiplexer multiplexer;
    Pacer direct;       /* used without a multiplexer, */
    MuxPacer muxed;     /* and with one */
    bool ansi, modern;  /* as terminfo.h has them */
    bool mosh, remote;  /* mosh answers in the terminal's place; the login came through sshd */
    double out_of_step; /* since when answers cannot be matched to questions, or 0 */
    bool has_stalled;   /* so it does answer, though the pacer has forgotten that */
    double opened;
} Link;

/* Times are in seconds. */
typedef struct {
    int shown; /* the frame on the player's screen */
    Detail detail;
    double round_trip; /* HUGE_VAL if unknown */
    double hidden_lag; /* how much older than `shown` the picture may be, unknown to us */
} LinkState;

/* Every `out` is appended to, and must be sent at once. */
void link_open(Link *link, int shown, Buffer *out);
void link_close(Link *link);

LinkState link_state(const Link *link, double now);

/* When a frame may go; HUGE_VAL if not before an answer. A probe may have to go first. */
double link_next_frame(Link *link, double now, bool urgent, Buffer *out);

/* The next frame is to have a question, so that it is known for sure when it is shown. */
void link_confirm_next_frame(Link *link);

/* Adds the frame's questions to it. It may be empty. */
void link_pack_frame(Link *link, Span frame, int number, double now, Buffer *out);

/* Sees all input, and says whether this was an answer of its own. */
bool link_take_input(Link *link, const Input *input, double now);
void link_note_resize(Link *link, double now);

/* When to call link_time_out, if no answer comes first; or HUGE_VAL. */
double link_deadline(const Link *link);

/* True if the link has stalled, so that the player may not be seeing the game. */
bool link_time_out(Link *link, double now, Buffer *out);

/* Until when to wait before link_close, for answers that would otherwise be typed into a shell. */
double link_answers_due(const Link *link);

/* Seconds that the answer to a last question may take. */
double link_parting_patience(const Link *link, double now);

#endif

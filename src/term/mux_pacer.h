/*
 * Decides when the next frame may go, inside tmux or screen. To them an answer is a key, which can
 * close a menu or cancel a prefix, so questions are asked only while the player is pressing keys in
 * the game. Answers may be lost, or come once from each attached client, so questions are numbered.
 * Between answers, frames go by a model of the link: a queue that drains at the rate last measured.
 * Times are in seconds.
 */
#ifndef BACKYARD_TERM_MUX_PACER_H
#define BACKYARD_TERM_MUX_PACER_H

#include "term/detail_chooser.h"
#include "term/multiplexer.h"

enum { MUX_FRAMES_KEPT = 256 };

typedef struct {
    double sent, finished; /* the latter is when the link should have carried it */
    int bytes, number;
} SentFrame;

typedef enum {
    QUESTION_AFTER_FRAME, /* measures the rate */
    QUESTION_PROBE,       /* on its own, on a link that should be empty: measures the round trip */
    QUESTION_SURE_PROBE,  /* on one that is known to be empty, so the round trip may also grow */
} QuestionKind;

typedef struct {
    QuestionKind kind;
    double sent;
    int frames_before; /* how many had been sent */
    int answers;
} Question;

typedef struct {
    bool can_ask;
    double ask_until;        /* a moment after the last key */
    double silent_until;     /* asking would disturb the window until then */
    double silence;          /* how long that is next time */
    int clients;             /* that answer each question */
    double round_trip, rate; /* the former is HUGE_VAL until known; the latter in bytes/s */
    bool round_trip_sure; /* the first probe may have waited behind a redraw of the whole screen */
    int late_probes;      /* in a row */
    double last_key, last_probed, last_heard, last_congested;

    SentFrame frames[MUX_FRAMES_KEPT]; /* rings, indexed by the counts below */
    Question questions[QUESTION_NUMBERS];
    int frame_count, question_count;
    int settled;          /* questions that are no longer waited for */
    int measured;         /* frames that are known to have arrived, */
    double measured_time; /* and when the link had finished with them */
    DetailChooser chooser;
} MuxPacer;

void mux_pacer_start(MuxPacer *pacer, bool can_ask, double now);

/* When a frame may next go; HUGE_VAL if not before an answer. */
double mux_pacer_next_frame(const MuxPacer *pacer, double now);

/* Each returns the number of a question to send, before or after the frame; or NO_QUESTION. A frame
 * that shows a key is `urgent`, and a probe seldom holds it up. */
int mux_pacer_probe(MuxPacer *pacer, double now, bool urgent);
int mux_pacer_sent_frame(MuxPacer *pacer, double now, int bytes, int number);

void mux_pacer_answered(MuxPacer *pacer, double now, int number);

void mux_pacer_note_input(MuxPacer *pacer, double now);
void mux_pacer_note_resize(MuxPacer *pacer, double now);

/* When to call mux_pacer_time_out, if no answer comes first; or HUGE_VAL. */
double mux_pacer_deadline(const MuxPacer *pacer);

/* True if nobody answers: the link has stalled, or the player has detached or left the pane. */
bool mux_pacer_time_out(MuxPacer *pacer);

/* When all questions should have been answered, or 0 if they have. */
double mux_pacer_all_answered(const MuxPacer *pacer);

/* Whether it knows which frame a tap was made on, and if so which; otherwise the latest. */
bool mux_pacer_knows_lag(const MuxPacer *pacer, double now);
int mux_pacer_shown(const MuxPacer *pacer, double now);

#endif

/*
 * Decides when the next frame may go. sshd queues whatever it is given, so only the terminal can
 * say how far behind it is: output ends in a question, and the answers give the round trip and the
 * rate. A frame goes when the link should have finished with the ones before. Times are in seconds.
 */
#ifndef BACKYARD_TERM_PACER_H
#define BACKYARD_TERM_PACER_H

#include "term/detail_chooser.h"

enum { CHUNKS_MAX = 256, UNASKED_KEPT = 64 };

/* Output that ends in a question. */
typedef struct {
    double sent;
    int bytes;
    int frame;   /* that is on the screen, at least in part, once it is answered */
    int carried; /* bytes that went with no question since the chunk before */
} Chunk;

typedef struct {
    double sent;
    int frame;
} UnaskedFrame;

typedef struct {
    Chunk chunks[CHUNKS_MAX]; /* a ring of the unanswered */
    int first, count;
    UnaskedFrame unasked[UNASKED_KEPT]; /* a ring of the latest */
    int unasked_count, unasked_bytes;   /* in all; and since the last question */
    bool doubtful;      /* the round trip may be that of a probe that shared a packet */
    bool must_drain;    /* no frame goes until all that was sent is answered */
    bool answers;       /* the terminal has been heard from */
    double round_trip;  /* with nothing queued */
    double last_delay;  /* of the latest answer */
    double bytes, busy; /* lately carried, and the time that it took: their ratio is the rate */
    double link_free;   /* when the link finished with the last chunk answered */
    double last_sent, last_asked, last_probed;
    double surprised_at; /* by an answer that was far later than the rate would have it */
    double drain_gap;    /* how long a busy link goes unprobed */
    double next_unasked; /* the fixed pace, for a terminal that does not answer */
    int shown;           /* the latest frame to have reached the screen, as of the last answer */
    DetailChooser chooser;
} Pacer;

/* Forgets all that is unanswered, and all that it knew of the link. */
void pacer_reset(Pacer *pacer, int shown);

/* Whether to send a question on its own first, to measure the round trip. It holds up the frame. */
bool pacer_wants_probe(const Pacer *pacer, double now);

/* Whether to ask at once about the frames that went with no question. */
bool pacer_wants_late_question(const Pacer *pacer);

/* Whether this frame should end in a question. On a steady link, few need to. */
bool pacer_wants_question(const Pacer *pacer, double now, int bytes);

/* The frame that was on the screen when what arrives now was sent. One that had no question counts
 * after a round trip, unless a question before it is unanswered. */
int pacer_shown(const Pacer *pacer, double now);

/* The latest frame that went with no question. There must be one. */
int pacer_latest_unasked(const Pacer *pacer);

void pacer_asked(Pacer *pacer, double now, int bytes, int frame);
void pacer_sent_unasked(Pacer *pacer, double now, int bytes, int frame);

/* Once for each frame that had any bytes. */
void pacer_judge_detail(Pacer *pacer, double now, int bytes);

void pacer_answered(Pacer *pacer, double now);

/* When a frame may next go; HUGE_VAL if not before an answer. One that shows a key is `urgent`. */
double pacer_next_frame(const Pacer *pacer, double now, bool urgent);

/* When the link counts as stalled, if no answer comes first; or HUGE_VAL. */
double pacer_stall_time(const Pacer *pacer);

/* When all that was sent should have been answered. */
double pacer_all_answered(const Pacer *pacer);

#endif

#include "term/mux_pacer.h"

/* Seconds. */
static const double QUESTION_GAP = 0.25, MUX_PROBE_GAP = 1;
static const double ASKING_AFTER_KEY = 0.3; /* one question follows the last key, to see a stall */
static const double ASKING_AFTER_START = 2.5;     /* enough to measure the link */
static const double MUX_PROBE_HEAD_START = 0.006; /* so that it does not share the frame's packet */
static const double SURELY_EMPTY = 3;             /* after the link should have finished */
static const double TIMING_NOISE = 0.003; /* of an answer, which says nothing about the rate */
static const double CONGESTED = 0.04;     /* a longer wait in the queue is not jitter */
static const double WARY_AFTER_CONGESTION = 5;
static const double MUX_OVERDUE = 0.1, STALLED = 1, FIRST_ANSWER_PATIENCE = 2;
static const double FIRST_SILENCE = 30;
static const double LONGEST_FRAME = 3;

/* Bytes/s. The first is for a link that nothing is known of: 128 kbit/s carries it. */
static const double MODEST_RATE = 10000, NARROW_RATE = 3000, LEAST_RATE = 500, MOST_RATE = 1e7;

static const double UTILIZATION = 0.92;            /* so that a small error drains away */
static const double BLIND_UTILIZATION = 0.75;      /* while no answer would show a large one */
static const double GROWTH = 4, WARY_GROWTH = 1.2; /* of the rate, at one answer */

enum { LATE_PROBES_MAX = 3, UNANSWERED_MAX = QUESTION_NUMBERS - 1 };

static void forget_link(MuxPacer *pacer)
{
    pacer->clients = 1;
    pacer->round_trip = HUGE_VAL;
    pacer->rate = MODEST_RATE;
    pacer->round_trip_sure = false;
    pacer->late_probes = 0;
    pacer->last_probed = pacer->last_congested = -HUGE_VAL;
}

void mux_pacer_start(MuxPacer *pacer, bool can_ask, double now)
{
    *pacer = (MuxPacer){.can_ask = can_ask,
                        .ask_until = now + ASKING_AFTER_START,
                        .silence = FIRST_SILENCE,
                        .chooser = {.detail = DETAIL_FULL}};
    forget_link(pacer);
}

static const SentFrame *frame_at(const MuxPacer *pacer, int index)
{
    return &pacer->frames[index % MUX_FRAMES_KEPT];
}

static const Question *question_at(const MuxPacer *pacer, int index)
{
    return &pacer->questions[index % QUESTION_NUMBERS];
}

static int oldest_frame(const MuxPacer *pacer)
{
    return max_int(pacer->frame_count - MUX_FRAMES_KEPT, 0);
}

/* When the link should have carried the first `count` frames. */
static double finish_time(const MuxPacer *pacer, int count)
{
    return count > oldest_frame(pacer) ? frame_at(pacer, count - 1)->finished : 0;
}

static void predict_finish(MuxPacer *pacer, int index)
{
    SentFrame *const frame = &pacer->frames[index % MUX_FRAMES_KEPT];
    const double start =
        greater(frame->sent, greater(finish_time(pacer, index), pacer->measured_time));
    const double share = frame->sent < pacer->ask_until ? UTILIZATION : BLIND_UTILIZATION;
    frame->finished = start + frame->bytes / (pacer->rate * share);
}

static double answer_due(const MuxPacer *pacer, int index)
{
    const Question *const question = question_at(pacer, index);
    return greater(question->sent, finish_time(pacer, question->frames_before)) +
           (pacer->round_trip < HUGE_VAL ? pacer->round_trip : FIRST_ANSWER_PATIENCE);
}

static int unanswered(const MuxPacer *pacer)
{
    return pacer->question_count - pacer->settled;
}

/* tmux drops an answer now and then, so lateness counts only once two are missing. */
static double late_from(const MuxPacer *pacer)
{
    return unanswered(pacer) >= 2 ? answer_due(pacer, pacer->settled + 1) : HUGE_VAL;
}

static bool may_ask(const MuxPacer *pacer, double now)
{
    /* One overdue answer may be a stall or a loss, and only another question can tell. */
    const bool in_doubt =
        unanswered(pacer) == 1 && now > answer_due(pacer, pacer->settled) + MUX_OVERDUE;
    return pacer->can_ask && (now < pacer->ask_until || in_doubt) && now >= pacer->silent_until &&
           unanswered(pacer) < UNANSWERED_MAX;
}

static int ask(MuxPacer *pacer, double now, QuestionKind kind)
{
    pacer->questions[pacer->question_count % QUESTION_NUMBERS] =
        (Question){kind, now, pacer->frame_count, 0};
    return pacer->question_count++ % QUESTION_NUMBERS;
}

/* A longer round trip looks like a queue, until the link is left to empty and is probed. */
static bool must_drain(const MuxPacer *pacer)
{
    const bool probing =
        unanswered(pacer) > 0 && question_at(pacer, pacer->settled)->kind == QUESTION_SURE_PROBE;
    return !probing && (!pacer->round_trip_sure || pacer->late_probes >= LATE_PROBES_MAX);
}

double mux_pacer_next_frame(const MuxPacer *pacer, double now)
{
    const bool heard = pacer->round_trip < HUGE_VAL; /* if not, no answer may ever come */
    const bool draining =
        heard && must_drain(pacer) && unanswered(pacer) > 0 &&
        question_at(pacer, pacer->question_count - 1)->kind == QUESTION_AFTER_FRAME;
    if (heard && now > late_from(pacer) + MUX_OVERDUE)
        return HUGE_VAL;
    const double link_free =
        greater(finish_time(pacer, pacer->frame_count), pacer->last_probed + MUX_PROBE_HEAD_START);
    return draining ? greater(link_free, answer_due(pacer, pacer->question_count - 1) + STALLED)
                    : link_free;
}

int mux_pacer_probe(MuxPacer *pacer, double now, bool urgent)
{
    const bool empty =
        unanswered(pacer) == 0 && (pacer->measured == pacer->frame_count ||
                                   now > finish_time(pacer, pacer->frame_count) + SURELY_EMPTY);
    const bool due = now - pacer->last_probed > (urgent ? 2 * MUX_PROBE_GAP : MUX_PROBE_GAP) ||
                     (must_drain(pacer) && empty && pacer->round_trip < HUGE_VAL);
    if (!due || !may_ask(pacer, now) || now < mux_pacer_next_frame(pacer, now))
        return NO_QUESTION;
    pacer->last_probed = now;
    /* On a quick link every probe finds it empty, and one slow answer must not count. */
    const bool sure = empty && pacer->round_trip < HUGE_VAL &&
                      (must_drain(pacer) || now - pacer->last_heard > SURELY_EMPTY);
    return ask(pacer, now, sure ? QUESTION_SURE_PROBE : QUESTION_PROBE);
}

static bool wants_question(const MuxPacer *pacer, double now)
{
    for (int i = pacer->question_count - 1; i >= max_int(pacer->question_count - 2, 0); i--)
        if (question_at(pacer, i)->kind == QUESTION_AFTER_FRAME)
            return must_drain(pacer) || now - question_at(pacer, i)->sent > QUESTION_GAP;
    return true;
}

int mux_pacer_sent_frame(MuxPacer *pacer, double now, int bytes, int number)
{
    if (bytes == 0 && pacer->frame_count > 0) { /* nothing changed since the last frame */
        pacer->frames[(pacer->frame_count - 1) % MUX_FRAMES_KEPT].number = number;
        return NO_QUESTION;
    }
    pacer->frames[pacer->frame_count++ % MUX_FRAMES_KEPT] = (SentFrame){now, now, bytes, number};
    predict_finish(pacer, pacer->frame_count - 1);
    detail_note_frame(&pacer->chooser, now, bytes, pacer->rate);
    return may_ask(pacer, now) && wants_question(pacer, now) ? ask(pacer, now, QUESTION_AFTER_FRAME)
                                                             : NO_QUESTION;
}

/* The rate at which a queue would have carried the frames before the question by `finished`. */
static double rate_that_explains(const MuxPacer *pacer, const Question *question, double finished)
{
    double rate = 0, bytes = 0;
    for (int i = question->frames_before - 1; i >= max_int(pacer->measured, oldest_frame(pacer));
         i--) {
        const double start = greater(frame_at(pacer, i)->sent, pacer->measured_time);
        bytes += frame_at(pacer, i)->bytes;
        rate = greater(rate, bytes / greater(finished - start - TIMING_NOISE, 1e-4));
    }
    return rate;
}

static void measure_rate(MuxPacer *pacer, double now, const Question *question, double finished)
{
    const double rate = rate_that_explains(pacer, question, finished);
    const bool wary = now - pacer->last_congested < WARY_AFTER_CONGESTION;
    if (rate > pacer->rate) {
        const double growth = !pacer->round_trip_sure ? 1 : wary ? WARY_GROWTH : GROWTH;
        pacer->rate = lesser(rate, pacer->rate * growth);
    } else if (rate > 0 && finished - question->sent > CONGESTED) {
        /* The delay may have been the multiplexer's own redraw, so lower the rate in steps. */
        pacer->rate = greater(rate, lesser(pacer->rate, MODEST_RATE) / 2);
        pacer->last_congested = now;
    }
    pacer->rate = clamp(pacer->rate, LEAST_RATE, MOST_RATE);
}

static void measure(MuxPacer *pacer, double now, const Question *question)
{
    const double delay = now - question->sent;
    const bool first = pacer->round_trip == HUGE_VAL;
    pacer->round_trip_sure |= question->kind == QUESTION_SURE_PROBE;
    if (question->kind == QUESTION_SURE_PROBE)
        pacer->late_probes = 0;
    else if (question->kind == QUESTION_PROBE && pacer->round_trip_sure)
        pacer->late_probes = delay > pacer->round_trip + CONGESTED ? pacer->late_probes + 1 : 0;
    pacer->round_trip =
        question->kind == QUESTION_SURE_PROBE ? delay : lesser(pacer->round_trip, delay);
    const double finished = now - pacer->round_trip;
    if (question->kind == QUESTION_AFTER_FRAME && !first)
        measure_rate(pacer, now, question, finished);

    pacer->measured = question->frames_before;
    pacer->measured_time = finished;
    for (int i = oldest_frame(pacer); i < pacer->frame_count; i++) {
        SentFrame *const frame = &pacer->frames[i % MUX_FRAMES_KEPT];
        if (i < pacer->measured)
            frame->finished = lesser(frame->finished, finished);
        else
            predict_finish(pacer, i);
    }
}

void mux_pacer_answered(MuxPacer *pacer, double now, int number)
{
    const int latest = pacer->question_count - 1;
    const int index = latest - wrap_int(latest - number, QUESTION_NUMBERS);
    if (index < 0)
        return;
    Question *const question = &pacer->questions[number];
    pacer->last_heard = now;
    /* Frames go at the pace of the slowest client, since any of them may be the player. */
    if (++question->answers > pacer->clients) {
        forget_link(pacer);
        pacer->clients = question->answers;
        pacer->settled = index;
    }
    if (question->answers < pacer->clients || index < pacer->settled)
        return;
    pacer->settled = index + 1;
    measure(pacer, now, question);
}

void mux_pacer_note_input(MuxPacer *pacer, double now)
{
    /* The player is back from another pane or client, and the last answers were lost there. */
    if (now > pacer->last_key + ASKING_AFTER_KEY && unanswered(pacer) > 0 &&
        now > answer_due(pacer, pacer->settled) + MUX_OVERDUE) {
        pacer->settled = pacer->question_count;
        forget_link(pacer);
    }
    pacer->last_key = now;
    pacer->ask_until = greater(pacer->ask_until, now + ASKING_AFTER_KEY);
}

/* tmux sizes a window for the client that typed last, and counts an answer as typing. So with two
 * clients of different sizes, every question would resize the window twice. */
void mux_pacer_note_resize(MuxPacer *pacer, double now)
{
    if (pacer->clients == 1 || now - pacer->last_heard > QUESTION_GAP || now < pacer->silent_until)
        return;
    pacer->silent_until = now + pacer->silence;
    pacer->silence *= 2;
    pacer->settled = pacer->question_count;
    pacer->late_probes = 0;
    pacer->rate = MODEST_RATE;
}

double mux_pacer_deadline(const MuxPacer *pacer)
{
    int largest = 0; /* one frame may take longer than that, on a link narrower than we knew */
    if (late_from(pacer) == HUGE_VAL)
        return HUGE_VAL;
    for (int i = max_int(pacer->measured, oldest_frame(pacer)); i < pacer->frame_count; i++)
        largest = max_int(largest, frame_at(pacer, i)->bytes);
    return greater(late_from(pacer), pacer->last_heard) + STALLED +
           (pacer->round_trip_sure ? lesser(largest / NARROW_RATE, LONGEST_FRAME) : LONGEST_FRAME);
}

bool mux_pacer_time_out(MuxPacer *pacer)
{
    const int clients_left = question_at(pacer, pacer->settled + 1)->answers;
    const bool was_heard = pacer->round_trip < HUGE_VAL;
    pacer->settled = pacer->question_count;
    if (clients_left > 0) {
        pacer->clients = clients_left;
        return false;
    }
    pacer->ask_until = 0;
    forget_link(pacer);
    return was_heard;
}

double mux_pacer_all_answered(const MuxPacer *pacer)
{
    return unanswered(pacer) > 0 ? answer_due(pacer, pacer->question_count - 1) : 0;
}

bool mux_pacer_knows_lag(const MuxPacer *pacer, double now)
{
    return pacer->round_trip < HUGE_VAL && pacer->clients == 1 && now >= pacer->silent_until;
}

int mux_pacer_shown(const MuxPacer *pacer, double now)
{
    if (pacer->frame_count == 0)
        return 0;
    int index = pacer->frame_count - 1;
    while (mux_pacer_knows_lag(pacer, now) && index > oldest_frame(pacer) &&
           frame_at(pacer, index)->finished + pacer->round_trip > now)
        index--;
    return frame_at(pacer, index)->number;
}

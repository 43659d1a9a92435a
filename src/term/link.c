#include "term/link.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "term/terminfo.h"
#include "term/tty.h"

static const char ASK_IF_SHOWN[] = "\033[5n";

enum {
    CHUNK_BYTES = 1024, /* a large frame is cut up, so a slow link is not taken for a dead one */
    CHUNKS_PER_FRAME = 64,
};

/* Seconds. */
static const double RESYNC_GAP = 5;
static const double HIDDEN_LAG = 0.5;   /* a long round trip, and mosh's wait between its frames */
static const double MODEL_ERROR = 0.03; /* either way, of when a frame in a multiplexer is seen */
static const double TOO_QUICK_FOR_SSH = 0.005;

static bool is_muxed(const Link *link)
{
    return link->multiplexer.kind != NO_MULTIPLEXER;
}

void link_open(Link *link, int shown, Buffer *out)
{
    *link = (Link){.ansi = terminfo_is_ansi(),
                   .modern = terminfo_is_modern(),
                   .remote = getenv("SSH_CONNECTION") != NULL,
                   .opened = clock_now()};
    if (link->ansi)
        multiplexer_open(&link->multiplexer);
    pacer_reset(&link->direct, shown);
    mux_pacer_start(&link->muxed, link->multiplexer.kind != MULTIPLEXER_CLOSED, clock_now());
    if (link->modern && !is_muxed(link))
        tty_ask_identity(out);
}

void link_close(Link *link)
{
    multiplexer_close(&link->multiplexer, link_answers_due(link) == 0);
}

LinkState link_state(const Link *link, double now)
{
    if (!is_muxed(link)) {
        const Pacer *const pacer = &link->direct;
        const bool known = pacer->answers && !link->mosh;
        return (LinkState){pacer_shown(pacer, now), pacer->chooser.detail,
                           known ? pacer->round_trip : HUGE_VAL, known ? 0 : HIDDEN_LAG};
    }
    /* Outside the multiplexer there may be mosh or another multiplexer, which answers at once. */
    const MuxPacer *const pacer = &link->muxed;
    const bool known =
        mux_pacer_knows_lag(pacer, now) && !(link->remote && pacer->round_trip < TOO_QUICK_FOR_SSH);
    return (LinkState){mux_pacer_shown(pacer, now + MODEL_ERROR), pacer->chooser.detail,
                       pacer->round_trip, known ? 2 * MODEL_ERROR : HIDDEN_LAG};
}

static void ask_through(const Link *link, int question, Buffer *out)
{
    if (question != NO_QUESTION)
        multiplexer_ask(&link->multiplexer, question, out);
}

static void ask_directly(Link *link, Span before, int frame, double now, Buffer *out)
{
    buffer_add(out, before);
    buffer_add(out, span_of(ASK_IF_SHOWN));
    pacer_asked(&link->direct, now, before.length + (int)strlen(ASK_IF_SHOWN), frame);
}

static bool in_step(const Link *link)
{
    return link->ansi && link->out_of_step == 0;
}

double link_next_frame(Link *link, double now, bool urgent, Buffer *out)
{
    if (is_muxed(link)) {
        ask_through(link, mux_pacer_probe(&link->muxed, now, urgent), out);
        return mux_pacer_next_frame(&link->muxed, now);
    }
    const Pacer *const pacer = &link->direct;
    /* Frames are still on their way then, so it is not taken for a probe. */
    if (pacer_wants_late_question(pacer))
        ask_directly(link, span_of(""), pacer_latest_unasked(pacer), now, out);
    else if (!urgent && in_step(link) && pacer_wants_probe(pacer, now) &&
             now >= pacer_next_frame(pacer, now, false))
        ask_directly(link, span_of(""), pacer_shown(pacer, now), now, out);
    return pacer_next_frame(pacer, now, urgent);
}

/* The first place from `least` on where a sequence starts. */
static int cut_point(Span bytes, int least)
{
    const char *const start = memchr(bytes.start + least, '\033', (size_t)(bytes.length - least));
    return start ? (int)(start - bytes.start) : bytes.length;
}

static void pack_directly(Link *link, Span rest, int number, double now, Buffer *out)
{
    Pacer *const pacer = &link->direct;
    /* The first frame is the largest, and its answers give the first idea of the rate. */
    const bool first = !pacer->answers && pacer->count == 1;
    const bool asking = in_step(link) && (first || pacer_wants_question(pacer, now, rest.length));
    if (link->out_of_step > 0 && now - link->out_of_step > RESYNC_GAP) {
        tty_ask_identity(out);
        link->out_of_step = now;
    }
    if (!asking || first)
        pacer_sent_unasked(pacer, now, rest.length, number);
    const int chunk = max_int(CHUNK_BYTES, rest.length / CHUNKS_PER_FRAME);
    while (asking && rest.length > 0) {
        const int cut = cut_point(rest, rest.length < 2 * chunk ? rest.length : chunk);
        ask_directly(link, (Span){rest.start, cut}, number, now, out);
        rest = span_after(rest, cut);
    }
    buffer_add(out, rest);
    pacer_judge_detail(pacer, now, out->length);
}

void link_confirm_next_frame(Link *link)
{
    link->direct.last_asked = -HUGE_VAL;
}

void link_pack_frame(Link *link, Span frame, int number, double now, Buffer *out)
{
    if (is_muxed(link)) {
        buffer_add(out, frame);
        ask_through(link, mux_pacer_sent_frame(&link->muxed, now, frame.length, number), out);
    } else if (frame.length == 0) {
        pacer_sent_unasked(&link->direct, now, 0, number);
    } else {
        pack_directly(link, frame, number, now, out);
    }
}

bool link_take_input(Link *link, const Input *input, double now)
{
    switch (input->kind) {
    case INPUT_SHOWN:
        pacer_answered(&link->direct, now);
        return true;
    case INPUT_IDENTITY:
    case INPUT_MOSH_IDENTITY:
        tty_note_identity();
        link->mosh = input->kind == INPUT_MOSH_IDENTITY;
        link->out_of_step = 0;
        return true;
    case INPUT_CURSOR: {
        const int question = multiplexer_question_answered(&link->multiplexer, input->spot);
        if (question != NO_QUESTION)
            mux_pacer_answered(&link->muxed, now, question);
        return true;
    }
    default:
        if (input->kind != INPUT_FOCUS_LOST)
            mux_pacer_note_input(&link->muxed, now);
        return false;
    }
}

void link_note_resize(Link *link, double now)
{
    mux_pacer_note_resize(&link->muxed, now);
}

double link_deadline(const Link *link)
{
    return is_muxed(link) ? mux_pacer_deadline(&link->muxed) : pacer_stall_time(&link->direct);
}

bool link_time_out(Link *link, double now, Buffer *out)
{
    if (is_muxed(link))
        return mux_pacer_time_out(&link->muxed);
    /*
     * The answers may be lost. Go on without them, until an identity reply shows that none is left.
     */
    pacer_reset(&link->direct, pacer_shown(&link->direct, now));
    link->out_of_step = now;
    link->has_stalled = true;
    tty_ask_identity(out);
    return true;
}

double link_answers_due(const Link *link)
{
    const double due = mux_pacer_all_answered(&link->muxed);
    return due > 0 ? due + 1 : 0;
}

/* A little longer than the answers should take; short for a terminal that has never answered. */
double link_parting_patience(const Link *link, double now)
{
    const Pacer *const pacer = &link->direct;
    if (pacer->answers || link->has_stalled)
        return clamp(pacer_all_answered(pacer) - now, pacer->round_trip, 5) + 1.5;
    return is_muxed(link) || now - link->opened < 2 ? 1.5 : 0.1;
}

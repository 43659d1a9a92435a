#include "term/pacer.h"

/* Seconds. */
static const double QUEUE_ALLOWED = 0.003;
static const double OVERDUE = 0.2, STALLED = 1;
static const double OVERDUE_WITH_MUCH_UNANSWERED = 0.04;
static const double STEADY_QUEUE = 0.008, STEADY_QUESTION_GAP = 0.25;
static const double JITTER = 0.002; /* of an answer's time, that says nothing about the rate */
static const double PROBE_HEAD_START = 0.003; /* so that it does not share the frame's packet */
static const double WARY = 2,
                    DOUBTFUL_TRIP = 0.35; /* how long to expect a first answer; a slow one */
static const double PROBE_GAP = 3, UNASKED_GAP = 1.0 / 20;
static const double HOLDING_BACK = 0.018, DRAIN_GAP_MAX = 48;
static const double SURPRISE_LASTS = 3;

/* Bytes/s. */
static const double ASSUMED_RATE = 16000, UNASKED_RATE = 24000, WARY_RATE = 4000;
static const double NARROWEST_RATE = 1400; /* what is left of 16 kbit/s after headers */

static const double MEMORY = 0.85; /* of the rate, kept at each answer */
static const double SURPRISE = 4;  /* times slower than expected */

enum { PROBE_BYTES_MAX = 16, CHUNKS_PER_FRAME_MAX = 72, WAITED_BYTES_MAX = 4000 };

/* Bytes. They bound what is left in the queue of a link that narrows all at once. */
enum { UNASKED_BYTES_MAX = 1800, MUCH_UNANSWERED = 3000 };

void pacer_reset(Pacer *pacer, int shown)
{
    *pacer = (Pacer){.bytes = ASSUMED_RATE / 1000,
                     .busy = 0.001,
                     .shown = shown,
                     .chooser = {.detail = DETAIL_FULL},
                     .last_probed = -HUGE_VAL,
                     .surprised_at = -HUGE_VAL,
                     .drain_gap = 2 * PROBE_GAP};
}

static double pacer_rate(const Pacer *pacer)
{
    return pacer->bytes / pacer->busy;
}

static const Chunk *unanswered(const Pacer *pacer, int nth)
{
    return &pacer->chunks[(pacer->first + nth) % CHUNKS_MAX];
}

/* When the link should finish with the first `count` unanswered chunks. */
static double finish_time(const Pacer *pacer, int count)
{
    const double rate = pacer_rate(pacer);
    double time = pacer->link_free;
    for (int i = 0; i < count; i++) {
        const Chunk *const chunk = unanswered(pacer, i);
        time = greater(time + chunk->carried / rate, chunk->sent) + chunk->bytes / rate;
    }
    return time;
}

double pacer_all_answered(const Pacer *pacer)
{
    return finish_time(pacer, pacer->count) + pacer->round_trip;
}

static double next_answer_due(const Pacer *pacer)
{
    return pacer->answers && pacer->count > 0 ? finish_time(pacer, 1) + pacer->round_trip
                                              : HUGE_VAL;
}

/* A link that has only narrowed must have time to carry what comes before the question. SSH shows
 * nothing of a packet until all of it is there, so the rest of that frame counts too. */
double pacer_stall_time(const Pacer *pacer)
{
    int bytes = unanswered(pacer, 0)->carried;
    for (int i = 0; i < pacer->count && unanswered(pacer, i)->sent == unanswered(pacer, 0)->sent;
         i++)
        bytes += unanswered(pacer, i)->bytes;
    return next_answer_due(pacer) +
           greater(STALLED, OVERDUE + min_int(bytes, WAITED_BYTES_MAX) / NARROWEST_RATE);
}

static int unanswered_bytes(const Pacer *pacer)
{
    int bytes = pacer->unasked_bytes;
    for (int i = 0; i < pacer->count; i++)
        bytes += unanswered(pacer, i)->bytes + unanswered(pacer, i)->carried;
    return bytes;
}

static bool is_steady(const Pacer *pacer)
{
    return pacer->last_delay - pacer->round_trip < STEADY_QUEUE &&
           pacer->chooser.frame_seconds < STEADY_QUEUE;
}

static bool link_is_empty(const Pacer *pacer, double now)
{
    return pacer->count == 0 &&
           (pacer->unasked_bytes == 0 || now - pacer->last_sent > pacer->last_delay);
}

bool pacer_wants_probe(const Pacer *pacer, double now)
{
    return link_is_empty(pacer, now) && (pacer->doubtful || now - pacer->last_probed > PROBE_GAP);
}

bool pacer_wants_late_question(const Pacer *pacer)
{
    return pacer->must_drain && pacer->unasked_bytes > 0;
}

bool pacer_wants_question(const Pacer *pacer, double now, int bytes)
{
    return pacer->answers && (!is_steady(pacer) || now - pacer->last_asked > STEADY_QUESTION_GAP ||
                              pacer->unasked_bytes + bytes > UNASKED_BYTES_MAX);
}

/* It errs on the new side, since a tap is also looked for in the frames just before. */
int pacer_shown(const Pacer *pacer, double now)
{
    const double latest = lesser(now - pacer->round_trip + STEADY_QUEUE,
                                 pacer->count > 0 ? unanswered(pacer, 0)->sent : HUGE_VAL);
    for (int i = pacer->unasked_count - 1; i >= max_int(pacer->unasked_count - UNASKED_KEPT, 0);
         i--)
        if (pacer->unasked[i % UNASKED_KEPT].sent <= latest)
            return max_int(pacer->shown, pacer->unasked[i % UNASKED_KEPT].frame);
    return pacer->shown;
}

int pacer_latest_unasked(const Pacer *pacer)
{
    return pacer->unasked[(pacer->unasked_count - 1) % UNASKED_KEPT].frame;
}

void pacer_asked(Pacer *pacer, double now, int bytes, int frame)
{
    if (bytes <= PROBE_BYTES_MAX && link_is_empty(pacer, now))
        pacer->last_probed = now;
    pacer->chunks[(pacer->first + pacer->count++) % CHUNKS_MAX] =
        (Chunk){now, bytes, frame, pacer->unasked_bytes};
    pacer->last_sent = pacer->last_asked = now;
    pacer->unasked_bytes = 0;
}

void pacer_sent_unasked(Pacer *pacer, double now, int bytes, int frame)
{
    if (!pacer->answers || (bytes == 0 && pacer->unasked_bytes == 0 && pacer->count == 0)) {
        pacer->shown = frame;
    } else if (bytes > 0) {
        pacer->unasked[pacer->unasked_count++ % UNASKED_KEPT] = (UnaskedFrame){now, frame};
        pacer->unasked_bytes += bytes;
        pacer->last_sent = now;
    } else if (pacer->unasked_bytes > 0) { /* an empty frame looks like the one before it */
        pacer->unasked[(pacer->unasked_count - 1) % UNASKED_KEPT].frame = frame;
    } else {
        pacer->chunks[(pacer->first + pacer->count - 1) % CHUNKS_MAX].frame = frame;
    }
    /* Go slowly at first: the terminal may be silent only because the link is slow. */
    const bool wary = now - pacer->last_probed < WARY;
    if (bytes > 0 && !pacer->answers)
        pacer->next_unasked =
            now + clamp(bytes / (wary ? WARY_RATE : UNASKED_RATE), UNASKED_GAP, wary ? 1 : 0.25);
}

/* The rate is an average. One long delay may be a hiccup, and frames only wait for the link to
 * drain. A second shows that it has narrowed, and what was known before is forgotten. */
static void note_carried(Pacer *pacer, const Chunk *chunk, double took, double now)
{
    const bool slow = took > OVERDUE;
    const bool narrowed = slow && now - pacer->surprised_at < SURPRISE_LASTS;
    /* A delay that shows a queue is shared with the frames that went before with no question. */
    const int bytes = chunk->bytes + (slow ? chunk->carried : 0);
    if (took > OVERDUE + SURPRISE * bytes / pacer_rate(pacer)) {
        pacer->surprised_at = now;
        pacer->must_drain = true;
    }
    pacer->bytes = (narrowed ? 0 : pacer->bytes * MEMORY) + bytes;
    pacer->busy = (narrowed ? 0 : pacer->busy * MEMORY) + greater(took, 1e-5);
    if (narrowed)
        detail_note_narrowing(&pacer->chooser, now, pacer_rate(pacer));
}

void pacer_answered(Pacer *pacer, double now)
{
    if (pacer->count == 0)
        return;
    const Chunk chunk = *unanswered(pacer, 0);
    pacer->first = (pacer->first + 1) % CHUNKS_MAX;
    pacer->count--;
    pacer->shown = max_int(pacer->shown, chunk.frame);
    pacer->last_delay = now - chunk.sent;

    /* Only a probe on an empty link may raise the round trip: any other delay may be
     * our own queue. */
    const bool probe = chunk.sent == pacer->last_probed && chunk.bytes <= PROBE_BYTES_MAX;
    /* Each drain pauses the picture, so they get rarer while they find no change. */
    if (probe)
        pacer->drain_gap = pacer->chooser.frame_seconds > HOLDING_BACK
                               ? lesser(2 * pacer->drain_gap, DRAIN_GAP_MAX)
                               : 2 * PROBE_GAP;
    pacer->round_trip = probe ? pacer->last_delay : lesser(pacer->round_trip, pacer->last_delay);
    if (probe)
        pacer->doubtful = !pacer->answers && pacer->round_trip > DOUBTFUL_TRIP;
    pacer->answers = true;

    const double started = greater(chunk.sent, pacer->link_free);
    pacer->link_free = now - pacer->round_trip;
    if (!probe)
        note_carried(pacer, &chunk,
                     pacer->link_free - started - (started == chunk.sent ? JITTER : 0), now);
    pacer->must_drain &= pacer->count > 0 || pacer->unasked_bytes > 0;
}

double pacer_next_frame(const Pacer *pacer, double now, bool urgent)
{
    if (now < pacer->last_probed + PROBE_HEAD_START)
        return pacer->last_probed + PROBE_HEAD_START;
    if (!pacer->answers)
        return pacer->next_unasked - (urgent ? UNASKED_GAP : 0);
    /* A longer round trip looks like a narrower link, until the link is drained and probed. */
    const bool draining = pacer->chooser.frame_seconds > HOLDING_BACK &&
                          now - pacer->last_probed > pacer->drain_gap && !urgent;
    const double patience =
        unanswered_bytes(pacer) > MUCH_UNANSWERED ? OVERDUE_WITH_MUCH_UNANSWERED : OVERDUE;
    if (now > next_answer_due(pacer) + patience ||
        pacer->count > CHUNKS_MAX - CHUNKS_PER_FRAME_MAX ||
        ((draining || pacer->doubtful || pacer->must_drain) && pacer->count > 0))
        return HUGE_VAL;
    return finish_time(pacer, pacer->count) - QUEUE_ALLOWED;
}

void pacer_judge_detail(Pacer *pacer, double now, int bytes)
{
    if (pacer->answers)
        detail_note_frame(&pacer->chooser, now, bytes, pacer_rate(pacer));
}

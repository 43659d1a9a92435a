#include "editor/adviser.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/thread.h"
#include "base/time_text.h"
#include "base/utf8.h"
#include "solver/proof.h"

enum { SETTLE_MS = 60 /* so that a stroke or a held key is taken as one */ };

struct Adviser {
    pthread_t thread;
    bool draft_failed; /* the thread's own, as is */
    Path last_draft;

    pthread_mutex_t mutex; /* on this group */
    pthread_cond_t changed;
    Draft draft;
    int version;
    bool unsaved, asked, working, closing, has_advice;
    Advice advice;
};

static bool is_outdated(Adviser *adviser)
{
    pthread_mutex_lock(&adviser->mutex);
    const bool outdated = adviser->asked || adviser->closing;
    pthread_mutex_unlock(&adviser->mutex);
    return outdated;
}

static void publish(Adviser *adviser, Advice *advice)
{
    const size_t length = strlen(advice->verdict);
    format_text(advice->verdict + length, sizeof advice->verdict - length, "%s",
                adviser->draft_failed ? ". No draft can be kept" : "");
    pthread_mutex_lock(&adviser->mutex);
    if (adviser->has_advice)
        free(adviser->advice.way);
    adviser->advice = *advice;
    adviser->has_advice = true;
    pthread_mutex_unlock(&adviser->mutex);
}

static void describe_win(const Proof *proof, Advice *advice)
{
    const Level *const level = proof->level;
    int missed = 0;
    char stars[40] = "";
    for (int i = 0; i < level->thing_count && proof->stage == PROOF_DONE; i++)
        if (thing_is_star(&level->things[i]) && !search_reached(proof->search, i) &&
            missed++ < MISSED_STARS_MAX)
            advice->missed_stars[advice->missed_count++] = level->things[i].tile;
    if (missed > 0)
        format_text(stars, sizeof stars, "; %d star%s out of reach", missed,
                    missed == 1 ? "" : "s");
    advice->par = par_for(proof->ticks);
    advice->is_good = missed == 0;
    format_text(advice->verdict, sizeof advice->verdict, "Can be won in %s%s%s; try par %d",
                time_text(proof->ticks).text, proof->forgiving ? "" : " with exact timing", stars,
                advice->par);
}

static void send_advice(Adviser *adviser, const Proof *proof, int version)
{
    Advice advice = {.version = version, .is_stuck = !proof->won};
    advice.way = proof_trace_way(proof, &advice.way_length);
    if (proof->won)
        describe_win(proof, &advice);
    else
        format_text(advice.verdict, sizeof advice.verdict, "%s: stuck in column %d",
                    reach_may_win(proof->reach) ? "No way found" : "Cannot be won",
                    floor_int(proof->end.x) + 1);
    publish(adviser, &advice);
}

/* It reports once it knows about the door, and again about the stars. */
static void solve(Adviser *adviser, Span text, int version)
{
    Level level;
    Problem problem;
    if (!level_read(&level, NULL, text, &problem)) {
        Advice advice = {.version = version};
        char cause[sizeof advice.verdict];
        format_text(advice.verdict, sizeof advice.verdict, "Not yet: %s",
                    utf8_to_ascii(span_of(problem.text), cause, sizeof cause));
        publish(adviser, &advice);
        return;
    }
    Proof proof = proof_new(&level, NORMAL, 0);
    while (proof.stage != PROOF_DONE && !is_outdated(adviser)) {
        const bool sought_door = proof.stage == PROOF_SEEKS_DOOR;
        proof_work(&proof);
        if (proof.stage == PROOF_DONE || (sought_door && proof.stage != PROOF_SEEKS_DOOR))
            send_advice(adviser, &proof, version);
    }
    proof_free(&proof);
    level_free(&level);
}

static void keep_draft(Adviser *adviser, const Draft *draft, bool unsaved)
{
    adviser->draft_failed = !draft_write(unsaved ? draft : &(Draft){.path = draft->path});
    if (adviser->draft_failed)
        return;
    if (strcmp(adviser->last_draft.text, draft->path.text) != 0)
        unlink(adviser->last_draft.text);
    adviser->last_draft = draft->path;
}

static void *run_adviser(void *argument)
{
    Adviser *const adviser = argument;
    pthread_mutex_lock(&adviser->mutex);
    while (adviser->asked || !adviser->closing) {
        if (!adviser->asked) {
            pthread_cond_wait(&adviser->changed, &adviser->mutex);
            continue;
        }
        const int settle = adviser->closing ? 0 : SETTLE_MS;
        pthread_mutex_unlock(&adviser->mutex);
        poll(NULL, 0, settle);
        pthread_mutex_lock(&adviser->mutex);
        Draft draft = adviser->draft;
        const int version = adviser->version;
        const bool unsaved = adviser->unsaved;
        adviser->draft.text = (Buffer){0};
        adviser->asked = false;
        adviser->working = true;
        pthread_mutex_unlock(&adviser->mutex);
        keep_draft(adviser, &draft, unsaved);
        if (!is_outdated(adviser))
            solve(adviser, buffer_span(&draft.text), version);
        buffer_free(&draft.text);
        pthread_mutex_lock(&adviser->mutex);
        adviser->working = false;
    }
    pthread_mutex_unlock(&adviser->mutex);
    return NULL;
}

static void release(Adviser *adviser)
{
    if (adviser->has_advice)
        free(adviser->advice.way);
    pthread_cond_destroy(&adviser->changed);
    pthread_mutex_destroy(&adviser->mutex);
    free(adviser);
}

Adviser *adviser_new(const char *replaced_draft, Problem *problem)
{
    Adviser *const adviser = allocate_zeroed(1, sizeof *adviser);
    span_copy(span_of(replaced_draft), adviser->last_draft.text, sizeof adviser->last_draft.text);
    pthread_mutex_init(&adviser->mutex, NULL);
    pthread_cond_init(&adviser->changed, NULL);
    if (thread_start(&adviser->thread, run_adviser, adviser, problem))
        return adviser;
    release(adviser);
    return NULL;
}

bool adviser_free(Adviser *adviser)
{
    pthread_mutex_lock(&adviser->mutex);
    adviser->closing = true;
    pthread_cond_signal(&adviser->changed);
    pthread_mutex_unlock(&adviser->mutex);
    pthread_join(adviser->thread, NULL);
    const bool written = !adviser->draft_failed;
    release(adviser);
    return written;
}

void adviser_ask(Adviser *adviser, const Draft *draft, int version, bool unsaved)
{
    pthread_mutex_lock(&adviser->mutex);
    adviser->draft.path = draft->path;
    adviser->draft.base = draft->base;
    adviser->draft.text.length = 0;
    buffer_add(&adviser->draft.text, buffer_span(&draft->text));
    adviser->version = version;
    adviser->unsaved = unsaved;
    adviser->asked = true;
    pthread_cond_signal(&adviser->changed);
    pthread_mutex_unlock(&adviser->mutex);
}

bool adviser_is_busy(Adviser *adviser)
{
    pthread_mutex_lock(&adviser->mutex);
    const bool busy = adviser->asked || adviser->working || adviser->has_advice;
    pthread_mutex_unlock(&adviser->mutex);
    return busy;
}

void adviser_take(Adviser *adviser, Advice *advice)
{
    pthread_mutex_lock(&adviser->mutex);
    if (adviser->has_advice) {
        free(advice->way);
        *advice = adviser->advice;
    }
    adviser->has_advice = false;
    pthread_mutex_unlock(&adviser->mutex);
}

#include "play/recording.h"

#include "play/playback.h"

enum {
    FRESH_START_TICKS = 60 * TICKS_PER_SECOND, /* the most that a new watcher has to catch up */
    STEPS_MEGABYTES = 8,                       /* about five hours */
};

static Record start_of(const Recording *recording, const Member *player, uint32_t number)
{
    Record record = {.kind = RECORD_START,
                     .number = number,
                     .step = recording->first_step,
                     .terms = recording->terms,
                     .member_count = 1,
                     .members = {*player}};
    record.terms.setup.level = buffer_span(&recording->level);
    record.terms.setup.snapshot = buffer_span(&recording->snapshot);
    return record;
}

void recording_write(const Recording *recording, const Member *player, Buffer *out)
{
    const Record start = start_of(recording, player, 1);
    record_write(&start, out);
    buffer_add(out, buffer_span(&recording->steps));
}

/* Watchers are not worth troubling the player about, so a failure only ends the broadcast. */
static void append(Recording *recording, Buffer *records)
{
    Problem ignored;
    if (!log_append(&recording->broadcast, buffer_span(records), &ignored))
        log_close(&recording->broadcast);
    buffer_free(records);
}

static bool has_snapshot(const Session *session)
{
    return session->mode->save && session->status.phase == PHASE_PLAYING;
}

static void send_start(Recording *recording, const Session *session, const Presence *presence)
{
    Record start = start_of(recording, &presence->self.member, ++recording->starts);
    Buffer snapshot = {0}, records = {0};
    if (has_snapshot(session)) {
        session->mode->save(session->game, &snapshot);
        start.terms.setup.snapshot = buffer_span(&snapshot);
        start.step = session->ticks;
    }
    record_write(&start, &records);
    if (!has_snapshot(session))
        buffer_add(&records, buffer_span(&recording->steps));
    recording->last_start = session->ticks;
    append(recording, &records);
    buffer_free(&snapshot);
}

static void broadcast_from_start(Recording *recording, const Session *session,
                                 const Presence *presence)
{
    if (!recording->broadcast.path || !recording->terms.mode || !session->mode)
        return;
    send_start(recording, session, presence);
    presence_ring_around(presence);
    recording->has_rested = true;
}

void recording_begin(Recording *recording, const Session *session, const Terms *terms,
                     const Presence *presence)
{
    recording->terms = *terms;
    recording->terms.mode = terms->mode->scored && !session->demo ? terms->mode : NULL;
    recording->level.length = recording->snapshot.length = recording->steps.length = 0;
    recording->first_step = 0;
    buffer_add(&recording->level, terms->setup.level);
    buffer_add(&recording->snapshot, terms->setup.snapshot);
    broadcast_from_start(recording, session, presence);
}

void recording_forget_past(Recording *recording, const Session *session)
{
    recording->snapshot.length = recording->steps.length = 0;
    recording->first_step = session->ticks;
    session->mode->save(session->game, &recording->snapshot);
}

static void broadcast_step(Recording *recording, const Session *session, const Presence *presence,
                           Span step)
{
    Buffer records = {0};
    buffer_add(&records, step);
    if (session->ticks % CHECK_PERIOD == 0)
        record_write(&(Record){.kind = RECORD_CHECK,
                               .step = session->ticks,
                               .number = session_checksum(session)},
                     &records);
    append(recording, &records);
    if (recording->broadcast.path && has_snapshot(session) &&
        session->ticks - recording->last_start >= FRESH_START_TICKS)
        send_start(recording, session, presence);
    if (recording->has_rested)
        presence_ring_around(presence);
    recording->has_rested = false;
}

void recording_add(Recording *recording, const Session *session, const Presence *presence)
{
    const int before = recording->steps.length;
    if (!recording->terms.mode)
        return;
    record_write(&(Record){.kind = RECORD_STEP, .command = session->last}, &recording->steps);
    if (recording->broadcast.path)
        broadcast_step(recording, session, presence,
                       span_after(buffer_span(&recording->steps), before));
    if (recording->steps.length > STEPS_MEGABYTES << 20 && has_snapshot(session))
        recording_forget_past(recording, session);
}

void recording_set_watched(Recording *recording, const Session *session, const Presence *presence,
                           bool watched)
{
    Problem ignored;
    if (!watched)
        log_close(&recording->broadcast);
    else if (!recording->broadcast.path &&
             log_open(&recording->broadcast,
                      player_log_path(presence, presence->self.member.id).text, &ignored))
        broadcast_from_start(recording, session, presence);
}

void recording_free(Recording *recording)
{
    log_close(&recording->broadcast);
    buffer_free(&recording->level);
    buffer_free(&recording->snapshot);
    buffer_free(&recording->steps);
}

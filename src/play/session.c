#include "play/session.h"

#include "base/rng.h"

typedef struct {
    const char *words; /* before the points, if there are any */
    Burst burst;
    bool bad_news, loud;
} Reaction;

static const Reaction REACTIONS[EVENT_KIND_COUNT] = {
    [EVENT_JUMPED] = {"", BURST_DUST, false, false},
    [EVENT_LANDED] = {"", BURST_DUST, false, false},
    [EVENT_HURT] = {"ouch!", BURST_SPARKS, true, true},
    [EVENT_STAR] = {"", BURST_SPARKS, false, false},
    [EVENT_HEART] = {"+<3", BURST_SPARKS, false, true},
    [EVENT_CHECKPOINT] = {"checkpoint", BURST_SPARKS, false, true},
    [EVENT_SWATTED] = {"", BURST_SPLAT, false, false},
    [EVENT_STUNNED] = {"", BURST_SPARKS, false, false},
    [EVENT_MISSED] = {"miss", BURST_DUST, true, false},
    [EVENT_ESCAPED] = {"munch!", BURST_CONFETTI, true, true},
    [EVENT_SPLASHED] = {"", BURST_SPLASH, false, false},
    [EVENT_KICKED] = {"", BURST_SPARKS, false, false},
    [EVENT_LIFTED] = {"", BURST_DUST, false, false},
    [EVENT_DROPPED] = {"", BURST_DUST, false, false},
    [EVENT_OUT_OF_REACH] = {"out of reach", BURST_NONE, true, false},
    [EVENT_NO_USE] = {"no use", BURST_NONE, true, false},
    [EVENT_BOSS_HIT] = {"got it!", BURST_SPARKS, false, true},
    [EVENT_BOSS_BEATEN] = {"", BURST_CONFETTI, false, true},
    [EVENT_FLARED] = {"", BURST_SPARKS, false, false},
    [EVENT_FLARE_EARNED] = {"the flare!", BURST_CONFETTI, false, true},
    [EVENT_PERFECT] = {"PERFECT ", BURST_CONFETTI, false, true},
    [EVENT_TOPPLED] = {"crash!", BURST_SPARKS, true, true},
    [EVENT_CLEARED] = {"", BURST_CONFETTI, false, true},
    [EVENT_SURGED] = {"SURGE! ", BURST_CONFETTI, false, true},
    [EVENT_FUSE_BLOWN] = {"fuse blown!", BURST_SPARKS, true, true},
    [EVENT_BASKET] = {"swish ", BURST_CONFETTI, false, false},
    [EVENT_RELIT] = {"relit!", BURST_SPARKS, false, true},
    [EVENT_CLAIMED] = {"", BURST_NONE, false, false},
    [EVENT_POPPED] = {"pop ", BURST_CONFETTI, false, false},
};

void session_start(Session *session, const Mode *mode, const GameId *game_id, const Setup *setup)
{
    session_forget_input(session);
    *session = (Session){.mode = mode,
                         .game = mode->start(setup),
                         .game_id = *game_id,
                         .together = setup->together,
                         .mouse = setup->mouse,
                         .generation = session->generation + 1,
                         .steering = session->steering};
    session->status = mode_status(mode, session->game, 0);
}

void session_stop(Session *session)
{
    if (session->mode)
        session->mode->stop(session->game);
    session->mode = NULL;
    session->demo = false;
    session->role = ROLE_ALONE;
}

void session_skip_lead_in(Session *session)
{
    session->lead_in = 0;
    session->generation++;
}

void session_skip_get_ready(Session *session)
{
    session->get_ready_ticks = 0;
}

void session_note_key(Session *session, int lag, bool has_releases)
{
    session->next.lag = lag;
    if (session->steering.has_releases != has_releases)
        steering_forget_keys(&session->steering);
    session->steering.has_releases = has_releases;
}

void session_note_control(Session *session, int lag)
{
    session_note_key(session, lag, session->steering.has_releases);
}

void session_tap(Session *session, Tap tap)
{
    Command *const next = &session->next;
    session_skip_get_ready(session);
    /* Of a drag only the latest place matters, and its end must not be crowded out. */
    if (next->tap_count > 0 && next->taps[next->tap_count - 1].kind == TAP_DRAG &&
        tap.kind != TAP_PRESS)
        next->tap_count--;
    if (next->tap_count < TAPS_MAX)
        next->taps[next->tap_count++] = tap;
}

void session_letter(Session *session, int slot)
{
    Command *const next = &session->next;
    if (next->letter_count < TAPS_MAX)
        next->letters[next->letter_count++] = slot;
}

void session_forget_input(Session *session)
{
    steering_forget_keys(&session->steering);
    session->next = (Command){.interrupted = true};
}

/* One who has a seat and has not yet played sees the first player's game. */
static int viewer(const Session *session)
{
    return session->seat < session->status.players ? session->seat : 0;
}

static void react(Session *session, const Event *event, StepResult *result)
{
    const Reaction *const reaction = &REACTIONS[event->kind];
    const bool is_others = event->player != NO_PLAYER && event->player != viewer(session);
    const bool is_rivals = is_others && session->mode->party != PARTY_TEAM;
    if (is_rivals && (session->mode->party == PARTY_RACE || reaction->bad_news))
        return;
    Effect effect = {.burst = reaction->burst,
                     .at = event->at,
                     .bad_news = reaction->bad_news,
                     .born = session->ticks};
    if (is_rivals && event->points > 0)
        format_text(effect.words, sizeof effect.words, "%s", session->names[event->player]);
    else
        format_text(effect.words, sizeof effect.words, event->points > 0 ? "%s+%d" : "%s",
                    reaction->words, event->points);
    effects_add(&session->effects, effect);
    result->loud |= reaction->loud && !is_others;
    result->milestone |= event->kind == EVENT_CHECKPOINT || event->kind == EVENT_HURT ||
                         event->kind == EVENT_CLEARED;
}

static void advance(Session *session, const Command *commands, Events *events)
{
    events->count = 0;
    mode_step_players(session->mode, session->game, commands, PLAYERS_MAX, events);
    session->ticks++;
    for (int i = 0; i < events->count && !session->mode->save; i++) {
        const Event *const event = &events->items[i];
        const double fields[] = {event->kind, event->player, event->points, event->at.x,
                                 event->at.y};
        session->events_hash = hash_bytes(session->events_hash, fields, sizeof fields);
    }
}

void session_skip(Session *session, const Command *commands)
{
    Events unseen;
    advance(session, commands, &unseen);
}

void session_update_status(Session *session)
{
    session->status = mode_status(session->mode, session->game, 0);
    if (viewer(session) > 0)
        session->status = mode_status(session->mode, session->game, viewer(session));
    session->ticks_since_end =
        session->status.phase == PHASE_PLAYING ? 0 : max_int(session->ticks_since_end, 1);
}

static void forget_picture(Session *session)
{
    session->effects.added = 0;
    session->sign = (ShownSign){0};
    session->camera = (Camera){0};
}

StepResult session_apply(Session *session, const Command *commands)
{
    const bool was_playing = session->status.phase == PHASE_PLAYING;
    StepResult result = {.stepped = true};
    Events events;
    advance(session, commands, &events);
    session->last = commands[0];
    session->ticks_since_end += !was_playing;
    session_update_status(session);
    for (int i = 0; i < events.count; i++)
        react(session, &events.items[i], &result);
    shown_sign_step(&session->sign, session->status.sign);
    result.finished = was_playing && session->ticks_since_end > 0;
    if (!was_playing && session->ticks_since_end == 0)
        forget_picture(session);
    return result;
}

static StepResult apply_alone(Session *session, Command command)
{
    const Command commands[PLAYERS_MAX] = {
        command, {.absent = true}, {.absent = true}, {.absent = true}};
    return session_apply(session, commands);
}

Command session_take_command(Session *session)
{
    Command command = session->next;
    session->next = (Command){0};
    steering_tick(&session->steering, &command);
    return command;
}

StepResult session_step(Session *session)
{
    Command command;
    if (session->lead_in > 0) {
        session->lead_in--;
        session->next = (Command){0};
        return (StepResult){0};
    }
    if (!session->demo)
        return apply_alone(session, session_take_command(session));
    return session->mode->autopilot(session->game, &command) ? apply_alone(session, command)
                                                             : (StepResult){0};
}

uint32_t session_checksum(const Session *session)
{
    Buffer state = {0};
    if (session->mode->save)
        session->mode->save(session->game, &state);
    for (int i = 0, players = 1; i < players; i++) {
        const Status status = mode_status(session->mode, session->game, i);
        buffer_printf(&state, "%d %d %d %d %s\n", (int)status.phase, status.hearts, status.score,
                      status.merit, status.label);
        players = status.players;
    }
    const uint64_t hash = hash_bytes(session->events_hash, state.bytes, (size_t)state.length);
    buffer_free(&state);
    return (uint32_t)hash;
}

void session_order(Session *session, Order order)
{
    apply_alone(session, (Command){.order = order});
    session_forget_input(session);
    forget_picture(session);
}

void session_draw(Session *session, View *view)
{
    const char *names[PLAYERS_MAX];
    for (int i = 0; i < PLAYERS_MAX; i++)
        names[i] = session->names[i];
    view->names = session->together ? names : NULL;
    view->by_keys = !session->mouse;
    view->camera = session->camera;
    session->mode->draw(session->game, viewer(session), view);
    session->camera = view->camera;
    view->names = NULL;
}

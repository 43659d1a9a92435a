#include "play/session.h"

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
    [EVENT_POPPED] = {"pop ", BURST_CONFETTI, false, false},
};

void session_start(Session *session, const Mode *mode, const GameId *game_id, const Setup *setup)
{
    session_forget_input(session);
    *session = (Session){.mode = mode,
                         .game = mode->start(setup),
                         .game_id = *game_id,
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

static void react(Session *session, const Event *event, StepResult *result)
{
    const Reaction *const reaction = &REACTIONS[event->kind];
    Effect effect = {.burst = reaction->burst,
                     .at = event->at,
                     .bad_news = reaction->bad_news,
                     .born = session->ticks};
    format_text(effect.words, sizeof effect.words, event->points > 0 ? "%s+%d" : "%s",
                reaction->words, event->points);
    effects_add(&session->effects, effect);
    result->loud |= reaction->loud;
    result->milestone |= event->kind == EVENT_CHECKPOINT || event->kind == EVENT_HURT ||
                         event->kind == EVENT_CLEARED;
}

static StepResult apply(Session *session, const Command *command)
{
    const bool was_playing = session->status.phase == PHASE_PLAYING;
    StepResult result = {0};
    Events events = {0};
    mode_step(session->mode, session->game, command, &events);
    session->ticks++;
    for (int i = 0; i < events.count; i++)
        react(session, &events.items[i], &result);
    session->status = mode_status(session->mode, session->game, 0);
    shown_sign_step(&session->sign, session->status.sign);
    session->ticks_since_end =
        session->status.phase == PHASE_PLAYING ? 0 : session->ticks_since_end + 1;
    result.finished = was_playing && session->ticks_since_end > 0;
    return result;
}

StepResult session_step(Session *session)
{
    Command command = session->next;
    session->next = (Command){0};
    if (session->lead_in > 0) {
        session->lead_in--;
        return (StepResult){0};
    }
    if (!session->demo)
        steering_tick(&session->steering, &command);
    else if (!session->mode->autopilot(session->game, &command))
        return (StepResult){0};
    return apply(session, &command);
}

void session_order(Session *session, Order order)
{
    apply(session, &(Command){.order = order});
    session_forget_input(session);
    session->effects.added = 0;
    session->sign = (ShownSign){0};
    session->camera = (Camera){0};
}

void session_draw(Session *session, View *view)
{
    view->camera = session->camera;
    session->mode->draw(session->game, 0, view);
    session->camera = view->camera;
}

#include "play/replay.h"

#include <string.h>

enum { LINGER_TICKS = TICKS_IN_MS(1500) };

void replay_swap(Play *play)
{
    const Session shown = play->session;
    play->session = play->replay.ended;
    play->replay.ended = shown;
}

void replay_begin(Play *play)
{
    const Member *const self = &play->presence.self.member;
    Buffer log = {0};
    if (play->session.together)
        log_copy(&play->playback.log, play->playback.game_at, &log);
    else
        recording_write(&play->recording, self, &log);
    play->replay = (Replay){.playback = playback_new(log_of_bytes(log), ROLE_REPLAY, self->id),
                            .ended.generation = play->session.generation};
    replay_swap(play);
    playback_advance(&play->replay.playback, &play->session, 1);
    if (play->session.lead_in > 0)
        playback_advance(&play->replay.playback, &play->session, play->session.lead_in);
    /* The log does not say that a game was the daily. */
    memcpy(play->session.table, play->replay.ended.table, TABLE_NAME_SIZE);
    if (!play->session.mode)
        replay_end(play);
}

void replay_end(Play *play)
{
    const int generation = play->session.generation;
    session_stop(&play->session);
    playback_close(&play->replay.playback);
    replay_swap(play);
    play->session.generation = generation + 1;
}

bool replay_step(Play *play)
{
    Replay *const replay = &play->replay;
    const int steps =
        replay->speed >= 0 ? 1 << replay->speed : ++replay->ticks % (1 << -replay->speed) == 0;
    if (steps > 0 && !playback_advance(&replay->playback, &play->session, steps).stepped)
        replay->ticks_at_end++;
    return replay->ticks_at_end < LINGER_TICKS;
}

void replay_change_speed(Play *play, int by)
{
    play->replay.speed = clamp_int(play->replay.speed + by, SLOWEST_REPLAY, FASTEST_REPLAY);
}

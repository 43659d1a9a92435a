#include "play/demo.h"

#include "play/start.h"

enum { RESULT_TICKS = TICKS_IN_MS(2500), TURN_TICKS = 45 * TICKS_PER_SECOND };

static const Mode *mode_after(const Mode *mode)
{
    int index = 0;
    while (MODES[index] != mode)
        index++;
    return MODES[(index + 1) % MODE_COUNT];
}

void demo_step(Play *play)
{
    Session *const session = &play->session;
    const bool tours = !play->options.mode;
    session_step(session);
    if (session->ticks_since_end >= RESULT_TICKS && session->status.phase == PHASE_CLEARED)
        session_order(session, ORDER_NEXT_LEVEL);
    else if (session->ticks_since_end >= RESULT_TICKS || (tours && session->ticks >= TURN_TICKS))
        start_demo(play, tours ? mode_after(session->mode) : session->mode,
                   session->game_id.origin == ORIGIN_DAILY);
}

#include "app/ticker.h"

#include "base/tick.h"

int ticker_due(Ticker *ticker, double now, double advance)
{
    const double earliest = now - (CATCH_UP_MAX - 0.5) * TICK_SECONDS;
    if (!ticker->running && ticker->next < now)
        ticker->next = now;
    ticker->running = true;
    if (ticker->next < earliest)
        ticker->next = earliest;
    int due = 0;
    for (; ticker->next <= now + (due == 0 ? advance : 0); due++)
        ticker->next += TICK_SECONDS;
    return due;
}

void ticker_stop(Ticker *ticker)
{
    ticker->running = false;
}

#include "app/timestep.h"

#include "base/tick.h"

int timestep_due(Timestep *timestep, double now, double lead)
{
    const double earliest = now - (CATCH_UP_MAX - 0.5) * TICK_SECONDS;
    if (!timestep->running && timestep->next < now)
        timestep->next = now;
    timestep->running = true;
    if (timestep->next < earliest)
        timestep->next = earliest;
    int due = 0;
    for (; timestep->next <= now + (due == 0 ? lead : 0); due++)
        timestep->next += TICK_SECONDS;
    return due;
}

void timestep_stop(Timestep *timestep)
{
    timestep->running = false;
}

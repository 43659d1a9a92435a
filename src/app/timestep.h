/* Counts out 60 ticks a second, whatever the input, the load or the drawing. */
#ifndef BACKYARD_APP_TIMESTEP_H
#define BACKYARD_APP_TIMESTEP_H

#include <stdbool.h>

enum { CATCH_UP_MAX = 15 /* ticks; after a longer gap the game takes up where it was */ };

/* Starts as {0}, stopped. */
typedef struct {
    bool running;
    double next; /* when the next tick is due, in seconds */
} Timestep;

/* How many to run now. One may run early, by up to `lead` seconds, which is a tick at most. */
int timestep_due(Timestep *timestep, double now, double lead);

void timestep_stop(Timestep *timestep);

#endif

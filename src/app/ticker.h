/* Counts out 60 ticks a second, whatever the input, the load or the drawing. */
#ifndef BACKYARD_APP_TICKER_H
#define BACKYARD_APP_TICKER_H

#include <stdbool.h>

enum { CATCH_UP_MAX = 15 /* ticks; after a longer gap the game takes up where it was */ };

/* Starts as {0}, stopped. */
typedef struct {
    bool running;
    double next; /* when the next tick is due, in seconds */
} Ticker;

/* How many to run now. When `eager` to show a key, it lends the next one, but never a second. */
int ticker_due(Ticker *ticker, double now, bool eager);

void ticker_stop(Ticker *ticker);

#endif

/* Real time, which the simulation never sees. */
#ifndef BACKYARD_BASE_CLOCK_H
#define BACKYARD_BASE_CLOCK_H

#include <stdbool.h>

enum { DATE_SIZE = 11 };

/* Seconds on the monotonic clock. */
double clock_now(void);

/* As YYYY-MM-DD. */
void today(char date[DATE_SIZE], bool utc);

#endif

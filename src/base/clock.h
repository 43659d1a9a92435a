/* Real time, which the simulation never sees. */
#ifndef BACKYARD_BASE_CLOCK_H
#define BACKYARD_BASE_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

enum { DATE_SIZE = 11 };

/* Seconds on the monotonic clock. */
double clock_now(void);

/* Microseconds since 1970, to put things that different processes did in order. */
uint64_t clock_stamp(void);

/* As YYYY-MM-DD. */
void today(char date[DATE_SIZE], bool utc);

/* The same, in local time. */
void days_ago(char date[DATE_SIZE], int days);

/* Days since 1970, in UTC. */
int day_number(void);

#endif

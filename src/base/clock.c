#include "base/clock.h"

#include <time.h>

enum { SECONDS_PER_DAY = 24 * 60 * 60 };

double clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

uint64_t clock_stamp(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

static void write_date(char date[DATE_SIZE], time_t when, bool utc)
{
    struct tm parts;
    strftime(date, DATE_SIZE, "%Y-%m-%d",
             utc ? gmtime_r(&when, &parts) : localtime_r(&when, &parts));
}

void today(char date[DATE_SIZE], bool utc)
{
    write_date(date, time(NULL), utc);
}

void days_ago(char date[DATE_SIZE], int days)
{
    write_date(date, time(NULL) - (time_t)days * SECONDS_PER_DAY, false);
}

int day_number(void)
{
    return (int)(time(NULL) / SECONDS_PER_DAY);
}

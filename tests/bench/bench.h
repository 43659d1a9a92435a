/* What the benchmarks of the real program share. */
#ifndef BACKYARD_TESTS_BENCH_BENCH_H
#define BACKYARD_TESTS_BENCH_BENCH_H

#include "base/rng.h"
#include "lab/usage.h"

enum { SAMPLES_MAX = 512 };

typedef struct {
    int count;
    double ms[SAMPLES_MAX];
} Samples;

typedef struct {
    const char *name;
    void (*run)(void);
} Part;

extern char seed[24];
extern Rng rng;

void sample(Samples *samples, double seconds);
double percentile(Samples *samples, int percent);

enum { TEN_YEARS = 3650 /* days */ };

/* Ten runs of the daily, on each of so many days. */
void write_daily_scores(int days);

/* With the seed and up to three more arguments. */
void start(Lab *lab, LabSetup setup, const char *first, const char *second, const char *third);

/* Holds Right for that long and, if there are `samples`, times the swatter after each x. On a
 * terminal that reports releases, the key does not repeat. */
void run_track(Lab *lab, double seconds, Samples *samples);

void run_labs(Lab *labs, int count, double seconds);

typedef struct {
    double slowest;    /* ticks/s */
    double cpu;        /* cores, in all */
    double private_kb; /* the most of any one */
} Crowd;

enum { CROWD_SECONDS = 20, TICKS_PER_POINT = 10 };

/* Sets each hero running on by itself, which scores for its team of `team_size`. Stops the labs. */
Crowd measure_crowd(Lab *labs, int count, int team_size);

/* Runs all, or the one that is named, in a scratch directory that has the level "track". */
int run_parts(const Part *parts, int count, const char *only);

#endif

#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/clock.h"
#include "base/memory.h"
#include "store/scores.h"
#include "support/scratch.h"

static const double REPEAT_PERIOD = 1.0 / 30;

enum { TRACK_COLS = 900 };

char seed[24];
Rng rng;

static int compare_doubles(const void *a, const void *b)
{
    return sign_of(*(const double *)a - *(const double *)b);
}

void sample(Samples *samples, double seconds)
{
    if (samples->count < SAMPLES_MAX)
        samples->ms[samples->count++] = seconds * 1000;
}

double percentile(Samples *samples, int percent)
{
    qsort(samples->ms, (size_t)samples->count, sizeof(double), compare_doubles);
    return samples->count > 0 ? samples->ms[(samples->count - 1) * percent / 100] : NAN;
}

/* Level ground to run along without end, under platforms, stars and flies as a level has them. */
static void write_track(void)
{
    enum { ROWS = 10, LINE = TRACK_COLS + 1 };
    static char text[6 + ROWS * LINE + 1] = "[map]\n";
    char *const map = text + 6;
    for (int i = 0; i < ROWS * LINE; i++)
        map[i] = (char)(i % LINE == TRACK_COLS ? '\n' : i / LINE >= ROWS - 2 ? '#' : '.');
    for (int col = 14; col < TRACK_COLS - 10; col += 9 + rng_below(&rng, 6)) {
        const int row = 4 + rng_below(&rng, 2);
        memset(&map[row * LINE + col], rng_below(&rng, 2) ? '=' : '-', 3);
        map[(row - 1) * LINE + col + 1] = '*';
        if (rng_below(&rng, 2))
            map[LINE + col + 5] = 'h';
    }
    map[7 * LINE + 10] = '@';
    map[7 * LINE + TRACK_COLS - 2] = 'D';
    write_file("track", text);
}

void write_daily_scores(int days)
{
    Scores scores = {0};
    Buffer text = {0};
    for (int day = days; day > 0; day--) {
        Score score = {.name = "ann"};
        char table[TABLE_NAME_SIZE];
        days_ago(score.date, day);
        for (int row = 0; row < TABLE_ROWS; row++) {
            score.points = rng_below(&rng, 5000);
            score.run = rng_next(&rng);
            scores_add(&scores, format_text(table, sizeof table, "daily %s", score.date), &score);
        }
    }
    scores_write(&scores, &text);
    write_file(".local/state/backyard/scores", text.bytes);
    buffer_free(&text);
    scores_free(&scores);
}

void start(Lab *lab, LabSetup setup, const char *first, const char *second, const char *third)
{
    run_shell("rm -rf .local/state/backyard/runs"); /* or the game would offer to continue */
    lab_start(lab, setup,
              (const char *[]){game_path(), "--seed", seed, first, second, third, NULL});
    lab_until(lab, !first ? "q quit" : strcmp(first, "--demo") == 0 ? "any key" : "p pause");
    lab_run(lab, 0.3);
}

void run_track(Lab *lab, double seconds, Samples *samples)
{
    const double end = clock_now() + seconds;
    double repeat = 0, swat = clock_now() + 1, pressed = 0;
    for (double now; (now = clock_now()) < end;) {
        if (now >= repeat) {
            lab_key_event(lab, RIGHT_KEY, PRESS);
            repeat = lab->setup.kitty ? end : now + REPEAT_PERIOD;
        }
        if (samples && now >= swat && pressed == 0 && !lab_shows(lab, "miss")) {
            lab_run(lab, rng_between(&rng, 0, REPEAT_PERIOD));
            lab_key(lab, 'x');
            pressed = clock_now();
        }
        const double next = samples && swat > now ? lesser(repeat, swat) : repeat;
        if (lab_step(lab, next - clock_now()) && samples && pressed > 0 && lab_shows(lab, "miss")) {
            sample(samples, lab->shown_at - pressed);
            swat = clock_now() + rng_between(&rng, 0.8, 0.9);
            pressed = 0;
        } else if (pressed > 0 && now - pressed > 3) { /* it hit a fly instead */
            pressed = 0;
        }
    }
}

void run_labs(Lab *labs, int count, double seconds)
{
    for (const double end = clock_now() + seconds; clock_now() < end;
         nanosleep(&(struct timespec){0, 2000000}, NULL))
        for (int i = 0; i < count; i++)
            lab_step(&labs[i], 0);
}

Crowd measure_crowd(Lab *labs, int count, int team_size)
{
    int *const scores = allocate_zeroed(count, sizeof *scores);
    Usage *const meters = allocate_zeroed(count, sizeof *meters);
    Crowd crowd = {.slowest = HUGE_VAL};
    for (int i = 0; i < count; i++)
        lab_send(&labs[i], "ddz");
    run_labs(labs, count, 1);
    for (int i = 0; i < count; i++) {
        scores[i] = lab_number_after(&labs[i], "Score ");
        meters[i] = usage_read(&labs[i]);
    }
    run_labs(labs, count, CROWD_SECONDS);
    for (int i = 0; i < count; i++) {
        const Usage usage = usage_since(&labs[i], meters[i]);
        const int points = lab_number_after(&labs[i], "Score ") - scores[i];
        crowd.slowest = lesser(crowd.slowest, points * TICKS_PER_POINT / usage.seconds / team_size);
        crowd.cpu += usage.cpu_seconds;
        crowd.private_kb = greater(crowd.private_kb, usage.private_kb);
    }
    for (int i = 0; i < count; i++)
        lab_stop(&labs[i]);
    free(scores);
    free(meters);
    return crowd;
}

int run_parts(const Part *parts, int count, const char *only)
{
    const char *const given = getenv("SEED");
    format_text(seed, sizeof seed, "%ld",
                given ? strtol(given, NULL, 10) : (long)time(NULL) % 1000000);
    rng = rng_stream((uint64_t)strtol(seed, NULL, 10), 0);
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("SEED=%s\n", seed);
    scratch_enter();
    write_track();
    for (int i = 0; i < count; i++)
        if (!only || strcmp(only, parts[i].name) == 0)
            parts[i].run();
    scratch_leave();
    return 0;
}

/* One scripted player plays the whole quest with key releases, without them, and by taps. */
#include <stdio.h>
#include <stdlib.h>

#include "base/assets.h"
#include "base/memory.h"
#include "course/course.h"
#include "support/person.h"

enum { RUNS = 3, JITTER_MS = 30 };

static const Keyboard KEYBOARDS[] = {
    {.has_releases = true, .delay_ms = 500, .repeats_per_second = 30},
    {.delay_ms = 250, .repeats_per_second = 30},
    {.delay_ms = 400, .repeats_per_second = 20},
    {.delay_ms = 500, .repeats_per_second = 12},
    {.delay_ms = 660, .repeats_per_second = 25},
    {.delay_ms = 660, .repeats_per_second = 12},
    {.by_touch = true},
};

/* The first is gentle, each costs more than the one before, and the last more than a hero has. */
static bool judge_chapters(const int *hearts_lost_in)
{
    const int runs = RUNS * COUNT_OF(KEYBOARDS);
    bool rising = true;
    for (int chapter = 0; chapter < CHAPTERS; chapter++) {
        printf("chapter %d: %.1f hearts lost\n", chapter + 1,
               (double)hearts_lost_in[chapter] / runs);
        rising &= chapter == 0 || hearts_lost_in[chapter] > hearts_lost_in[chapter - 1];
    }
    return rising && hearts_lost_in[0] < HEARTS_MAX * runs / 2 &&
           hearts_lost_in[CHAPTERS - 1] > HEARTS_MAX * runs;
}

int main(void)
{
    const char *const given = getenv("SEED");
    const uint64_t seed = given ? strtoull(given, NULL, 10) : 1;
    const int levels = assets_under("levels/").count;
    double with_releases = 0;
    int hearts_with_releases = 0, hearts_lost_in[CHAPTERS] = {0};
    bool on_target = true;
    printf("The quest, %d runs from SEED=%llu\n", RUNS, (unsigned long long)seed);
    for (int i = 0; i < COUNT_OF(KEYBOARDS); i++) {
        Keyboard keyboard = KEYBOARDS[i];
        double mean = 0, least = HUGE_VAL, most = 0;
        int hearts = 0, won = 0;
        keyboard.jitter_ms = JITTER_MS;
        for (int run = 0; run < RUNS; run++) {
            const Record record = person_play(keyboard, 0, seed + 100 * (uint64_t)run, 0, levels);
            const double seconds = record.ticks * TICK_SECONDS;
            mean += seconds / RUNS;
            least = lesser(least, seconds);
            most = greater(most, seconds);
            hearts += record.hearts_lost;
            won += record.levels_won;
            for (int chapter = 0; chapter < CHAPTERS; chapter++)
                hearts_lost_in[chapter] += record.hearts_lost_in[chapter];
        }
        if (keyboard.has_releases) {
            with_releases = mean;
            hearts_with_releases = hearts;
        }
        if (keyboard.by_touch)
            printf("taps alone: ");
        else
            printf("%-11s %d ms, %d/s: ", keyboard.has_releases ? "releases," : "none,",
                   keyboard.delay_ms, keyboard.repeats_per_second);
        printf("%.0f s (%.0f to %.0f), %+.1f%%, %.1f hearts lost, %d of %d levels won\n", mean,
               least, most, 100 * (mean / with_releases - 1), (double)hearts / RUNS, won,
               RUNS * levels);
        fflush(stdout);
        on_target &=
            won == RUNS * levels && mean <= 1.1 * with_releases && hearts <= hearts_with_releases;
    }
    on_target &= judge_chapters(hearts_lost_in);
    return !on_target;
}

/* The real program behind a simulated link. docs/performance.md says what each figure means. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "lab/relay.h"
#include "modes/mode.h"
#include "support/scratch.h"

enum { HOSTED_GAMES = 400 };

static const char NINVADERS[] = "/usr/games/ninvaders";
static const Spot SIZES[] = {{80, 24}, {200, 50}, {400, 120}};
static void print_costs(const char *what, Spot size, Usage usage, double response)
{
    printf("%-18s %3dx%-3d %7.1f %8.1f %7.2f %8.0f %8.2f\n", what, size.col, size.row,
           usage.bytes / 1000, usage.frames, usage.cpu_seconds * 100, usage.resident_kb, response);
}

/* F3 is the one key that shows in every mode, and goes by the same tick and frame as the others. */
static double time_stats_key(Lab *lab)
{
    Samples samples = {0};
    for (int i = 0; i < 12; i++) {
        lab_run(lab, rng_between(&rng, 0.04, 0.06));
        const double pressed = clock_now();
        lab_key(lab, F1_KEY + 2);
        while ((strstr(emulator_row(&lab->emulator, 1), "frames/s") != NULL) == i % 2 &&
               clock_now() < pressed + 1)
            lab_step(lab, 1);
        sample(&samples, lab->shown_at - pressed);
    }
    return percentile(&samples, 50);
}

static void bench_modes(void)
{
    printf("\nEvery mode, local    size     KB/s frames/s   CPU %%   RSS KB   key ms\n");
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        for (int mode = -1; mode < MODE_COUNT; mode++) {
            Lab lab;
            start(&lab, (LabSetup){.cols = SIZES[size].col, .rows = SIZES[size].row},
                  mode < 0 ? NULL : "--demo", mode < 0 ? NULL : MODES[mode]->name, NULL);
            const Usage before = usage_read(&lab);
            lab_run(&lab, 7);
            const Usage usage = usage_since(&lab, before);
            print_costs(mode < 0 ? "menu" : MODES[mode]->name, SIZES[size], usage,
                        time_stats_key(&lab));
            lab_stop(&lab);
        }
    }
}

static int count_countdowns(const Lab *lab)
{
    int count = 0;
    for (int row = 0; row < lab->emulator.rows; row++)
        for (const char *c = emulator_row(&lab->emulator, row); c[0] && c[1]; c++)
            count += c[0] == '[' && c[1] >= '0' && c[1] <= '9' && c[2] == ']';
    return count;
}

/* Left alone, an easy game has three flies from its sixth second to its ninth. */
static void bench_three_flies(void)
{
    Lab lab;
    Samples taps = {0};
    start(&lab, (LabSetup){0}, "swat", "--difficulty", "easy");
    while (count_countdowns(&lab) < 3 && clock_now() < lab.started + 10)
        lab_step(&lab, 1);
    const Usage before = usage_read(&lab);
    lab_run(&lab, 2.5);
    const Usage usage = usage_since(&lab, before);
    for (Spot spot; taps.count < 15 && lab_until(&lab, "[\1]") &&
                    emulator_find(&lab.emulator, "[\1]", &spot);) {
        char score[32];
        format_text(score, sizeof score, "Score %d", lab_number_after(&lab, "Score ") + 1);
        const double tapped = clock_now();
        char press[32];
        lab_send(&lab,
                 format_text(press, sizeof press, "\033[<0;%d;%dM", spot.col + 2, spot.row + 1));
        lab_until(&lab, score);
        sample(&taps, lab.shown_at - tapped);
        lab_run(&lab, rng_between(&rng, 0.25, 0.3));
    }
    print_costs("swat, three flies", SIZES[0], usage, percentile(&taps, 50));
    lab_stop(&lab);
}

static Usage bench_ninvaders(double *response)
{
    Lab lab;
    Samples samples = {0};
    lab_start(&lab, (LabSetup){0}, (const char *[]){NINVADERS, NULL});
    lab_until(&lab, "SPACE");
    lab_key(&lab, ' ');
    lab_until(&lab, "Lives");
    const Usage before = usage_read(&lab);
    for (Spot ship, moved; samples.count < 60 && clock_now() < before.seconds + 10;
         lab_run(&lab, rng_between(&rng, 0.08, 0.12))) {
        if (!emulator_find(&lab.emulator, "/-^-\\", &ship))
            continue;
        const double pressed = clock_now();
        lab_key(&lab, samples.count % 2 ? 'h' : 'l');
        while (lab_step(&lab, 1) && emulator_find(&lab.emulator, "/-^-\\", &moved) &&
               moved.col == ship.col && clock_now() < pressed + 0.5)
            continue;
        sample(&samples, lab.shown_at - pressed);
    }
    const Usage usage = usage_since(&lab, before);
    *response = percentile(&samples, 50);
    print_costs("ninvaders", SIZES[0], usage, *response);
    lab_stop(&lab);
    return usage;
}

static Usage bench_scrolling(Spot size, double *response)
{
    Lab lab;
    Samples samples = {0};
    start(&lab, (LabSetup){.cols = size.col, .rows = size.row}, "--level", "track", NULL);
    run_track(&lab, 1 + size.col / 80.0, NULL);
    const Usage before = usage_read(&lab);
    run_track(&lab, 8, NULL);
    const Usage usage = usage_since(&lab, before);
    run_track(&lab, 10, &samples);
    *response = percentile(&samples, 50);
    print_costs("scrolling", size, usage, *response);
    lab_stop(&lab);
    return usage;
}

static void bench_local(void)
{
    double ours, theirs;
    printf("\nPlayed, local        size     KB/s frames/s   CPU %%   RSS KB   key ms\n");
    for (int size = COUNT_OF(SIZES) - 1; size > 0; size--)
        bench_scrolling(SIZES[size], &ours);
    const Usage game = bench_scrolling(SIZES[0], &ours);
    bench_three_flies();
    if (access(NINVADERS, X_OK) != 0) {
        printf("ninvaders is not installed, so there is no peer to compare with\n");
        return;
    }
    const Usage peer = bench_ninvaders(&theirs);
    printf("scrolling / ninvaders: bytes %.2f, CPU %.2f, key %.2f\n", game.bytes / peer.bytes,
           game.cpu_seconds / peer.cpu_seconds, ours / theirs);
}

static void measure_link(Lab *lab, double seconds, const char *when)
{
    Samples samples = {0};
    const Usage before = usage_read(lab);
    run_track(lab, seconds, &samples);
    const Usage usage = usage_since(lab, before);
    printf("%6.0f %4.0f %3dx%-3d %-11s %6.1f %8.1f %7.0f %7.0f\n", lab->setup.kbps,
           lab->setup.round_trip_ms, lab->emulator.cols, lab->emulator.rows, when,
           usage.bytes / 1000, usage.frames, percentile(&samples, 50), percentile(&samples, 95));
}

static void bench_links(void)
{
    static const LabSetup links[] = {{.kbps = 128, .round_trip_ms = 100},
                                     {.cols = 200, .rows = 50, .kbps = 128, .round_trip_ms = 100},
                                     {.kbps = 32, .round_trip_ms = 100},
                                     {.kbps = 10000, .round_trip_ms = 300},
                                     {.kbps = 0}};
    printf("\nkbit/s  RTT  size   scrolling     KB/s frames/s  median  95th ms\n");
    for (int i = 0; i < COUNT_OF(links); i++) {
        Lab lab;
        start(&lab, links[i], "--level", "track", NULL);
        measure_link(&lab, 30, "0 to 30 s");
        if (i == 0) {
            run_track(&lab, 30, NULL);
            measure_link(&lab, 30, "60 to 90 s");
        }
        lab_stop(&lab);
    }
}

/* mosh's own link has the round trip and no limit on its rate. The lab sees only its client. */
static void bench_relays(void)
{
    char arguments[64];
    printf("\nkbit/s  RTT  size   under         KB/s  reads/s  median  95th ms\n");
    for (Relay relay = 0; relay < RELAY_COUNT; relay++) {
        Lab lab;
        if (run_shell("command -v %s", RELAY_PROGRAMS[relay]) != 0) {
            printf("%s is not installed\n", RELAY_PROGRAMS[relay]);
            continue;
        }
        relay_start(&lab,
                    (LabSetup){.cols = 120,
                               .rows = 40,
                               .kbps = relay == RELAY_MOSH ? 0 : 128,
                               .round_trip_ms = 100},
                    relay,
                    format_text(arguments, sizeof arguments,
                                "--seed %s --level track --state-dir %d", seed, relay));
        lab_until(&lab, "p pause");
        measure_link(&lab, 30, RELAY_PROGRAMS[relay]);
        measure_link(&lab, 30, "  30 s on");
        lab_key(&lab, CONTROL_KEY('c'));
        lab_until(&lab, "status 0");
        lab_key(&lab, ENTER_KEY);
        lab_until_exit(&lab);
        lab_stop(&lab);
    }
}

static double time_start(void)
{
    Lab lab;
    Samples samples = {0};
    for (int i = 0; i < 21; i++) {
        lab_start(&lab, (LabSetup){0}, (const char *[]){game_path(), NULL});
        lab_until(&lab, "q quit");
        sample(&samples, lab.shown_at - lab.started);
        lab_stop(&lab);
    }
    return percentile(&samples, 50);
}

static void bench_rest(void)
{
    Lab lab;
    const double fresh = time_start();
    write_daily_scores(TEN_YEARS);
    printf("\nStart to first frame: %.1f ms; with ten years of scores, %.1f ms\n", fresh,
           time_start());
    unlink(".local/state/backyard/scores");
    start(&lab, (LabSetup){0}, "--level", "track", NULL);
    lab_key(&lab, 'p');
    lab_run(&lab, 1);
    const Usage before = usage_read(&lab);
    lab_run(&lab, 3);
    const Usage usage = usage_since(&lab, before);
    printf("Paused: %.0f bytes/s, %.1f wake-ups/s\n", usage.bytes, usage.wakeups);
    lab_stop(&lab);
}

static void bench_full_sandbox(void)
{
    Lab lab;
    start(&lab, (LabSetup){0}, "sandbox", NULL, NULL);
    while (!lab_shows(&lab, "Full:")) {
        lab_key(&lab, '+');
        lab_run(&lab, 0.02);
    }
    lab_key(&lab, 'g');
    lab_run(&lab, 4);
    const Usage before = usage_read(&lab);
    const double response = time_stats_key(&lab);
    print_costs("10,000 balls", SIZES[0], usage_since(&lab, before), response);
    lab_stop(&lab);
}

static void bench_greedy_guest(void)
{
    static const char *const deeds[] = {"fills the sandbox", "holds Ctrl-L too", "resizes too"};
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        Lab lab;
        Usage before = {0};
        start(&lab, (LabSetup){.cols = 1000, .rows = 300}, "sandbox", "--kiosk", NULL);
        for (const double begun = clock_now(); clock_now() < begun + 12; lab_run(&lab, 0.01)) {
            before = clock_now() < begun + 4 ? usage_read(&lab) : before;
            lab_send(&lab, i == 1 ? "\f+" : "+");
            if (i == 2)
                kill(lab.pid, SIGWINCH);
        }
        printf("A guest at 1000x300 who %s: %.0f%% of a core\n", deeds[i],
               usage_since(&lab, before).cpu_seconds * 100);
        lab_stop(&lab);
    }
}

static void bench_hosting(void)
{
    Lab *const labs = allocate_zeroed(HOSTED_GAMES, sizeof *labs);
    for (int i = 0; i < HOSTED_GAMES; i++)
        lab_start(&labs[i], (LabSetup){0},
                  (const char *[]){game_path(), "--kiosk", "--level", "track", NULL});
    run_labs(labs, HOSTED_GAMES, 2);
    const Crowd crowd = measure_crowd(labs, HOSTED_GAMES, 1);
    printf("%d games scrolling at once: the slowest ran %.1f ticks/s (to within %.1f); %.0f%% of a "
           "core in all; at most %.0f KB of private memory each\n",
           HOSTED_GAMES, crowd.slowest, (double)TICKS_PER_POINT / CROWD_SECONDS, crowd.cpu * 100,
           crowd.private_kb);
    free(labs);
}

int main(int argc, char **argv)
{
    static const Part parts[] = {{"local", bench_local},        {"modes", bench_modes},
                                 {"full", bench_full_sandbox},  {"links", bench_links},
                                 {"relays", bench_relays},      {"rest", bench_rest},
                                 {"guest", bench_greedy_guest}, {"hosting", bench_hosting}};
    return run_parts(parts, COUNT_OF(parts), argc > 1 ? argv[1] : NULL);
}

/* This version beside 1.0, through a real sshd. docs/performance.md says what each figure means. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "lab/ssh_link.h"
#include "support/scratch.h"

enum { OLD, NEW, VERSIONS, FIGURES = 6 };

typedef struct {
    Lab lab;
    SshLink *link;
    pid_t pid;
} Login;

typedef struct {
    const char *name, *arguments, *ssh_options;
    LabSetup setup;
} Scenario;

typedef struct {
    double of[FIGURES];
} Figures;

typedef Figures (*Measure)(Login *login, const Scenario *scenario);

static const char *peer;

static void log_in(Login *login, const Scenario *scenario, int version)
{
    char command[2 * PATH_SIZE], pid_file[32];
    format_text(pid_file, sizeof pid_file, "pid-%ld", (long)getpid());
    format_text(command, sizeof command, "'%s' --seed %s --state-dir state-%ld %s",
                version == OLD ? peer : game_path(), seed, (long)getpid(), scenario->arguments);
    login->link =
        ssh_link_start(&login->lab, scenario->setup,
                       scenario->ssh_options ? scenario->ssh_options : "", command, pid_file);
    if (!lab_until(&login->lab, strstr(command, "--demo") ? "any key" : "p pause")) {
        fprintf(stderr, "no game through ssh:\n%s\n", lab_screen(&login->lab));
        _exit(EXIT_FAILURE);
    }
    login->pid = (pid_t)strtol(read_file(pid_file), NULL, 10);
}

/* Both versions play at the same time, so that they share whatever else the machine is doing. */
static void compare(const Scenario *scenario, Measure measure, int count, int decimals)
{
    if (access("guest", F_OK) != 0 && !ssh_link_prepare()) {
        printf("skipped: it needs ssh and sshd\n");
        return;
    }
    Figures *const figures = share_memory(VERSIONS * sizeof *figures);
    for (int version = 0; version < VERSIONS; version++) {
        if (fork() != 0)
            continue;
        Login login;
        log_in(&login, scenario, version);
        figures[version] = measure(&login, scenario);
        lab_key(&login.lab, CONTROL_KEY('c'));
        lab_until_exit(&login.lab);
        lab_stop(&login.lab);
        _exit(EXIT_SUCCESS);
    }
    bool failed = false;
    for (int status; wait(&status) > 0;)
        failed |= status != 0;
    if (failed) {
        scratch_leave();
        exit(EXIT_FAILURE);
    }
    printf("%-18s %3dx%-3d", scenario->name, scenario->setup.cols, scenario->setup.rows);
    for (int i = 0; i < count; i++)
        printf(" | %5.*f %5.*f %4.2f", decimals, figures[OLD].of[i], decimals, figures[NEW].of[i],
               figures[OLD].of[i] > 0 ? figures[NEW].of[i] / figures[OLD].of[i] : NAN);
    printf("\n");
}

static void play(Login *login, const Scenario *scenario, double seconds)
{
    if (strstr(scenario->arguments, "--demo"))
        lab_run(&login->lab, seconds);
    else
        run_track(&login->lab, seconds, NULL);
}

static Figures measure_costs(Login *login, const Scenario *scenario)
{
    const SshLink *const link = login->link;
    play(login, scenario, 3);
    const Usage before = usage_of_process(login->pid);
    const long long bytes = link->down + link->up, packets = link->packets;
    play(login, scenario, 12);
    const Usage after = usage_of_process(login->pid);
    const double seconds = after.seconds - before.seconds;
    return (Figures){{(double)(link->down + link->up - bytes) / seconds / 1000,
                      (double)(link->packets - packets) / seconds,
                      (after.cpu_seconds - before.cpu_seconds) / seconds * 1000}};
}

static LabSetup ordinary_link(Spot size)
{
    return (LabSetup){.cols = size.col, .rows = size.row, .round_trip_ms = 60, .kitty = true};
}

static const Spot SIZES[] = {{80, 24}, {200, 50}};
static const char COSTS_HEAD[] =
    "\n1.0, now, and their ratio  | KB/s both ways   | packets/s        | CPU, ms/s\n";

static void bench_quest(void)
{
    LabSetup repeating = ordinary_link(SIZES[0]);
    repeating.kitty = false;
    const Scenario scenarios[] = {{"quest", "--level track", NULL, ordinary_link(SIZES[0])},
                                  {"  with key repeats", "--level track", NULL, repeating},
                                  {"  with ssh -C", "--level track", "-C", ordinary_link(SIZES[0])},
                                  {"quest", "--level track", NULL, ordinary_link(SIZES[1])}};
    fputs(COSTS_HEAD, stdout);
    for (int i = 0; i < COUNT_OF(scenarios); i++)
        compare(&scenarios[i], measure_costs, 3, 1);
}

static void bench_games(void)
{
    static const char *const games[] = {"endless", "swat", "stack", "bounce", "sandbox"};
    fputs(COSTS_HEAD, stdout);
    for (int i = 0; i < COUNT_OF(games) * COUNT_OF(SIZES); i++) {
        char arguments[32];
        format_text(arguments, sizeof arguments, "--demo %s", games[i / 2]);
        compare(&(Scenario){games[i / 2], arguments, NULL, ordinary_link(SIZES[i % 2])},
                measure_costs, 3, 1);
    }
}

/* The row of soil above the hints changes only when the camera steps. */
static Figures measure_steps(Login *login, const Scenario *scenario)
{
    Lab *const lab = &login->lab;
    Samples gaps = {0};
    char before[256] = "";
    play(login, scenario, 3);
    lab_key_event(lab, RIGHT_KEY, PRESS);
    for (double last = 0, end = clock_now() + 8; clock_now() < end && lab_step(lab, 1);) {
        const char *const soil = emulator_row(&lab->emulator, lab->emulator.rows - 2);
        if (strcmp(soil, before) == 0)
            continue;
        if (last > 0)
            sample(&gaps, lab->shown_at - last);
        last = lab->shown_at;
        span_copy(span_of(soil), before, sizeof before);
    }
    return (Figures){{gaps.count / 8.0, percentile(&gaps, 5), percentile(&gaps, 95)}};
}

static void bench_steps(void)
{
    printf("\nScrolling                  | steps/s          | gap, ms: 5th     | 95th\n");
    for (int i = 0; i < COUNT_OF(SIZES); i++)
        compare(&(Scenario){"quest", "--level track", NULL, ordinary_link(SIZES[i])}, measure_steps,
                3, 1);
}

static Figures measure_keys(Login *login, const Scenario *scenario)
{
    Samples samples = {0};
    play(login, scenario, 3);
    run_track(&login->lab, 25, &samples);
    return (Figures){{percentile(&samples, 50), percentile(&samples, 95)}};
}

static void bench_keys(void)
{
    const LabSetup local = {.cols = 80, .rows = 24},
                   slow = {.cols = 80, .rows = 24, .kbps = 128, .round_trip_ms = 100};
    printf("\nKey to screen, ms          | median           | 95th\n");
    compare(&(Scenario){"no delay", "--level track", NULL, local}, measure_keys, 2, 2);
    compare(&(Scenario){"128 kbit/s, 100 ms", "--level track", NULL, slow}, measure_keys, 2, 0);
}

/* The hero scores a point for every ten ticks that it runs, so the score tells a picture's age. */
static Figures measure_fall(Login *login, const Scenario *scenario)
{
    enum { POINTS_PER_SECOND = 6, SECONDS = 12 };
    Lab *const lab = &login->lab;
    play(login, scenario, 3);
    lab_key_event(lab, RIGHT_KEY, PRESS);
    lab_run(lab, 1);
    const int first = lab_number_after(lab, "Score ");
    const double fell = clock_now();
    Figures figures = {0};
    login->link->kbps = 16;
    for (double now; (now = clock_now() - fell) < SECONDS; lab_run(lab, 0.05)) {
        const int score = lab_number_after(lab, "Score ");
        figures.of[2] = lab_shows(lab, "PAUSED");
        if (figures.of[2] > 0)
            break;
        const double lag = score < 0 ? 0 : now - (score - first) / (double)POINTS_PER_SECOND;
        figures.of[0] = lag >= 1 ? now : figures.of[0];
        figures.of[1] = greater(figures.of[1], lag);
    }
    return figures;
}

static void bench_fall(void)
{
    printf("\nFrom 10 Mbit/s to 16 kbit  | lag over 1 s to  | worst lag, s     | paused\n");
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Scenario scenario = {"quest", "--level track", NULL, ordinary_link(SIZES[i])};
        scenario.setup.kbps = 10000;
        compare(&scenario, measure_fall, 3, 1);
    }
}

int main(int argc, char **argv)
{
    static const Part parts[] = {{"quest", bench_quest},
                                 {"games", bench_games},
                                 {"steps", bench_steps},
                                 {"keys", bench_keys},
                                 {"fall", bench_fall}};
    peer = getenv("BACKYARD_1_0");
    if (!peer || access(peer, X_OK) != 0) {
        printf("skipped: there is no build of 1.0 to compare with\n");
        return 0;
    }
    return run_parts(parts, COUNT_OF(parts), argc > 1 ? argv[1] : NULL);
}

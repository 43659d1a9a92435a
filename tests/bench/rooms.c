/* Rooms and watchers. docs/performance.md says what each figure means. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "room/log.h"
#include "support/scratch.h"

enum { ROOMS = 25, WATCHERS = 50 };

static const LabSetup COMPANY = {.in_company = true};

static void enter(Lab *lab, LabSetup setup, int room)
{
    char option[32];
    lab_start(lab, setup,
              (const char *[]){game_path(), "--kiosk", "--level=track", "--seed", seed,
                               format_text(option, sizeof option, "--room=r%d", room), NULL});
}

static void print_keys(const char *what, Lab *lab, Lab *others, int count)
{
    Samples samples = {0};
    for (int i = 0; i < count; i++)
        lab_send(&others[i], "ddz");
    const Usage before = usage_read(lab);
    run_track(lab, 25, &samples);
    const Usage usage = usage_since(lab, before);
    printf("%-22s %6.2f %6.2f %6.2f %8.1f\n", what, percentile(&samples, 50),
           percentile(&samples, 95), usage.cpu_seconds * 100, usage.frames);
}

/* The longest that the screen stands still after a signal to the player who opened the room. */
static double longest_gap(Lab *labs, int signal)
{
    double longest = 0;
    kill(labs[0].pid, signal);
    for (double last = clock_now(), end = last + 1.5; clock_now() < end;) {
        lab_key(&labs[1], RIGHT_KEY);
        if (lab_step(&labs[1], 0.03)) {
            longest = greater(longest, labs[1].shown_at - last);
            last = labs[1].shown_at;
        }
    }
    return longest;
}

static void bench_keys(void)
{
    Lab *const labs = allocate_zeroed(1 + WATCHERS, sizeof *labs);
    printf("\nKey to screen, ms      median   95th  CPU %% frames/s\n");
    start(labs, COMPANY, "--level=track", "--name=ann", NULL);
    print_keys("alone", labs, NULL, 0);
    lab_stop(labs);

    start(labs, COMPANY, "--level=track", "--name=ann", NULL);
    for (int i = 1; i <= WATCHERS; i++)
        lab_start(&labs[i], COMPANY, (const char *[]){game_path(), "--watch=ann", "--kiosk", NULL});
    lab_until(labs, "50 watching");
    print_keys("with 50 watchers", labs, NULL, 0);
    for (int i = 0; i <= WATCHERS; i++)
        lab_stop(&labs[i]);

    for (int i = 0; i < PLAYERS_MAX; i++) {
        enter(&labs[i], COMPANY, 0);
        lab_until(&labs[i], "Waiting");
    }
    lab_key(labs, ENTER_KEY);
    lab_run(labs, 3.5);
    print_keys("in a room of four", &labs[1], &labs[2], 2);
    const double stopped = longest_gap(labs, SIGSTOP);
    printf(
        "Longest gap between frames when the first player is stopped: %.0f ms; killed: %.0f ms\n",
        stopped * 1000, longest_gap(labs, SIGKILL) * 1000);
    for (int i = 0; i < PLAYERS_MAX; i++)
        lab_stop(&labs[i]);
    free(labs);
}

static void bench_many_rooms(void)
{
    enum { COUNT = ROOMS * PLAYERS_MAX };
    Lab *const labs = allocate_zeroed(COUNT, sizeof *labs);
    for (int i = 0; i < COUNT; i++)
        enter(&labs[i], (LabSetup){0}, 1 + i / PLAYERS_MAX);
    run_labs(labs, COUNT, 3);
    for (int i = 0; i < COUNT; i += PLAYERS_MAX)
        lab_key(&labs[i], ENTER_KEY);
    run_labs(labs, COUNT, 4);
    const Crowd crowd = measure_crowd(labs, COUNT, PLAYERS_MAX);
    printf("\n%d rooms of four scrolling at once: the slowest ran %.1f ticks/s; %.0f%% of a core "
           "in all\n",
           ROOMS, crowd.slowest, crowd.cpu * 100);
    free(labs);
}

/* They run to and fro at the start of the track, and jump, as if without releases. */
static void write_half_hour(const Log *log, int players)
{
    Buffer bytes = {0};
    Problem problem;
    const Setup setup = {.together = true,
                         .mouse = true,
                         .difficulty = EASY,
                         .level = span_of(read_file("track")),
                         .snapshot = span_of("")};
    record_write(&(Record){.kind = RECORD_START,
                           .number = 1,
                           .terms = {.mode = ROOM_MODES[0], .setup = setup},
                           .member_count = players,
                           .members = {{1, "a"}, {2, "b"}, {3, "c"}, {4, "d"}}},
                 &bytes);
    for (int tick = 0; tick < 30 * 60 * TICKS_PER_SECOND; tick++) {
        for (int i = 0; i < players; i++) {
            const Command command = {.dir = (tick + 20 * i) / 50 % 3 == 0 ? 1 : -1,
                                     .pace = FULL_PACE,
                                     .guess = tick % 50 > 40,
                                     .pressed = tick % 90 == i ? BUTTON_BIT(BUTTON_JUMP) : 0};
            record_write(
                &(Record){.kind = RECORD_INPUT, .member.id = 1 + (uint32_t)i, .command = command},
                &bytes);
            record_write(&(Record){.kind = RECORD_TICK, .number = 100 + (uint32_t)tick}, &bytes);
        }
    }
    log_append(log, buffer_span(&bytes), &problem);
    buffer_free(&bytes);
}

static void bench_joining(void)
{
    printf("\n");
    for (int players = 1; players <= PLAYERS_MAX; players += PLAYERS_MAX - 1) {
        Lab lab;
        Log log;
        Problem problem;
        write_file(".local/state/backyard/together/log-room-r0", "");
        log_open(&log, ".local/state/backyard/together/log-room-r0", &problem);
        write_half_hour(&log, players);
        enter(&lab, (LabSetup){0}, 0);
        lab_until(&lab, "p pause");
        printf("Joining a room of %d after 30 minutes: %.0f ms\n", players,
               (lab.shown_at - lab.started) * 1000);
        lab_stop(&lab);
        log_close(&log);
    }
}

int main(int argc, char **argv)
{
    static const Part parts[] = {
        {"keys", bench_keys}, {"joining", bench_joining}, {"many", bench_many_rooms}};
    return run_parts(parts, COUNT_OF(parts), argc > 1 ? argv[1] : NULL);
}

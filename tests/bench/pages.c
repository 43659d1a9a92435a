/* From a click to what it opens, with few of a player's files and with as many as may be. */
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "level/pack.h"
#include "store/ghosts.h"
#include "support/scratch.h"

#define STATE ".local/state/backyard/"
#define LEVELS ".local/share/backyard/levels/"

enum { REPEATS = 3, CLICKS_MAX = 3, LARGE_LEVELS = 12 };

typedef struct {
    int days, levels, ghost_points, pack_levels;
    Spot level;
} Amounts;

/* The last click is timed. */
typedef struct {
    const char *name, *option;
    const char *clicks[CLICKS_MAX], *shows;
} Errand;

static const Amounts AMOUNTS[] = {
    {1, 3, 300, 2, {150, 12}}, {TEN_YEARS, 1000, GHOST_POINTS_MAX, PACK_LEVELS_MAX, {9999, 104}}};

static const Errand ERRANDS[] = {
    {"Scores", NULL, {"Scores"}, "SCORES"},
    {"The next table", NULL, {"Scores", "Table  <"}, "1 of "},
    {"Levels", NULL, {"Levels"}, "of 54 medals"},
    {"More levels", NULL, {"More levels"}, "MORE LEVELS"},
    {"A level's page", NULL, {"More levels", "Level 1"}, "Play in a room"},
    {"Play that level", NULL, {"More levels", "Level 1", "Play  "}, "Score 0"},
    {"Continue it", NULL, {"Continue"}, "Stars 0"},
    {"A pack's page", NULL, {"More levels", "0-pack"}, "PACK"},
    {"Make a level", NULL, {"Make a level"}, "New level"},
    {"Together", NULL, {"Together"}, "TOGETHER"},
    {"Quest, with a ghost", NULL, {"Quest"}, "Stars 0"},
    {"Quest, by touch", "--touch", {"Quest"}, "[JUMP]"},
    {"Daily", NULL, {"Daily"}, "Stars 0"},
};

static void write_level(const char *folder, int number, Spot size)
{
    Buffer text = {0};
    char path[128];
    buffer_printf(&text, "name = Level %d\n[map]\n", number);
    for (int row = 0; row < size.row; row++) {
        for (int col = 0; col < size.col; col++) {
            const char *const walked = col == 2 ? "@" : col == size.col - 2 ? "D" : ".";
            const char *const above = rng_below(&rng, 12) == 0 && row % 4 == 0 ? "=" : ".";
            buffer_add(&text, span_of(row == size.row - 1   ? "#"
                                      : row == size.row - 2 ? walked
                                                            : above));
        }
        buffer_add(&text, span_of("\n"));
    }
    write_file(format_text(path, sizeof path, "%s%d.txt", folder, number), text.bytes);
    buffer_free(&text);
}

static void write_ghost(int points)
{
    Ghost ghost = {.name = "ann"};
    Buffer text = {0};
    for (int i = 0; i < points; i++)
        ghost_add(&ghost, (GhostPoint){0, 6 * i, i % 4000, 2 * GHOST_TILE});
    ghost_write(&ghost, &text);
    write_file(STATE "ghosts/level-1/1-1", text.bytes);
    buffer_free(&text);
    ghost_free(&ghost);
}

static void write_files(Amounts amounts)
{
    write_daily_scores(amounts.days);
    write_ghost(amounts.ghost_points);
    for (int i = 1; i <= amounts.levels; i++)
        write_level(LEVELS, i, i <= LARGE_LEVELS ? amounts.level : AMOUNTS[0].level);
    for (int i = 1; i <= amounts.pack_levels; i++)
        write_level(LEVELS "0-pack/", i, (Spot){amounts.level.col / 9 + 100, 12});
}

static void wait_for(Lab *lab, const char *text)
{
    if (lab_until(lab, text))
        return;
    fprintf(stderr, "never saw '%s' on:\n%s\n", text, lab_screen(lab));
    lab_stop(lab);
    scratch_leave();
    exit(EXIT_FAILURE);
}

/* The run of the errand before is left for Continue. */
static double time_errand(const Errand *errand)
{
    Lab lab;
    double clicked = 0;
    if (!span_is(span_of(errand->clicks[0]), "Continue"))
        run_shell("rm -rf " STATE "runs");
    write_file(STATE "runs/reached-2", "");
    lab_start(&lab, (LabSetup){.cols = 100, .rows = 40},
              (const char *[]){game_path(), errand->option, NULL});
    for (int i = 0; i < CLICKS_MAX && errand->clicks[i]; i++) {
        Spot spot;
        char press[64];
        wait_for(&lab, errand->clicks[i]);
        lab_run(&lab, 0.3);
        emulator_find(&lab.emulator, errand->clicks[i], &spot);
        clicked = clock_now();
        lab_send(&lab, format_text(press, sizeof press, "\033[<0;%d;%dM\033[<0;%d;%dm",
                                   spot.col + 2, spot.row + 1, spot.col + 2, spot.row + 1));
        lab_step(&lab, 1);
    }
    wait_for(&lab, errand->shows);
    const double seconds = lab.shown_at - clicked;
    lab_run(&lab, 0.1);
    lab_key(&lab, CONTROL_KEY('c'));
    lab_until_exit(&lab);
    lab_stop(&lab);
    return seconds;
}

static void bench_pages(void)
{
    double medians[COUNT_OF(AMOUNTS)][COUNT_OF(ERRANDS)];
    for (int size = 0; size < COUNT_OF(AMOUNTS); size++) {
        write_files(AMOUNTS[size]);
        for (int i = 0; i < COUNT_OF(ERRANDS); i++) {
            Samples samples = {0};
            while (samples.count < REPEATS)
                sample(&samples, time_errand(&ERRANDS[i]));
            medians[size][i] = percentile(&samples, 50);
        }
    }
    printf("\nClick to screen, ms      few   many\n");
    for (int i = 0; i < COUNT_OF(ERRANDS); i++)
        printf("%-20s %7.1f %7.1f\n", ERRANDS[i].name, medians[0][i], medians[1][i]);
}

int main(void)
{
    return run_parts(&(Part){"pages", bench_pages}, 1, NULL);
}

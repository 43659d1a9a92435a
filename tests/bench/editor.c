/* The editor on the largest levels. docs/performance.md says what each figure means. */
#include <stdio.h>

#include "base/clock.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "level/level_file.h"
#include "support/scratch.h"

enum { KEYS = 200, EDITS = 5000, EDITS_PER_BURST = 50 };

static const char *tile_at(Spot size, int col, int row)
{
    if (row != size.row - 3)
        return row > size.row - 3 ? "#" : row % 5 == 0 && col % 12 > 8 ? "=" : ".";
    return col == 1 ? "@" : col == size.col - 2 ? "D" : col % 12 == 0 ? "*" : ".";
}

static void write_level(Spot size)
{
    Buffer text = {0};
    buffer_printf(&text, "[map]\n");
    for (int row = 0; row < size.row; row++)
        for (int col = 0; col <= size.col; col++)
            buffer_add(&text, span_of(col < size.col ? tile_at(size, col, row) : "\n"));
    write_file("large", text.bytes);
    buffer_free(&text);
}

/* Two keys by turns, each timed to the first frame that has the top row it should give. */
static void time_keys(Lab *lab, const char *const keys[2], const char *const shown[2])
{
    Samples samples = {0};
    for (int i = 0; i < KEYS; i++) {
        const double sent = clock_now();
        lab_send(lab, keys[i % 2]);
        lab_until(lab, shown[i % 2]);
        sample(&samples, lab->shown_at - sent);
        lab_run(lab, i % 10 == 0 ? 0.2 : 0.02);
    }
    printf("  %5.2f %5.2f", percentile(&samples, 50), percentile(&samples, 95));
}

static void bench_level(Spot size)
{
    Lab lab;
    write_level(size);
    run_shell("rm -rf .local");
    lab_start(&lab, (LabSetup){0}, (const char *[]){game_path(), "--edit", "large", NULL});
    lab_until(&lab, "2,3 start");
    printf("%5d by %-3d %6.1f", size.col, size.row, (lab.shown_at - lab.started) * 1000);
    time_keys(&lab, (const char *[]){"\033[C", "\033[D"}, (const char *[]){"3,3", "2,3"});
    lab_key(&lab, RIGHT_KEY);
    time_keys(&lab, (const char *[]){"*", "+"}, (const char *[]){"3,3 star", "3,3 heart"});
    time_keys(&lab, (const char *[]){"i", "\025"}, (const char *[]){"3,3 air", "3,3 heart"});
    lab_run(&lab, 2);
    const double before = usage_read(&lab).resident_kb;
    for (int i = 0; i < EDITS; i += 2) {
        lab_send(&lab, "*+");
        if (i % EDITS_PER_BURST == 0)
            lab_run(&lab, 0.04);
    }
    lab_send(&lab, "C");
    lab_until(&lab, "3,3 checkpoint");
    lab_run(&lab, 2);
    printf("  %6.1f %6.1f\n", before / 1000, usage_read(&lab).resident_kb / 1000);
    lab_stop(&lab);
}

static void bench_editor(void)
{
    enum { TILES_MAX = (LEVEL_FILE_MEGABYTES << 20) - 2000 };
    printf(
        "\nEditor, ms      open  move, 95th   paint, 95th  column, 95th  MB, and after %d edits\n",
        EDITS);
    bench_level((Spot){150, 16});
    bench_level((Spot){LEVEL_COLS_MAX - 1, TILES_MAX / LEVEL_COLS_MAX});
    bench_level((Spot){TILES_MAX / LEVEL_ROWS_MAX, LEVEL_ROWS_MAX});
}

int main(int argc, char **argv)
{
    static const Part parts[] = {{"editor", bench_editor}};
    return run_parts(parts, COUNT_OF(parts), argc > 1 ? argv[1] : NULL);
}

/* The levels of data/for-two, where each player opens the other's gates. */
#include "base/assets.h"
#include "modes/run.h"

static Assets levels(void)
{
    return assets_under("for-two/");
}

static bool is_last(const Setup *setup, int level_index)
{
    (void)setup;
    return level_index >= levels().count - 1;
}

static void make_level(Level *level, const Setup *setup, int level_index)
{
    (void)setup;
    level_read_asset(level, &levels().items[min_int(level_index, levels().count - 1)]);
}

static void *start(const Setup *setup)
{
    static const Series series = {.make = make_level, .is_last = is_last};
    return run_start(setup, &series);
}

#define RULES "One of you goes high, and one low.\nYour switches open the other's gates."

const Mode FOR_TWO_MODE = {
    .name = "for-two",
    .title = "Levels for two",
    .summary = "Open each other's gates",
    .rules = {RULES, RULES, RULES},
    .hints = RUN_HINTS,
    .party = PARTY_TEAM,
    .merit_unit = "points",
    .scored = true,
    .start = start,
    .stop = run_stop,
    .step = run_step,
    .draw = run_draw,
    .status = run_status,
    .save = run_save,
};

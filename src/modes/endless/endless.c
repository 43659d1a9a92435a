/* Levels without end, each built from the seed and its number. */
#include "modes/endless/segments.h"
#include "modes/run.h"

enum { SEGMENTS_PER_DOOR = 12, LEVELS_PER_SCENE = 2, SEGMENT_STREAM = 1 << 24 };

static const char *const PLACES[SCENE_COUNT] = {"The lawn", "The vegetable patch",
                                                "The compost heap"};

/* How many segments it takes to rise by one grade. */
static const int SEGMENTS_PER_GRADE[DIFFICULTY_COUNT] = {22, 13, 7};

/* Of the grade reached or one of the two below, so that hard stretches have breathers. */
static const Asset *pick(Rng *rng, int top_grade)
{
    const Assets choice = segments_of_grade(max_int(top_grade - rng_below(rng, 5) / 2, 1));
    return &choice.items[rng_below(rng, choice.count)];
}

static bool is_among(const Asset *segment, const Asset *const *segments, int from, int to)
{
    for (int i = max_int(from, 0); i < to; i++)
        if (segments[i] == segment)
            return true;
    return false;
}

static void make_level(Level *level, const Setup *setup, int level_index)
{
    const Asset *segments[SEGMENTS_PER_DOOR];
    Rng rng = rng_stream(setup->seed, SEGMENT_STREAM + (uint64_t)level_index);
    for (int i = 0; i < SEGMENTS_PER_DOOR; i++) {
        const int risen =
            (level_index * SEGMENTS_PER_DOOR + i + 6) / SEGMENTS_PER_GRADE[setup->difficulty];
        do
            segments[i] = pick(&rng, min_int(1 + risen, HARDEST_GRADE));
        while (is_among(segments[i], segments, i - 6, i));
    }
    segments_join(level, segments, SEGMENTS_PER_DOOR);
    level->file.scene = (Scene)(level_index / LEVELS_PER_SCENE % SCENE_COUNT);
    format_text(level->file.name, sizeof level->file.name, "%s", PLACES[level->file.scene]);
}

static void *start(const Setup *setup)
{
    return run_start(setup, make_level, NO_LAST_LEVEL);
}

#define RULES                                               \
    "The moves are the quest's, but the yards never end.\n" \
    "Each is harder, and there is no going far back.\n"     \
    "Stars, flies, doors and distance all score."

const Mode ENDLESS_MODE = {
    .name = "endless",
    .title = "Endless",
    .summary = "Yard after yard, harder as you go",
    .rules = {RULES, RULES, RULES},
    .hints = RUN_HINTS,
    .most_players = PLAYERS_MAX,
    .scored = true,
    .start = start,
    .stop = run_stop,
    .step = run_step,
    .draw = run_draw,
    .status = run_status,
    .autopilot = run_autopilot,
    .save = run_save,
};

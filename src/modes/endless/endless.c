/* Levels without end, each built from the seed and its number. */
#include "base/memory.h"
#include "modes/endless/segments.h"
#include "modes/run.h"

enum { SEGMENTS_PER_DOOR = 12, SEGMENT_STREAM = 1 << 24 };

typedef struct {
    const char *name;
    Scene scene;
    bool inside, dark;
    Interior interior;
} Yard;

/* In turn, and then from the first again. */
static const Yard YARDS[] = {
    {.name = "The lawn", .scene = SCENE_LAWN},
    {.name = "The vegetable patch", .scene = SCENE_PATCH},
    {.name = "The long shed", .scene = SCENE_PATCH, .inside = true, .interior = INTERIOR_INDOORS},
    {.name = "The compost heap", .scene = SCENE_COMPOST},
    {.name = "The neighbours' lawn", .scene = SCENE_LAWN},
    {.name = "The burrow",
     .scene = SCENE_COMPOST,
     .inside = true,
     .interior = INTERIOR_UNDERGROUND},
    {.name = "The allotments", .scene = SCENE_PATCH},
    {.name = "The dead of night", .scene = SCENE_COMPOST, .dark = true},
};

enum { FLARE_LEVEL = 3 /* its first segment gives the flare */ };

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

static void dress(LevelFile *level_file, const Yard *yard)
{
    span_copy(span_of(yard->name), level_file->name, sizeof level_file->name);
    level_file->scene = yard->scene;
    level_file->dark = yard->dark;
    level_file->stretch_count = yard->inside;
    level_file->stretches[0] =
        (Stretch){.interior = yard->interior, .whole = true, .end = LEVEL_COLS_MAX};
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
    if (level_index == FLARE_LEVEL)
        segments[0] = assets_under("segments/flare").items;
    segments_join(level, segments, SEGMENTS_PER_DOOR);
    dress(&level->file, &YARDS[level_index % COUNT_OF(YARDS)]);
}

static void *start(const Setup *setup)
{
    static const Series series = {.make = make_level};
    return run_start(setup, &series);
}

static void status(const void *game, int player, Status *status)
{
    run_status(game, player, status);
    if (status->phase == PHASE_LOST)
        format_text(status->result[1], sizeof status->result[1], "Yard %d, with %d stars in all",
                    status->level_index + 1, status->stars);
}

#define RULES                                               \
    "The moves are the quest's, but the yards never end.\n" \
    "Each is harder, and a swarm follows you through it.\n" \
    "Stars, flies, doors and distance all score."

const Mode ENDLESS_MODE = {
    .name = "endless",
    .title = "Endless",
    .summary = "Yard after yard, harder as you go",
    .rules = {RULES, RULES, RULES},
    .hints = RUN_HINTS,
    .scored = true,
    .rule_changes = {1, 1, 1},
    .start = start,
    .stop = run_stop,
    .step = run_step,
    .draw = run_draw,
    .status = status,
    .autopilot = run_autopilot,
    .save = run_save,
};

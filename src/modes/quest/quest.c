/* The drawn levels of data/levels, in order of name, or the player's own. */
#include "base/assets.h"
#include "base/memory.h"
#include "level/pack.h"
#include "modes/run.h"

/* The chapters come first, and then a bonus level for each. */
enum { CHAPTER_LEVELS = 6, STORY_LEVELS = SCENE_COUNT * CHAPTER_LEVELS };

/* Each level's id. A new level takes the next that is free, wherever it is played. */
static const int IDS[] = {1,  2, 3,  13, 4,  14, 5,  6,  15, 7, 8,
                          16, 9, 17, 10, 18, 11, 12, 19, 20, 21};

static int id_of(int level_index)
{
    return IDS[level_index];
}

static int index_of(int level_id)
{
    for (int i = 0; i < COUNT_OF(IDS); i++)
        if (IDS[i] == level_id)
            return i;
    return 0;
}

static bool is_last(const Setup *setup, int level_index)
{
    (void)setup;
    return level_index >= STORY_LEVELS - 1;
}

static void make_level(Level *level, const Setup *setup, int level_index)
{
    (void)setup;
    level_read_asset(level, &assets_under("levels/").items[level_index]);
}

static void make_own_level(Level *level, const Setup *setup, int level_index)
{
    level_read_asset(level, &(Asset){"level", pack_level(setup->level, level_index)});
}

static bool is_last_own(const Setup *setup, int level_index)
{
    return level_index >= pack_count(setup->level) - 1;
}

static const Series STORY = {make_level, is_last, id_of, index_of},
                    OWN_LEVEL = {.make = make_own_level, .is_last = is_last_own};

static void *start(const Setup *setup)
{
    return run_start(setup, setup->level.length > 0 ? &OWN_LEVEL : &STORY);
}

static void status(const void *game, int player, Status *status)
{
    const Run *const run = game;
    run_status(game, player, status);
    if (run->series != &STORY)
        return;
    status->level.id = id_of(run->level_index);
    status->next_level_id = status->phase == PHASE_CLEARED ? id_of(run->level_index + 1) : 0;
    if (run->level_index >= STORY_LEVELS)
        span_copy(span_of("Bonus"), status->label, sizeof status->label);
    if (status->phase == PHASE_WON && run->level_index == STORY_LEVELS - 1)
        status->epilogue = "The queen lies on her back in the potato peelings,\n"
                           "and her brood has left for the neighbours'.\n"
                           "\n"
                           "The little flame walks home through the beans,\n"
                           "over the lawn and in at the back door, and settles\n"
                           "in the stove just in time to make breakfast.";
}

static bool level_info(int level_index, LevelInfo *info)
{
    if (level_index >= COUNT_OF(IDS))
        return false;
    const bool bonus = level_index >= STORY_LEVELS;
    Level level;
    make_level(&level, NULL, level_index);
    *info =
        (LevelInfo){.id = id_of(level_index),
                    .chapter = bonus ? level_index - STORY_LEVELS : level_index / CHAPTER_LEVELS,
                    .number = bonus ? 0 : level_index + 1,
                    .has_boss = level.bosses > 0,
                    .starts_with_flare = level.file.flare == FLARE_AT_START,
                    .wants_flare = level.file.flare == FLARE_LATER,
                    .stars = level.stars,
                    .par = level.file.par};
    span_copy(span_of(level.file.name), info->name, sizeof info->name);
    level_free(&level);
    return true;
}

#define GOAL                                                  \
    "Reach the door. Creatures and pits each cost a heart.\n" \
    "{carry} lifts an appliance, and puts it down again.\n"

const Mode QUEST_MODE = {
    .name = "quest",
    .title = "Quest",
    .summary = "From the back door to the compost heap",
    .rules = {GOAL "Click a fly or a ball, or press {swat} beside it.",
              GOAL "{swat} swats a fly or kicks a ball beside you.",
              "Reach the door. Creatures and pits each cost a heart.\n"
              "{left} and {right} run until you tap {down}.\n"
              "Tap a fly to swat it, and a ball to kick it.\n"
              "Tap an appliance to lift it or put it down."},
    .hints = RUN_HINTS,
    .party = PARTY_TEAM,
    .merit_unit = "points",
    .scored = true,
    .rule_changes = {1, 1, 1},
    .start = start,
    .stop = run_stop,
    .step = run_step,
    .draw = run_draw,
    .status = status,
    .autopilot = run_autopilot,
    .save = run_save,
    .level_info = level_info,
    .level_index = index_of,
};

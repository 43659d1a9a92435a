/* The drawn levels of data/levels, in order of name, or one of the player's own. */
#include "base/assets.h"
#include "modes/run.h"

static void make_level(Level *level, const Setup *setup, int level_index)
{
    const Asset own = {"level", setup->level};
    const Asset *const file =
        own.bytes.length > 0 ? &own : &assets_under("levels/").items[level_index];
    Problem problem;
    asset_require(level_read(level, file->name, file->bytes, &problem), &problem);
}

static void *start(const Setup *setup)
{
    return run_start(setup, make_level,
                     setup->level.length > 0 ? 1 : assets_under("levels/").count);
}

static void status(const void *game, int player, Status *status)
{
    const Run *const run = game;
    run_status(game, player, status);
    if (status->phase == PHASE_WON && run->level_count > 1)
        status->epilogue = "The queen lies on her back in the potato peelings,\n"
                           "and her brood has left for the neighbours'.\n"
                           "\n"
                           "The little flame walks home through the beans,\n"
                           "over the lawn and in at the back door, and settles\n"
                           "in the stove just in time to make breakfast.";
}

static bool level_name(int level_index, char *name, int size)
{
    const Assets files = assets_under("levels/");
    if (level_index >= files.count)
        return false;
    LevelFile level_file;
    Problem problem;
    asset_require(level_file_read(&level_file, files.items[level_index].name,
                                  files.items[level_index].bytes, &problem),
                  &problem);
    span_copy(span_of(level_file.name), name, size);
    level_file_free(&level_file);
    return true;
}

#define GOAL                                                \
    "Reach the door. Water, flies and pits cost a heart.\n" \
    "{carry} lifts an appliance, and puts it down again.\n"

const Mode QUEST_MODE = {
    .name = "quest",
    .title = "Quest",
    .summary = "From the back door to the compost heap",
    .rules = {GOAL "Click a fly or a ball, or press {swat} beside it.",
              GOAL "{swat} swats a fly or kicks a ball beside you.",
              "Reach the door. Water, flies and pits cost a heart.\n"
              "{left} and {right} run until you tap {down}.\n"
              "Tap a fly to swat it, and a ball to kick it.\n"
              "Tap an appliance to lift it or put it down."},
    .hints = RUN_HINTS,
    .most_players = PLAYERS_MAX,
    .scored = true,
    .start = start,
    .stop = run_stop,
    .step = run_step,
    .draw = run_draw,
    .status = status,
    .autopilot = run_autopilot,
    .save = run_save,
    .level_name = level_name,
};

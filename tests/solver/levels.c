/* The shipped levels. */
#include <limits.h>

#include "base/assets.h"
#include "level/ranges.h"
#include "solver/proof.h"
#include "support/test.h"
#include "support/yard.h"

enum { CHAPTER = 6, STORY = 3 * CHAPTER, LEVELS = STORY + 3 };

/* With every `removed` character turned to air. */
static Yard *open_level(int index, const char *removed)
{
    const Asset *const file = &assets_under("levels/").items[index];
    LevelFile level_file;
    Level level;
    Problem problem;
    ck_assert_msg(level_file_read(&level_file, file->name, file->bytes, &problem), "%s",
                  problem.text);
    for (int i = 0; i < level_file.cols * level_file.rows; i++)
        if (strchr(removed, level_file.map[i]))
            level_file.map[i] = '.';
    ck_assert_msg(level_build(&level, &level_file, &problem), "%s", problem.text);
    return yard_open_level(&level);
}

TEST_EACH(each_has_its_chapter_and_its_secrets, LEVELS)
{
    const Level *const level = &open_level(_i, "")->level;
    int counts[THING_KIND_COUNT] = {0};
    for (int i = 0; i < level->thing_count; i++)
        counts[level->things[i].kind]++;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        ck_assert_msg(thing->type->range != range_of_patrol ||
                          tile_at(&level->tiles, thing->tile.col, thing->tile.row + 1) != TILE_AIR,
                      "nothing is under the %s in column %d", thing->type->name,
                      thing->tile.col + 1);
    ck_assert_int_eq(assets_under("levels/").count, LEVELS);
    ck_assert_int_eq(level->file.scene, _i < STORY ? _i / CHAPTER : _i - STORY);
    ck_assert(counts[THING_CHECKPOINT] && counts[THING_HEART] && counts[THING_HIDDEN_STAR] &&
              counts[THING_SIGN]);
    ck_assert_int_eq(level->bosses, _i < STORY && _i % CHAPTER == CHAPTER - 1);
}

TEST(the_story_varies_in_shape_and_in_length)
{
    int tall = 0, shortest = INT_MAX, longest = 0;
    for (int i = 0; i < STORY; i++) {
        const Level *const level = &open_level(i, "")->level;
        tall += level->tiles.rows > 20;
        shortest = min_int(shortest, level->file.par);
        longest = max_int(longest, level->file.par);
    }
    ck_assert(tall >= 4 && longest >= 2 * shortest);
}

TEST_EACH(each_is_won_by_presses_alone_from_the_start_and_every_checkpoint, LEVELS)
{
    Yard *yard = open_level(_i, "");
    ck_assert_int_eq(yard_solve(yard, WAYS_FORGIVING), SEARCH_FOUND);
    for (int i = 0; i < yard->level.thing_count; i++) {
        if (yard->level.things[i].kind != THING_CHECKPOINT)
            continue;
        yard = open_level(_i, "");
        course_drop_in(&yard->course, 0, yard->level.things[i].tile);
        ck_assert_msg(yard_solve(yard, WAYS_FORGIVING) == SEARCH_FOUND, "column %d",
                      yard->level.things[i].tile.col + 1);
    }
}

TEST_EACH(a_hero_can_rest_at_the_start_and_at_every_checkpoint, LEVELS)
{
    Yard *yard = open_level(_i, "Sz");
    for (int i = -1; i < yard->level.thing_count; i++) {
        if (i >= 0 && yard->level.things[i].kind != THING_CHECKPOINT)
            continue;
        yard = open_level(_i, "Sz");
        const Spot tile = i < 0 ? yard->level.start : yard->level.things[i].tile;
        course_drop_in(&yard->course, 0, tile);
        for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++)
            yard_command(yard, (Command){0});
        ck_assert_msg(yard->course.hurts == 0, "column %d", tile.col + 1);
    }
}

static bool reaches_every_star(Search *search)
{
    search_turn_to_stars(search);
    const bool all = search_run(search, INT_MAX) == SEARCH_FOUND;
    search_free(search);
    return all;
}

TEST_EACH(the_way_is_forgiving_and_sets_the_par_and_every_star_can_be_reached, LEVELS)
{
    Yard *const yard = open_level(_i, "");
    Search *search = search_new(&yard->course, WAYS_ANY);
    int ticks;
    search_run(search, INT_MAX);
    search_end(search, &ticks);
    ck_assert(search_way_is_forgiving(search)); /* so the autopilot plays it naturally */
    ck_assert_int_eq(yard->level.file.par, par_for(ticks));
    if (yard->level.file.flare == FLARE_LATER) {
        search_free(search);
        yard->course.players[0].totals.has_flare = true;
        search = search_new(&yard->course, WAYS_ANY);
        search_run(search, INT_MAX);
    }
    ck_assert(reaches_every_star(search));
}

TEST_EACH(the_flare_opens_a_secret_in_an_earlier_level, 2)
{
    Yard *const yard = open_level(2 + _i, "");
    Reach *const reach = reach_new(&yard->level);
    Search *const search = search_new(&yard->course, WAYS_ANY);
    ck_assert_int_eq(yard->level.file.flare, FLARE_LATER);
    search_keep_within(search, reach);
    search_run(search, INT_MAX);
    search_turn_to_stars(search);
    search_run(search, INT_MAX);
    int missed = 0;
    for (int i = 0; i < yard->level.thing_count; i++)
        missed += thing_is_star(&yard->level.things[i]) && !search_reached(search, i);
    ck_assert_int_eq(missed, 1);
    search_free(search);
    reach_free(reach);
}

TEST_EACH(the_ball_the_appliance_and_the_flare_each_have_a_level_that_needs_them, 3)
{
    static const int levels[] = {4, 6, 11};
    ck_assert_int_eq(
        yard_solve(open_level(levels[_i], (const char[]){"oAF"[_i], 0}), WAYS_FORGIVING),
        SEARCH_NO_WAY);
}

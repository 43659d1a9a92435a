/* The shipped levels. */
#include <limits.h>

#include "base/assets.h"
#include "support/test.h"
#include "support/yard.h"

enum { LEVELS = 12 };

/* With every `removed` character turned to air. */
static Yard *open_level(int index, char removed)
{
    const Asset *const file = &assets_under("levels/").items[index];
    LevelFile level_file;
    Level level;
    Problem problem;
    ck_assert_msg(level_file_read(&level_file, file->name, file->bytes, &problem), "%s",
                  problem.text);
    for (int i = 0; i < level_file.cols * level_file.rows; i++)
        if (level_file.map[i] == removed)
            level_file.map[i] = '.';
    ck_assert_msg(level_build(&level, &level_file, &problem), "%s", problem.text);
    return yard_open_level(&level);
}

TEST_EACH(each_has_its_chapter_and_its_secrets, LEVELS)
{
    const Level *const level = &open_level(_i, 0)->level;
    int counts[THING_KIND_COUNT] = {0};
    for (int i = 0; i < level->thing_count; i++)
        counts[level->things[i].kind]++;
    ck_assert_int_eq(assets_under("levels/").count, LEVELS);
    ck_assert_int_eq(level->file.scene, _i / 4);
    ck_assert_int_ge(level->tiles.cols, 120);
    ck_assert(counts[THING_CHECKPOINT] && counts[THING_HEART] && counts[THING_HIDDEN_STAR] &&
              counts[THING_SIGN]);
    ck_assert_int_eq(level->queens, _i == LEVELS - 1);
}

TEST_EACH(each_is_won_by_presses_alone_from_the_start_and_every_checkpoint, LEVELS)
{
    Yard *yard = open_level(_i, 0);
    ck_assert_int_eq(yard_solve(yard, WAYS_FORGIVING), SEARCH_FOUND);
    for (int i = 0; i < yard->level.thing_count; i++) {
        if (yard->level.things[i].kind != THING_CHECKPOINT)
            continue;
        yard = open_level(_i, 0);
        course_drop_in(&yard->course, 0, yard->level.things[i].tile);
        ck_assert_msg(yard_solve(yard, WAYS_FORGIVING) == SEARCH_FOUND, "column %d",
                      yard->level.things[i].tile.col + 1);
    }
}

TEST_EACH(the_way_is_a_forgiving_one_and_every_star_can_be_reached, LEVELS)
{
    Search *const search = search_new(&open_level(_i, 0)->course, WAYS_ANY);
    search_run(search, INT_MAX);
    ck_assert(search_way_is_forgiving(search)); /* so the autopilot plays it naturally */
    search_turn_to_stars(search);
    ck_assert_int_eq(search_run(search, INT_MAX), SEARCH_FOUND);
    search_free(search);
}

TEST_EACH(the_ball_and_the_appliance_each_have_a_level_that_needs_them, 2)
{
    ck_assert_int_eq(yard_solve(open_level(3 + _i, "oA"[_i]), WAYS_FORGIVING), SEARCH_NO_WAY);
}

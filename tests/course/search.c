#include <limits.h>

#include "modes/endless/segments.h"
#include "support/test.h"
#include "support/yard.h"

#define WALL_OF_FOUR "..........#..\n..........#..\n..........#..\n"

static const struct {
    const char *map;
    Verdict verdict;
} PUZZLES[] = {
    {"@..........D\n####....####\n", SEARCH_FOUND},
    {"@............D\n###.......####\n", SEARCH_EXHAUSTED}, /* possible only to the very tick */
    {".....#.\n.....#.\n@....#D\n#######\n", SEARCH_FOUND},
    {WALL_OF_FOUR "@.........#.D\n#############\n", SEARCH_EXHAUSTED},
    {WALL_OF_FOUR "@A........#.D\n#############\n", SEARCH_FOUND},
    {"..........#..\n..........#..\n" WALL_OF_FOUR "@A.A......#.D\n#############\n", SEARCH_FOUND},
    {"..........#..\n..........#..\n" WALL_OF_FOUR "@......o..#.D\n#############\n", SEARCH_FOUND},
    {"@...................D\n###~~~~~~~~~~~~~~~###\n", SEARCH_FOUND},
    {"....###\n@...#D#\n#######\n", SEARCH_EXHAUSTED},
    {"##########\n@........D\n##########\n", SEARCH_EXHAUSTED}, /* too low to stand in */
};

TEST_EACH(the_search_knows_what_can_be_won, COUNT_OF(PUZZLES))
{
    ck_assert_int_eq(yard_solve(yard_open(PUZZLES[_i].map, false)), PUZZLES[_i].verdict);
}

TEST(the_search_tells_which_stars_it_reached)
{
    const Yard *const yard = yard_open("..*.......\n..........\n..........\n..........\n......*..."
                                       "\n..........\n..........\n*..@.....D\n##########\n",
                                       false);
    Search *const search = search_new(&yard->course);
    ck_assert_int_eq(search_run(search, INT_MAX), SEARCH_FOUND);
    search_turn_to_stars(search);
    ck_assert_int_eq(search_run(search, INT_MAX), SEARCH_EXHAUSTED);
    ck_assert(search_reached(search, 0) && !search_reached(search, 1) && search_reached(search, 2));
    search_free(search);
}

TEST(there_are_forty_segments_and_enough_of_each_grade)
{
    int graded = 0;
    for (int grade = 1; grade <= HARDEST_GRADE; grade++) {
        ck_assert_int_ge(segments_of_grade(grade).count, 7); /* none may come twice in seven */
        graded += segments_of_grade(grade).count;
    }
    ck_assert_int_eq(graded, assets_under("segments/").count);
    ck_assert_int_ge(graded, 40);
}

TEST_EACH(every_segment_can_follow_every_other_unhurt, assets_under("segments/").count)
{
    const Assets all = assets_under("segments/");
    for (int next = 0; next < all.count; next++) {
        Level level;
        segments_join(&level, (const Asset *[]){&all.items[_i], &all.items[next]}, 2);
        Yard *const yard = yard_open_level(&level);
        yard->course.purse.hearts = 1;
        ck_assert_msg(yard_solve(yard) == SEARCH_FOUND, "%s then %s", all.items[_i].name,
                      all.items[next].name);
    }
}

#include <limits.h>

#include "modes/endless/segments.h"
#include "solver/autopilot.h"
#include "support/test.h"
#include "support/yard.h"

#define WALL_OF_FOUR "..........#..\n..........#..\n..........#..\n"

static const struct {
    const char *map;
    Verdict verdict;
} PUZZLES[] = {
    {"@..........D\n####....####\n", SEARCH_FOUND},
    {"@............D\n###.......####\n", SEARCH_NO_WAY}, /* possible only to the very tick */
    {".....#.\n.....#.\n@....#D\n#######\n", SEARCH_FOUND},
    {WALL_OF_FOUR "@.........#.D\n#############\n", SEARCH_NO_WAY},
    {WALL_OF_FOUR "@A........#.D\n#############\n", SEARCH_FOUND},
    {"..........#..\n..........#..\n" WALL_OF_FOUR "@A.A......#.D\n#############\n", SEARCH_FOUND},
    {"..........#..\n..........#..\n" WALL_OF_FOUR "@......o..#.D\n#############\n", SEARCH_FOUND},
    {"@...................D\n###~~~~~~~~~~~~~~~###\n", SEARCH_FOUND},
    {"....###\n@...#D#\n#######\n", SEARCH_NO_WAY},
    {"##########\n@........D\n##########\n", SEARCH_NO_WAY}, /* too low to stand in */
};

TEST_EACH(whole_moves_win_what_forgives_late_keys, COUNT_OF(PUZZLES))
{
    ck_assert_int_eq(yard_solve(yard_open(PUZZLES[_i].map, false), WAYS_FORGIVING),
                     PUZZLES[_i].verdict);
}

static const char *const AWKWARD[] = {
    /* Turns in the air, to get under the ledge that it left. */
    "...............\n"
    "......@........\n"
    ".....######....\n"
    "...............\n"
    ".....D.........\n"
    ".....###.....##\n"
    ".....###.......\n"
    ".....###.......\n",

    "...............\n"
    "...............\n"
    "...........@...\n"
    ".........####..\n"
    "...............\n"
    "...............\n"
    "...........##..\n"
    "..........D....\n"
    ".........##....\n",

    "..............\n"
    "..............\n"
    "..............\n"
    "..............\n"
    "...........@..\n"
    "..........####\n"
    "..............\n"
    "..............\n"
    "..........D...\n"
    "..........####\n"
    "...........###\n"
    "..............\n",

    "..............\n"
    "..............\n"
    ".......#####..\n"
    "......@#######\n"
    ".....#######..\n"
    "..............\n"
    "..............\n"
    "......D.......\n"
    ".....###......\n"
    "..........####\n"
    "..............\n"
    "..............\n"
    "........##....\n",

    /* A hole one tile wide. */
    "..........\n.@........\n#####.####\n..........\n..........\n.D........\n##########\n",

    /* A pile to be built far from where the appliances are. */
    "....................................#....\n"
    "....................................#....\n"
    "....................................#....\n"
    "....................................#....\n"
    "....................................#....\n"
    ".@.A.A..............................#..D.\n"
    "#########################################\n",
};

TEST_EACH(the_autopilot_wins_awkward_levels, COUNT_OF(AWKWARD))
{
    Yard *const yard = yard_open(AWKWARD[_i], false);
    Autopilot autopilot = {0};
    while (yard->course.state == COURSE_RUNNING && yard->course.tick < 300 * TICKS_PER_SECOND) {
        Command command;
        if (autopilot_command(&autopilot, &yard->course, &command))
            yard_command(yard, command);
    }
    ck_assert_int_eq(yard->course.state, COURSE_CLEARED);
    autopilot_reset(&autopilot);
}

static const struct {
    const char *map;
    bool may_win;
} PROOFS[] = {
    {"....###\n@...#D#\n#######\n", false},
    {"..####\n..####\n..####\n..####\n@....D\n######\n", false}, /* too low to walk under */
    {WALL_OF_FOUR "@.........#.D\n#############\n", false},
    {WALL_OF_FOUR "@A........#.D\n#############\n", true},
    {WALL_OF_FOUR WALL_OF_FOUR "@A........#.D\n#############\n", false},
    {WALL_OF_FOUR WALL_OF_FOUR "@o........#.D\n#############\n", true},
    {"...^......#..\n...^......#..\n...^......#..\n@..^......#.D\n#############\n", true},
    {"@...............D\n###.........#####\n", false},
    {"@...............D\n###~~~~~~~~~#####\n", true},
    {"@....\n#####\n.....\n....D\n#####\n", false},
    {"@....\n#####\n.....\n.C..D\n#####\n", true}, /* the checkpoint is lit through the floor */
};

TEST_EACH(only_what_is_impossible_is_ruled_out, COUNT_OF(PROOFS))
{
    Reach *const reach = reach_new(&yard_open(PROOFS[_i].map, false)->level);
    ck_assert_int_eq(reach_may_win(reach), PROOFS[_i].may_win);
    reach_free(reach);
}

TEST(the_search_tells_which_stars_it_reached)
{
    const Yard *const yard = yard_open("..*.......\n..........\n..........\n..........\n......*..."
                                       "\n..........\n..........\n*..@.....D\n##########\n",
                                       false);
    Search *const search = search_new(&yard->course, WAYS_ANY);
    ck_assert_int_eq(search_run(search, INT_MAX), SEARCH_FOUND);
    search_turn_to_stars(search);
    ck_assert_int_eq(search_run(search, INT_MAX), SEARCH_NO_WAY);
    ck_assert(search_reached(search, 0) && !search_reached(search, 1) && search_reached(search, 2));
    search_free(search);
}

enum { UNGRADED = 3 /* the start, the door and the flare, whose names come last */ };

TEST(there_are_forty_segments_and_enough_of_each_grade)
{
    int graded = 0;
    for (int grade = 1; grade <= HARDEST_GRADE; grade++) {
        ck_assert_int_ge(segments_of_grade(grade).count, 7); /* none may come twice in seven */
        graded += segments_of_grade(grade).count;
    }
    ck_assert_int_eq(graded + UNGRADED, assets_under("segments/").count);
    ck_assert_int_ge(graded, 40);
}

TEST_EACH(every_segment_can_follow_every_other_unhurt, assets_under("segments/").count - UNGRADED)
{
    const Assets all = assets_under("segments/");
    for (int next = 0; next < all.count - UNGRADED; next++) {
        Level level;
        segments_join(&level, (const Asset *[]){&all.items[_i], &all.items[next]}, 2);
        Yard *const yard = yard_open_level(&level);
        yard->course.players[0].totals.hearts = 1;
        ck_assert_msg(yard_solve(yard, WAYS_FORGIVING) == SEARCH_FOUND, "%s then %s",
                      all.items[_i].name, all.items[next].name);
    }
}

/* The map, medals, the timer, the daily streak, and what became of the quest of 1.0. */
#include "base/clock.h"
#include "modes/run.h"
#include "support/saved_runs.h"

static Course *course(void)
{
    return &((Run *)app->play.session.game)->course;
}

static void walk_through_door(void)
{
    const Thing *door = course()->level->things;
    while (!thing_is(door, KIND_EXIT))
        door++;
    course()->players[0].hero = hero_new(tile_feet(door->tile));
    run(TICKS_PER_SECOND);
}

static void take_every_star(void)
{
    for (int i = 0; i < course()->level->thing_count; i++)
        if (thing_is_star(&course()->level->things[i]))
            course_remove(course(), i);
}

static void write_mark(MarkName mark)
{
    char path[PATH_SIZE];
    write_file(format_text(path, sizeof path, STATE "runs/%s", mark.text), "");
}

TEST(medals_of_different_visits_add_up_and_are_kept)
{
    launch("quest");
    run(10 * TICKS_PER_SECOND);
    course()->hurts++;
    walk_through_door();
    ASSERT_HAS(screen(), "[>] under 0:50: 0:10  new!");
    ASSERT_HAS(screen(), "[ ] unhurt");
    tap("Again");
    tap("Yes");
    run(60 * TICKS_PER_SECOND);
    take_every_star();
    walk_through_door();
    ASSERT_HAS(screen(), "[ ] under 0:50: 1:00");
    launch("");
    tap("Levels");
    type("a");
    ASSERT_HAS(screen(), "3 of 54 medals");
    ASSERT_HAS(screen(), "[*] all stars: 25 of 25");
    ASSERT_HAS(screen(), "[>] under 0:50: 0:10");
}

TEST(a_visit_from_a_checkpoint_wins_no_time_and_is_not_unhurt)
{
    launch("quest");
    course()->players[0].checkpoint = (Spot){86, 8};
    course()->players[0].totals.hearts = 1;
    course()->players[0].hero.body.pos.y = 100;
    run(2 * TICKS_PER_SECOND);
    tap("From checkpoint");
    walk_through_door();
    ASSERT_HAS(screen(), "only from the start");
    ASSERT_HAS(screen(), "[ ] unhurt");
}

TEST_EACH(nine_medals_open_a_bonus_level, 2)
{
    write_mark(mark_of_level_reached(4));
    for (int id = 1; id <= 3; id++)
        write_mark(mark_of_record(NULL, id, (LevelRecord){true, _i || id > 1, 99, 60}));
    launch("");
    tap("Levels");
    tap(" ?");
    ASSERT_HAS(screen(), _i ? "Frog pond" : "Win 1 more medal in");
    type("\r");
    ck_assert_int_eq(app->pages.depth, _i ? 0 : 2);
}

TEST(the_flare_comes_back_to_earlier_levels_but_not_to_a_seed)
{
    write_mark(mark_of_level_reached(9));
    launch("quest");
    ck_assert(course()->players[0].totals.has_flare);
    launch("quest --seed 1");
    ck_assert(!course()->players[0].totals.has_flare);
}

TEST(the_timer_shows_only_for_those_who_want_it)
{
    launch("quest");
    ASSERT_LACKS(screen(), "0:00");
    write_file(CONFIG, "timer = on\n");
    launch("quest");
    run(2 * TICKS_PER_SECOND);
    ASSERT_HAS(screen(), "0:02");
}

TEST_EACH(the_daily_keeps_a_streak_until_a_day_is_missed, 2)
{
    write_mark(mark_of_streak((Streak){day_number() - 1 - _i, 4}));
    launch("--daily");
    run_right(2 * TICKS_PER_SECOND);
    launch("");
    ck_assert_int_eq(streak_days(app->play.saves.progress.marks.streak, day_number()), _i ? 1 : 5);
}

static const char *const LEVELS_OF_1_0[] = {
    "The back door", "Puddles",       "Fly season",  "Have a ball", "Heavy lifting",  "Sprinklers",
    "The shed",      "Raft crossing", "Up the heap", "Odd jobs",    "The long night", "The queen"};

TEST_EACH(a_run_of_1_0_goes_on_in_its_level_which_stays_open, COUNT_OF(LEVELS_OF_1_0))
{
    char text[256];
    write_file(STATE "progress",
               format_text(text, sizeof text,
                           "format = 1\nlevel-reached = %d\n[run]\nmode = quest\nseed = 5\n"
                           "level = %d\nhearts = 2\nstars = 21\nscore = 1234\nground = 102 2\n"
                           "checkpoint = 103 2\n[end]\n",
                           _i + 1, _i + 1));
    launch("");
    tap("Continue");
    const Status *const status = &app->play.session.status;
    ck_assert_str_eq(course()->level->file.name, LEVELS_OF_1_0[_i]);
    ck_assert(status->hearts == 2 && status->stars == 21 && status->score == 1234);
    ck_assert(
        level_is_open(&app->play.levels, &app->play.saves.progress.marks, status->level_index));
    const Vec hero = course()->players[0].hero.body.pos;
    ck_assert_int_ne(tile_under(&course()->level->tiles, hero), TILE_SOLID);
}

TEST(a_run_of_1_0_keeps_its_lantern_its_stars_and_a_beaten_queen)
{
    write_file(STATE "progress",
               "format = 1\n[run]\nmode = quest\nlevel = 12\nscore = 9\n"
               "ground = 128 2\ncheckpoint = 101 2\ntaken = 10 2, 126 6\n[end]\n");
    launch("");
    tap("Continue");
    ck_assert(course()->bosses == 0 && course_stars_found(course()) == 1);
    ck_assert(course()->players[0].checkpoint.col == 101 &&
              course()->players[0].safe_ground.col == 128);
}

TEST(a_run_goes_on_exactly_though_the_flare_was_earned_since)
{
    launch("quest");
    run_right(100);
    const int tick = course()->tick;
    leave();
    write_mark(mark_of_level_reached(9));
    launch("");
    tap("Continue");
    ck_assert(course()->tick == tick && tick % TICKS_PER_SECOND != 0);
}

TEST(a_table_of_older_rules_stays_whole_and_says_so)
{
    write_file(STATE "scores", read_file(source_path("tests/samples/scores-1")));
    launch("swat");
    score_one_in_swat_and_lose();
    ASSERT_LACKS(screen(), "120");
    tap("Menu");
    tap("Scores");
    ASSERT_LACKS(screen(), "old rules");
    tap("2 of 2");
    ASSERT_HAS(screen(), "swat normal (old rules)");
    ASSERT_HAS(screen(), "120");
}

TEST(endless_passes_a_door_in_stride_and_changes_its_scenery)
{
    launch("endless");
    const Thing *const door = &course()->level->things[course()->level->thing_count - 1];
    course()->players[0].hero = hero_new(vec_sub(tile_feet(door->tile), (Vec){5, 0}));
    run_right(2 * TICKS_PER_SECOND);
    ck_assert(app->pages.depth == 0 && app->play.session.status.level_index == 1);
    ck_assert(course()->players[0].hero.body.vel.x > 5 &&
              course()->level->file.scene == SCENE_PATCH);
}

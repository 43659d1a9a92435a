/* Scores and runs that released versions stored. */
#include <inttypes.h>

#include "modes/run.h"
#include "store/ghosts.h"
#include "support/saved_runs.h"

TEST(the_sample_of_format_1_is_continued)
{
    write_file(STATE "progress", read_file(source_path("tests/samples/progress-1")));
    launch("");
    tap("Continue");
    tap("Quest (mine.txt)");
    ASSERT_HAS(screen(), "cannot continue: /levels/mine.txt");
    tap("Quest, level 2");
    ASSERT_HAS(screen(), "<3 <3 ..  Score 1234");
    ASSERT_HAS(screen(), "Level 2  Stars 21");
    type("qq");
    tap("Levels");
    ASSERT_HAS(screen(), "Fly season");
    tap("[Play]");
    tap("New game");
    ck_assert(app->play.session.status.level_index == 2 && app->play.session.status.score == 0);
    ASSERT_HAS(read_file(STATE "scores"), "[quest hard rules 2]\n1234 ");
}

TEST(an_older_daily_is_named_and_is_not_the_default)
{
    write_file(STATE "progress", read_file(source_path("tests/samples/progress-1")));
    launch("--daily");
    ASSERT_HAS(screen(), "(daily 2027-01-02)");
    ASSERT_HAS(screen(), "not today's");
    type("\r");
    ck_assert_int_eq(current_score(), 0);
    ASSERT_HAS(read_file(STATE "scores"), "[daily 2027-01-02]\n2000 ");
}

TEST(a_run_of_format_1_ends_once_and_its_file_is_left_alone)
{
    const char *const sample = strdup(read_file(source_path("tests/samples/progress-1")));
    write_file(STATE "progress", sample);
    for (int visit = 0; visit < 2; visit++) {
        launch("quest");
        ck_assert_int_eq(app->pages.depth, visit == 0 ? 2 : 0);
        if (visit == 0)
            tap("New game");
    }
    expect_entered_once(1234);
    ck_assert_str_eq(read_file(STATE "progress"), sample);
    free((char *)sample);
}

TEST(the_sample_of_format_2_opens_whole)
{
    run_shell("mkdir -p .local/state && cp -R '%s' " STATE " && chmod -R u+w .local",
              source_path("tests/samples/state-2"));
    launch("");
    ck_assert_str_eq(app->play.saves.trouble.text, "");
    ck_assert_str_eq(entered_scores(), "130 120 95 ");
    ck_assert_int_eq(furthest_level(&app->play.levels, &app->play.saves.progress.marks), 2);
    tap("Continue");
    ck_assert(app->play.session.status.level_index == 0 && app->play.session.status.stars == 1 &&
              current_score() == 16);
}

TEST(the_sample_of_format_3_opens_whole)
{
    Ghost ghost = {0};
    run_shell("mkdir -p .local/state && cp -R '%s' " STATE " && chmod -R u+w .local",
              source_path("tests/samples/state-3"));
    write_file("pond/1.txt", "[map]\n.@.*.....D..\n############\n");
    launch("--level pond");
    const Saves *saves = &app->play.saves;
    ck_assert_int_eq(saves->progress.marks.records[FIRST_OWN_ID].ticks, 72);
    launch("");
    saves = &app->play.saves;
    const Marks *const marks = &saves->progress.marks;
    ck_assert_str_eq(saves->trouble.text, "");
    ck_assert_str_eq(entered_scores(), "117 ");
    ck_assert_str_eq(saves->scores.tables[0].title, "pond by Ann");
    ck_assert(marks->reached[2] && marks->records[1].stars == 25 &&
              marks->records[1].ticks == 181 && marks->records[1].unhurt &&
              streak_days(marks->streak, 20822) == 1);
    ghost_load(&ghost, saves->paths, "level-1", 0);
    ck_assert(ghost.count > 20 && strcmp(ghost.name, "ann") == 0);
    ghost_free(&ghost);
    tap("Continue");
    ASSERT_HAS(screen(), "2027-01-04");
    ASSERT_HAS(screen(), "391");
    tap("lair.txt");
    const Course *const course = &((Run *)app->play.session.game)->course;
    int health = 0;
    for (int i = 0; i < course->actor_count; i++)
        health += course->actors[i].kind == THING_TOAD ? course->actors[i].boss.health : 0;
    ck_assert_int_eq(health, 2);
}

static void write_format_1_run(const char *lines, int points)
{
    char text[PATH_SIZE];
    write_file(
        STATE "progress",
        format_text(text, sizeof text,
                    "format = 1\n[run]\nmode = quest\nseed = 5\n%slevel = 1\nscore = %d\n[end]\n",
                    lines, points));
}

TEST(a_run_that_has_ended_stays_so_when_version_1_saves_it_again)
{
    write_format_1_run("", 12);
    launch("quest");
    tap("New game");
    write_format_1_run("", 13);
    launch("quest");
    ASSERT_LACKS(screen(), "A RUN IS SAVED");
    expect_entered_once(12);
}

TEST(a_run_of_format_1_gets_a_copy_of_its_level_once_it_is_continued)
{
    char lines[PATH_SIZE];
    write_file("track", TRACK);
    launch("--state-dir elsewhere --level track");
    const GameId game_id = app->play.session.game_id;
    write_format_1_run(format_text(lines, sizeof lines,
                                   "origin = level\nfile = \"%s\"\ndigest = %" PRIu64 "\n",
                                   game_id.file, game_id.level_digest),
                       12);
    for (int visit = 0; visit < 2; visit++) {
        launch("");
        tap("Continue");
        ck_assert(app->play.session.mode && current_score() == 12);
        write_file("track", "[map]\n@D\n##\n");
    }
}

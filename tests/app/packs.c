/* Folders of levels, and the lists of a player's and a host's. */
#include "modes/run.h"
#include "support/saved_runs.h"

#define OWN ".local/share/backyard/levels/"
#define FLOOR "[map]\n.@.*.....D..\n############\n"

static void write_pack(const char *folder)
{
    char path[PATH_SIZE];
    write_file(format_text(path, sizeof path, "%s/2.txt", folder),
               "name = Second\nauthor = Ann\n" FLOOR);
    write_file(format_text(path, sizeof path, "%s/10.txt", folder), "name = Tenth\n" FLOOR "#\n");
    write_file(format_text(path, sizeof path, "%s/README.txt", folder), "My levels.\n");
    write_file(format_text(path, sizeof path, "%s/#2.txt#", folder), FLOOR);
}

static Course *course(void)
{
    return &((Run *)app->play.session.game)->course;
}

TEST(a_folder_is_a_quest_with_hearts_continue_medals_and_a_titled_table)
{
    write_pack(OWN "pond");
    launch("--level " OWN "pond/");
    ck_assert_str_eq(course()->level->file.name, "Second");
    course()->players[0].totals.hearts = 2;
    run_right(3 * TICKS_PER_SECOND);
    ASSERT_HAS(screen(), "LEVEL CLEAR");
    type("\r");
    run(10);
    launch("");
    tap("Continue");
    ck_assert_str_eq(course()->level->file.name, "Tenth");
    ck_assert_int_eq(course()->players[0].totals.hearts, 2);
    run_right(5 * TICKS_PER_SECOND);
    launch("");
    tap("More levels");
    tap("pond by Ann, 2 levels");
    ASSERT_HAS(screen(), "Tenth");
    ASSERT_HAS(screen(), "Second             *");
    ck_assert_int_eq(run_shell("'%s' --scores", game_path()), 0);
    ASSERT_HAS(read_file("out"), "pond by Ann");
}

TEST(check_proves_each_level_of_a_folder)
{
    write_pack("pond");
    ck_assert_int_eq(run_shell("'%s' --check pond", game_path()), 0);
    ASSERT_HAS(read_file("out"), "pond/10.txt: can be won");
    write_file("pond/3.txt", "[map]\n@\n#\n");
    ck_assert_int_eq(run_shell("'%s' --check pond", game_path()), 1);
    ASSERT_HAS(read_file("out"), "pond/3.txt");
    ck_assert_int_eq(run_shell("mkdir empty && '%s' --check empty", game_path()), 1);
    ASSERT_HAS(read_file("out"), "no levels");
}

TEST(a_broken_level_is_listed_with_its_error)
{
    write_file(OWN "bad.txt", "colour = red\n" FLOOR);
    launch("");
    tap("More levels");
    ASSERT_HAS(screen(), "bad.txt: broken");
    ASSERT_HAS(screen(), "bad.txt:1:");
}

TEST(a_guest_has_the_hosts_levels_and_no_others)
{
    write_file(OWN "mine.txt", "name = Private\n" FLOOR);
    write_file(STATE "levels/a.txt", "name = Public\n" FLOOR);
    launch("--kiosk");
    ASSERT_LACKS(screen(), "Make a level");
    tap("More levels");
    ASSERT_LACKS(screen(), "Private");
    tap("Public");
    type("\r");
    ck_assert_str_eq(course()->level->file.name, "Public");
    ck_assert_int_eq(run_shell("'%s' --kiosk --edit new.txt", game_path()), 2);
}

TEST(a_pack_reaches_a_friend_through_the_room)
{
    write_pack("pond");
    launch("--level pond --room den --name ann");
    run(10);
    run_shell("rm -r pond");
    use_window(1);
    launch("--room den --name bob");
    run_windows(ALL_WINDOWS, 10);
    type("\033[B\033[C\033[D\033[A");
    ASSERT_HAS(screen(), "pond by Ann");
    type("\r");
    run_windows(ALL_WINDOWS, 5 * TICKS_PER_SECOND);
    ck_assert_str_eq(course()->level->file.name, "Second");
    ck_assert_int_eq(course()->player_count, 2);
}

TEST(a_run_that_is_replaced_titles_its_table_too)
{
    write_pack("pond");
    launch("--level pond");
    run_right(TICKS_PER_SECOND / 2);
    launch("--level pond");
    tap("New game");
    leave();
    ck_assert_int_eq(run_shell("'%s' --scores", game_path()), 0);
    ASSERT_HAS(read_file("out"), "pond by Ann");
}

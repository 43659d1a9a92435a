/* The real program, without a terminal. */
#include <unistd.h>

#include "support/test.h"

static void assert_one_line(const char *part)
{
    const char *const out = read_file("out");
    ASSERT_HAS(out, part);
    ck_assert_msg(strncmp(out, "backyard: ", 10) == 0 &&
                      strchr(out, '\n') == out + strlen(out) - 1 && !strchr(out, '\033'),
                  "%s", out);
}

static const struct {
    const char *arguments, *message;
    int status;
} MISTAKES[] = {
    {"--bogus", "unknown or ambiguous option '--bogus'", 2},
    {"-x", "unknown option '-x'", 2},
    {"--seed", "--seed needs a value", 2},
    {"--seed=-1", "--seed must be a whole number", 2},
    {"--idle soon", "--idle must be a whole number", 2},
    {"--bell=on", "--bell takes no value", 2},
    {"--name=", "--name needs a value", 2},
    {"--difficulty insane", "--difficulty must be easy, normal or hard, not 'insane'", 2},
    {"--theme \"$(printf '\\033[2J%%n')\"", "not '?[2J%n'", 2},
    {"chess", "no game is called 'chess'", 2},
    {"swat stack", "one game at a time", 2},
    {"--daily --seed 1", "--daily is the same for everyone", 2},
    {"--level x swat", "--level goes with quest", 2},
    {"--touch --no-mouse", "--touch needs taps", 2},
    {"--level x --level y", "--level is given twice", 2},
    {"--level \"$(printf 'a\\342\\200\\256z')\"", "a?z: No such file", 1},
    {"--check", "--check needs at least one", 2},
    {"--level absent", "absent: No such file", 1},
    {"--level /dev/zero", "larger than the limit of 1 MB", 1},
    {"--level .", "./bad:2: ", 1},
    {"--level bad", "bad:2: unknown map character", 1},
    {"--config bad", "bad:1: unknown section", 1},
    {"--config absent", "absent: No such file", 1},
    {"SWAT", "standard input is not a terminal", 1},
    {"--version >/dev/full", "cannot write", 1},
};

TEST_EACH(a_mistake_gets_one_line_and_its_status,
          COUNT_OF(MISTAKES) - (access("/dev/full", W_OK) != 0))
{
    write_file("bad", "[map]\n@?D\n");
    ck_assert_int_eq(run_shell("'%s' %s", game_path(), MISTAKES[_i].arguments),
                     MISTAKES[_i].status);
    assert_one_line(MISTAKES[_i].message);
}

TEST(help_and_version)
{
    ck_assert_int_eq(run_shell("'%s' --version --bogus", game_path()), 0);
    ck_assert_str_eq(read_file("out"), PACKAGE_STRING "\n");
    ck_assert_int_eq(run_shell("'%s' --help | awk 'length > 79 || NR == 1'", game_path()), 0);
    ck_assert_str_eq(read_file("out"), "Usage: backyard [OPTION]... [GAME]\n");
}

TEST(check_judges_each_file_and_fails_if_any_cannot_be_won)
{
    write_file("good", "[map]\n...*\n....\n....\n....\n....\n....\n@*.D\n####\n");
    write_file("wide", "[map]\n@...............D\n###.............#\n");
    ck_assert_int_eq(run_shell("'%s' --check good", game_path()), 0);
    ck_assert_str_eq(read_file("out"), "good: can be won, in 0:00; 1 of 2 stars reached\ngood:2: "
                                       "the star in column 4 cannot be reached\n");
    ck_assert_int_eq(run_shell("'%s' --check wide absent good", game_path()), 1);
    ASSERT_HAS(read_file("out"), "wide:2: cannot be won; the nearest way ends in column ");
    ASSERT_HAS(read_file("out"), "good: can be won");
}

TEST(check_tells_finding_no_way_from_cannot_be_won)
{
    /* Each is a little too far, but not by enough to prove it. */
    write_file("door", "[map]\n@...........D\n###.........#\n");
    write_file("star", "[map]\nD.@.........*\n###..........\n");
    ck_assert_int_eq(run_shell("'%s' --check door", game_path()), 1);
    ASSERT_HAS(read_file("out"), "door:3: found no way to win; the nearest way ends in column ");
    ck_assert_int_eq(run_shell("'%s' --check star", game_path()), 0);
    ASSERT_HAS(read_file("out"), "star:2: the star in column 13 was not reached\n");
}

TEST(check_says_when_its_way_does_not_forgive_late_keys)
{
    write_file("hole",
               "[map]\n.@........\n#####.####\n..........\n..........\n.D........\n##########\n");
    ck_assert_int_eq(run_shell("'%s' --check hole", game_path()), 0);
    ASSERT_HAS(read_file("out"), "hole: the way found may need exact timing\n");
}

TEST(the_scores_of_a_game_include_those_of_its_rooms)
{
    write_file("shared/scores", "format = 1\n[together swat normal]\n7 = \"2027-01-02 ann\"\n"
                                "[together stack normal]\n9 = \"2027-01-02 bob\"\n[end]\n");
    ck_assert_int_eq(run_shell("'%s' --scores --state-dir shared swat", game_path()), 0);
    ck_assert(strstr(read_file("out"), "ann") && !strstr(read_file("out"), "bob"));
}

TEST(scores_are_printed)
{
    ck_assert_int_eq(run_shell("'%s' --scores", game_path()), 0);
    ck_assert_str_eq(read_file("out"), "No scores yet.\n");
    write_file("shared/scores", read_file(source_path("tests/samples/scores-1")));
    ck_assert_int_eq(run_shell("'%s' --scores --state-dir shared swat", game_path()), 0);
    ck_assert_str_eq(read_file("out"),
                     "swat normal (old rules)\n  1.     120  2027-01-02  ABC\n  2.      95  "
                     "2027-01-01  \"quoted\" ; 100%s\n");
}

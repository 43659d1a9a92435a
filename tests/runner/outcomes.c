/* The test runner itself: what it reports, and that it leaves nothing behind. Each test starts this
 * program again, which then holds only the sample tests, and watches it from outside. */
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/clock.h"
#include "base/file.h"
#include "support/test.h"

#define EVENTUALLY(condition)                                           \
    for (const double deadline = clock_now() + 40; !(condition);) {     \
        ck_assert_msg(clock_now() < deadline, "never: %s", #condition); \
        nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);        \
    }

/* Ignores SIGHUP and SIGTERM, has a child that does too, and is in a session of its own. */
static const char STUBBORN_DAEMON[] =
    "setsid sh -c 'trap \"\" HUP TERM; sleep 600 & touch started; wait' & "
    "until [ -e started ]; do sleep 0.01; done";

static bool ending_is(const char *ending)
{
    const char *const wanted = getenv("SAMPLE_ENDING");
    return wanted && strcmp(wanted, ending) == 0;
}

START_TEST(sample_with_a_daemon)
{
    ck_assert_msg(run_shell("%s", getenv("SAMPLE_DAEMON")) == 0, "%s", read_file("out"));
    ck_assert_int_eq(
        run_shell("mkdir -p a/b && touch a/b/c && ln -s \"$BACKYARD_SCRATCH\" link && "
                  "chmod 500 a/b && chmod 0 a && pwd >link/new && mv link/new link/scratch"),
        0);
    SKIP_UNLESS(!ending_is("skip"), "there is no %s", "moon");
    ck_assert_msg(!ending_is("fail"), "as planned");
    if (ending_is("crash"))
        raise(SIGKILL);
    if (ending_is("timeout"))
        kill(getppid(), SIGALRM); /* as Check's timer does */
    while (ending_is("timeout") || ending_is("hang"))
        pause();
}
END_TEST

START_TEST(sample_that_comes_next)
{
    ck_assert_msg(!getenv("SAMPLE_NEXT_FAILS"), "as planned");
}
END_TEST

__attribute__((constructor)) static void register_samples(void)
{
    if (!getenv("SAMPLE_ENDING"))
        return;
    test_register(sample_with_a_daemon, 1);
    test_register(sample_that_comes_next, 1);
}

/* Whatever the samples leave running then becomes a child of this process. */
static void adopt_orphans(void)
{
#ifdef __linux__
    ck_assert_int_eq(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
#else
    SKIP_UNLESS(false, "only Linux lets the runner follow daemons");
#endif
}

static pid_t start_samples(const char *daemon, const char *ending, bool own_group)
{
    char here[PATH_SIZE];
    ck_assert(getcwd(here, sizeof here));
    adopt_orphans();
    setenv("SAMPLE_DAEMON", daemon, 1);
    setenv("SAMPLE_ENDING", ending, 1);
    setenv("BACKYARD_SCRATCH", here, 1);
    const pid_t pid = fork();
    ck_assert_int_ge(pid, 0);
    if (pid > 0)
        return pid;
    if (own_group)
        setpgid(0, 0);
    signal(SIGHUP, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    if (freopen("log", "w", stdout))
        execl("/proc/self/exe", "samples", "sample_", (char *)NULL);
    _exit(127);
}

static int status_of(pid_t pid)
{
    int status;
    ck_assert_int_eq(waitpid(pid, &status, 0), pid);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static bool has_children(void)
{
    return waitpid(-1, NULL, WNOHANG) >= 0;
}

static void assert_nothing_is_left(void)
{
    ck_assert_msg(!has_children(), "a process is left");
    ASSERT_HAS(read_file("scratch"), "/backyard-");
    ck_assert_msg(run_shell("test ! -e \"$(cat scratch)\"") == 0, "the scratch directory is left");
}

/* An orphan in this test's process group. Call it before adopt_orphans. */
static pid_t start_orphan(void)
{
    ck_assert_int_eq(run_shell("sleep 600 & echo $!"), 0);
    const pid_t pid = (pid_t)strtol(read_file("out"), NULL, 10);
    ck_assert_int_gt(pid, 1);
    return pid;
}

static const struct {
    const char *ending;
    int status;
    const char *message, *totals;
} ENDINGS[] = {
    {"pass", EXIT_SUCCESS, "100%", "Passed: 2, Failed: 0, Skipped: 0"},
    {"skip", EXIT_SKIPPED, ":S:sample_with_a_daemon:0: skipped: there is no moon",
     "Passed: 1, Failed: 0, Skipped: 1"},
    {"fail", EXIT_FAILURE, ":F:sample_with_a_daemon:0: as planned",
     "Passed: 1, Failed: 1, Skipped: 0"},
    {"crash", EXIT_FAILURE, "Received signal 9", "Passed: 1, Failed: 1, Skipped: 0"},
    {"timeout", EXIT_FAILURE, "timeout expired", "Passed: 1, Failed: 1, Skipped: 0"},
};

TEST_EACH(each_ending_is_reported_and_leaves_nothing, COUNT_OF(ENDINGS))
{
    const pid_t bystander = start_orphan();
    const int status = status_of(start_samples(STUBBORN_DAEMON, ENDINGS[_i].ending, false));
    ASSERT_HAS(read_file("log"), ENDINGS[_i].message);
    ASSERT_HAS(read_file("log"), ENDINGS[_i].totals);
    ck_assert_int_eq(status, ENDINGS[_i].status);
    assert_nothing_is_left();
    ck_assert_int_eq(kill(bystander, 0), 0);
}

TEST(a_skip_does_not_hide_a_failure)
{
    setenv("SAMPLE_NEXT_FAILS", "yes", 1);
    ck_assert_int_eq(status_of(start_samples("true", "skip", false)), EXIT_FAILURE);
    ASSERT_HAS(read_file("log"), "Passed: 0, Failed: 1, Skipped: 1");
}

static const int INTERRUPTIONS[] = {SIGHUP, SIGINT, SIGTERM};

TEST_EACH(an_interrupted_run_leaves_nothing, COUNT_OF(INTERRUPTIONS))
{
    const pid_t bystander = start_orphan(), runner = start_samples(STUBBORN_DAEMON, "hang", false);
    EVENTUALLY(access("scratch", F_OK) == 0);
    kill(runner, INTERRUPTIONS[_i]);
    ck_assert_int_eq(status_of(runner), 128 + INTERRUPTIONS[_i]);
    assert_nothing_is_left();
    ck_assert_int_eq(kill(bystander, 0), 0);
}

TEST(a_run_whose_process_group_is_killed_leaves_nothing)
{
    const pid_t runner = start_samples(STUBBORN_DAEMON, "hang", true);
    EVENTUALLY(access("scratch", F_OK) == 0);
    kill(-runner, SIGKILL);
    EVENTUALLY(!has_children());
    assert_nothing_is_left();
}

static const struct {
    const char *program, *command;
} DAEMONS[] = {
    {"tmux", "tmux -S socket -f /dev/null new-session -d 'trap \"\" HUP TERM; sleep 600'"},
    {"screen", "mkdir -m 700 sockets && export SCREENDIR=$PWD/sockets && screen -c /dev/null -dm "
               "sleep 600 && "
               "until [ -e sockets/* ]; do sleep 0.01; done"},
    {"mosh-server", "LC_ALL=C.UTF-8 mosh-server new -i 127.0.0.1 -- sleep 600"},
};

TEST_EACH(a_failed_test_leaves_no_real_daemon, COUNT_OF(DAEMONS))
{
    SKIP_UNLESS(test_has_program(DAEMONS[_i].program), "%s is not installed", DAEMONS[_i].program);
    setenv("SHELL", "/bin/sh", 1);
    ck_assert_int_eq(status_of(start_samples(DAEMONS[_i].command, "fail", false)), EXIT_FAILURE);
    ASSERT_HAS(read_file("log"), "as planned");
    assert_nothing_is_left();
}

TEST(an_orphan_that_ends_does_not_stay_as_a_zombie)
{
    const pid_t orphan = start_orphan();
    ck_assert_int_eq(kill(orphan, SIGKILL), 0);
    EVENTUALLY(kill(orphan, 0) != 0);
}

TEST(a_test_does_not_see_the_session_that_it_was_started_from)
{
    static const char *const names[] = {"TMUX", "TMUX_PANE", "STY", "WINDOW", "SSH_CONNECTION"};
    for (int i = 0; i < COUNT_OF(names); i++)
        setenv(names[i], "inherited", 1);
    ck_assert_int_eq(status_of(start_samples("! env | grep =inherited$", "pass", false)), 0);
}

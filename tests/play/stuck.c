/* Nothing can freeze the game, and nothing that it is stuck in can keep it alive. */
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lab/player.h"
#include "term/curses_pipe.h"
#include "term/terminal.h"

static Lab lab;

TEST(curses_can_write_far_more_than_the_smallest_pipe_holds)
{
    enum { BYTES = 3 << 20 };
    Problem problem;
    CursesPipe *const output = curses_pipe_new(&problem);
    char *const bytes = allocate_zeroed(BYTES, 1);
    const int fd = fileno(curses_pipe_stream(output));
#ifdef F_SETPIPE_SZ
    ck_assert_int_eq(fcntl(fd, F_SETPIPE_SZ, 4096) > 0, true);
#endif
    for (int i = 0; i < BYTES; i++)
        bytes[i] = (char)(i % 251);
    for (int length = 1; length <= BYTES; length = length % 2 ? length * 50 : length / 7 | 1) {
        ck_assert_int_eq(write(fd, bytes, (size_t)length), length);
        const Span taken = curses_pipe_take(output);
        ck_assert(taken.length == length && memcmp(taken.start, bytes, (size_t)length) == 0);
    }
    free(bytes);
    curses_pipe_free(output);
}

TEST_EACH(a_huge_window_plays, 4)
{
    static const Spot sizes[] = {{520, 40}, {460, 40}, {1000, 500}, {1020, 30}};
    const LabSetup setup = {.cols = sizes[_i].col,
                            .rows = sizes[_i].row,
                            .mute = _i == 2,
                            .term = _i == 1 ? "screen-256color" : NULL};
    START_GAME(&lab, setup, "--seed=1");
    player_tap(&lab, "Endless");
    SEE(&lab, "Score 0");
    lab_send(&lab, "ddz");
    SEE_GONE(&lab, "Score 0");
    player_leaves(&lab);
}

static void end_it(bool by_hang_up)
{
    if (by_hang_up)
        close(lab.master);
    else
        kill(lab.pid, SIGTERM);
}

TEST_EACH(a_terminal_that_reads_nothing_cannot_keep_it, 2)
{
    int status;
    START_GAME(&lab, ((LabSetup){.cols = 1000, .rows = 300}), "endless");
    while (!lab.emulator.modes[ALTERNATE_SCREEN])
        ck_assert(lab_step(&lab, LAB_PATIENCE));
    end_it(_i);
    ck_assert(waitpid(lab.pid, &status, 0) == lab.pid && status == 0);
    ASSERT_HAS(saved_runs(), "mode = endless");
}

static void take_terminal_and_hang(int slave, int ready)
{
    Terminal terminal;
    Problem problem;
    dup2(slave, STDIN_FILENO);
    dup2(slave, STDOUT_FILENO);
    setenv("TERM", "xterm-256color", 1);
    if (!terminal_open(&terminal, true, &problem) || write(ready, "", 1) != 1)
        _exit(1);
    for (;;)
        pause();
}

/* The pty is not its controlling terminal, so the hang-up raises no signal. */
TEST_EACH(stuck_anywhere_it_still_ends_and_gives_the_terminal_back, 2)
{
    struct termios before, after;
    int ready[2], status;
    char bytes[1024] = "";
    lab.master = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(grantpt(lab.master) == 0 && unlockpt(lab.master) == 0 && pipe(ready) == 0);
    const int slave = open(ptsname(lab.master), O_RDWR | O_NOCTTY);
    tcgetattr(slave, &before);
    lab.pid = fork();
    if (lab.pid == 0) {
        close(lab.master);
        take_terminal_and_hang(slave, ready[1]);
    }
    close(ready[1]);
    ck_assert_int_eq(read(ready[0], bytes, 1), 1);
    end_it(_i);
    ck_assert(waitpid(lab.pid, &status, 0) == lab.pid && status == 0);
    if (_i == 0) {
        ck_assert(tcgetattr(slave, &after) == 0 && after.c_lflag == before.c_lflag);
        ck_assert_int_gt(read(lab.master, bytes, sizeof bytes - 1), 0);
        ASSERT_HAS(bytes, "\033[?1049l");
    }
}

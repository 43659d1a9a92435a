#include "support/supervisor.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"

/* SIGTERM comes first, so that a daemon can remove its socket and its login record. */
static const double SECONDS_TO_SIGKILL = 0.5, SECONDS_TO_GIVE_UP = 20;

static sigset_t awaited, original_mask;
static int interruption; /* the signal, or 0 */

static pid_t fork_into_new_group(void)
{
    fflush(NULL);
    const pid_t pid = fork();
    if (pid < 0)
        abort();
    setpgid(pid, 0); /* in both processes, since either may run first */
    return pid;
}

static int next_signal(void)
{
    int number;
    if (sigwait(&awaited, &number) != 0)
        abort();
    return number;
}

static _Noreturn void die_by(int number)
{
    signal(number, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &awaited, NULL);
    raise(number);
    _exit(128 + number);
}

static void block_awaited_signals(void)
{
    static const int optional[] = {SIGHUP, SIGINT, SIGQUIT};
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGTERM);
    for (int i = 0; i < COUNT_OF(optional); i++) {
        struct sigaction action;
        sigaction(optional[i], NULL, &action);
        if (action.sa_handler != SIG_IGN) /* as under nohup */
            sigaddset(&awaited, optional[i]);
    }
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &awaited, &original_mask);
}

static _Noreturn void relay_signals_to(pid_t supervisor)
{
    int status;
    while (waitpid(supervisor, &status, WNOHANG) != supervisor) {
        const int number = next_signal();
        if (number != SIGCHLD)
            kill(supervisor, number);
    }
    if (WIFSIGNALED(status))
        die_by(WTERMSIG(status));
    _exit(WEXITSTATUS(status));
}

void supervisor_start(void)
{
    const pid_t parent = getpid();
    block_awaited_signals();
    const pid_t supervisor = fork_into_new_group();
    if (supervisor > 0)
        relay_signals_to(supervisor);
#ifdef __linux__
    /* A subreaper becomes the parent of its orphaned descendants, in place of init. */
    if (prctl(PR_SET_CHILD_SUBREAPER, 1) != 0 || prctl(PR_SET_PDEATHSIG, SIGTERM) != 0)
        abort();
#endif
    if (getppid() != parent)
        die_by(SIGTERM);
}

/* 0 if it is not known. */
static pid_t parent_of(pid_t pid)
{
    char path[32], line[256] = "";
    FILE *const file = fopen(format_text(path, sizeof path, "/proc/%d/stat", (int)pid), "r");
    if (!file)
        return 0;
    line[fread(line, 1, sizeof line - 1, file)] = '\0';
    fclose(file);
    /* "PID (NAME) STATE PARENT ...", where the name may hold any character. */
    const char *const name_end = strrchr(line, ')');
    return name_end ? (pid_t)strtol(name_end + strlen(") S"), NULL, 10) : 0;
}

/* A child keeps its id until we reap it, so this cannot hit a stranger that has reused one. */
static void signal_children(int number)
{
    DIR *const processes = opendir("/proc");
    if (!processes)
        return;
    for (const struct dirent *entry; (entry = readdir(processes));) {
        const pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid > 0 && parent_of(pid) == getpid())
            kill(pid, number);
    }
    closedir(processes);
}

/* The children of each one that ends become ours, and are signalled in the next round. */
static bool end_descendants(void)
{
    const double start = clock_now();
    for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped > 0)
            continue;
        const double waited = clock_now() - start;
        if (waited > SECONDS_TO_GIVE_UP)
            return false;
        signal_children(waited < SECONDS_TO_SIGKILL ? SIGTERM : SIGKILL);
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    return true;
}

/* Reaps orphans meanwhile, as init would: a test may be waiting for one to be gone. */
static int wait_for(pid_t child)
{
    for (;;) {
        int status;
        for (pid_t reaped; (reaped = waitpid(-1, &status, WNOHANG)) > 0;)
            if (reaped == child)
                return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        const int number = next_signal();
        if (number != SIGCHLD) {
            interruption = number;
            kill(child, SIGTERM);
            return 128 + number;
        }
    }
}

int supervisor_run(int (*function)(const void *), const void *argument)
{
    /* Check passes SIGTERM on to its whole process group, so it gets a group of its own. */
    const pid_t child = fork_into_new_group();
    if (child == 0) {
        sigprocmask(SIG_SETMASK, &original_mask, NULL);
        const int result = function(argument);
        fflush(NULL);
        _exit(result);
    }
    const int result = wait_for(child);
    if (end_descendants())
        return result;
    fputs("a process that the test started could not be ended\n", stderr);
    return EXIT_FAILURE;
}

void supervisor_exit_if_interrupted(void)
{
    if (interruption)
        die_by(interruption);
}

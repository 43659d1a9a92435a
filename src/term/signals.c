#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"

static int wake_pipe[2], leave_pipe[2];
static volatile sig_atomic_t leaving;
static void (*crash_handler)(void);

static void handle(int signal_number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_flags = flags};
    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(signal_number, &action, NULL);
}

static void note(int signal_number)
{
    const int saved = errno;
    const unsigned char byte = (unsigned char)signal_number;
    if (signal_number != SIGWINCH && signal_number != SIGTSTP && signal_number != SIGCONT &&
        !leaving) {
        leaving = true;
        (void)!write(leave_pipe[1], &byte, 1);
    }
    (void)!write(wake_pipe[1], &byte, 1);
    errno = saved;
}

static void crash(int signal_number)
{
    handle(signal_number, SIG_DFL, 0);
    crash_handler();
    raise(signal_number);
}

bool signals_install(void (*on_crash)(void), Problem *problem)
{
    static const int noted[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGINT,  SIGTERM, SIGHUP,
                                SIGQUIT,  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    static char spare_stack[65536]; /* the crash may be that the stack ran out */
    if (!pipe_open(wake_pipe, problem) || !pipe_open(leave_pipe, problem))
        return false;
    fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK);
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    crash_handler = on_crash;
    for (int i = 0; i < COUNT_OF(noted); i++)
        handle(noted[i], note, 0);
    for (int i = 0; i < COUNT_OF(fatal); i++)
        handle(fatal[i], crash, SA_ONSTACK);
    /* The write then fails, and is reported. */
    handle(SIGPIPE, SIG_IGN, 0);
    handle(SIGXFSZ, SIG_IGN, 0);
    return true;
}

int signals_fd(void)
{
    return wake_pipe[0];
}

int signals_leave_fd(void)
{
    return leave_pipe[0];
}

Signals signals_take(void)
{
    Signals signals = {0};
    for (unsigned char byte; read(wake_pipe[0], &byte, 1) == 1;) {
        signals.resized |= byte == SIGWINCH;
        signals.suspend |= byte == SIGTSTP;
        signals.continued |= byte == SIGCONT;
    }
    return signals;
}

bool signals_say_leave(void)
{
    return leaving;
}

void signals_stop_job(void)
{
    handle(SIGTSTP, SIG_DFL, 0);
    kill(0, SIGTSTP);
    handle(SIGTSTP, note, 0);
    signals_take(); /* discard the SIGCONT that woke us */
}

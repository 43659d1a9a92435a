#include "term/tty.h"

#include <curses.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/vec.h"
#include "term/decoder.h"
#include "term/signals.h"
#include "term/terminfo.h"

#define MOUSE_ON "\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1002l\033[?1006l"
#define FOCUS_AND_PASTE_ON "\033[?1004h\033[?2004h"
#define FOCUS_AND_PASTE_OFF "\033[?1004l\033[?2004l"
#define ASK_ABOUT_RELEASES "\033[?u"
#define RELEASES_ON "\033[>15u"
#define RELEASES_OFF "\033[<u"
#define CANCEL "\030" /* ends a sequence that was cut short */

enum { COLS_MAX = 1000, ROWS_MAX = 500, WRITE_PATIENCE_MS = 500 };

static const double CRASH_PATIENCE = 0.5;

/* Global and made ready beforehand, because a crash handler needs it. */
static struct {
    volatile sig_atomic_t taken, releases;
    bool ansi, modern, mouse;
    struct termios original;
    char farewell[256];
} tty;

bool tty_check(Problem *problem)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return FAIL(problem, NO_PLACE, "standard %s is not a terminal (over SSH, use ssh -t)",
                    isatty(STDIN_FILENO) ? "output" : "input");
    return terminfo_load(problem);
}

bool tty_write(Span bytes)
{
    while (bytes.length > 0) {
        const ssize_t wrote = write(STDOUT_FILENO, bytes.start, (size_t)bytes.length);
        if (wrote < 0 && errno == EAGAIN)
            poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, WRITE_PATIENCE_MS);
        else if (wrote < 0 && errno != EINTR)
            return false;
        bytes = span_after(bytes, wrote > 0 ? (int)wrote : 0);
        if (bytes.length > 0 && signals_say_leave())
            return false;
    }
    return true;
}

/* On the way out, a terminal that takes nothing must not keep us. */
static void write_or_skip(const char *string)
{
    if (poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, WRITE_PATIENCE_MS) > 0)
        tty_write(span_of(string));
}

static void prepare_farewell(void)
{
    Buffer farewell = {0};
    terminfo_add(&farewell, "sgr0");
    terminfo_add(&farewell, "clear");
    terminfo_add(&farewell, "cnorm");
    terminfo_add(&farewell, "rmcup");
    span_copy(buffer_span(&farewell), tty.farewell, sizeof tty.farewell);
    buffer_free(&farewell);
}

void tty_take(void)
{
    if (!tty.taken)
        tcgetattr(STDIN_FILENO, &tty.original);
    tty.ansi = terminfo_is_ansi();
    tty.modern = terminfo_is_modern();
    prepare_farewell();

    /* Ctrl-C and Ctrl-Z come as keys, as they must where there are releases. Ctrl-S is only a key.
     */
    struct termios raw = tty.original;
    raw.c_iflag &= ~(tcflag_t)(IXON | IXOFF | ICRNL | INLCR | IGNCR | ISTRIP | BRKINT);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ECHO | ICANON | ISIG | IEXTEN);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    while (tcsetattr(STDIN_FILENO, TCSANOW, &raw) != 0 && errno == EINTR && !signals_say_leave())
        continue;

    Buffer greeting = {0};
    if (!tty.taken)
        terminfo_add(&greeting, "smcup");
    tty.taken = true;
    terminfo_add(&greeting, "civis");
    if (tty.modern)
        buffer_printf(&greeting, FOCUS_AND_PASTE_ON ASK_ABOUT_RELEASES "%s",
                      tty.mouse ? MOUSE_ON : "");
    tty_write(buffer_span(&greeting));
    buffer_free(&greeting);
}

/* The answer comes after everything else that the terminal had to say. */
static void await_identity(double patience)
{
    const double deadline = clock_now() + patience;
    Decoder decoder = {0};
    Input inputs[INPUTS_PER_BYTE];
    for (double left; (left = deadline - clock_now()) > 0;) {
        unsigned char bytes[1024];
        if (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, (int)(left * 1000) + 1) <= 0)
            continue;
        const ssize_t got = read(STDIN_FILENO, bytes, sizeof bytes);
        if (got <= 0)
            return;
        for (int i = 0; i < got; i++)
            if (decoder_feed(&decoder, bytes[i], inputs) &&
                (inputs[0].kind == INPUT_IDENTITY || inputs[0].kind == INPUT_MOSH_IDENTITY))
                return;
    }
}

void tty_give_back(double patience)
{
    if (!tty.taken)
        return;
    tty.taken = false;
    if (tty.releases)
        write_or_skip(RELEASES_OFF);
    tty.releases = false;
    if (tty.modern)
        write_or_skip(END_SYNCHRONIZED MOUSE_OFF FOCUS_AND_PASTE_OFF);
    write_or_skip(tty.farewell);
    if (tty.ansi) {
        write_or_skip(ASK_IDENTITY);
        await_identity(patience);
    }
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.original);
}

void tty_give_back_in_haste(void)
{
    if (tty.taken && tty.ansi)
        write_or_skip(CANCEL);
    tty_give_back(CRASH_PATIENCE);
}

void tty_set_mouse(bool on)
{
    if (tty.taken && tty.modern && on != tty.mouse)
        tty_write(span_of(on ? MOUSE_ON : MOUSE_OFF));
    tty.mouse = on;
}

void tty_ask_for_releases(void)
{
    if (tty.releases)
        return;
    tty.releases = true;
    /* Keys sent before the second answer will never be released. */
    tty_write(span_of(RELEASES_ON ASK_ABOUT_RELEASES));
}

/* A serial line knows no size, and then the entry's has to do. */
Spot tty_size(void)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    const bool known = size.ws_col > 0 && size.ws_row > 0;
    return (Spot){clamp_int(known ? size.ws_col : max_int(tigetnum("cols"), 80), 1, COLS_MAX),
                  clamp_int(known ? size.ws_row : max_int(tigetnum("lines"), 24), 1, ROWS_MAX)};
}

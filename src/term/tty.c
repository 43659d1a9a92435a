#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/vec.h"
#include "term/decoder.h"
#include "term/signals.h"
#include "term/terminfo.h"

#define MOUSE_ON "\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1002l\033[?1006l"
#define FOCUS_AND_PASTE_ON "\033[?1004h\033[?2004h"
#define FOCUS_AND_PASTE_OFF "\033[?1004l\033[?2004l"
#define ASK_ABOUT_RELEASES "\033[?u"
#define RELEASES_ON "\033[>31u"
#define RELEASES_OFF "\033[<u"
#define ASK_IDENTITY "\033[c"
#define CANCEL "\030" /* ends a sequence that was cut short */

enum { WRITE_PATIENCE_MS = 500 };

static const double CRASH_PATIENCE = 0.5;

/* Global and made ready beforehand, because the crash handler and the watchdog need it. */
static struct {
    atomic_bool taken, raw, releases;
    bool cut_short;    /* the last write stopped, perhaps in the middle of a sequence */
    bool identity_due; /* a question of that kind is unanswered */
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
        if (bytes.length > 0 && signals_say_leave()) {
            tty.cut_short = true;
            return false;
        }
    }
    return true;
}

static void prepare_farewell(void)
{
    Buffer farewell = {0};
    if (tty.modern)
        buffer_add(&farewell, span_of(END_SYNCHRONIZED MOUSE_OFF FOCUS_AND_PASTE_OFF));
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

    /* Ctrl-C and Ctrl-Z come as keys, as they must where there are releases. Ctrl-S is
     * only a key. */
    struct termios raw = tty.original;
    raw.c_iflag &= ~(tcflag_t)(IXON | IXOFF | ICRNL | INLCR | IGNCR | ISTRIP | BRKINT);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ECHO | ICANON | ISIG | IEXTEN);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    while (tcsetattr(STDIN_FILENO, TCSANOW, &raw) != 0 && errno == EINTR && !signals_say_leave())
        continue;
    tty.raw = true;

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

static bool is_identity(const Input *input)
{
    return input->kind == INPUT_IDENTITY || input->kind == INPUT_MOSH_IDENTITY;
}

/* The last answer comes after everything else that the terminal had to say. */
static void await_identities(int due, double patience)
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
            if (decoder_feed(&decoder, bytes[i], inputs) && is_identity(&inputs[0]) && --due == 0)
                return;
    }
}

/* When leaving, do not block on a terminal that accepts no output. */
static bool write_if_ready(const char *string)
{
    return poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, WRITE_PATIENCE_MS) > 0 &&
           tty_write(span_of(string));
}

static void restore_settings(void)
{
    if (!tty.raw)
        return;
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.original);
    tty.raw = false;
}

void tty_give_back(double patience)
{
    if (!tty.taken)
        return;
    const bool written = write_if_ready(tty.cut_short && tty.ansi ? CANCEL : "") &&
                         write_if_ready(tty.releases ? RELEASES_OFF : "") &&
                         write_if_ready(tty.farewell);
    tty.taken = tty.releases = false;
    if (written && tty.ansi && write_if_ready(ASK_IDENTITY))
        await_identities(1 + tty.identity_due, patience);
    tty.identity_due = false;
    restore_settings();
}

void tty_give_back_in_haste(void)
{
    tty.cut_short = true;
    tty_give_back(CRASH_PATIENCE);
}

void tty_abandon(void)
{
    const char *const parts[] = {tty.ansi ? CANCEL : "", tty.releases ? RELEASES_OFF : "",
                                 tty.farewell};
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    for (int i = 0; tty.taken && i < COUNT_OF(parts); i++)
        (void)!write(STDOUT_FILENO, parts[i], (size_t)span_of(parts[i]).length);
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    restore_settings();
}

void tty_ask_identity(Buffer *out)
{
    buffer_add(out, span_of(ASK_IDENTITY));
    tty.identity_due = true;
}

void tty_note_identity(void)
{
    tty.identity_due = false;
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

Spot tty_size(void)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    const Spot assumed = terminfo_assumed_size();
    return (Spot){size.ws_col > 0 ? size.ws_col : assumed.col,
                  size.ws_row > 0 ? size.ws_row : assumed.row};
}

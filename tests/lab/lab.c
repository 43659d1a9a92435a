#include "lab/lab.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/vec.h"

static const double REPEAT_DELAY = 0.5, REPEAT_PERIOD = 1.0 / 30, CLICK_SECONDS = 0.06;

static void set_size(int fd, int cols, int rows)
{
    ioctl(fd, TIOCSWINSZ,
          &(struct winsize){.ws_col = (unsigned short)cols, .ws_row = (unsigned short)rows});
}

static void become(const Lab *lab, const char *const *command)
{
    setsid();
    ioctl(lab->slave, TIOCSCTTY, 0);
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        dup2(lab->slave, fd);
    for (int number = 1; number < 32; number++)
        signal(number, number == SIGHUP && lab->setup.ignore_hangup ? SIG_IGN : SIG_DFL);
    setenv("TERM", lab->setup.term ? lab->setup.term : "xterm-256color", 1);
    execvp(command[0], (char *const *)command);
    _exit(127);
}

static Lab *company[COMPANY_MAX];

/* Puts a lab, or NULL, in the place of another, or of NULL. */
static void replace_in_company(const Lab *old, Lab *lab)
{
    for (int i = 0; i < COMPANY_MAX; i++) {
        if (company[i] == old) {
            company[i] = lab;
            return;
        }
    }
}

void lab_start(Lab *lab, LabSetup setup, const char *const *command)
{
    *lab = (Lab){.setup = setup, .master = posix_openpt(O_RDWR | O_NOCTTY)};
    emulator_start(&lab->emulator, setup.cols ? setup.cols : 80, setup.rows ? setup.rows : 24);
    lab->emulator.knows_kitty = setup.kitty;
    if (lab->master < 0 || grantpt(lab->master) != 0 || unlockpt(lab->master) != 0)
        abort();
    /* Kept open, so that what the program leaves behind can be looked at. */
    lab->slave = open(ptsname(lab->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    fcntl(lab->master, F_SETFD, FD_CLOEXEC);
    fcntl(lab->master, F_SETFL, O_NONBLOCK);
    if (!setup.sizeless)
        set_size(lab->master, lab->emulator.cols, lab->emulator.rows);
    tcgetattr(lab->slave, &lab->original);
    if (setup.in_company)
        replace_in_company(NULL, lab);
    lab->started = clock_now();
    lab->pid = fork();
    if (lab->pid == 0)
        become(lab, command);
}

static void reap(Lab *lab, int flags)
{
    int status;
    if (lab->exited || waitpid(lab->pid, &status, flags) != lab->pid)
        return;
    lab->exited = true;
    lab->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void lab_hang_up(Lab *lab)
{
    if (lab->master < 0)
        return;
    close(lab->master);
    close(lab->slave);
    lab->master = lab->slave = -1;
}

void lab_stop(Lab *lab)
{
    replace_in_company(lab, NULL);
    if (!lab->exited)
        kill(lab->pid, SIGKILL);
    reap(lab, 0);
    lab_hang_up(lab);
    emulator_stop(&lab->emulator);
    wire_free(&lab->down);
    wire_free(&lab->up);
}

static double one_way(const Lab *lab)
{
    return lab->setup.round_trip_ms / 2000;
}

void lab_send(Lab *lab, const char *bytes)
{
    wire_put(&lab->up, span_of(bytes), clock_now() + one_way(lab));
}

static bool take_output(Lab *lab)
{
    enum { PACKET_BYTES = 1400 };
    char bytes[65536];
    const int got = lab->master >= 0 ? (int)read(lab->master, bytes, sizeof bytes) : 0;
    for (int at = 0; at < got; at += PACKET_BYTES) {
        const int length = min_int(got - at, PACKET_BYTES);
        lab->link_free = greater(lab->link_free, clock_now()) +
                         (lab->setup.kbps > 0 ? length * 8 / (lab->setup.kbps * 1000) : 0);
        wire_put(&lab->down, (Span){bytes + at, length}, lab->link_free + one_way(lab));
    }
    lab->bytes += max_int(got, 0);
    lab->reads += got > 0;
    return got > 0;
}

static bool deliver(Lab *lab)
{
    const double now = clock_now();
    const bool shown = wire_due(&lab->down) <= now;
    while (wire_due(&lab->down) <= now) {
        const Span bytes = wire_peek(&lab->down);
        emulator_feed(&lab->emulator, bytes);
        wire_take(&lab->down, bytes.length);
        lab->shown_at = now;
    }
    if (lab->emulator.replies.length > 0 && !lab->setup.mute)
        lab_send(lab, lab->emulator.replies.bytes);
    lab->emulator.replies.length = 0;
    while (wire_due(&lab->up) <= clock_now()) {
        const Span bytes = wire_peek(&lab->up);
        const int wrote = lab->master >= 0
                              ? (int)write(lab->master, bytes.start, (size_t)bytes.length)
                              : bytes.length;
        if (wrote <= 0)
            break;
        wire_take(&lab->up, wrote);
    }
    return shown;
}

/* Says whether there is any. */
static bool move_company(const Lab *but)
{
    bool any = false;
    for (int i = 0; i < COMPANY_MAX; i++) {
        if (!company[i] || company[i] == but)
            continue;
        take_output(company[i]);
        while (!company[i]->frozen && deliver(company[i]))
            continue;
        any = true;
    }
    return any;
}

bool lab_step(Lab *lab, double seconds)
{
    const double end = clock_now() + seconds;
    for (;;) {
        take_output(lab);
        reap(lab, WNOHANG);
        if (!lab->frozen && deliver(lab))
            return true;
        const double now = clock_now();
        if (now >= end)
            return false;
        const double due =
            lab->frozen ? HUGE_VAL : lesser(wire_due(&lab->down), wire_due(&lab->up));
        const double longest = move_company(lab) ? 0.003 : 0.01;
        struct timeval timeout = {
            0, (suseconds_t)(clamp(lesser(due, end) - clock_now(), 0, longest) * 1e6)};
        fd_set readable;
        FD_ZERO(&readable);
        if (lab->master >= 0)
            FD_SET(lab->master, &readable);
        select(lab->master + 1, &readable, NULL, NULL, &timeout);
    }
}

void lab_run(Lab *lab, double seconds)
{
    for (const double end = clock_now() + seconds; clock_now() < end;)
        lab_step(lab, end - clock_now());
}

bool lab_shows(const Lab *lab, const char *text)
{
    return emulator_find(&lab->emulator, text, NULL);
}

int lab_number_after(const Lab *lab, const char *text)
{
    Spot spot;
    if (!emulator_find(&lab->emulator, text, &spot))
        return -1;
    return (int)strtol(emulator_row(&lab->emulator, spot.row) + spot.col + strlen(text), NULL, 10);
}

static bool until_shown_is(Lab *lab, const char *text, bool wanted)
{
    for (const double end = clock_now() + LAB_PATIENCE; lab_shows(lab, text) != wanted;)
        if (!lab_step(lab, end - clock_now()) || clock_now() > end)
            return false;
    return true;
}

bool lab_until(Lab *lab, const char *text)
{
    return until_shown_is(lab, text, true);
}

bool lab_until_gone(Lab *lab, const char *text)
{
    return until_shown_is(lab, text, false);
}

/* Also until the link is empty, so that anything that could leak into a shell has. */
bool lab_until_exit(Lab *lab)
{
    const double end = clock_now() + LAB_PATIENCE;
    while (clock_now() < end && (!lab->exited || take_output(lab) ||
                                 wire_due(&lab->down) < HUGE_VAL || wire_due(&lab->up) < HUGE_VAL))
        lab_step(lab, 0.002);
    return lab->exited;
}

void lab_key_event(Lab *lab, Key key, KeyEvent event)
{
    char bytes[32] = "";
    const bool arrow = key >= UP_KEY && key <= LEFT_KEY,
               control = key < ' ' && !strchr("\t\r\033", key);
    if (lab->emulator.kitty_flags && key == F1_KEY + 2)
        format_text(bytes, sizeof bytes, "\033[13;1:%d~", event);
    else if (lab->emulator.kitty_flags)
        format_text(bytes, sizeof bytes, "\033[%d;%d:%d%c",
                    arrow     ? 1
                    : control ? key - 1 + 'a'
                              : key,
                    control ? 5 : 1, event, arrow ? 'A' + key - UP_KEY : 'u');
    else if (event != RELEASE && key >= UP_KEY)
        format_text(bytes, sizeof bytes, "\033%c%c", arrow ? '[' : 'O',
                    arrow ? 'A' + key - UP_KEY : 'P' + key - F1_KEY);
    else if (event != RELEASE)
        bytes[0] = (char)key;
    if (*bytes)
        lab_send(lab, bytes);
}

void lab_key(Lab *lab, Key key)
{
    lab_key_event(lab, key, PRESS);
    lab_key_event(lab, key, RELEASE);
}

bool lab_hold_until(Lab *lab, Key key, const char *text)
{
    const double end = clock_now() + LAB_PATIENCE;
    lab_key_event(lab, key, PRESS);
    for (double repeat = clock_now() + REPEAT_DELAY; clock_now() < end && !lab_shows(lab, text);) {
        lab_step(lab, repeat - clock_now());
        if (clock_now() >= repeat) {
            lab_key_event(lab, key, REPEAT);
            repeat += REPEAT_PERIOD;
        }
    }
    lab_key_event(lab, key, RELEASE);
    return lab_shows(lab, text);
}

static void send_mouse(Lab *lab, Spot spot, const char *endings)
{
    Buffer bytes = {0};
    for (; *endings && lab->emulator.modes[MOUSE_MODE]; endings++)
        buffer_printf(&bytes, "\033[<0;%d;%d%c", spot.col + 1, spot.row + 1, *endings);
    if (bytes.length > 0)
        lab_send(lab, buffer_span(&bytes).start);
    buffer_free(&bytes);
}

void lab_click(Lab *lab, Spot spot)
{
    send_mouse(lab, spot, "M");
    lab_run(lab, CLICK_SECONDS);
    send_mouse(lab, spot, "m");
}

void lab_touch(Lab *lab, Spot spot)
{
    send_mouse(lab, spot, "Mm");
}

void lab_resize(Lab *lab, int cols, int rows)
{
    emulator_resize(&lab->emulator, cols, rows);
    set_size(lab->master, cols, rows);
}

const char *lab_screen(const Lab *lab)
{
    static char text[3000];
    text[0] = '\0';
    for (int row = 0; row < lab->emulator.rows; row++)
        format_text(text + strlen(text), sizeof text - strlen(text), "%s\n",
                    emulator_row(&lab->emulator, row));
    return text;
}

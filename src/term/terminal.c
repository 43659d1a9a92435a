#include "term/terminal.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "term/signals.h"
#include "term/terminfo.h"
#include "term/tty.h"

static const char ASK_IF_SHOWN[] = "\033[5n";
static const char BEGIN_SYNCHRONIZED[] = "\033[?2026h";

enum {
    SMALL_FRAME = 1000, /* bytes that arrive together, and so cannot be seen half drawn */
    PARCEL_BYTES =
        1024, /* a large frame is cut up, so that a slow link is not taken for a dead one */
    PARCELS_PER_FRAME = 64,
};

static const double RESYNC_GAP = 5; /* seconds */

static void take(Terminal *terminal)
{
    tty_take();
    screen_forget(terminal->screen);
    terminal->decoder = (Decoder){0};
    terminal->has_releases = false;
    terminal->opened = clock_now();
}

bool terminal_open(Terminal *terminal, bool colour_wanted, Problem *problem)
{
    *terminal = (Terminal){0};
    if (!tty_check(problem))
        return false;
    terminal->signal_fd = signals_install(tty_give_back_in_haste);
    terminal->screen = screen_new(colour_wanted, problem);
    if (!terminal->screen)
        return false;
    terminal->ansi = terminfo_is_ansi();
    terminal->modern = terminfo_is_modern();
    pacer_reset(&terminal->pacer, 0);
    take(terminal);
    return true;
}

/* As long as the answers should take, and a little; but not long for one that never gave any. */
static double parting_patience(const Terminal *terminal)
{
    const double now = clock_now();
    if (terminal->gone)
        return 0;
    if (terminal->pacer.answers || terminal->out_of_step > 0)
        return clamp(pacer_all_answered(&terminal->pacer) - now, terminal->pacer.round_trip, 5) +
               1.5;
    return now - terminal->opened < 2 ? 1.5 : 0.1;
}

void terminal_close(Terminal *terminal)
{
    tty_give_back(parting_patience(terminal));
    screen_free(terminal->screen);
    buffer_free(&terminal->frame);
    buffer_free(&terminal->wire);
}

void terminal_suspend(Terminal *terminal)
{
    tty_give_back(parting_patience(terminal));
    signals_stop_job();
    /* Killed while stopped, it is in the background, where the terminal is not its to take. */
    terminal->gone |= signals_say_leave();
    if (terminal->gone)
        return;
    terminal->out_of_step = 0;
    pacer_reset(&terminal->pacer, terminal->pacer.shown);
    take(terminal);
}

static void ask(Terminal *terminal, Span before, int frame, double now)
{
    buffer_add(&terminal->wire, before);
    buffer_add(&terminal->wire, span_of(ASK_IF_SHOWN));
    pacer_asked(&terminal->pacer, now, before.length + (int)strlen(ASK_IF_SHOWN), frame);
}

/* The first place from `least` on where a sequence starts, unless that repeats a character. */
static int cut_point(Span bytes, int least)
{
    for (int at = least; at < bytes.length; at++) {
        const char *const start = bytes.start + at;
        if (*start == '\033' && start[1] == '[' &&
            start[2 + strspn(start + 2, "0123456789")] != 'b')
            return at;
    }
    return bytes.length;
}

static bool in_step(const Terminal *terminal)
{
    return terminal->ansi && terminal->out_of_step == 0;
}

double terminal_next_frame(Terminal *terminal, double now, bool urgent)
{
    Pacer *const pacer = &terminal->pacer;
    if (!urgent && in_step(terminal) && pacer_wants_probe(pacer, now) &&
        now >= pacer_next_frame(pacer, now, false)) {
        pacer_asked(pacer, now, (int)strlen(ASK_IF_SHOWN), pacer->shown);
        terminal->gone |= !tty_write(span_of(ASK_IF_SHOWN));
    }
    return pacer_next_frame(pacer, now, urgent);
}

static void pack_frame(Terminal *terminal, int number, double now)
{
    Pacer *const pacer = &terminal->pacer;
    Span rest = buffer_span(&terminal->frame);
    /* The first frame is the largest, and its answers give the first idea of the rate. */
    const bool first = !pacer->answers && pacer->count == 1;
    const bool asking = in_step(terminal) && (first || pacer_wants_question(pacer, now));
    const bool synchronized = terminal->modern && rest.length > SMALL_FRAME;
    if (terminal->out_of_step > 0 && now - terminal->out_of_step > RESYNC_GAP) {
        buffer_add(&terminal->wire, span_of(ASK_IDENTITY));
        terminal->out_of_step = now;
    }
    if (synchronized) {
        buffer_add(&terminal->wire, span_of(BEGIN_SYNCHRONIZED));
        buffer_add(&terminal->frame, span_of(END_SYNCHRONIZED));
        rest = buffer_span(&terminal->frame);
    }
    if (!asking || first)
        pacer_sent_unasked(pacer, now, rest.length, number);
    const int parcel = max_int(PARCEL_BYTES, rest.length / PARCELS_PER_FRAME);
    while (asking && rest.length > 0) {
        const int cut = cut_point(rest, rest.length < 2 * parcel ? rest.length : parcel);
        ask(terminal, (Span){rest.start, cut}, number, now);
        rest = span_after(rest, cut);
    }
    buffer_add(&terminal->wire, rest);
}

void terminal_show(Terminal *terminal, const Canvas *canvas, const Theme *theme, int number)
{
    if (terminal->gone)
        return;
    terminal->frame.length = terminal->wire.length = 0;
    screen_render(terminal->screen, canvas, theme, &terminal->frame);
    if (terminal->bell)
        terminfo_add(&terminal->frame, "bel");
    terminal->bell = false;

    const double now = clock_now();
    if (terminal->frame.length == 0) {
        pacer_sent_unasked(&terminal->pacer, now, 0, number);
        return;
    }
    pack_frame(terminal, number, now);
    pacer_judge_detail(&terminal->pacer, now, terminal->wire.length);
    terminal->sent.frames++;
    terminal->sent.bytes += terminal->wire.length;
    terminal->gone |= !tty_write(buffer_span(&terminal->wire));
}

/* The answers may be lost for good. Carry on without, until one of another kind marks their end. */
static void fall_out_of_step(Terminal *terminal, double now)
{
    pacer_reset(&terminal->pacer, terminal->pacer.shown);
    terminal->out_of_step = now;
    terminal->gone |= !tty_write(span_of(ASK_IDENTITY));
}

static void take_input(Terminal *terminal, Input input, News *news)
{
    if (input.kind == INPUT_SHOWN) {
        pacer_answered(&terminal->pacer, terminal->last_read);
    } else if (input.kind == INPUT_IDENTITY || input.kind == INPUT_MOSH_IDENTITY) {
        terminal->out_of_step = 0;
    } else if (input.kind == INPUT_RELEASES_OFF || input.kind == INPUT_RELEASES_ON) {
        tty_ask_for_releases();
        terminal->has_releases = input.kind == INPUT_RELEASES_ON;
    } else if (input.kind != INPUT_CURSOR) {
        news->arrivals[news->count++] =
            (Arrival){input, terminal->pacer.shown, terminal->has_releases};
    }
}

static void read_input(Terminal *terminal, News *news)
{
    unsigned char bytes[READ_SIZE];
    const ssize_t got = read(STDIN_FILENO, bytes, sizeof bytes);
    terminal->gone |= got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
    terminal->last_read = clock_now();
    for (int i = 0; i < got; i++) {
        Input inputs[INPUTS_PER_BYTE];
        const int count = decoder_feed(&terminal->decoder, bytes[i], inputs);
        for (int k = 0; k < count; k++)
            take_input(terminal, inputs[k], news);
    }
}

static void take_signals(Terminal *terminal, News *news)
{
    const Signals signals = signals_take();
    if (signals.continued) /* after SIGSTOP, the shell will have set the terminal up its own way */
        take(terminal);
    if (signals.resized)
        screen_forget(terminal->screen);
    news->suspend = signals.suspend;
    news->stalled = signals.continued;
    news->redraw = signals.resized || signals.continued;
}

void terminal_wait(Terminal *terminal, double deadline, News *news)
{
    const double patience = decoder_patience(&terminal->decoder);
    const double give_up = patience > 0 ? terminal->last_read + patience : HUGE_VAL;
    const double seconds =
        lesser(lesser(deadline, give_up), pacer_stall_time(&terminal->pacer)) - clock_now();
    struct pollfd fds[] = {{STDIN_FILENO, POLLIN, 0}, {terminal->signal_fd, POLLIN, 0}};
    const int ready = poll(fds, 2,
                           terminal->gone        ? 0
                           : seconds == HUGE_VAL ? -1
                                                 : (int)ceil(clamp(seconds, 0, 3600) * 1000));

    news->suspend = news->redraw = news->stalled = false;
    news->count = 0;
    if (ready < 0 || fds[1].revents)
        take_signals(terminal, news);
    terminal->gone |= (fds[0].revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
    Input input;
    const double now = clock_now();
    if (fds[0].revents & POLLIN) {
        read_input(terminal, news);
    } else if (now >= give_up && ready == 0) {
        if (decoder_give_up(&terminal->decoder, &input))
            take_input(terminal, input, news);
    }
    if (now >= pacer_stall_time(&terminal->pacer) && ready >= 0) {
        fall_out_of_step(terminal, now);
        news->stalled = true;
    }
    news->leave = terminal->gone || signals_say_leave();
}

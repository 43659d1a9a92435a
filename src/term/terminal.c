#include "term/terminal.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "base/clock.h"
#include "term/signals.h"
#include "term/terminfo.h"
#include "term/tty.h"
#include "term/watchdog.h"

static const char BEGIN_SYNCHRONIZED[] = "\033[?2026h";

enum { ONE_PACKET = 1000 }; /* bytes that arrive together, and so cannot be seen half drawn */

/* Seconds. */
static const double ESC_WAIT_LEAST = 0.12, ESC_WAIT_MOST = 0.6, ESC_WAIT_UNMEASURED = 0.25;
static const double HURRIED_PARTING = 1; /* after a signal to leave, which the watchdog enforces */

static void send_wire(Terminal *terminal)
{
    terminal->gone |= !tty_write(buffer_span(&terminal->wire));
    terminal->wire.length = 0;
}

static void take_tty(Terminal *terminal)
{
    tty_take();
    screen_forget(terminal->screen);
    terminal->decoder = (Decoder){0};
    terminal->has_releases = false;
}

static void take_terminal(Terminal *terminal, int shown)
{
    take_tty(terminal);
    link_open(&terminal->link, shown, &terminal->wire);
    send_wire(terminal);
}

bool terminal_open(Terminal *terminal, bool colour_wanted, Problem *problem)
{
    *terminal = (Terminal){.doorbell = -1};
    if (!tty_check(problem) || !signals_install(tty_give_back_in_haste, problem) ||
        !watchdog_start(signals_leave_fd(), tty_abandon, problem))
        return false;
    terminal->screen = screen_new(colour_wanted, problem);
    if (!terminal->screen)
        return false;
    terminal->modern = terminfo_is_modern();
    terminal->richer_term = terminfo_richer_entry();
    take_terminal(terminal, 0);
    return true;
}

static void give_back(Terminal *terminal)
{
    static WaitResult ignored;
    const Link *const link = &terminal->link;
    const double latest = signals_say_leave() ? clock_now() + HURRIED_PARTING : HUGE_VAL;
    const int doorbell = terminal->doorbell;
    terminal->doorbell = -1; /* nobody would answer it */
    for (double until;
         !terminal->gone && clock_now() < (until = lesser(link_answers_due(link), latest));)
        terminal_wait(terminal, until, &ignored);
    terminal->doorbell = doorbell;
    const double now = clock_now();
    tty_give_back(terminal->gone ? 0 : clamp(latest - now, 0.1, link_parting_patience(link, now)));
    link_close(&terminal->link);
}

void terminal_close(Terminal *terminal)
{
    give_back(terminal);
    screen_free(terminal->screen);
    buffer_free(&terminal->frame);
    buffer_free(&terminal->wire);
}

void terminal_suspend(Terminal *terminal)
{
    give_back(terminal);
    signals_stop_job();
    /* If it was killed while stopped, it is in the background and must not touch the terminal. */
    terminal->gone |= signals_say_leave();
    if (!terminal->gone)
        take_terminal(terminal, link_state(&terminal->link, clock_now()).shown);
}

Spot terminal_fit_window(Terminal *terminal)
{
    const Spot window = tty_size();
    /* In a window wider than the canvas, a shift would push cells out beyond the picture. */
    screen_allow_shifts(terminal->screen,
                        window.col <= CANVAS_COLS_MAX &&
                            multiplexer_is_full_width(&terminal->link.multiplexer));
    return (Spot){min_int(window.col, CANVAS_COLS_MAX), min_int(window.row, CANVAS_ROWS_MAX)};
}

double terminal_next_frame(Terminal *terminal, double now, bool urgent)
{
    const double next = link_next_frame(&terminal->link, now, urgent, &terminal->wire);
    send_wire(terminal);
    return next;
}

void terminal_show(Terminal *terminal, const Canvas *canvas, const Theme *theme, int number)
{
    Buffer *const frame = &terminal->frame;
    if (terminal->gone)
        return;
    frame->length = 0;
    buffer_add(frame, span_of(BEGIN_SYNCHRONIZED));
    const int prefix = frame->length;
    screen_render(terminal->screen, canvas, theme, frame);
    if (terminal->bell)
        terminfo_add(frame, "bel");
    terminal->bell = false;
    /* A multiplexer does this for itself, and may redraw the whole pane if it is asked to. */
    const bool synchronized = terminal->modern &&
                              terminal->link.multiplexer.kind == NO_MULTIPLEXER &&
                              frame->length > ONE_PACKET;
    if (synchronized)
        buffer_add(frame, span_of(END_SYNCHRONIZED));

    link_pack_frame(&terminal->link, span_after(buffer_span(frame), synchronized ? 0 : prefix),
                    number, clock_now(), &terminal->wire);
    terminal->sent.frames += terminal->wire.length > 0;
    terminal->sent.bytes += terminal->wire.length;
    send_wire(terminal);
}

static void take_input(Terminal *terminal, Input input, double at, WaitResult *result)
{
    if (input.kind == INPUT_RELEASES_OFF || input.kind == INPUT_RELEASES_ON) {
        tty_ask_for_releases();
        terminal->has_releases = input.kind == INPUT_RELEASES_ON;
    } else if (!link_take_input(&terminal->link, &input, terminal->last_read)) {
        const LinkState link = link_state(&terminal->link, terminal->last_read);
        result->arrivals[result->count++] =
            (ReceivedInput){input, link.shown, terminal->has_releases, link.hidden_lag, at};
    }
}

static void read_input(Terminal *terminal, WaitResult *result)
{
    unsigned char bytes[READ_SIZE];
    const ssize_t got = read(STDIN_FILENO, bytes, sizeof bytes);
    terminal->gone |= got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
    terminal->last_read = clock_now();
    const bool was_finished = terminal->decoder.state == DECODING_TEXT;
    for (int i = 0; i < got; i++) {
        Input inputs[INPUTS_PER_BYTE];
        const int count = decoder_feed(&terminal->decoder, bytes[i], inputs);
        for (int k = 0; k < count; k++)
            take_input(terminal, inputs[k], terminal->last_read, result);
    }
    if (was_finished || result->count > 0)
        terminal->unfinished_since = terminal->last_read;
}

static void give_up_on_sequence(Terminal *terminal, WaitResult *result)
{
    Input inputs[INPUTS_PER_BYTE];
    const int count = decoder_give_up(&terminal->decoder, inputs);
    for (int i = 0; i < count; i++)
        take_input(terminal, inputs[i], terminal->unfinished_since, result);
}

static void take_signals(Terminal *terminal, WaitResult *result)
{
    const Signals signals = signals_take();
    if (signals.continued) /* after SIGSTOP, the shell will have set the terminal up its own way */
        take_tty(terminal);
    if (signals.resized) {
        screen_forget(terminal->screen);
        link_note_resize(&terminal->link, clock_now());
    }
    result->suspend = signals.suspend;
    result->stalled = signals.continued;
    result->redraw = signals.resized || signals.continued;
}

/* How long the rest of a sequence may follow its ESC: a lost packet takes a round
 * trip to resend. */
static double esc_wait(const Terminal *terminal)
{
    const double round_trip = link_state(&terminal->link, terminal->last_read).round_trip;
    if (terminal->has_releases) /* the Esc key is then a whole sequence too */
        return ESC_WAIT_MOST;
    if (terminal->last_read > terminal->unfinished_since) /* answers get through, so none is lost */
        return ESC_WAIT_LEAST;
    return round_trip < HUGE_VAL ? lesser(ESC_WAIT_LEAST + round_trip, ESC_WAIT_MOST)
                                 : ESC_WAIT_UNMEASURED;
}

void terminal_wait(Terminal *terminal, double deadline, WaitResult *result)
{
    const double patience = decoder_patience(&terminal->decoder, esc_wait(terminal));
    const double give_up = patience > 0 ? terminal->unfinished_since + patience : HUGE_VAL;
    const double seconds =
        lesser(lesser(deadline, give_up), link_deadline(&terminal->link)) - clock_now();
    struct pollfd fds[] = {
        {STDIN_FILENO, POLLIN, 0}, {signals_fd(), POLLIN, 0}, {terminal->doorbell, POLLIN, 0}};
    const int ready = poll(fds, 3,
                           terminal->gone        ? 0
                           : seconds == HUGE_VAL ? -1
                                                 : (int)ceil(clamp(seconds, 0, 3600) * 1000));

    result->suspend = result->redraw = result->stalled = false;
    result->rung = fds[2].revents != 0;
    result->count = 0;
    terminal->gone |= (fds[0].revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
    const double now = clock_now();
    if (fds[0].revents & POLLIN)
        read_input(terminal, result);
    else if (now >= give_up && ready == 0)
        give_up_on_sequence(terminal, result);
    if (ready < 0 || fds[1].revents)
        take_signals(terminal, result);
    if (now >= link_deadline(&terminal->link) && ready >= 0) {
        result->stalled |= link_time_out(&terminal->link, now, &terminal->wire);
        send_wire(terminal);
    }
    result->leave = terminal->gone || signals_say_leave();
}

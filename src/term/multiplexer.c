#include "term/multiplexer.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/assets.h"
#include "base/clock.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX has no header for it */

enum { SLOT_ROWS = 12, ANSWER_SLOTS = 108 };

/* Seconds that the helper may take. If it takes longer, it still cleans up when it can. */
static const double START_PATIENCE = 3, CLOSE_PATIENCE = 1, QUERY_PATIENCE = 0.1;

static bool is_set(const char *variable)
{
    const char *const value = getenv(variable);
    return value && *value;
}

static bool spawn_helper(Multiplexer *multiplexer)
{
    char *const terminal = ttyname(STDOUT_FILENO);
    int ends[2];
    if (!terminal || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);

    Buffer script = {0};
    buffer_add(&script, assets_under("scripts/multiplexer").items[0].bytes);
    char *const arguments[] = {"sh", "-c", script.bytes, "backyard", terminal, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t helper;
    const bool spawned = posix_spawn(&helper, "/bin/sh", &actions, NULL, arguments, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    buffer_free(&script);
    close(ends[1]);
    if (spawned)
        *multiplexer = (Multiplexer){.helper = helper, .socket = ends[0]};
    else
        close(ends[0]);
    return spawned;
}

/* The length of what the helper said: 0 if it has ended, and -1 if it said nothing in time. */
static int hear_helper(const Multiplexer *multiplexer, double patience, char *line, int size)
{
    const double deadline = clock_now() + patience;
    int ready;
    do
        ready = poll(&(struct pollfd){multiplexer->socket, POLLIN, 0}, 1,
                     (int)(greater(deadline - clock_now(), 0) * 1000));
    while (ready < 0 && errno == EINTR);
    return ready > 0 ? (int)read(multiplexer->socket, line, (size_t)size) : -1;
}

void multiplexer_open(Multiplexer *multiplexer)
{
    static const char *const kinds[] = {
        [NO_MULTIPLEXER] = "none", [MULTIPLEXER_TMUX] = "tmux", [MULTIPLEXER_SCREEN] = "screen"};
    char line[32];
    *multiplexer = (Multiplexer){0};
    if (!is_set("TMUX") && !is_set("STY"))
        return;
    const int length =
        spawn_helper(multiplexer) ? hear_helper(multiplexer, START_PATIENCE, line, sizeof line) : 0;
    Span words = {line, max_int(length - 1, 0)};
    const int kind = span_pick(span_take_word(&words), kinds, MULTIPLEXER_CLOSED);
    const bool understood = kind == NO_MULTIPLEXER ||
                            (kind > 0 && span_to_int(words, ANSWER_SLOTS - 1, &multiplexer->slot));
    multiplexer->kind = understood ? (MultiplexerKind)kind : MULTIPLEXER_CLOSED;
}

void multiplexer_close(Multiplexer *multiplexer, bool settled)
{
    static const char goodbye[] = "settled\n";
    char line[32];
    if (multiplexer->helper == 0)
        return;
    int length = settled ? (int)write(multiplexer->socket, goodbye, sizeof goodbye - 1) : -1;
    while (length > 0)
        length = hear_helper(multiplexer, CLOSE_PATIENCE, line, sizeof line);
    close(multiplexer->socket);
    waitpid(multiplexer->helper, NULL, length == 0 ? 0 : WNOHANG);
    multiplexer->helper = 0;
    multiplexer->kind = MULTIPLEXER_CLOSED;
}

bool multiplexer_is_full_width(const Multiplexer *multiplexer)
{
    char line[32];
    if (multiplexer->kind != MULTIPLEXER_TMUX || write(multiplexer->socket, "\n", 1) != 1)
        return true;
    const int length = hear_helper(multiplexer, QUERY_PATIENCE, line, sizeof line);
    return length < 2 || line[length - 2] != '0';
}

/* The cursor report that reaches the game. In the top row, it would read as F3. */
static Spot answer_spot(const Multiplexer *multiplexer, int number)
{
    return (Spot){multiplexer->slot / SLOT_ROWS * QUESTION_NUMBERS + number,
                  1 + multiplexer->slot % SLOT_ROWS};
}

void multiplexer_ask(const Multiplexer *multiplexer, int number, Buffer *out)
{
    static const int tmux_key_columns[QUESTION_NUMBERS] = {4, 6, 7, 8}; /* the helper's tmux_keys */
    const Spot spot = answer_spot(multiplexer, number);
    /* tmux puts the cursor back by itself, and screen does not. */
    if (multiplexer->kind == MULTIPLEXER_TMUX)
        buffer_printf(out, "\033Ptmux;\033\033[1;%dH\033\033[6n\033\\", tmux_key_columns[number]);
    else
        buffer_printf(out, "\033P\0337\033[%d;%dH\033[6n\0338\033\\", spot.row + 1, spot.col + 1);
}

int multiplexer_question_answered(const Multiplexer *multiplexer, Spot cursor)
{
    const Spot first = answer_spot(multiplexer, 0);
    const int number = cursor.col - first.col;
    return cursor.row == first.row && number >= 0 && number < QUESTION_NUMBERS ? number
                                                                               : NO_QUESTION;
}

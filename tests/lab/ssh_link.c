#include "lab/ssh_link.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "support/scratch.h"

enum { SEGMENT_BYTES = 1448, HEADER_BYTES = 52 /* of IP, and TCP with time stamps */ };

typedef struct {
    int from, to;
    Wire wire;
    double free_at;
} Direction;

bool ssh_link_prepare(void)
{
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755); /* for privilege separation; it stays empty */
    return run_shell("command -v ssh && command -v sshd && ssh-keygen -q -t ed25519 -N '' -f host "
                     "&& ssh-keygen -q -t ed25519 -N '' -f guest") == 0;
}

static void take_packet(Direction *direction, SshLink *link, bool down, double delay)
{
    char bytes[SEGMENT_BYTES];
    const int got = (int)read(direction->from, bytes, sizeof bytes);
    if (got <= 0)
        _exit(0);
    const double kbps = down ? link->kbps : 0;
    direction->free_at = greater(direction->free_at, clock_now()) +
                         (kbps > 0 ? (got + HEADER_BYTES) * 8 / (kbps * 1000) : 0);
    wire_put(&direction->wire, (Span){bytes, got}, direction->free_at + delay);
    *(down ? &link->down : &link->up) += got + HEADER_BYTES;
    link->packets++;
}

static void deliver(Direction *direction)
{
    while (wire_due(&direction->wire) <= clock_now()) {
        const Span bytes = wire_peek(&direction->wire);
        const int wrote = (int)write(direction->to, bytes.start, (size_t)bytes.length);
        if (wrote <= 0)
            _exit(0);
        wire_take(&direction->wire, wrote);
    }
}

/* Until either end closes. */
static void carry(int client, int server, SshLink *link, double delay)
{
    Direction up = {.from = client, .to = server}, down = {.from = server, .to = client};
    for (;;) {
        const double wait = lesser(wire_due(&up.wire), wire_due(&down.wire)) - clock_now();
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(client, &readable);
        FD_SET(server, &readable);
        select(max_int(client, server) + 1, &readable, NULL, NULL,
               &(struct timeval){0, (suseconds_t)(clamp(wait, 0, 0.5) * 1e6)});
        if (FD_ISSET(client, &readable))
            take_packet(&up, link, false, delay);
        if (FD_ISSET(server, &readable))
            take_packet(&down, link, true, delay);
        deliver(&up);
        deliver(&down);
    }
}

/* One connection, to an sshd that is started for it as inetd would. */
static void serve(int listener, SshLink *link, double delay)
{
    int ends[2];
    alarm((unsigned)LAB_PATIENCE);
    const int client = accept(listener, NULL, NULL);
    alarm(0);
    if (client < 0 || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        _exit(1);
    setsockopt(client, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (fork() == 0) {
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        close(client);
        execlp("sh", "sh", "-c",
               "exec \"$(command -v sshd)\" -i -q -f /dev/null -h \"$HOME/host\" -o StrictModes=no "
               "-o AuthorizedKeysFile=\"$HOME/guest.pub\" -o SetEnv=HOME=\"$HOME\"",
               NULL);
        _exit(127);
    }
    close(ends[1]);
    carry(client, ends[0], link, delay);
}

SshLink *ssh_link_start(Lab *lab, LabSetup setup, const char *ssh_options, const char *command,
                        const char *pid_file)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    char text[3 * PATH_SIZE];
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(listener, (struct sockaddr *)&address, sizeof address) != 0 ||
        listen(listener, 1) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &(socklen_t){sizeof address}) != 0)
        abort();
    SshLink *const link = share_memory(sizeof *link);
    link->kbps = setup.kbps;
    if (fork() == 0)
        serve(listener, link, setup.round_trip_ms / 2000);
    close(listener);
    format_text(text, sizeof text,
                "exec ssh -t -F none -i guest -p %d -o IdentitiesOnly=yes -o BatchMode=yes "
                "-o IdentityAgent=none -o UserKnownHostsFile=/dev/null -o StrictHostKeyChecking=no "
                "%s 127.0.0.1 \"cd $HOME; echo \\$\\$ >%s; exec %s\"",
                ntohs(address.sin_port), ssh_options, pid_file, command);
    setup.kbps = setup.round_trip_ms = 0;
    lab_start(lab, setup, (const char *[]){"sh", "-c", text, NULL});
    return link;
}

#include "lab/relay.h"

#include <arpa/inet.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "support/scratch.h"

const char *const RELAY_PROGRAMS[RELAY_COUNT] = {"tmux", "screen", "mosh-server"};

enum { DATAGRAMS_MAX = 512 };

typedef struct {
    double due;
    bool to_server;
    ssize_t length;
    char bytes[2048];
} Datagram;

/* Passes datagrams between the server and whoever else sends one, each `delay` seconds late. */
static void delay_datagrams(int socket, struct sockaddr_in server, double delay, pid_t parent)
{
    static Datagram queue[DATAGRAMS_MAX];
    struct sockaddr_in client = server;
    for (int first = 0, end = 0; getppid() == parent;) {
        const Datagram *const next = &queue[first % DATAGRAMS_MAX];
        const double wait = first < end ? next->due - clock_now() : 0.5;
        if (wait <= 0) {
            sendto(socket, next->bytes, (size_t)next->length, 0,
                   (struct sockaddr *)(next->to_server ? &server : &client), sizeof server);
            first++;
        } else if (poll(&(struct pollfd){socket, POLLIN, 0}, 1, (int)(wait * 1000) + 1) > 0) {
            Datagram *const got = &queue[end++ % DATAGRAMS_MAX];
            struct sockaddr_in from = {0};
            got->length = recvfrom(socket, got->bytes, sizeof got->bytes, 0,
                                   (struct sockaddr *)&from, &(socklen_t){sizeof from});
            got->due = clock_now() + delay;
            got->to_server = from.sin_port != server.sin_port;
            client = got->to_server ? from : client;
        }
    }
}

/* Returns the loopback port that leads to `port`. */
static int start_slow_path(int port, double round_trip_ms)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct sockaddr_in server = address;
    server.sin_port = htons((uint16_t)port);
    const int fd = socket(AF_INET, SOCK_DGRAM, 0);
    const pid_t parent = getpid();
    if (bind(fd, (struct sockaddr *)&address, sizeof address) != 0 ||
        getsockname(fd, (struct sockaddr *)&address, &(socklen_t){sizeof address}) != 0)
        abort();
    if (fork() == 0) {
        delay_datagrams(fd, server, round_trip_ms / 2000, parent);
        _exit(0);
    }
    close(fd);
    return ntohs(address.sin_port);
}

static void start_shell(Lab *lab, LabSetup setup, const char *command)
{
    lab_start(lab, setup, (const char *[]){"sh", "-c", command, NULL});
}

static void start_mosh(Lab *lab, LabSetup setup)
{
    char command[256];
    run_shell("mosh-server new -i 127.0.0.1 -c 256 -- script -qfc 'sh play.sh' written");
    const char *const greeting = strstr(read_file("out"), "MOSH CONNECT ");
    if (!greeting)
        abort();
    char *key;
    const int port = (int)strtol(greeting + strlen("MOSH CONNECT "), &key, 10);
    format_text(command, sizeof command,
                "MOSH_PREDICTION_DISPLAY=never MOSH_KEY=%.22s exec mosh-client 127.0.0.1 %d",
                key + 1, start_slow_path(port, setup.round_trip_ms));
    setup.round_trip_ms = 0;
    start_shell(lab, setup, command);
}

void relay_start(Lab *lab, LabSetup setup, Relay relay, const char *arguments)
{
    char text[PATH_SIZE + 256];
    setenv("SHELL", "/bin/sh", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("SCREENDIR", format_text(text, sizeof text, "%s/screens", getenv("HOME")), 1);
    unlink("written");
    write_file(
        "play.sh",
        format_text(text, sizeof text,
                    "%s\nsh -c 'echo $$ >pid; exec \"$@\"' - '%s' %s\necho status $?\nread x\n",
                    relay == RELAY_TMUX ? "tmux pipe-pane 'cat >written'" : "", game_path(),
                    arguments));
    write_file("tmux.conf", "set -g status off\nset -g mouse on\nset -g assume-paste-time 0\nset "
                            "-g default-terminal tmux-256color\n");
    write_file("screenrc", "startup_message off\ndeflogin off\naltscreen on\nterm screen-256color\n"
                           "logfile written\nlogfile flush 0\nscreen -L sh play.sh\n");
    if (relay == RELAY_MOSH)
        start_mosh(lab, setup);
    else
        start_shell(lab, setup,
                    relay == RELAY_TMUX ? "exec " TMUX " -f tmux.conf new 'sh play.sh'"
                                        : "exec " SCREEN " -c screenrc");
}

void relay_attach(Lab *lab, LabSetup setup, Relay relay)
{
    start_shell(lab, setup,
                relay == RELAY_TMUX ? "exec " TMUX " attach" : "exec screen -x game -p 0");
}

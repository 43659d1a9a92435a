/* A program on a pty, behind a link as slow as one likes. Like sshd, the link queues
 * all it gets. */
#ifndef BACKYARD_TESTS_LAB_LAB_H
#define BACKYARD_TESTS_LAB_LAB_H

#include <sys/types.h>
#include <termios.h>

#include "base/key.h"
#include "lab/emulator.h"
#include "lab/wire.h"

typedef struct {
    int cols, rows;   /* 80x24 if 0 */
    const char *term; /* xterm-256color if NULL */
    double kbps, round_trip_ms;
    bool kitty;      /* reports key releases */
    bool mute;       /* answers no question */
    bool in_company; /* its bytes also move while another lab is stepped */
    bool ignore_hangup;
    bool sizeless; /* the pty reports no size, as a serial line does */
} LabSetup;

typedef struct {
    LabSetup setup;
    Emulator emulator;
    pid_t pid;
    int master, slave;
    struct termios original;
    Wire down, up;
    double link_free, started;
    double shown_at; /* when the latest output arrived */
    bool frozen;     /* nothing gets through, either way */
    bool exited;
    int status; /* as a shell gives it: 128 and above for a signal */
    long long bytes, reads;
} Lab;

enum { COMPANY_MAX = 64 };

typedef enum { PRESS = 1, REPEAT, RELEASE } KeyEvent;

/* The command ends in NULL. */
void lab_start(Lab *lab, LabSetup setup, const char *const *command);
void lab_stop(Lab *lab);

/* Moves bytes until something is shown or the time is up. Says which. */
bool lab_step(Lab *lab, double seconds);

/* Moves bytes for that long. */
void lab_run(Lab *lab, double seconds);

/* These give up, and return false, after far longer than anything should take. */
bool lab_until(Lab *lab, const char *text);
bool lab_until_gone(Lab *lab, const char *text);
bool lab_until_exit(Lab *lab);

/* Holds the key as a keyboard does, repeats and all, and lets go. */
bool lab_hold_until(Lab *lab, Key key, const char *text);

bool lab_shows(const Lab *lab, const char *text);

/* The number that follows the text, or -1. */
int lab_number_after(const Lab *lab, const char *text);

void lab_send(Lab *lab, const char *bytes);
void lab_key_event(Lab *lab, Key key, KeyEvent event);
void lab_key(Lab *lab, Key key);

/* A mouse's button stays down for a moment. A phone sends the press and the release together. */
void lab_click(Lab *lab, Spot spot);
void lab_touch(Lab *lab, Spot spot);

void lab_resize(Lab *lab, int cols, int rows);
void lab_hang_up(Lab *lab);

/* For a failure's message; good until the next call. */
const char *lab_screen(const Lab *lab);

#define LAB_PATIENCE 40.0 /* seconds */

#endif

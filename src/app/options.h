/* The command line. */
#ifndef BACKYARD_APP_OPTIONS_H
#define BACKYARD_APP_OPTIONS_H

#include "modes/mode.h"
#include "room/presence.h"
#include "store/settings.h"

enum { EXIT_USAGE = 2, NOT_GIVEN = -1 };

typedef enum { TASK_PLAY, TASK_CHECK, TASK_SCORES, TASK_HELP, TASK_VERSION } Task;

/* A pointer is NULL if its option was not given. */
typedef struct {
    Task task;
    const Mode *mode;
    bool has_seed, daily, demo, kiosk;
    uint64_t seed;
    int idle_seconds;                            /* 0 for no limit */
    int choices[CHOICE_COUNT];                   /* or NOT_GIVEN */
    char name[NAME_SIZE];                        /* or empty */
    char watch[NAME_SIZE], room[ROOM_NAME_SIZE]; /* likewise */
    const char *level, *edit, *config, *state_dir;
    char **files; /* to check */
    int file_count;
} Options;

bool options_parse(Options *options, int argc, char **argv, Words themes, Problem *problem);

/* Options override the file. */
void options_apply(const Options *options, Settings *settings);

void options_print_help(Words themes);

#endif

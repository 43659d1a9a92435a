/* A series of levels as a mode. Quest and endless differ only in where the levels come from. */
#ifndef BACKYARD_MODES_RUN_H
#define BACKYARD_MODES_RUN_H

#include "modes/mode.h"
#include "solver/autopilot.h"

typedef void (*LevelMaker)(Level *level, const Setup *setup, int level_index);

enum { NO_LAST_LEVEL = 1000000 };

typedef struct {
    Setup setup;
    LevelMaker make_level;
    int level_index, level_count;
    int tick_entered; /* the course's, so that its name shows for a moment */
    Level level;
    Physics *physics;
    Autopilot autopilot;
    Course course;
} Run;

#define RUN_HINTS                                                                      \
    {                                                                                  \
        "{left}/{right} run|{jump} jump|{swat}/click swat|{down} stop|{carry} carry",  \
            "{left}/{right} run|{jump} jump|{swat} swat|{down} stop|{carry} carry", "" \
    }

Run *run_start(const Setup *setup, LevelMaker make_level, int level_count);

/* For a Mode's table. */
void run_stop(void *game);
void run_step(void *game, const Command *commands, Events *events);
void run_draw(const void *game, int player, View *view);
void run_status(const void *game, int player, Status *status);
bool run_autopilot(void *game, Command *command);
void run_save(const void *game, Buffer *snapshot);

#endif

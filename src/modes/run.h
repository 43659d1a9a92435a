/* A series of levels as a mode. Quest and endless differ only in where the levels come from. */
#ifndef BACKYARD_MODES_RUN_H
#define BACKYARD_MODES_RUN_H

#include "modes/mode.h"
#include "solver/autopilot.h"

enum { NO_LAST_LEVEL = 1000000 };

/* Where a run's levels come from. */
typedef struct {
    void (*make)(Level *level, const Setup *setup, int level_index);
    bool (*is_last)(const Setup *setup,
                    int level_index); /* NULL if none is: each door then leads straight on */

    /* Between a level's place in the series and its number in saved runs. Without these, that is
     * its index plus 1. */
    int (*id_of)(int level_index);
    int (*index_of)(int level_id);
} Series;

typedef struct {
    Setup setup; /* its level is `own_text` */
    Buffer own_text;
    const Series *series;
    int level_index;
    int attempt;      /* see Status */
    bool from_start;  /* of the level, rather than from a checkpoint after a loss */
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

Run *run_start(const Setup *setup, const Series *series);

/* For a Mode's table. */
void run_stop(void *game);
void run_step(void *game, const Command *commands, Events *events);
void run_draw(const void *game, int player, View *view);
void run_status(const void *game, int player, Status *status);
bool run_autopilot(void *game, Command *command);
void run_save(const void *game, Buffer *snapshot);

#endif

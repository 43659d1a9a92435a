/* The menu, the command line, the help and the contract test all read this list. */
#include "modes/mode.h"

#include "base/memory.h"

#define FOR_EACH_MODE(MODE) \
    MODE(QUEST)             \
    MODE(ENDLESS)           \
    MODE(SWAT)              \
    MODE(STACK)             \
    MODE(BOUNCE)            \
    MODE(SANDBOX)

#define DECLARE(name) extern const Mode name##_MODE;
#define ADDRESS(name) &name##_MODE,

FOR_EACH_MODE(DECLARE)

const Mode *const MODES[] = {FOR_EACH_MODE(ADDRESS)};
const int MODE_COUNT = COUNT_OF(MODES);

const Mode *mode_named(Span name)
{
    for (int i = 0; i < MODE_COUNT; i++)
        if (span_is(name, MODES[i]->name))
            return MODES[i];
    return NULL;
}

void mode_step_players(const Mode *mode, void *game, const Command commands[], int count,
                       Events *events)
{
    Command bounded[PLAYERS_MAX] = {0};
    for (int i = 0; i < min_int(count, PLAYERS_MAX); i++)
        bounded[i] = command_bounded(&commands[i]);
    mode->step(game, bounded, events);
}

void mode_step(const Mode *mode, void *game, const Command *command, Events *events)
{
    mode_step_players(mode, game, command, 1, events);
}

Status mode_status(const Mode *mode, const void *game, int player)
{
    Status status = {.stars = NO_STARS, .hints = mode->hints};
    mode->status(game, player, &status);
    return status;
}

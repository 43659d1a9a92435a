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

extern const Mode FOR_TWO_MODE, RACE_MODE;

const Mode *const ROOM_MODES[] = {&QUEST_MODE, &FOR_TWO_MODE, &RACE_MODE,
                                  &SWAT_MODE,  &STACK_MODE,   &BOUNCE_MODE};
const int ROOM_MODE_COUNT = COUNT_OF(ROOM_MODES);

static const Mode *find(const Mode *const *modes, int count, Span name)
{
    for (int i = 0; i < count; i++)
        if (span_is(name, modes[i]->name))
            return modes[i];
    return NULL;
}

const Mode *mode_named(Span name)
{
    return find(MODES, MODE_COUNT, name);
}

const Mode *room_mode_named(Span name)
{
    return find(ROOM_MODES, ROOM_MODE_COUNT, name);
}

void mode_step_players(const Mode *mode, void *game, const Command commands[], int count,
                       Events *events)
{
    Command bounded[PLAYERS_MAX];
    for (int i = 0; i < PLAYERS_MAX; i++)
        bounded[i] = i < count && !commands[i].absent ? command_bounded(&commands[i])
                                                      : (Command){.absent = true};
    mode->step(game, bounded, events);
}

Status mode_status(const Mode *mode, const void *game, int player)
{
    Status status = {.stars = NO_STARS, .turn = NO_PLAYER, .hints = mode->hints};
    mode->status(game, player, &status);
    return status;
}

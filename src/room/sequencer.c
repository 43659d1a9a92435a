#include "room/sequencer.h"

#include <string.h>

/* After a longer gap, such as a pause of all the players, the game takes up where it was. */
enum { GAP_MAX = TICKS_IN_MS(250) };

int sequencer_seat_of(const Sequencer *sequencer, uint32_t member)
{
    for (int i = 0; i < PLAYERS_MAX; i++)
        if (sequencer->seats[i].state != SEAT_EMPTY && sequencer->seats[i].member.id == member)
            return i;
    return NO_PLAYER;
}

/* Higher is better; 0 is not at all. A stranger gets a dropped player's flame only if it must. */
static int fitness(const Seat *seat, const Member *member)
{
    if (seat->state == SEAT_EMPTY)
        return 2;
    if (seat->member.id == member->id)
        return 4;
    if (seat->state != SEAT_DROPPED)
        return 0;
    return strcmp(seat->member.name, member->name) == 0 ? 3 : 1;
}

static bool join(Sequencer *sequencer, const Member *member)
{
    Seat *best = sequencer->seats;
    for (Seat *seat = best; seat < sequencer->seats + PLAYERS_MAX; seat++)
        best = fitness(seat, member) > fitness(best, member) ? seat : best;
    if (fitness(best, member) == 0)
        return false;
    *best = (Seat){.state = SEAT_PAUSED, .member = *member};
    return true;
}

/* Of two who start a game at once, the first counts. */
static bool start(Sequencer *sequencer, const Record *record)
{
    if (record->number <= sequencer->game)
        return false;
    *sequencer = (Sequencer){.version = sequencer->version, .game = record->number};
    for (int i = 0; i < record->member_count; i++)
        sequencer->seats[i] = (Seat){.state = SEAT_PAUSED, .member = record->members[i]};
    return true;
}

/* What is held is as the later one has it, and what happens once is kept from both. */
static Command merged(const Command *earlier, const Command *later)
{
    Command command = *earlier;
    const bool acts = later->pressed || later->letter_count > 0;
    command.order = later->order != ORDER_NONE ? later->order : earlier->order;
    command.lag = acts || earlier->lag == 0 ? later->lag : earlier->lag;
    command.dir = later->dir;
    command.pace = later->pace;
    command.guess = later->guess;
    command.between_repeats = later->between_repeats;
    command.held = later->held;
    command.interrupted |= later->interrupted;
    command.pressed |= later->pressed;
    for (int i = 0; i < later->letter_count && command.letter_count < TAPS_MAX; i++)
        command.letters[command.letter_count++] = later->letters[i];
    for (int i = 0; i < later->tap_count && command.tap_count < TAPS_MAX; i++)
        command.taps[command.tap_count++] = later->taps[i];
    return command;
}

static void take_input(Seat *seat, const Command *command)
{
    seat->state = SEAT_PLAYING;
    seat->silence = 0;
    seat->next = merged(&seat->next, command);
}

static bool take_from_member(Sequencer *sequencer, const Record *record)
{
    const int index = sequencer_seat_of(sequencer, record->member.id);
    if (index == NO_PLAYER)
        return false;
    Seat *const seat = &sequencer->seats[index];
    if (record->kind == RECORD_INPUT)
        take_input(seat, &record->command);
    else
        *seat =
            (Seat){record->kind == RECORD_PAUSE ? SEAT_PAUSED : SEAT_DROPPED, seat->member, 0, {0}};
    return true;
}

/* Every member writes each tick, and the first counts. */
static bool tick(Sequencer *sequencer, uint32_t clock)
{
    const uint32_t ahead = clock - sequencer->clock, behind = sequencer->clock - clock;
    if (behind <= GAP_MAX || sequencer->game == 0)
        return false;
    sequencer->steps_due = ahead <= GAP_MAX ? (int)ahead : 1;
    sequencer->clock = clock;
    return true;
}

bool sequencer_take(Sequencer *sequencer, const Record *record)
{
    if (record_has_version(record) && sequencer->version == 0)
        sequencer->version = record->version;
    if (sequencer->version != record_version() ||
        (record_has_version(record) && record->version != sequencer->version))
        return false;
    switch (record->kind) {
    case RECORD_JOIN:
        return join(sequencer, &record->member);
    case RECORD_START:
        return start(sequencer, record);
    case RECORD_TICK:
        return tick(sequencer, record->number);
    case RECORD_STEP:
        take_input(sequencer->seats, &record->command);
        sequencer->steps_due = sequencer->game > 0;
        return true;
    case RECORD_CHOICE:
    case RECORD_CHECK:
        return true;
    default:
        return take_from_member(sequencer, record);
    }
}

static Command next_command(Seat *seat)
{
    if (seat->state == SEAT_PLAYING && seat->silence++ > DROPPED_STEPS)
        seat->state = SEAT_DROPPED;
    if (seat->state != SEAT_PLAYING)
        return (Command){.absent = true};
    const Command command = seat->next;
    seat->next = (Command){0};
    if (seat->silence < SILENT_STEPS)
        seat->next = (Command){.dir = command.dir,
                               .pace = command.pace,
                               .guess = command.guess,
                               .between_repeats = command.between_repeats,
                               .held = command.held};
    return command;
}

bool sequencer_next(Sequencer *sequencer, Command commands[PLAYERS_MAX])
{
    if (sequencer->steps_due == 0)
        return false;
    sequencer->steps_due--;
    for (int i = 0; i < PLAYERS_MAX; i++)
        commands[i] = next_command(&sequencer->seats[i]);
    return true;
}

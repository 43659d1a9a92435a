/* Endless as a race: each player has a run of their own on one seed, and sees the others in it. */
#include <stdlib.h>

#include "base/memory.h"
#include "modes/run.h"

extern const Mode ENDLESS_MODE;

typedef struct {
    Run *run;
    int first_level;
    bool away;
} Racer;

typedef struct {
    Setup setup;
    int count;
    Racer racers[PLAYERS_MAX];
    bool over, was_waiting; /* the latter for racers who are away, with the rest out */
} Race;

static bool is_out(const Racer *racer)
{
    return racer->run->course.state == COURSE_LOST;
}

static bool is_running(const Racer *racer)
{
    return !is_out(racer) && !racer->away;
}

static bool any_running(const Race *race)
{
    for (int i = 0; i < race->count; i++)
        if (is_running(&race->racers[i]))
            return true;
    return false;
}

/* In tiles. All of endless's levels are as long. */
static int yard_length(const Level *level)
{
    return level->door.col - level->start.col;
}

/* In tiles, from where it joined. */
static int distance_of(const Racer *racer)
{
    const Level *const level = &racer->run->level;
    return (racer->run->level_index - racer->first_level) * yard_length(level) +
           racer->run->course.players[0].furthest - level->start.col;
}

/* A latecomer starts in the yard of whoever is last, so as to have company. */
static void add_racer(Race *race)
{
    Setup setup = race->setup;
    int last = NO_LAST_LEVEL;
    for (int i = 0; i < race->count; i++)
        if (is_running(&race->racers[i]))
            last = min_int(last, race->racers[i].run->level_index);
    setup.level_index = last == NO_LAST_LEVEL ? 0 : last;
    race->racers[race->count++] = (Racer){ENDLESS_MODE.start(&setup), setup.level_index, false};
}

static void *start(const Setup *setup)
{
    Race *const race = allocate_zeroed(1, sizeof *race);
    race->setup = (Setup){.seed = setup->seed,
                          .difficulty = setup->difficulty,
                          .level = span_of(""),
                          .snapshot = span_of("")};
    while (race->count < clamp_int(setup->players, 1, PLAYERS_MAX))
        add_racer(race);
    return race;
}

static void stop(void *game)
{
    Race *const race = game;
    for (int i = 0; i < race->count; i++)
        run_stop(race->racers[i].run);
    free(race);
}

/* The last one running wins at the next door, once ahead of all the rest. */
static bool has_won(const Race *race, const Racer *racer)
{
    bool any_out = false;
    for (const Racer *other = race->racers; other < race->racers + race->count; other++) {
        if (other != racer && (is_running(other) || distance_of(other) >= distance_of(racer)))
            return false;
        any_out |= is_out(other) && !other->away;
    }
    return any_out;
}

static void step_racer(Race *race, int player, Command command, Events *events)
{
    Racer *const racer = &race->racers[player];
    const int level_index = racer->run->level_index;
    const Command alone[PLAYERS_MAX] = {
        command, {.absent = true}, {.absent = true}, {.absent = true}};
    Events own;
    own.count = 0;
    run_step(racer->run, alone, &own);
    for (const Event *event = own.items; event < own.items + own.count; event++)
        report_for(events, player, event->kind, event->at, event->points);
    race->over |= racer->run->level_index > level_index && has_won(race, racer);
}

static void step(void *game, const Command *commands, Events *events)
{
    Race *const race = game;
    bool any_left = false, impatient = false;
    if (race->over)
        return;
    while (race->count < players_with(race->count, commands))
        add_racer(race);
    for (int i = 0; i < race->count; i++) {
        race->racers[i].away = commands[i].absent;
        if (is_running(&race->racers[i]))
            step_racer(race, i, commands[i], events);
        any_left |= !is_out(&race->racers[i]);
        impatient |= command_ends_waiting(&commands[i]);
    }
    race->over |= !any_left || (impatient && race->was_waiting && !any_running(race));
    race->was_waiting = !any_running(race);
}

/* A player who is out watches whoever is ahead. */
static int racer_to_show(const Race *race, int player)
{
    int shown = player;
    for (int i = 0; i < race->count && is_out(&race->racers[player]); i++)
        if (is_running(&race->racers[i]) &&
            (shown == player || distance_of(&race->racers[i]) > distance_of(&race->racers[shown])))
            shown = i;
    return shown;
}

static void draw(const void *game, int player, View *view)
{
    const Race *const race = game;
    const int shown = racer_to_show(race, player);
    const Run *const run = race->racers[shown].run;
    const double yard = yard_length(&run->level);
    for (int i = 0; i < race->count && view->figure_count < FIGURES_MAX; i++) {
        const Racer *const rival = &race->racers[i];
        if (i == shown || !is_running(rival))
            continue;
        Figure figure = course_figure(&rival->run->course, 0);
        figure.place.x += clamp_int(rival->run->level_index - run->level_index, -2, 2) * yard;
        figure.look = i;
        figure.name = view->names ? view->names[i] : "";
        view->figures[view->figure_count++] = figure;
    }
    view->first_look = shown;
    run_draw(run, 0, view);
}

static void status(const void *game, int player, Status *status)
{
    const Race *const race = game;
    const Racer *const racer = &race->racers[player];
    ENDLESS_MODE.status(racer->run, 0, status);
    status->phase = !race->over ? PHASE_PLAYING : is_out(racer) ? PHASE_LOST : PHASE_WON;
    status->players = race->count;
    status->merit = distance_of(racer);
    status->result[0][0] = '\0';
    if (is_out(racer) && !race->over)
        span_copy(span_of(race->was_waiting ? WAITING_CAPTION : "You are out. The race goes on"),
                  status->caption, sizeof status->caption);
}

static void save(const void *game, Buffer *snapshot)
{
    const Race *const race = game;
    for (int i = 0; i < race->count; i++)
        run_save(race->racers[i].run, snapshot);
}

#define RULES "The same yards for all, and the furthest wins.\nYou run through each other."

const Mode RACE_MODE = {
    .name = "endless",
    .title = "Endless race",
    .summary = "The furthest wins",
    .rules = {RULES, RULES, RULES},
    .hints = RUN_HINTS,
    .party = PARTY_RACE,
    .merit_unit = "tiles",
    .scored = true,
    .start = start,
    .stop = stop,
    .step = step,
    .draw = draw,
    .status = status,
    .save = save,
};

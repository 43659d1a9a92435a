#include "modes/swat/swat.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/playfield.h"
#include "physics/motion.h"

typedef struct {
    int hearts;
    double first_life, last_life; /* seconds of a fly's countdown, at first and at last */
} Tuning;

static const Tuning SWAT_TUNING[DIFFICULTY_COUNT] = {{5, 9, 2.6}, {3, 6, 2}, {1, 2, 2}};

static const double FIRST_INTERVAL = 3, LAST_INTERVAL = 0.25, QUICKENING = 0.98;
static const double SCORE_FOR_LAST_LIFE = 160;

/* The strip at the top is for countdowns. */
static const Box SWAT_SKY = {{0, 0.6}, {ARENA_WIDTH, SWAT_FLOOR - 1}};
static const Vec FOOD = {ARENA_WIDTH / 2.0, SWAT_FLOOR - 2};
static const double DIVING_SPEED = 28;

enum {
    STREAK_FOR_A_HEART = 10,
    PILOT_REACTION = TICKS_IN_MS(450),
    PILOT_SWAT_PERIOD = TICKS_IN_MS(300),
};

static int count_alive(const Swat *swat)
{
    int alive = 0;
    for (int i = 0; i < swat->count; i++)
        alive += swat->pests[i].fly.health > 0;
    return alive;
}

/* A dead fly keeps its letter as it falls, so that a key that repeats is not a miss. */
static Pest *pest_with_letter(Swat *swat, int slot)
{
    Pest *found = NULL;
    for (Pest *pest = swat->pests; pest < swat->pests + swat->count; pest++)
        if (pest->slot == slot && (!found || pest->fly.health > 0))
            found = pest;
    return found;
}

/* An unused slot, or else a dead fly's. NO_SLOT if live flies have them all. */
static int free_slot(Swat *swat)
{
    const int first = rng_below(&swat->rng, LETTER_SLOTS);
    int fallback = NO_SLOT;
    for (int i = 0; i < LETTER_SLOTS; i++) {
        const int slot = (first + i) % LETTER_SLOTS;
        const Pest *const owner = pest_with_letter(swat, slot);
        if (!owner)
            return slot;
        if (owner->fly.health == 0)
            fallback = slot;
    }
    return fallback;
}

static void add_pest(Swat *swat)
{
    const Tuning *const tuning = &SWAT_TUNING[swat->setup.difficulty];
    const int slot = swat->setup.mouse ? NO_SLOT : free_slot(swat);
    if (count_alive(swat) == SWAT_ALIVE_MAX || swat->count == SWAT_PESTS_MAX ||
        (!swat->setup.mouse && slot == NO_SLOT))
        return;
    const double life = tuning->first_life + (tuning->last_life - tuning->first_life) *
                                                 lesser(swat->score / SCORE_FOR_LAST_LIFE, 1);
    swat->pests[swat->count++] = (Pest){.fly = fly_new_at_random(&swat->rng, SWAT_SKY),
                                        .id = swat->hatched++,
                                        .born = swat->tick,
                                        .deadline = swat->tick + round_int(life * TICKS_PER_SECOND),
                                        .slot = slot};
}

static void *start(const Setup *setup)
{
    Swat *const swat = allocate_zeroed(1, sizeof *swat);
    swat->setup = *setup;
    swat->rng = rng_stream(setup->seed, 0);
    swat->hearts = SWAT_TUNING[setup->difficulty].hearts;
    swat->interval = FIRST_INTERVAL;
    swat->next_hatch = round_int(FIRST_INTERVAL * TICKS_PER_SECOND);
    add_pest(swat);
    return swat;
}

static void lose_heart(Swat *swat, EventKind why, Vec at, Events *events)
{
    if (swat->hearts == 0)
        return;
    swat->hearts--;
    swat->streak = 0;
    swat->misses += why == EVENT_MISSED;
    swat->escapes += why == EVENT_ESCAPED;
    report(events, why, at, 0);
}

/* `seen` is the tick of the frame that the player aimed at. */
static void strike(Swat *swat, Pest *pest, int seen, Events *events)
{
    if (pest->fly.health == 0 || seen >= pest->deadline || swat->hearts == 0)
        return;
    pest->fly.health = 0;
    swat->score++;
    swat->best_streak = max_int(swat->best_streak, ++swat->streak);
    report(events, EVENT_SWATTED, pest->fly.pos, 1);
    if (swat->streak % STREAK_FOR_A_HEART == 0 &&
        swat->hearts < SWAT_TUNING[swat->setup.difficulty].hearts) {
        swat->hearts++;
        report(events, EVENT_HEART, vec_add(pest->fly.pos, (Vec){0, 1}), 0);
    }
}

static void apply_command(Swat *swat, const Command *command, Events *events)
{
    for (const Tap *tap = command->taps; tap < command->taps + command->tap_count; tap++) {
        if (tap->kind != TAP_PRESS || !swat->setup.mouse)
            continue;
        if (tap->target == NO_TARGET)
            lose_heart(swat, EVENT_MISSED, tap_position(tap), events);
        for (int i = 0; i < swat->count; i++)
            if (swat->pests[i].id == tap->target)
                strike(swat, &swat->pests[i], swat->tick - tap->age, events);
    }
    for (int i = 0; i < command->letter_count && !swat->setup.mouse; i++) {
        Pest *const pest = pest_with_letter(swat, command->letters[i]);
        if (pest)
            strike(swat, pest, swat->tick - command->lag, events);
        else
            lose_heart(swat, EVENT_MISSED, FOOD, events);
    }
}

/* Returns false once the pest should be removed. */
static bool move(Swat *swat, Pest *pest, Events *events)
{
    if (pest->fly.health == 0 || swat->tick < pest->deadline) {
        fly_step(&pest->fly, fly_range(pest->fly.kind, SWAT_SKY));
        return pest->fly.pos.y < ARENA_HEIGHT + 2;
    }
    motion_seek(&pest->fly.pos, FOOD, DIVING_SPEED);
    if (swat->tick < pest->deadline + LATE_TAP_TICKS)
        return true;
    lose_heart(swat, EVENT_ESCAPED, FOOD, events);
    return swat->hearts == 0; /* the fly that ends the game stays in the picture */
}

static void step(void *game, const Command *command, Events *events)
{
    Swat *const swat = game;
    if (swat->hearts == 0)
        return;
    apply_command(swat, command, events);
    int kept = 0;
    for (int i = 0; i < swat->count; i++)
        if (move(swat, &swat->pests[i], events))
            swat->pests[kept++] = swat->pests[i];
    swat->count = kept;

    if (++swat->tick >= swat->next_hatch) {
        swat->interval = greater(swat->interval * QUICKENING, LAST_INTERVAL);
        swat->next_hatch = swat->tick + round_int(swat->interval * TICKS_PER_SECOND);
        add_pest(swat);
    }
    if (count_alive(swat) == 0)
        add_pest(swat);
}

static void status(const void *game, int player, Status *status)
{
    (void)player;
    const Swat *const swat = game;
    status->phase = swat->hearts > 0 ? PHASE_PLAYING : PHASE_LOST;
    status->hearts = swat->hearts;
    status->most_hearts = SWAT_TUNING[swat->setup.difficulty].hearts;
    status->score = swat->score;
    format_text(status->label, sizeof status->label, "Streak %d", swat->streak);
    format_text(status->result[0], sizeof status->result[0], "%d swatted, %d in a row at best",
                swat->score, swat->best_streak);
    format_text(status->result[1], sizeof status->result[1], "%d missed, %d got to the food",
                swat->misses, swat->escapes);
}

/* A few times a second, swats the most urgent fly that it has had time to notice. */
static bool autopilot(void *game, Command *command)
{
    const Swat *const swat = game;
    const Pest *best = NULL;
    for (const Pest *pest = swat->pests; pest < swat->pests + swat->count; pest++)
        if (pest->fly.health > 0 && swat->tick - pest->born >= PILOT_REACTION &&
            swat->tick < pest->deadline && (!best || pest->deadline < best->deadline))
            best = pest;
    *command = (Command){0};
    if (!best || swat->tick % PILOT_SWAT_PERIOD != 0)
        return true;
    if (swat->setup.mouse)
        *command = command_of_tap((Tap){.target = best->id, .at = fixed_position(best->fly.pos)});
    else
        *command = (Command){.letter_count = 1, .letters = {best->slot}};
    return true;
}

#define SWAT_STAKES \
    "A miss, or a fly that gets to the food, costs a\nheart. Ten in a row win one back."

const Mode SWAT_MODE = {
    .name = "swat",
    .title = "Swat",
    .summary = "Keep the flies off the picnic",
    .rules = {"Click each fly before its countdown ends.\n" SWAT_STAKES,
              "Type each fly's letter before its countdown ends.\n" SWAT_STAKES,
              "Tap each fly before its countdown ends.\n" SWAT_STAKES},
    .hints = {"click a fly to swat it", "type a fly's letter to swat it", "tap a fly to swat it"},
    .scored = true,
    .keys_apart = true,
    .start = start,
    .stop = free,
    .step = step,
    .draw = swat_draw,
    .status = status,
    .autopilot = autopilot,
};

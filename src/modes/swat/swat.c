#include "modes/swat/swat.h"

#include <stdlib.h>

#include "base/memory.h"
#include "physics/motion.h"

static const int HEARTS[DIFFICULTY_COUNT] = {5, 3, 1};

static const double DIVING_SPEED = 28;
static const Vec SPLAT_REACH = {2, 1.2}; /* tiles from its middle to a fly's */

enum {
    STREAK_FOR_A_HEART = 10,
    SPLAT_TICKS = TICKS_IN_MS(3000),
    RESPITE = TICKS_IN_MS(1500),
    PILOT_REACTION = TICKS_IN_MS(450),
    PILOT_SWAT_PERIOD = TICKS_IN_MS(300),
};

static void *start(const Setup *setup)
{
    Swat *const swat = allocate_zeroed(1, sizeof *swat);
    swat->setup = *setup;
    swat->rng = rng_stream(setup->seed, 0);
    swat->hearts = HEARTS[setup->difficulty];
    swat_hatch_first(swat);
    return swat;
}

/* After a lost heart the flies hold back, so that a swarm cannot take every heart at once. */
static void give_respite(Swat *swat)
{
    for (Pest *pest = swat->pests; pest < swat->pests + swat->count; pest++)
        pest->deadline = max_int(pest->deadline, swat->tick + RESPITE);
}

static void lose_heart(Swat *swat, EventKind why, Vec at, Events *events)
{
    if (swat->hearts == 0)
        return;
    swat->hearts--;
    swat->streak = 0;
    swat->misses += why == EVENT_MISSED;
    swat->escapes += why == EVENT_ESCAPED;
    swarm_note_lost_heart(&swat->swarm);
    if (swat->hearts > 0)
        give_respite(swat);
    report(events, why, at, 0);
}

/* It takes the place of the one that is nearest to drying. */
static void leave_splat(Swat *swat, Vec at)
{
    Splat *oldest = swat->splats;
    for (Splat *splat = swat->splats; splat < swat->splats + SWAT_SPLATS_MAX; splat++)
        if (splat->dry_at < oldest->dry_at)
            oldest = splat;
    *oldest = (Splat){at, swat->tick + SPLAT_TICKS};
}

bool swat_is_stuck(const Swat *swat, const Pest *pest)
{
    for (const Splat *splat = swat->splats; splat < swat->splats + SWAT_SPLATS_MAX; splat++) {
        const Vec gap = vec_sub(pest->fly.pos, splat->pos);
        if (swat->tick < splat->dry_at && fabs(gap.x) < SPLAT_REACH.x &&
            fabs(gap.y) < SPLAT_REACH.y)
            return true;
    }
    return false;
}

/* `seen` is the tick of the frame that the player aimed at. */
static void strike(Swat *swat, Pest *pest, int seen, Events *events)
{
    if (pest->fly.health == 0 || seen >= pest->deadline || swat->hearts == 0)
        return;
    if (--pest->fly.health > 0)
        pest_daze(pest, swat->tick);
    else if (pest->fly.kind == FLY_DROOLER && !swat_is_original(swat))
        leave_splat(swat, pest->fly.pos);
    swarm_note_hit(&swat->swarm);
    swat->score++;
    swat->best_streak = max_int(swat->best_streak, ++swat->streak);
    report(events, pest->fly.health > 0 ? EVENT_STUNNED : EVENT_SWATTED, pest->fly.pos, 1);
    if (swat->streak % STREAK_FOR_A_HEART == 0 && swat->hearts < HEARTS[swat->setup.difficulty]) {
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
            lose_heart(swat, EVENT_MISSED, SWAT_FOOD, events);
    }
}

static void roam(const Swat *swat, Pest *pest)
{
    if (pest->fly.health == 0 || swat_is_original(swat)) {
        fly_step(&pest->fly, fly_range(pest->fly.kind, SWAT_SKY));
    } else if (swat_is_stuck(swat, pest)) {
        pest->born++; /* the countdown stands still */
        pest->deadline++;
    } else {
        pest_follow_habits(pest, swat->tick);
    }
}

/* Returns false once the pest should be removed. */
static bool move(Swat *swat, Pest *pest, Events *events)
{
    if (pest->fly.health == 0 || swat->tick < pest->deadline) {
        roam(swat, pest);
        return pest->fly.pos.y < ARENA_HEIGHT + 2;
    }
    motion_seek(&pest->fly.pos, SWAT_FOOD, DIVING_SPEED);
    if (swat->tick < pest->deadline + LATE_TAP_TICKS)
        return true;
    lose_heart(swat, EVENT_ESCAPED, SWAT_FOOD, events);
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
    swat->tick++;
    swat_hatch(swat);
}

static void status(const void *game, int player, Status *status)
{
    (void)player;
    const Swat *const swat = game;
    status->phase = swat->hearts > 0 ? PHASE_PLAYING : PHASE_LOST;
    status->hearts = swat->hearts;
    status->most_hearts = HEARTS[swat->setup.difficulty];
    status->score = swat->score;
    format_text(status->label, sizeof status->label, "Streak %d", swat->streak);
    if (swat->hearts > 0)
        swarm_caption(&swat->swarm, status->caption, sizeof status->caption);
    if (swat->swarm.number > 0)
        format_text(status->result[0], sizeof status->result[0],
                    "Reached swarm %d, %d in a row at best", swat->swarm.number, swat->best_streak);
    else
        format_text(status->result[0], sizeof status->result[0], "%d swatted, %d in a row at best",
                    swat->score, swat->best_streak);
    format_text(status->result[1], sizeof status->result[1], "%d missed, %d got to the food",
                swat->misses, swat->escapes);
}

/* A fly that hatches into a splat does not age there. */
static bool pilot_has_noticed(const Swat *swat, const Pest *pest)
{
    return swat->tick - pest->born >= PILOT_REACTION || swat_is_stuck(swat, pest);
}

/* A few times a second, swats the most urgent fly that it has had time to notice. */
static bool autopilot(void *game, Command *command)
{
    const Swat *const swat = game;
    const Pest *best = NULL;
    for (const Pest *pest = swat->pests; pest < swat->pests + swat->count; pest++)
        if (pest->fly.health > 0 && pilot_has_noticed(swat, pest) && swat->tick < pest->deadline &&
            (!best || pest->deadline < best->deadline))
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
    .rule_changes = {1, 1, 0},
    .keys_apart = true,
    .start = start,
    .stop = free,
    .step = step,
    .draw = swat_draw,
    .status = status,
    .autopilot = autopilot,
};

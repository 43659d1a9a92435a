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
    CLAIM_TICKS = TICKS_IN_MS(600), /* the most lag that is no handicap */
    TIE_TICKS = 2,                  /* the frames of a slow link are that far apart */
    RESPITE = TICKS_IN_MS(1500),
    PILOT_REACTION = TICKS_IN_MS(450),
    PILOT_SWAT_PERIOD = TICKS_IN_MS(300),
};

static void *start(const Setup *setup)
{
    Swat *const swat = allocate_zeroed(1, sizeof *swat);
    swat->setup = *setup;
    swat->rng = rng_stream(setup->seed, 0);
    swat->players = clamp_int(setup->players, 1, PLAYERS_MAX);
    for (int i = 0; i < PLAYERS_MAX; i++)
        swat->swatters[i].hearts = HEARTS[setup->difficulty];
    swat_hatch_first(swat);
    return swat;
}

/* After a lost heart the flies hold back, so that a swarm cannot take every heart at once. */
static void give_respite(Swat *swat)
{
    for (Pest *pest = swat->pests; pest < swat->pests + swat->count; pest++)
        pest->deadline = max_int(pest->deadline, swat->tick + RESPITE);
}

static bool is_in_play(const Swatter *swatter)
{
    return swatter->hearts > 0 && !swatter->away;
}

static bool any_in_play(const Swat *swat)
{
    for (int i = 0; i < swat->players; i++)
        if (is_in_play(&swat->swatters[i]))
            return true;
    return false;
}

static void lose_heart(Swat *swat, int player, EventKind why, Vec at, Events *events)
{
    Swatter *const swatter = &swat->swatters[player];
    if (!is_in_play(swatter))
        return;
    swatter->hearts--;
    swatter->streak = 0;
    swatter->misses += why == EVENT_MISSED;
    swarm_note_lost_heart(&swat->swarm);
    if (any_in_play(swat))
        give_respite(swat);
    report_for(events, player, why, at, 0);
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

static bool swat_is_stuck(const Swat *swat, const Pest *pest)
{
    for (const Splat *splat = swat->splats; splat < swat->splats + SWAT_SPLATS_MAX; splat++) {
        const Vec gap = vec_sub(pest->fly.pos, splat->pos);
        if (swat->tick < splat->dry_at && fabs(gap.x) < SPLAT_REACH.x &&
            fabs(gap.y) < SPLAT_REACH.y)
            return true;
    }
    return false;
}

/* Rivals win no hearts back, or two of them could keep the yard clear for ever. */
static void give_point(Swat *swat, int player, EventKind kind, Vec at, Events *events)
{
    Swatter *const swatter = &swat->swatters[player];
    swatter->score++;
    swatter->best_streak = max_int(swatter->best_streak, ++swatter->streak);
    report_for(events, player, kind, at, 1);
    if (swatter->streak % STREAK_FOR_A_HEART == 0 && swat->players == 1 && swatter->hearts > 0 &&
        swatter->hearts < HEARTS[swat->setup.difficulty]) {
        swatter->hearts++;
        report_for(events, player, EVENT_HEART, vec_add(at, (Vec){0, 1}), 0);
    }
}

static void settle_claims(Swat *swat, int made_by, Events *events)
{
    int kept = 0;
    for (const Claim *claim = swat->claims; claim < swat->claims + swat->claim_count; claim++)
        if (claim->made <= made_by)
            give_point(swat, claim->player, EVENT_CLAIMED, claim->at, events);
        else
            swat->claims[kept++] = *claim;
    swat->claim_count = kept;
}

/* A tap on a dead fly takes the place of the latest hit on it, if it was made before that. In a
 * tie both score. */
static void contest(Swat *swat, int player, int pest, int seen)
{
    Claim *latest = NULL;
    for (Claim *claim = swat->claims; claim < swat->claims + swat->claim_count; claim++) {
        if (claim->pest == pest && claim->player == player &&
            abs(claim->seen - seen) <= 2 * TIE_TICKS)
            return;
        if (claim->pest == pest && (!latest || claim->seen > latest->seen))
            latest = claim;
    }
    if (!latest || seen > latest->seen + TIE_TICKS)
        return;
    if (seen >= latest->seen - TIE_TICKS && swat->claim_count < SWAT_CLAIMS_MAX) {
        swat->claims[swat->claim_count] = *latest;
        latest = &swat->claims[swat->claim_count++];
    }
    latest->player = player;
    latest->seen = seen;
}

/* `seen` is the tick of the frame that the player aimed at. */
static void strike(Swat *swat, int player, int id, int seen, Events *events)
{
    Pest *pest = swat->pests;
    while (pest < swat->pests + swat->count && pest->id != id)
        pest++;
    if (!is_in_play(&swat->swatters[player]))
        return;
    if (pest == swat->pests + swat->count || pest->fly.health == 0) {
        contest(swat, player, id, seen);
        return;
    }
    if (seen >= pest->deadline)
        return;
    if (--pest->fly.health > 0)
        pest_daze(pest, swat->tick);
    else if (pest->fly.kind == FLY_DROOLER && swat_has_swarms(swat))
        leave_splat(swat, pest->fly.pos);
    swarm_note_hit(&swat->swarm);
    swat->hits++;
    const EventKind kind = pest->fly.health > 0 ? EVENT_STUNNED : EVENT_SWATTED;
    if (swat->players == 1 || swat->claim_count == SWAT_CLAIMS_MAX) {
        give_point(swat, player, kind, pest->fly.pos, events);
        return;
    }
    swat->claims[swat->claim_count++] =
        (Claim){id, pest->slot, player, seen, swat->tick, pest->fly.pos};
    report_for(events, player, kind, pest->fly.pos, 0);
}

/* The letter of a fly that a rival has just swatted is no miss, though the fly is gone. */
static void type_letter(Swat *swat, int player, int slot, int seen, Events *events)
{
    const Pest *const pest = pest_with_letter(swat, slot);
    const Claim *claim = swat->claims;
    while (claim < swat->claims + swat->claim_count && claim->slot != slot)
        claim++;
    if (pest || claim < swat->claims + swat->claim_count)
        strike(swat, player, pest ? pest->id : claim->pest, seen, events);
    else
        lose_heart(swat, player, EVENT_MISSED, SWAT_FOOD, events);
}

static void apply_command(Swat *swat, int player, const Command *command, Events *events)
{
    for (const Tap *tap = command->taps; tap < command->taps + command->tap_count; tap++) {
        if (tap->kind != TAP_PRESS || !swat->setup.mouse)
            continue;
        if (tap->target == NO_TARGET)
            lose_heart(swat, player, EVENT_MISSED, tap_position(tap), events);
        else
            strike(swat, player, tap->target, swat->tick - tap->age, events);
    }
    for (int i = 0; i < command->letter_count && swat_has_letters(swat); i++)
        type_letter(swat, player, command->letters[i], swat->tick - command->lag, events);
}

static void roam(const Swat *swat, Pest *pest)
{
    if (pest->fly.health == 0 || !swat_has_swarms(swat)) {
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
    swat->escapes += any_in_play(swat);
    for (int i = 0; i < swat->players; i++)
        lose_heart(swat, i, EVENT_ESCAPED, SWAT_FOOD, events);
    return !any_in_play(swat); /* the fly that ends the game stays in the picture */
}

static void step(void *game, const Command *commands, Events *events)
{
    Swat *const swat = game;
    if (swat->over || players_with(0, commands) == 0)
        return;
    swat->players = players_with(swat->players, commands);
    for (int i = 0; i < swat->players; i++)
        swat->swatters[i].away = commands[i].absent;
    if (!any_in_play(swat)) {
        settle_claims(swat, swat->tick, events);
        for (int i = 0; i < swat->players; i++)
            swat->over |= command_ends_waiting(&commands[i]);
        return;
    }
    for (int i = 0; i < swat->players; i++)
        apply_command(swat, i, &commands[i], events);
    int kept = 0;
    for (int i = 0; i < swat->count; i++)
        if (move(swat, &swat->pests[i], events))
            swat->pests[kept++] = swat->pests[i];
    swat->count = kept;
    swat->over = true;
    for (int i = 0; i < swat->players; i++)
        swat->over &= swat->swatters[i].hearts == 0;
    settle_claims(swat, swat->tick - (any_in_play(swat) ? CLAIM_TICKS : 0), events);
    swat->tick++;
    swat_hatch(swat);
}

static void status(const void *game, int player, Status *status)
{
    const Swat *const swat = game;
    const Swatter *const swatter = &swat->swatters[player];
    status->phase = swat->over ? PHASE_LOST : PHASE_PLAYING;
    status->hearts = swatter->hearts;
    status->most_hearts = HEARTS[swat->setup.difficulty];
    status->score = status->merit = swatter->score;
    status->players = swat->players;
    format_text(status->label, sizeof status->label, "Streak %d", swatter->streak);
    if (swatter->hearts > 0)
        swarm_caption(&swat->swarm, status->caption, sizeof status->caption);
    else if (!swat->over)
        span_copy(span_of(any_in_play(swat) ? "You are out" : WAITING_CAPTION), status->caption,
                  sizeof status->caption);
    if (swat->swarm.number > 0)
        format_text(status->result[0], sizeof status->result[0],
                    "Reached swarm %d, %d in a row at best", swat->swarm.number,
                    swatter->best_streak);
    else
        format_text(status->result[0], sizeof status->result[0], "%d swatted, %d in a row at best",
                    swatter->score, swatter->best_streak);
    format_text(status->result[1], sizeof status->result[1], "%d missed, %d got to the food",
                swatter->misses, swat->escapes);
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
    "A miss, or a fly that gets to the food, costs a\nheart. Alone, ten in a row win one back."

const Mode SWAT_MODE = {
    .name = "swat",
    .title = "Swat",
    .summary = "Keep the flies off the picnic",
    .rules = {"Click each fly before its countdown ends.\n" SWAT_STAKES,
              "Type each fly's letter before its countdown ends.\n" SWAT_STAKES,
              "Tap each fly before its countdown ends.\n" SWAT_STAKES},
    .hints = {"click a fly to swat it", "type a fly's letter to swat it", "tap a fly to swat it"},
    .party = PARTY_RIVALS,
    .merit_unit = "flies",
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

#include "modes/swat/swarm.h"

#include "base/text.h"
#include "base/tick.h"

enum {
    OPENING = TICKS_IN_MS(12000),
    OPENING_CUT = TICKS_IN_MS(600), /* for each hit */
    WARNING = TICKS_IN_MS(1200),
    WARNING_WITH_LESSON = TICKS_IN_MS(2500),
    FLY_GAP = TICKS_IN_MS(150),
    FAST_HIT_GAP = TICKS_IN_MS(550), /* on average, over an attack */
    RESULT_SHOWN = TICKS_IN_MS(1200),
};

/* Each of the first swarms brings one new kind. A caption fits on one row of 40 columns. */
static const struct {
    FlyKind kind;
    const char *lesson;
} ARRIVALS[FLY_KIND_COUNT] = {
    {FLY_HOUSE, "Here they come"},
    {FLY_MACHO, "Big flies take 2 swats"},
    {FLY_DROOLER, "Drool traps other flies"},
    {FLY_AGILE, "A fly with >> will dart"},
    {FLY_HUNGRY, "Hungry flies can't wait"},
};

static const struct {
    int growth; /* flies */
    int lull;   /* ticks */
    const char *caption;
} OUTCOMES[] = {
    [SWARM_HURT] = {-1, TICKS_IN_MS(5000), "Catch your breath"},
    [SWARM_CLEAN] = {2, TICKS_IN_MS(3000), "Swarm beaten!"},
    [SWARM_FAST] = {3, TICKS_IN_MS(2000), "Fast and clean!"},
};

Swarm swarm_new(void)
{
    return (Swarm){.phase = SWARM_LULL, .length = OPENING, .size = SWARM_SIZE_MIN};
}

static bool has_lesson(const Swarm *swarm)
{
    return swarm->number > 1 && swarm->number <= FLY_KIND_COUNT;
}

static void begin(Swarm *swarm, SwarmPhase phase, int length)
{
    swarm->phase = phase;
    swarm->elapsed = 0;
    swarm->length = length;
}

static void end_attack(Swarm *swarm)
{
    const bool fast = swarm->elapsed <= (swarm->hits - 1) * FAST_HIT_GAP;
    swarm->result = swarm->hurt ? SWARM_HURT : fast ? SWARM_FAST : SWARM_CLEAN;
    swarm->size =
        clamp_int(swarm->size + OUTCOMES[swarm->result].growth, SWARM_SIZE_MIN, SWARM_SIZE_MAX);
    begin(swarm, SWARM_LULL, OUTCOMES[swarm->result].lull);
}

void swarm_step(Swarm *swarm, int alive)
{
    swarm->elapsed++;
    if (swarm->phase == SWARM_LULL && swarm->elapsed >= swarm->length) {
        swarm->number++;
        begin(swarm, SWARM_WARNING, has_lesson(swarm) ? WARNING_WITH_LESSON : WARNING);
    } else if (swarm->phase == SWARM_WARNING && swarm->elapsed >= swarm->length) {
        swarm->waiting = swarm->size;
        swarm->hits = 0;
        swarm->hurt = false;
        begin(swarm, SWARM_ATTACK, 0);
    } else if (swarm->phase == SWARM_ATTACK && swarm->waiting == 0 && alive == 0) {
        end_attack(swarm);
    }
}

bool swarm_fly_is_due(const Swarm *swarm)
{
    return swarm->waiting > 0 && swarm->elapsed % FLY_GAP == 0;
}

bool swarm_scout_is_due(const Swarm *swarm)
{
    return swarm->phase == SWARM_WARNING && swarm->elapsed == 0 && has_lesson(swarm);
}

static int kinds_introduced(const Swarm *swarm)
{
    return clamp_int(swarm->number, 1, FLY_KIND_COUNT);
}

FlyKind swarm_newest_kind(const Swarm *swarm)
{
    return ARRIVALS[kinds_introduced(swarm) - 1].kind;
}

FlyKind swarm_random_kind(const Swarm *swarm, Rng *rng)
{
    if (has_lesson(swarm) && swarm->waiting == swarm->size)
        return swarm_newest_kind(swarm); /* it leads its first swarm */
    return ARRIVALS[rng_below(rng, kinds_introduced(swarm))].kind;
}

void swarm_note_hit(Swarm *swarm)
{
    swarm->hits++;
    if (swarm->number == 0)
        swarm->length -= OPENING_CUT;
}

void swarm_note_lost_heart(Swarm *swarm)
{
    swarm->hurt = true;
}

void swarm_caption(const Swarm *swarm, char *text, size_t size)
{
    if (swarm->phase == SWARM_WARNING)
        format_text(text, size, "Swarm of %d! %s", swarm->size,
                    ARRIVALS[has_lesson(swarm) ? swarm->number - 1 : 0].lesson);
    else if (swarm->phase == SWARM_LULL && swarm->result != SWARM_NONE_YET &&
             swarm->elapsed < RESULT_SHOWN)
        format_text(text, size, "%s", OUTCOMES[swarm->result].caption);
}

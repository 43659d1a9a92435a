/* New flies: those of the steady schedule, and those of the swarms. */
#include "modes/swat/swat.h"

/* A fly's countdown, in seconds: at first and at last. */
static const struct {
    double first, last;
} COUNTDOWN_SECONDS[DIFFICULTY_COUNT] = {{9, 2.6}, {6, 2}, {2, 2}};

static const double HITS_FOR_SHORTEST_COUNTDOWN = 160;
static const double FIRST_INTERVAL = 3, LAST_INTERVAL = 0.25, QUICKENING = 0.98;
static const double CROWD_ALLOWANCE = 0.15; /* seconds more for each fly that is there already */

enum { PLACES_TRIED = 6 };

static int count_alive(const Swat *swat, bool only_in_swarm)
{
    int alive = 0;
    for (const Pest *pest = swat->pests; pest < swat->pests + swat->count; pest++)
        alive += pest->fly.health > 0 && (pest->in_swarm || !only_in_swarm);
    return alive;
}

Pest *pest_with_letter(Swat *swat, int slot)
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

static double distance_to_nearest(const Swat *swat, Vec place)
{
    double nearest = ARENA_WIDTH;
    for (const Pest *pest = swat->pests; pest < swat->pests + swat->count; pest++)
        if (pest->fly.health > 0)
            nearest = lesser(nearest, vec_distance(place, pest->fly.pos));
    return nearest;
}

/* Away from the others, so that a crowd can be read. */
static Fly fly_in_the_open(Swat *swat, FlyKind kind)
{
    Vec best = pest_random_place(kind, &swat->rng);
    for (int i = 1; i < PLACES_TRIED; i++) {
        const Vec place = pest_random_place(kind, &swat->rng);
        if (distance_to_nearest(swat, place) > distance_to_nearest(swat, best))
            best = place;
    }
    return fly_new(kind, best, rng_stream(rng_next(&swat->rng), 0));
}

static int countdown_ticks(const Swat *swat)
{
    const Difficulty difficulty = swat->setup.difficulty;
    const double first = COUNTDOWN_SECONDS[difficulty].first,
                 last = COUNTDOWN_SECONDS[difficulty].last;
    const double progress = lesser(swat->hits / HITS_FOR_SHORTEST_COUNTDOWN, 1);
    const double allowance = swat_has_swarms(swat) ? CROWD_ALLOWANCE * count_alive(swat, false) : 0;
    return round_int((first + (last - first) * progress + allowance) * TICKS_PER_SECOND);
}

/* Returns NULL if the yard is full. Hard ignores `kind`, and takes any. */
static Pest *add_pest(Swat *swat, FlyKind kind)
{
    const int slot = swat_has_letters(swat) ? free_slot(swat) : NO_SLOT;
    if (count_alive(swat, false) == SWAT_ALIVE_MAX || swat->count == SWAT_PESTS_MAX ||
        (swat_has_letters(swat) && slot == NO_SLOT))
        return NULL;
    Pest pest = {.id = swat->hatched++,
                 .born = swat->tick,
                 .deadline = swat->tick + countdown_ticks(swat),
                 .slot = slot};
    if (!swat_has_swarms(swat)) {
        pest.fly = fly_new_at_random(&swat->rng, SWAT_SKY);
    } else {
        pest.fly = fly_in_the_open(swat, kind);
        pest_take_habits(&pest);
    }
    swat->pests[swat->count] = pest;
    return &swat->pests[swat->count++];
}

static void hatch_swarm(Swat *swat)
{
    Swarm *const swarm = &swat->swarm;
    swarm_step(swarm, count_alive(swat, true));
    if (swarm_scout_is_due(swarm))
        add_pest(swat, swarm_newest_kind(swarm));
    if (!swarm_fly_is_due(swarm))
        return;
    Pest *const pest = add_pest(swat, swarm_random_kind(swarm, &swat->rng));
    if (pest) {
        pest->in_swarm = true;
        swarm->waiting--;
    }
}

void swat_hatch_first(Swat *swat)
{
    swat->swarm = swarm_new();
    swat->interval = FIRST_INTERVAL;
    swat->next_hatch = round_int(FIRST_INTERVAL * TICKS_PER_SECOND);
    add_pest(swat, FLY_HOUSE);
}

void swat_hatch(Swat *swat)
{
    if (swat_has_swarms(swat))
        hatch_swarm(swat);
    if (swat->tick >= swat->next_hatch) {
        swat->interval = greater(swat->interval * QUICKENING, LAST_INTERVAL);
        swat->next_hatch = swat->tick + round_int(swat->interval * TICKS_PER_SECOND);
        add_pest(swat, FLY_HOUSE);
    }
    if (count_alive(swat, false) == 0)
        add_pest(swat, FLY_HOUSE);
}

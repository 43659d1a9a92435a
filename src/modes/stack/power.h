/* The watt meter. The load that would fill it is live for a while. Let go in that time, it gives
 * a surge if it lands dead centre, and otherwise blows the fuse. Let go later, it does neither.
 */
#ifndef BACKYARD_MODES_STACK_POWER_H
#define BACKYARD_MODES_STACK_POWER_H

#include "actors/appliance.h"
#include "base/tick.h"

enum {
    FUSE_WATTS = 4500,
    LIVE_TICKS = TICKS_IN_MS(4000),
    OVERLOAD_LANDINGS = 3, /* that a surge or a blackout lasts: too few to fill the meter again */
};

typedef enum { SUPPLY_NORMAL, SUPPLY_SURGE, SUPPLY_BLACKOUT } Supply;

/* Starts as {0}. */
typedef struct {
    int meter; /* watts */
    Supply supply;
    int landings_left; /* until the supply is normal again */
    int surges;
} Power;

bool power_would_fill(const Power *power, ApplianceKind kind);

/* Counts a landing. A meter that it fills starts again from nothing. */
void power_plug_in(Power *power, ApplianceKind kind);

/* Starts a surge or a blackout. */
void power_overload(Power *power, bool surge);

/* What a landing's points are multiplied by. */
int power_score_factor(const Power *power);

#endif

#include "modes/stack/power.h"

bool power_would_fill(const Power *power, ApplianceKind kind)
{
    return power->meter + APPLIANCE_MODELS[kind].watts >= FUSE_WATTS;
}

void power_plug_in(Power *power, ApplianceKind kind)
{
    power->meter = power_would_fill(power, kind) ? 0 : power->meter + APPLIANCE_MODELS[kind].watts;
    count_down(&power->landings_left);
    if (power->landings_left == 0)
        power->supply = SUPPLY_NORMAL;
}

void power_overload(Power *power, bool surge)
{
    power->supply = surge ? SUPPLY_SURGE : SUPPLY_BLACKOUT;
    power->landings_left = OVERLOAD_LANDINGS;
    power->surges += surge;
}

int power_score_factor(const Power *power)
{
    static const int factors[] = {[SUPPLY_NORMAL] = 1, [SUPPLY_SURGE] = 2, [SUPPLY_BLACKOUT] = 0};
    return factors[power->supply];
}

#include "modes/stack/loads.h"

const LoadModel LOAD_MODELS[APPLIANCE_KIND_COUNT] = {
    [APPLIANCE_LAMP] = {"lamp", 2.45, 2, 0.15, 0.8},
    [APPLIANCE_TOASTER] = {"toaster", 2.85, 4, 0.25, 0.65},
    [APPLIANCE_TV] = {"TV", 3.25, 15, 0.45, 0.4},
    [APPLIANCE_PRINTER] = {"printer", 3.65, 30, 0.6, 0.25},
    [APPLIANCE_WASHER] = {"washer", 4.05, 70, 0.95, 0},
};

IsoAppliance load_new(ApplianceKind kind)
{
    return iso_appliance_sized(kind, (Vec){0, 0}, LOAD_MODELS[kind].side);
}

ApplianceKind load_kind_after(ApplianceKind kind, Rng *rng)
{
    return (ApplianceKind)(((int)kind + 1 + rng_below(rng, APPLIANCE_KIND_COUNT - 1)) %
                           APPLIANCE_KIND_COUNT);
}

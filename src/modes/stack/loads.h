/* How the appliances differ as pieces of a tower. */
#ifndef BACKYARD_MODES_STACK_LOADS_H
#define BACKYARD_MODES_STACK_LOADS_H

#include "actors/iso_appliance.h"
#include "base/rng.h"

typedef struct {
    const char *name;
    double side; /* of the footprint, in ground tiles */
    int kilograms;
    double sway_per_tile; /* sway added for each tile that it lands off centre */
    double sway_kept;     /* the share of the sway that is left after a perfect drop */
} LoadModel;

extern const LoadModel LOAD_MODELS[APPLIANCE_KIND_COUNT];

IsoAppliance load_new(ApplianceKind kind);

/* Any kind but that one. */
ApplianceKind load_kind_after(ApplianceKind kind, Rng *rng);

#endif

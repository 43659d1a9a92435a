#include "physics/landing.h"

double support_height(const Footprint *footprint, const Support *supports, int count)
{
    double top = HUGE_VAL;
    for (int i = 0; i < count; i++) {
        const Footprint *const other = &supports[i].footprint;
        if (shapes_overlap(&footprint->shape, footprint->centre, &other->shape, other->centre))
            top = lesser(top, supports[i].top);
    }
    return top;
}

#include "base/assets.h"

#include <stdlib.h>
#include <string.h>

Assets assets_under(const char *prefix)
{
    Assets found = {NULL, 0};
    for (int i = 0; i < ALL_ASSETS.count; i++) {
        const Asset *const asset = &ALL_ASSETS.items[i];
        if (starts_with(asset->name, prefix) && found.count++ == 0)
            found.items = asset;
    }
    return found;
}

void asset_require(bool well_formed, const Problem *problem)
{
    if (well_formed)
        return;
    problem_print(problem);
    abort();
}

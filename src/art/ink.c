#include "art/ink.h"

const InkInfo INKS[INK_COUNT] = {
#define INK(name, use, style, fill) {#name, USE_##use, MONO_##style, fill},
#include "art/inks.def"
#undef INK
};

bool ink_named(Span name, Ink *ink)
{
    for (int i = 0; i < INK_COUNT; i++) {
        if (span_is(name, INKS[i].name)) {
            *ink = (Ink)i;
            return true;
        }
    }
    return false;
}

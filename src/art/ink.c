#include "art/ink.h"

#define INK_INFO(name, style, fill) {#name, MONO_##style, fill},
const InkInfo INKS[INK_COUNT] = {FOR_EACH_INK(INK_INFO)};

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

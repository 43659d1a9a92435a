#include "level/thing_kinds.h"

#include <string.h>

#include "base/memory.h"
#include "level/ranges.h"

enum {
    GROUND_CREATURE =
        KIND_ACTOR | KIND_HAZARD | KIND_TAPPABLE | KIND_REMOVABLE | KIND_NO_EXTRA_REACH,
    BOSS =
        KIND_ACTOR | KIND_BOSS | KIND_FLYER | KIND_TAPPABLE | KIND_REMOVABLE | KIND_NO_EXTRA_REACH,
};

const ThingType THING_TYPES[THING_KIND_COUNT] = {
#define THING_KIND(id, saved_as, ...) [THING_##id] = {.number = (saved_as), __VA_ARGS__},
#include "level/thing_kinds.def"
#undef THING_KIND
};

static const PaletteEntry TERRAIN[] = {{'.', "air"},   {'#', "ground"},       {'=', "platform"},
                                       {'-', "plank"}, {':', "false ground"}, {'@', "start"}};

bool thing_from_glyph(Thing *thing, char glyph)
{
    for (int kind = 0; glyph != '\0' && kind < THING_KIND_COUNT; kind++) {
        const ThingType *const type = &THING_TYPES[kind];
        const char *const found = strchr(type->glyphs, glyph);
        if (found) {
            thing->kind = (ThingKind)kind;
            thing->type = type;
            thing->variant = (int)(found - type->glyphs);
            thing->flags = type->flags | type->variants[thing->variant].flags;
            return true;
        }
    }
    return false;
}

/* A switch, so that two rows with one number do not compile. */
bool thing_kind_from_number(int number, ThingKind *kind)
{
    switch (number) {
#define THING_KIND(id, saved_as, ...) \
    case saved_as:                    \
        *kind = THING_##id;           \
        return true;
#include "level/thing_kinds.def"
#undef THING_KIND
    default:
        return false;
    }
}

bool palette_entry(int index, PaletteEntry *entry)
{
    if (index < COUNT_OF(TERRAIN)) {
        *entry = TERRAIN[index];
        return true;
    }
    index -= COUNT_OF(TERRAIN);
    for (const ThingType *type = THING_TYPES; type < THING_TYPES + THING_KIND_COUNT; type++) {
        const int count = (int)strlen(type->glyphs);
        if (index < count) {
            const char *const name = type->variants[index].name;
            *entry = (PaletteEntry){type->glyphs[index], name ? name : type->name};
            return true;
        }
        index -= count;
    }
    return false;
}

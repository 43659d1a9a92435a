/* Inks: colours named by their use. A theme says which real colour each ink is. */
#ifndef BACKYARD_ART_INK_H
#define BACKYARD_ART_INK_H

#include "base/span.h"

/* How an ink stands out on a terminal without colours. */
typedef enum { MONO_PLAIN, MONO_BOLD, MONO_FAINT, MONO_HIDDEN, MONO_REVERSE } MonoStyle;

/* Its name, its style without colours, and what then stands for an empty cell of it. */
// clang-format off
#define FOR_EACH_INK(INK) \
    INK(SPACE, PLAIN, ' ')         INK(SKY1, PLAIN, ' ')          INK(SKY2, PLAIN, ' ') \
    INK(SKY3, PLAIN, ' ')          INK(SKY4, PLAIN, ' ')          INK(SKY5, PLAIN, ' ') \
    INK(TWINKLE, FAINT, ' ')       INK(SUN, FAINT, ':')           INK(CLOUD, FAINT, ' ') \
    INK(CLOUD_LINE, FAINT, ' ')    INK(HILL, HIDDEN, ' ')         INK(WALL, FAINT, ' ') \
    INK(WALL_LINE, FAINT, ' ')     INK(ROOF, FAINT, ' ')          INK(WINDOW, FAINT, ' ') \
    INK(TREE, FAINT, ' ')          INK(TREE_LINE, FAINT, ' ')     INK(TRUNK, FAINT, ' ') \
    INK(FENCE, FAINT, ' ')         INK(FENCE_LINE, HIDDEN, ' ')   INK(FENCE_TIP, FAINT, ' ') \
    INK(STEM, HIDDEN, ' ')         INK(PETAL1, HIDDEN, ' ')       INK(PETAL2, HIDDEN, ' ') \
    INK(PIT, PLAIN, ' ')           INK(HOLLOW, PLAIN, '.')        INK(GRASS, REVERSE, ' ') \
    INK(BLADE, PLAIN, ' ')         INK(SOIL, REVERSE, ' ')        INK(PEBBLE, PLAIN, ' ') \
    INK(WOOD, REVERSE, ' ')        INK(GRAIN, PLAIN, ' ')         INK(PLANK, PLAIN, ' ') \
    INK(BUSH, PLAIN, ' ')          INK(SHADOW, PLAIN, '_') \
    INK(OUTLINE, BOLD, ' ')        INK(BLACK, BOLD, ' ')          INK(WHITE, REVERSE, ' ') \
    INK(FLAME, REVERSE, ' ')       INK(EMBER, REVERSE, ' ')       INK(GLOW, REVERSE, ' ') \
    INK(STAR, REVERSE, ' ')        INK(SPARK, BOLD, ' ')          INK(WATER, REVERSE, ' ') \
    INK(FOAM, BOLD, ' ')           INK(HEART, REVERSE, ' ')       INK(DOOR, REVERSE, ' ') \
    INK(METAL, REVERSE, ' ')       INK(GOOD, BOLD, ' ')           INK(BAD, BOLD, ' ') \
    INK(SKIN, REVERSE, ' ') \
    INK(WING, BOLD, ' ')           INK(HOUSE_FLY, REVERSE, ' ')   INK(DROOLER_FLY, REVERSE, ' ') \
    INK(AGILE_FLY, REVERSE, ' ')   INK(MACHO_FLY, REVERSE, ' ')   INK(HUNGRY_FLY, REVERSE, ' ') \
    INK(QUEEN_FLY, REVERSE, ' ') \
    INK(LAMP_TOP, PLAIN, '.')      INK(LAMP, REVERSE, ' ')        INK(LAMP_SIDE, PLAIN, '#') \
    INK(TV_TOP, PLAIN, '.')        INK(TV, REVERSE, ' ')          INK(TV_SIDE, PLAIN, '#') \
    INK(WASHER_TOP, PLAIN, '.')    INK(WASHER, REVERSE, ' ')      INK(WASHER_SIDE, PLAIN, '#') \
    INK(PRINTER_TOP, PLAIN, '.')   INK(PRINTER, REVERSE, ' ')     INK(PRINTER_SIDE, PLAIN, '#') \
    INK(TOASTER_TOP, PLAIN, '.')   INK(TOASTER, REVERSE, ' ')     INK(TOASTER_SIDE, PLAIN, '#') \
    INK(SLAB_TOP, PLAIN, '.')      INK(SLAB, REVERSE, ' ')        INK(SLAB_SIDE, PLAIN, '#') \
    INK(BALL1, BOLD, '8')          INK(BALL2, BOLD, '#')          INK(BALL3, BOLD, '@') \
    INK(BALL4, BOLD, '%')          INK(BALL5, BOLD, '&')          INK(BALL6, BOLD, 'X') \
    INK(BALL7, BOLD, 'O')          INK(BALL8, BOLD, 'H') \
    INK(BAR, PLAIN, ' ')           INK(TEXT, PLAIN, ' ')          INK(QUIET, PLAIN, ' ') \
    INK(ACCENT, BOLD, ' ')         INK(LIFE, BOLD, ' ')           INK(CHOICE, REVERSE, ' ') \
    INK(CHOICE_TEXT, PLAIN, ' ')   INK(ALARM, REVERSE, ' ')       INK(ALARM_TEXT, BOLD, ' ')
// clang-format on

#define INK_CONSTANT(name, style, fill) INK_##name,
typedef enum {
    FOR_EACH_INK(INK_CONSTANT) INK_COUNT,
    INK_CLEAR, /* as a background: keep what is behind */
} Ink;

enum { BALL_INKS = INK_BALL8 - INK_BALL1 + 1 };

typedef struct {
    const char *name;
    MonoStyle mono;
    char mono_fill;
} InkInfo;

extern const InkInfo INKS[INK_COUNT];

bool ink_named(Span name, Ink *ink);

#endif

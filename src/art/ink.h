/* What things are drawn with. A theme says which colour each ink is. */
#ifndef BACKYARD_ART_INK_H
#define BACKYARD_ART_INK_H

#include "base/span.h"

/* How an ink stands out on a terminal without colours. */
typedef enum { MONO_PLAIN, MONO_BOLD, MONO_FAINT, MONO_HIDDEN, MONO_REVERSE } MonoStyle;

/* Its name, its style without colours, and what then stands for an empty cell of it. */
#define FOR_EACH_INK(INK)                                                                          \
    INK(SPACE, PLAIN, ' ')                                                                         \
    INK(SKY1, PLAIN, ' ')                                                                          \
    INK(SKY2, PLAIN, ' ')                                                                          \
    INK(SKY3, PLAIN, ' ') INK(SKY4, PLAIN, ' ') INK(SKY5, PLAIN, ' ') INK(                         \
        TWINKLE, FAINT, ' ') INK(SUN, FAINT, ' ') INK(CLOUD, FAINT,                                \
                                                      ' ') INK(CLOUD_LINE, FAINT,                  \
                                                               ' ') INK(HILL, HIDDEN,              \
                                                                        ' ') INK(WALL, FAINT, ' ') \
        INK(WALL_LINE, FAINT, ' ') INK(ROOF, FAINT, ' ') INK(WINDOW, FAINT, ' ') INK(              \
            TREE, FAINT,                                                                           \
            ' ') INK(TREE_LINE, FAINT, ' ')                                                        \
            INK(TRUNK, FAINT, ' ') INK(FENCE, FAINT, ' ') INK(FENCE_LINE, HIDDEN, ' ') INK(        \
                FENCE_TIP, FAINT,                                                                  \
                ' ') INK(STEM, FAINT,                                                              \
                         ' ') INK(PETAL1, FAINT,                                                   \
                                  ' ') INK(PETAL2, FAINT, ' ')                                     \
                INK(PIT, PLAIN, ' ') INK(GRASS, PLAIN, '"') INK(BLADE, PLAIN, ' ') INK(            \
                    SOIL, PLAIN,                                                                   \
                    '#') INK(PEBBLE, PLAIN,                                                        \
                             ' ') INK(WOOD, PLAIN,                                                 \
                                      '=') INK(GRAIN, PLAIN, ' ')                                  \
                    INK(PLANK, PLAIN, ' ') INK(BUSH, PLAIN, ' ') INK(SHADOW, PLAIN, '_') INK(      \
                        OUTLINE, BOLD, ' ') INK(BLACK, BOLD, ' ')                                  \
                        INK(WHITE, BOLD, ' ') INK(                                                 \
                            FLAME, BOLD,                                                           \
                            ' ') INK(EMBER, BOLD,                                                  \
                                     ' ') INK(GLOW, BOLD, ' ')                                     \
                            INK(STAR, BOLD, ' ') INK(SPARK, BOLD, ' ') INK(WATER, BOLD, ' ') INK(  \
                                FOAM, BOLD,                                                        \
                                ' ') INK(HEART, BOLD,                                              \
                                         ' ') INK(DOOR, BOLD, ' ')                                 \
                                INK(METAL, BOLD, ' ') INK(GOOD, BOLD, ' ') INK(                    \
                                    BAD, BOLD, ' ') INK(SKIN, BOLD, ' ')                           \
                                    INK(WING, BOLD, ' ') INK(HOUSE_FLY, BOLD, ' ') INK(            \
                                        DROOLER_FLY,                                               \
                                        BOLD, ' ') INK(AGILE_FLY, BOLD,                            \
                                                       ' ') INK(MACHO_FLY, BOLD, ' ')              \
                                        INK(HUNGRY_FLY, BOLD, ' ') INK(QUEEN_FLY, BOLD, ' ') INK(  \
                                            LAMP_TOP, PLAIN,                                       \
                                            '.') INK(LAMP, PLAIN,                                  \
                                                     ' ') INK(LAMP_SIDE, PLAIN,                    \
                                                              '#') INK(TV_TOP, PLAIN, '.')         \
                                            INK(TV, PLAIN,                                         \
                                                ' ') INK(TV_SIDE, PLAIN,                           \
                                                         '#') INK(WASHER_TOP, PLAIN,               \
                                                                  '.') INK(WASHER, PLAIN, ' ')     \
                                                INK(WASHER_SIDE, PLAIN,                            \
                                                    '#') INK(PRINTER_TOP, PLAIN,                   \
                                                             '.') INK(PRINTER, PLAIN,              \
                                                                      ' ') INK(PRINTER_SIDE,       \
                                                                               PLAIN, '#')         \
                                                    INK(TOASTER_TOP, PLAIN, '.') INK(              \
                                                        TOASTER, PLAIN,                            \
                                                        ' ') INK(TOASTER_SIDE, PLAIN,              \
                                                                 '#') INK(SLAB_TOP, PLAIN,         \
                                                                          '.') INK(SLAB,           \
                                                                                   PLAIN, ' ')     \
                                                        INK(SLAB_SIDE, PLAIN, '#') INK(            \
                                                            BALL1, BOLD,                           \
                                                            '8') INK(BALL2, BOLD,                  \
                                                                     '#') INK(BALL3, BOLD, '@')    \
                                                            INK(BALL4, BOLD, '%') INK(             \
                                                                BALL5, BOLD,                       \
                                                                '&') INK(BALL6, BOLD, 'X')         \
                                                                INK(BALL7, BOLD, 'O') INK(         \
                                                                    BALL8, BOLD,                   \
                                                                    'H') INK(BAR, PLAIN,           \
                                                                             ' ') INK(TEXT, PLAIN, \
                                                                                      ' ')         \
                                                                    INK(QUIET, PLAIN, ' ') INK(    \
                                                                        ACCENT,                    \
                                                                        BOLD,                      \
                                                                        ' ') INK(LIFE, BOLD, ' ')  \
                                                                        INK(CHOICE, REVERSE,       \
                                                                            ' ') INK(CHOICE_TEXT,  \
                                                                                     PLAIN, ' ')   \
                                                                            INK(ALARM, REVERSE,    \
                                                                                ' ')               \
                                                                                INK(ALARM_TEXT,    \
                                                                                    BOLD, ' ')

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

/*
 * Contrast ratios as WCAG 2 defines them, in every theme, light and colour depth. Eight colours are
 * tried in the default palettes of xterm and of PuTTY, and "own" on both black and white.
 */
#include <math.h>

#include "art/sprite.h"
#include "art/theme.h"
#include "base/assets.h"
#include "support/rgb.h"
#include "support/test.h"

static const double TEXT_CONTRAST = 4.5, ACTOR_CONTRAST = 3;

static const char *const DEPTH_NAMES[] = {"256 colours", "xterm's 8", "PuTTY's 8"};
static const char *const LIGHT_NAMES[] = {"day", "dusk", "night"};

typedef struct {
    const Colour *colours;
    Depth depth;
    bool on_white; /* the terminal's own background */
    char name[64];
} Palette;

static double linear(int channel)
{
    const double value = (channel & 0xff) / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(const Palette *palette, Ink ink, bool is_glyph)
{
    const Colour colour = palette->colours[ink];
    const int number = palette->depth == DEPTH_256 ? colour.of_256 : colour.of_8;
    if (number == OWN_COLOUR)
        return palette->on_white != is_glyph;
    const int rgb = rgb_of(palette->depth, number, is_glyph && colour.bright);
    return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
}

static double contrast(const Palette *palette, Ink front, bool is_glyph, Ink behind)
{
    const double a = luminance(palette, front, is_glyph) + 0.05,
                 b = luminance(palette, behind, false) + 0.05;
    return a > b ? a / b : b / a;
}

static int theme_count(void)
{
    return assets_under("themes/").count;
}

/* Runs a check on each palette of a theme, and fails with all that it appends. */
static void check_palettes(int theme_index, void (*check)(const Palette *palette, Buffer *faults))
{
    ThemeNames names;
    Theme theme;
    Buffer faults = {0};
    theme_names(&names);
    theme_load(&theme, theme_index);
    for (int i = 0; i < LIGHT_COUNT * DEPTH_COUNT * 2; i++) {
        const int light = i / 2 / DEPTH_COUNT;
        Palette palette = {theme.colours[light], (Depth)(i / 2 % DEPTH_COUNT), i % 2, ""};
        if (palette.on_white && palette.colours[INK_SKY1].of_256 != OWN_COLOUR)
            continue;
        format_text(palette.name, sizeof palette.name, "%s theme, %s, %s%s",
                    names.names[theme_index], LIGHT_NAMES[light], DEPTH_NAMES[palette.depth],
                    palette.on_white ? " on white" : "");
        check(&palette, &faults);
    }
    ck_assert_msg(faults.length == 0, "\n%.3500s", faults.bytes);
    buffer_free(&faults);
}

static void check_text(const Palette *palette, Buffer *faults)
{
    static const Ink pairs[][2] = {{INK_TEXT, INK_BAR},           {INK_QUIET, INK_BAR},
                                   {INK_ACCENT, INK_BAR},         {INK_LIFE, INK_BAR},
                                   {INK_CHOICE_TEXT, INK_CHOICE}, {INK_ALARM_TEXT, INK_ALARM},
                                   {INK_BLACK, INK_WHITE}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const double ratio = contrast(palette, pairs[i][0], true, pairs[i][1]);
        if (ratio < TEXT_CONTRAST)
            buffer_printf(faults, "%s: %s on %s has %.2f\n", palette->name, INKS[pairs[i][0]].name,
                          INKS[pairs[i][1]].name, ratio);
    }
}

/* The first 16 of the 256 are whatever the player made them. */
static void check_defined(const Palette *palette, Buffer *faults)
{
    for (Ink ink = 0; ink < INK_COUNT; ink++)
        if (palette->colours[ink].of_256 < 16 && palette->colours[ink].of_256 != OWN_COLOUR)
            buffer_printf(faults, "%s: %s\n", palette->name, INKS[ink].name);
}

TEST_EACH(every_ink_has_a_colour_that_is_the_same_everywhere, theme_count())
{
    check_palettes(_i, check_defined);
}

TEST_EACH(text_is_readable, theme_count())
{
    check_palettes(_i, check_text);
}

/* A cell shows its background if it has one, and otherwise its glyph. */
static bool cell_stands_out(const Palette *palette, Cell cell, Ink behind)
{
    const Style style = cell_style(cell);
    const bool is_glyph = style.bg == INK_CLEAR;
    return contrast(palette, is_glyph ? style.fg : style.bg, is_glyph, behind) >= ACTOR_CONTRAST;
}

/* More than half of its cells must: the rest may be eyes, a glow or wings. */
static bool sprite_stands_out(const Palette *palette, const Sprite *sprite, Ink behind)
{
    int balance = 0;
    for (int i = 0; i < sprite->cols * sprite->rows; i++)
        if (sprite->cells[i])
            balance += cell_stands_out(palette, sprite->cells[i], behind) ? 1 : -1;
    return balance > 0;
}

/* Appliances' faces are drawn on solids, whose inks are checked instead. */
static bool is_actor(const Sprite *sprite)
{
    const Assets files = assets_under("sprites/");
    for (const Asset *file = files.items; file < files.items + files.count; file++)
        if ((uintptr_t)sprite->name.start - (uintptr_t)file->bytes.start <
            (uintptr_t)file->bytes.length)
            return !strstr(file->name, "scenery") && !strstr(file->name, "appliances");
    ck_abort_msg("no file has the sprite %.*s", sprite->name.length, sprite->name.start);
}

static void check_sprites(const Palette *palette, Buffer *faults)
{
    Sprites sprites = sprites_load();
    uint64_t last_told = 0;
    for (const Sprite *sprite = sprites.items; sprite < sprites.items + sprites.count; sprite++) {
        for (Ink behind = 0; behind < INK_COUNT && is_actor(sprite) && sprite->key != last_told;
             behind++) {
            const bool can_be_behind =
                INKS[behind].use == USE_BACKDROP ||
                (behind == INK_PIT && strncmp(sprite->name.start, "hero", 4) == 0);
            if (!can_be_behind || sprite_stands_out(palette, sprite, behind))
                continue;
            buffer_printf(faults, "%s: %.*s%s against %s\n", palette->name, sprite->name.length,
                          sprite->name.start,
                          (const char *[]){" small", "", " large"}[sprite->size],
                          INKS[behind].name);
            last_told = sprite->key;
        }
    }
    sprites_free(&sprites);
}

TEST_EACH(every_sprite_of_an_actor_stands_out_from_every_backdrop, theme_count())
{
    check_palettes(_i, check_sprites);
}

/* Fills that are drawn without a sprite. Of a solid, two of the three faces must stand out. */
static void check_shapes(const Palette *palette, Buffer *faults)
{
    static const Ink solids[] = {INK_LAMP, INK_TV, INK_WASHER, INK_PRINTER, INK_TOASTER, INK_SLAB};
    for (int i = 0; i < BALL_INKS + COUNT_OF(solids); i++) {
        const Ink ink = i < BALL_INKS ? INK_BALL1 + (Ink)i : solids[i - BALL_INKS];
        for (Ink behind = 0; behind < INK_COUNT; behind++) {
            int faces = 0;
            for (int face = -1; face <= 1;
                 face++) /* the top and the side are next to it in inks.def */
                faces += contrast(palette, i < BALL_INKS ? ink : (Ink)((int)ink + face), false,
                                  behind) >= ACTOR_CONTRAST;
            if (INKS[behind].use == USE_BACKDROP && faces < 2) {
                buffer_printf(faults, "%s: %s against %s\n", palette->name, INKS[ink].name,
                              INKS[behind].name);
                break;
            }
        }
    }
}

TEST_EACH(balls_and_appliances_stand_out_from_every_backdrop, theme_count())
{
    check_palettes(_i, check_shapes);
}

#include "art/look.h"

enum { BLACK = 0, RED = 1, BLUE = 4, WHITE = 7 };

static Look mono_look(Style style, bool blank)
{
    const MonoStyle front = INKS[style.fg].mono;
    Look look = {OWN_COLOUR, OWN_COLOUR, .reverse = INKS[style.bg].mono == MONO_REVERSE};
    if (blank) {
        look.glyph = INKS[style.bg].mono_fill;
    } else if (front == MONO_HIDDEN) {
        look.glyph = ' ';
    } else {
        /* Some terminals brighten the fill of what is both reversed and bold, in patches. */
        look.bold = !look.reverse && (front == MONO_BOLD || front == MONO_REVERSE);
        look.faint = front == MONO_FAINT;
    }
    return look;
}

static bool is_scenery(Ink ink)
{
    return INKS[ink].mono == MONO_FAINT || INKS[ink].mono == MONO_HIDDEN;
}

Look look_of(const Colour *palette, int colours, Style style, bool blank)
{
    if (colours == 0)
        return mono_look(style, blank);
    const Colour back = palette[style.bg], front = blank ? back : palette[style.fg];
    Look look = {.fg = front.of_256, .bg = back.of_256, .glyph = blank ? ' ' : 0};
    if (colours == 256)
        return look;
    look.fg = front.of_8;
    look.bg = back.of_8;
    look.bold = !blank && front.bright;
    /* A wing or a spark can pass over ground of its own colour, and must still show. */
    if (!blank && look.fg == look.bg && look.fg != OWN_COLOUR && !is_scenery(style.fg))
        look.fg = look.bg == BLACK || look.bg == BLUE || look.bg == RED ? WHITE : BLACK;
    return look;
}

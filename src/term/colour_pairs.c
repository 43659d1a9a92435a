#include "term/colour_pairs.h"

#include <string.h>

#include "base/vec.h"
#include "term/terminfo.h"

/* Masks that keep or hide the glyph. */
enum { SHOW_GLYPH = 0x7f, HIDE_GLYPH = ' ' };

void colour_pairs_start(ColourPairs *pairs)
{
    if (!has_colors() || start_color() == ERR || COLORS < 8 || COLOR_PAIRS < 64)
        return;
    use_default_colors();
    pairs->colours = terminfo_has_256_colours() ? 256 : 8;
    pairs->pair_limit = min_int(COLOR_PAIRS, PAIRS_MAX);
}

static void forget_looks(ColourPairs *pairs)
{
    memset(pairs->looks, 0, sizeof pairs->looks);
    memset(pairs->blanks, 0, sizeof pairs->blanks);
}

bool colour_pairs_use_palette(ColourPairs *pairs, const Colour *palette)
{
    bool changed = false;
    for (int i = 0; i < INK_COUNT; i++) {
        const Colour old = pairs->palette[i];
        changed |= old.of_256 != palette[i].of_256 || old.of_8 != palette[i].of_8 ||
                   old.bright != palette[i].bright;
        pairs->palette[i] = palette[i];
    }
    if (changed)
        forget_looks(pairs);
    return changed;
}

void colour_pairs_collect(ColourPairs *pairs, const chtype *cells, int count)
{
    for (int pair = 0; pair < PAIRS_MAX; pair++)
        pairs->pairs[pair].taken = false;
    for (int i = 0; i < count; i++)
        pairs->pairs[PAIR_NUMBER(cells[i])].taken = true;
    forget_looks(pairs);
}

/* -1 if there is none left. */
static int pair_for(ColourPairs *pairs, short fg, short bg)
{
    int vacant = -1;
    if (fg == OWN_COLOUR && bg == OWN_COLOUR)
        return 0;
    for (int pair = pairs->pair_limit - 1; pair > 0; pair--) {
        if (!pairs->pairs[pair].taken)
            vacant = pair;
        else if (pairs->pairs[pair].fg == fg && pairs->pairs[pair].bg == bg)
            return pair;
    }
    if (vacant > 0) {
        pairs->pairs[vacant].fg = fg;
        pairs->pairs[vacant].bg = bg;
        pairs->pairs[vacant].taken = true;
        init_pair((short)vacant, fg, bg);
    }
    return vacant;
}

static chtype mono_look(Style style, bool blank)
{
    const MonoStyle front = INKS[style.fg].mono;
    const chtype reverse = INKS[style.bg].mono == MONO_REVERSE ? A_REVERSE : 0;
    if (blank)
        return reverse | (unsigned char)INKS[style.bg].mono_fill;
    if (front == MONO_HIDDEN)
        return reverse | HIDE_GLYPH;
    return reverse | SHOW_GLYPH |
           (front == MONO_BOLD || front == MONO_REVERSE ? A_BOLD
            : front == MONO_FAINT                       ? A_DIM
                                                        : 0);
}

/* 0 if there is no pair for it. */
static chtype colour_look(ColourPairs *pairs, Style style, bool blank)
{
    const Colour front = pairs->palette[style.fg], back = pairs->palette[style.bg];
    const bool few = pairs->colours == 8;
    const short bg = (short)(few ? back.of_8 : back.of_256);
    short fg = (short)(blank ? bg : few ? front.of_8 : front.of_256);
    /* Eight colours are too few to keep every pair apart, and what matters must still show. */
    if (few && !blank && fg == bg && fg != OWN_COLOUR && INKS[style.fg].mono != MONO_FAINT &&
        INKS[style.fg].mono != MONO_HIDDEN)
        fg = bg == COLOR_BLACK || bg == COLOR_BLUE || bg == COLOR_RED ? COLOR_WHITE : COLOR_BLACK;
    const int pair = pair_for(pairs, fg, bg);
    if (pair < 0)
        return 0;
    return (chtype)COLOR_PAIR(pair) | (blank ? ' ' : SHOW_GLYPH) |
           (few && !blank && front.bright ? A_BOLD : 0);
}

bool colour_pairs_convert(ColourPairs *pairs, const Cell *cells, chtype *row, int count)
{
    bool enough = true;
    for (int i = 0; i < count; i++) {
        if (i > 0 && cells[i] == cells[i - 1]) {
            row[i] = row[i - 1];
            continue;
        }
        const Style style = cell_style(cells[i]);
        const char glyph = cell_glyph(cells[i]);
        chtype *const look =
            glyph == ' ' ? &pairs->blanks[style.bg] : &pairs->looks[style.fg][style.bg];
        if (!*look)
            *look = pairs->colours ? colour_look(pairs, style, glyph == ' ')
                                   : mono_look(style, glyph == ' ');
        enough &= *look != 0;
        const bool own_glyph = !*look || (*look & A_CHARTEXT) == SHOW_GLYPH;
        row[i] = own_glyph ? (*look & ~A_CHARTEXT) | (unsigned char)glyph : *look;
    }
    return enough;
}

#include "term/colour_pairs.h"

#include <string.h>

#include "art/look.h"
#include "base/vec.h"
#include "term/terminfo.h"

enum { SHOW_GLYPH = 0x7f }; /* in place of a glyph: the cell's own */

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

/* 0 if there is no pair for it. */
static chtype attributes_of(ColourPairs *pairs, Style style, bool blank)
{
    const Look look = look_of(pairs->palette, pairs->colours, style, blank);
    const int pair = pair_for(pairs, look.fg, look.bg);
    if (pair < 0)
        return 0;
    return (chtype)COLOR_PAIR(pair) | (look.glyph ? (unsigned char)look.glyph : SHOW_GLYPH) |
           (look.bold ? A_BOLD : 0) | (look.faint ? A_DIM : 0) | (look.reverse ? A_REVERSE : 0);
}

static chtype cached_attributes(ColourPairs *pairs, Style style, bool blank)
{
    const int inks = (blank ? INK_COUNT : (int)style.fg) * INK_COUNT + (int)style.bg;
    const int slot = inks % LOOKS_KEPT;
    if (!pairs->looks[slot].look || pairs->looks[slot].inks != inks) {
        pairs->looks[slot].inks = inks;
        pairs->looks[slot].look = attributes_of(pairs, style, blank);
    }
    return pairs->looks[slot].look;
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
        const chtype look = cached_attributes(pairs, style, glyph == ' ');
        enough &= look != 0;
        const bool own_glyph = !look || (look & A_CHARTEXT) == SHOW_GLYPH;
        row[i] = own_glyph ? (look & ~A_CHARTEXT) | (unsigned char)glyph : look;
    }
    return enough;
}

int colour_pairs_background(const ColourPairs *pairs, chtype cell)
{
    const int pair = PAIR_NUMBER(cell);
    return pair == 0 ? OWN_COLOUR : pairs->pairs[pair].bg;
}

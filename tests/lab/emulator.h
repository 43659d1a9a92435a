/* A terminal's screen, by libvterm, with the kitty keyboard protocol and a record of its modes. */
#ifndef BACKYARD_TESTS_LAB_EMULATOR_H
#define BACKYARD_TESTS_LAB_EMULATOR_H

#include <vterm.h>

#include "art/canvas.h"
#include "base/buffer.h"

enum { PRIVATE_MODES = 2100, SHOW_CURSOR = 25, MOUSE_MODE = 1002, ALTERNATE_SCREEN = 1049 };

typedef struct {
    VTerm *vterm;
    VTermScreen *screen;
    int cols, rows;
    bool knows_kitty;
    int kitty_flags, kitty_depth;
    bool modes[PRIVATE_MODES];
    int clears, bells, private_sequences, coloured_sequences, shifts;
    int unportable;            /* sequences that some terminal calling itself xterm lacks, */
    char first_unportable[32]; /* and the first of them, without its ESC */
    char last_glyph;
    Buffer sequence; /* unfinished */
    Buffer replies;  /* for the owner to take */
} Emulator;

typedef struct {
    char glyph;
    int fg, bg; /* or OWN_COLOUR */
    bool bold, reverse;
} Shown;

void emulator_start(Emulator *emulator, int cols, int rows);
void emulator_stop(Emulator *emulator);
void emulator_resize(Emulator *emulator, int cols, int rows);
void emulator_feed(Emulator *emulator, Span bytes);

Shown emulator_cell(const Emulator *emulator, int col, int row);

/* Good until the next call. */
const char *emulator_row(const Emulator *emulator, int row);

/* The first place where the text stands; '\1' in it stands for any digit. `spot` may be NULL. */
bool emulator_find(const Emulator *emulator, const char *text, Spot *spot);

#endif

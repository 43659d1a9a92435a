#include "term/pen.h"

#include <stdlib.h>

enum { REVERSE = 1U << 7, BACKGROUND = 10 /* added to the parameter of a foreground */ };

/* A sequence in the making. A frame has dozens, so they are spelt out without printf. */
typedef struct {
    char bytes[64];
    int length;
} Sequence;

static void add(Sequence *sequence, char byte)
{
    sequence->bytes[sequence->length++] = byte;
}

static void add_number(Sequence *sequence, int number)
{
    int power = 1;
    while (power * 10 <= number)
        power *= 10;
    for (; power > 0; power /= 10)
        add(sequence, (char)('0' + number / power % 10));
}

static void add_control(Sequence *sequence, int count, char final)
{
    add(sequence, '\033');
    add(sequence, '[');
    if (count != 1)
        add_number(sequence, count);
    add(sequence, final);
}

static void send(Pen *pen, const Sequence *sequence)
{
    buffer_add(pen->out, (Span){sequence->bytes, sequence->length});
}

void pen_begin(Pen *pen, int cols, Buffer *out)
{
    *pen = (Pen){.out = out, .cols = cols, .rendition = pen->rendition};
}

bool pen_is_at(const Pen *pen, Spot spot)
{
    return pen->placed && pen->at.col == spot.col && pen->at.row == spot.row;
}

/* By `single`, where there is such a character and it is no longer. */
static void add_steps(Sequence *sequence, int count, char single, char final)
{
    if (single && count <= 3)
        while (count-- > 0)
            add(sequence, single);
    else if (count > 0)
        add_control(sequence, count, final);
}

static void add_relative_move(Sequence *sequence, Spot from, Spot to)
{
    if (to.col == 0 && from.col != 0)
        add(sequence, '\r');
    else if (to.col != from.col)
        add_steps(sequence, abs(to.col - from.col), to.col < from.col ? '\b' : 0,
                  to.col < from.col ? 'D' : 'C');
    add_steps(sequence, abs(to.row - from.row), to.row > from.row ? '\n' : 0,
              to.row > from.row ? 'B' : 'A');
}

void pen_move(Pen *pen, Spot to)
{
    if (pen_is_at(pen, to))
        return;
    Sequence absolute = {"\033[", 2}, relative = {0};
    add_number(&absolute, to.row + 1);
    if (to.col > 0) {
        add(&absolute, ';');
        add_number(&absolute, to.col + 1);
    }
    add(&absolute, 'H');
    if (pen->placed)
        add_relative_move(&relative, pen->at, to);
    send(pen, pen->placed && relative.length < absolute.length ? &relative : &absolute);
    pen->at = to;
    pen->placed = true;
}

static void add_parameter(Sequence *sequence, int number)
{
    add_number(sequence, number);
    add(sequence, ';');
}

static void add_colour(Sequence *sequence, int colour, int layer)
{
    if (colour >= PALETTE_COLOUR) {
        add_parameter(sequence, 38 + layer);
        add_parameter(sequence, 5);
        add_parameter(sequence, colour - PALETTE_COLOUR);
    } else {
        add_parameter(sequence, (colour ? colour : 39) + layer);
    }
}

/* In reverse, a blank shows the foreground. */
static Rendition needed(const Pen *pen, Rendition wanted, bool blank)
{
    const Rendition set = pen->rendition;
    return blank && !((set.effects | wanted.effects) & REVERSE)
               ? (Rendition){set.fg, wanted.bg, set.effects}
               : wanted;
}

bool pen_has_rendition(const Pen *pen, Rendition wanted, bool blank)
{
    const Rendition set = pen->rendition, need = needed(pen, wanted, blank);
    return set.fg == need.fg && set.bg == need.bg && set.effects == need.effects;
}

void pen_set_rendition(Pen *pen, Rendition wanted, bool blank)
{
    if (pen_has_rendition(pen, wanted, blank))
        return;
    const Rendition need = needed(pen, wanted, blank);
    Rendition set = pen->rendition;
    Sequence sequence = {"\033[", 2};
    if (set.effects & ~need.effects) {
        add_parameter(&sequence, 0);
        set = (Rendition){0};
    }
    for (int effect = 1; need.effects >> effect; effect++)
        if (need.effects & ~set.effects & 1U << effect)
            add_parameter(&sequence, effect);
    if (set.fg != need.fg)
        add_colour(&sequence, need.fg, 0);
    if (set.bg != need.bg)
        add_colour(&sequence, need.bg, BACKGROUND);
    sequence.bytes[sequence.length - 1] = 'm';
    send(pen, &sequence);
    pen->rendition = need;
}

/* Terminals do not agree on where the cursor is after the last column. */
void pen_write(Pen *pen, Span text)
{
    buffer_add(pen->out, text);
    pen->at.col += text.length;
    pen->placed &= pen->at.col < pen->cols;
}

void pen_control(Pen *pen, int count, char final)
{
    Sequence sequence = {0};
    add_control(&sequence, count, final);
    send(pen, &sequence);
}

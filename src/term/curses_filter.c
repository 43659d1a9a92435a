#include "term/curses_filter.h"

enum { ESC = 0x1b, SHIFT_IN = 0x0f, LAST_EFFECT = 9 };

/* Removes a number and its separator from the list. */
static int take_parameter(Span *list)
{
    int number = 0, length = 0;
    for (; length < list->length && list->start[length] >= '0' && list->start[length] <= '9';
         length++)
        number = number * 10 + (list->start[length] - '0');
    length += length < list->length;
    *list = (Span){list->start + length, list->length - length};
    return number;
}

/* `number` is the parameter as it would be for a foreground. */
static int take_colour(Span *list, int number)
{
    if (number != 38)
        return number == 39 ? 0 : number;
    take_parameter(list); /* always 5: the game uses no RGB */
    return PALETTE_COLOUR + take_parameter(list);
}

static void read_sgr(Rendition *rendition, Span list)
{
    do {
        const int number = take_parameter(&list);
        if (number == 0)
            *rendition = (Rendition){0};
        else if (number <= LAST_EFFECT)
            rendition->effects |= 1U << number;
        else if (number / 10 == 2) /* 22 ends both bold and faint */
            rendition->effects &= ~(1U << (number - 20) | (number == 22 ? 1U << 1 : 0));
        else if (number / 10 == 3 || number / 10 == 9)
            rendition->fg = take_colour(&list, number);
        else if (number / 10 == 4 || number / 10 == 10)
            rendition->bg = take_colour(&list, number - 10);
    } while (list.length > 0);
}

static int escape_length(Span from)
{
    int length = 1;
    const bool csi = from.length > 1 && from.start[1] == '[';
    length += csi;
    while (length < from.length && from.start[length] < (csi ? '@' : '0'))
        length++;
    return length + (length < from.length);
}

static void pass_escape(CursesFilter *filter, Span sequence, Pen *pen)
{
    const char final = sequence.start[sequence.length - 1];
    const bool csi = sequence.length > 2 && sequence.start[1] == '[';
    Span list = {sequence.start + 2, sequence.length - 3};
    if (csi && final == 'm') {
        read_sgr(&filter->rendition, list);
    } else if (csi && (final == 'H' || final == 'f')) {
        filter->cursor.row = max_int(take_parameter(&list), 1) - 1;
        filter->cursor.col = max_int(take_parameter(&list), 1) - 1;
    } else if (csi || final != 'B') { /* ESC ( B chooses ASCII, which we never leave */
        if (strchr("JKX@", final)) {  /* these paint blanks */
            pen_move(pen, filter->cursor);
            pen_set_rendition(pen, filter->rendition, true);
        }
        buffer_add(pen->out, sequence);
    }
}

/* In the last row, curses may print a cell again on purpose, to reach the corner. */
static bool is_shown_already(const Picture *picture, Spot spot)
{
    return spot.row < picture->rows - 1 && picture_shown(picture, spot.row)[spot.col] ==
                                               picture_wanted(picture, spot.row)[spot.col];
}

/* The text is all of one rendition. What is shown already goes only if it saves a move. */
static void pass_text(CursesFilter *filter, Span text, const Picture *picture, Pen *pen)
{
    const Spot start = filter->cursor;
    int first = 0, end = min_int(text.length, picture->cols - start.col);
    filter->cursor.col = min_int(start.col + end, picture->cols - 1);
    bool blank = true;
    for (int i = 0; i < end; i++)
        blank &= text.start[i] == ' ';
    if (!pen_is_at(pen, start))
        while (first < end && is_shown_already(picture, (Spot){start.col + first, start.row}))
            first++;
    bool needed = false;
    for (int i = first; i < end && !needed; i++)
        needed = !is_shown_already(picture, (Spot){start.col + i, start.row});
    if (first == end || (!needed && !pen_has_rendition(pen, filter->rendition, blank)))
        return;
    pen_move(pen, (Spot){start.col + first, start.row});
    pen_set_rendition(pen, filter->rendition, blank);
    pen_write(pen, (Span){text.start + first, end - first});
}

void curses_filter(CursesFilter *filter, Span from, const Picture *picture, Pen *pen)
{
    while (from.length > 0) {
        Span piece = {from.start, 1};
        if (from.start[0] == ESC) {
            piece.length = escape_length(from);
            pass_escape(filter, piece, pen);
        } else if (from.start[0] >= ' ') {
            while (piece.length < from.length && from.start[piece.length] >= ' ')
                piece.length++;
            pass_text(filter, piece, picture, pen);
        } else if (from.start[0] != SHIFT_IN) {
            buffer_add(pen->out, piece);
            pen->placed = false;
        }
        from = (Span){from.start + piece.length, from.length - piece.length};
    }
}

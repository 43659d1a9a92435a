#include "term/sgr_filter.h"

#include <string.h>

enum { ESC = 0x1b, SHIFT_IN = 0x0f, REVERSE = 1U << 7, LAST_EFFECT = 9 };

/* Removes a parameter from the list, and returns its leading number. */
static int take_parameter(Span *list)
{
    int number = 0, length = 0;
    for (; length < list->length && list->start[length] >= '0' && list->start[length] <= '9';
         length++)
        number = number * 10 + (list->start[length] - '0');
    while (length < list->length && list->start[length] != ';')
        length++;
    *list = span_after(*list, length + (length < list->length));
    return number;
}

static void read_sgr(SgrState *sgr, Span list)
{
    do {
        const char *const start = list.start;
        const int number = take_parameter(&list);
        if ((number == 38 || number == 48) && start[2] == ';')
            for (int more = take_parameter(&list) == 5 ? 1 : 3; more > 0; more--)
                take_parameter(&list);
        const bool is_default = number == 39 || number == 49;
        const Span colour = {start, is_default ? 0 : (int)(list.start - start) - (list.length > 0)};
        if (number == 0)
            *sgr = (SgrState){"", "", 0};
        else if (number <= LAST_EFFECT)
            sgr->effects |= 1U << number;
        else if (number / 10 == 2) /* 22 ends both bold and faint */
            sgr->effects &= ~(1U << (number - 20) | (number == 22 ? 1U << 1 : 0));
        else if (number / 10 == 3 || number / 10 == 9)
            span_copy(colour, sgr->fg, sizeof sgr->fg);
        else if (number / 10 == 4 || number / 10 == 10)
            span_copy(colour, sgr->bg, sizeof sgr->bg);
    } while (list.length > 0);
}

static char *add_parameter(char *end, const char *parameter)
{
    end = stpcpy(end, parameter);
    *end = ';';
    return end + 1;
}

/* Sends the pending changes of colour and attributes. A blank needs only its background. */
static void flush_sgr(SgrFilter *filter, bool blank, Buffer *to)
{
    SgrState *const set = &filter->set;
    const SgrState *const asked = &filter->asked;
    char sequence[96] = "\033[";
    char *end = sequence + 2;
    const bool whole = !blank || ((set->effects | asked->effects) & REVERSE);
    if (whole && set->effects & ~asked->effects) {
        end = add_parameter(end, "0");
        *set = (SgrState){"", "", 0};
    }
    for (int effect = 1; whole && set->effects != asked->effects; effect++) {
        if (asked->effects & ~set->effects & 1U << effect)
            end = add_parameter(end, (const char[]){(char)('0' + effect), '\0'});
        set->effects |= asked->effects & 1U << effect;
    }
    if (whole && strcmp(set->fg, asked->fg) != 0) {
        end = add_parameter(end, asked->fg[0] ? asked->fg : "39");
        memcpy(set->fg, asked->fg, sizeof set->fg);
    }
    if (strcmp(set->bg, asked->bg) != 0) {
        end = add_parameter(end, asked->bg[0] ? asked->bg : "49");
        memcpy(set->bg, asked->bg, sizeof set->bg);
    }
    if (end > sequence + 2) {
        end[-1] = 'm';
        buffer_add(to, (Span){sequence, (int)(end - sequence)});
    }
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

static void pass_escape(SgrFilter *filter, Span sequence, Buffer *to)
{
    const char final = sequence.start[sequence.length - 1];
    const bool csi = sequence.length > 2 && sequence.start[1] == '[';
    if (csi && final == 'm') {
        read_sgr(&filter->asked, (Span){sequence.start + 2, sequence.length - 3});
    } else if (csi || final != 'B') {   /* ESC ( B chooses ASCII, which we never leave */
        if (strchr("JKXP@LMST", final)) /* these may paint blanks */
            flush_sgr(filter, true, to);
        buffer_add(to, sequence);
    }
}

void sgr_filter(SgrFilter *filter, Span from, Buffer *to)
{
    while (from.length > 0) {
        Span piece = {from.start, 1};
        if (from.start[0] == ESC) {
            piece.length = escape_length(from);
            pass_escape(filter, piece, to);
        } else if (from.start[0] >= ' ') {
            bool blank = true;
            for (piece.length = 0; piece.length < from.length && from.start[piece.length] >= ' ';
                 piece.length++)
                blank &= from.start[piece.length] == ' ';
            flush_sgr(filter, blank, to);
            buffer_add(to, piece);
        } else if (from.start[0] != SHIFT_IN) {
            if (from.start[0] == '\n') /* it may scroll */
                flush_sgr(filter, true, to);
            buffer_add(to, piece);
        }
        from = span_after(from, piece.length);
    }
}

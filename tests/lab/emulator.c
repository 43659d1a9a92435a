#include "lab/emulator.h"

#include <stdlib.h>
#include <string.h>

#include "base/vec.h"

void emulator_start(Emulator *emulator, int cols, int rows)
{
    *emulator = (Emulator){.vterm = vterm_new(rows, cols), .cols = cols, .rows = rows};
    emulator->modes[SHOW_CURSOR] = true;
    vterm_set_utf8(emulator->vterm, 1);
    emulator->screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_enable_altscreen(emulator->screen, 1);
    vterm_screen_reset(emulator->screen, 1);
}

void emulator_stop(Emulator *emulator)
{
    vterm_free(emulator->vterm);
    buffer_free(&emulator->sequence);
    buffer_free(&emulator->replies);
}

void emulator_resize(Emulator *emulator, int cols, int rows)
{
    emulator->cols = cols;
    emulator->rows = rows;
    vterm_set_size(emulator->vterm, rows, cols);
}

static void pass_on(Emulator *emulator, Span bytes)
{
    char reply[256];
    vterm_input_write(emulator->vterm, bytes.start, (size_t)bytes.length);
    buffer_add(&emulator->replies,
               (Span){reply, (int)vterm_output_read(emulator->vterm, reply, sizeof reply)});
}

static void obey_kitty(Emulator *emulator, char mark, int number)
{
    if (mark == '?') {
        buffer_printf(&emulator->replies, "\033[?%du", emulator->kitty_flags);
        return;
    }
    emulator->kitty_flags = mark == '>' ? number : 0;
    emulator->kitty_depth += mark == '>' ? 1 : -1;
}

static void note_modes(Emulator *emulator, const char *list, bool on)
{
    for (char *end; *list >= '0' && *list <= '9'; list = end + 1)
        emulator->modes[strtol(list, &end, 10) % PRIVATE_MODES] = on;
}

static void note_unportable(Emulator *emulator, Span sequence)
{
    if (emulator->unportable++ == 0)
        span_copy(sequence, emulator->first_unportable, sizeof emulator->first_unportable);
}

/* Moves, erases, shifts, colours, questions and the window's title; and private modes, which a
 * terminal that lacks them ignores. */
static bool is_portable(char final, bool marked)
{
    return strchr(marked ? "hlu"
                         : "ABCDGHd"
                           "JKX"
                           "@PLM"
                           "m"
                           "cn"
                           "t",
                  final) != NULL;
}

static void finish_sequence(Emulator *emulator)
{
    const char *const body = emulator->sequence.bytes + 2;
    const char final = emulator->sequence.bytes[emulator->sequence.length - 1];
    const bool marked = *body >= '<' && *body <= '?';
    const int number = (int)strtol(body + marked, NULL, 10);
    emulator->private_sequences += marked;
    if (!is_portable(final, marked))
        note_unportable(emulator, span_of(body - 1));
    emulator->clears += final == 'J';
    emulator->shifts += strchr("P@LM", final) != NULL;
    emulator->coloured_sequences +=
        final == 'm' && (number >= 30 || strstr(body, ";3") || strstr(body, ";4"));
    if (*body == '?' && (final == 'h' || final == 'l'))
        note_modes(emulator, body + 1, final == 'h');
    if (marked && final == 'u') {
        if (emulator->knows_kitty)
            obey_kitty(emulator, *body, number);
    } else if (final == 'b') { /* libvterm 0.1 wraps a column early after a repeat */
        for (int i = 0; i < max_int(number, 1); i++)
            pass_on(emulator, (Span){&emulator->last_glyph, 1});
    } else {
        pass_on(emulator, buffer_span(&emulator->sequence));
    }
}

/* Choosing a character set, and a reverse line feed, are as old as the VT100. */
static void finish_short_sequence(Emulator *emulator, char byte)
{
    if (!strchr("(M", byte))
        note_unportable(emulator, (Span){&byte, 1});
    pass_on(emulator, buffer_span(&emulator->sequence));
}

static void continue_sequence(Emulator *emulator, char byte)
{
    if (byte == '\030') { /* CAN: the game cancels a sequence that a crash cut short */
        emulator->sequence.length = 0;
        return;
    }
    buffer_add(&emulator->sequence, (Span){&byte, 1});
    const int length = emulator->sequence.length;
    if (length == 1 || (length == 2 && byte == '[') || (length > 2 && byte >= ' ' && byte < '@'))
        return;
    if (length > 2 && byte >= '@')
        finish_sequence(emulator);
    else
        finish_short_sequence(emulator, byte);
    emulator->sequence.length = 0;
}

void emulator_feed(Emulator *emulator, Span bytes)
{
    while (bytes.length > 0) {
        int length = 0;
        for (; emulator->sequence.length == 0 && length < bytes.length &&
               bytes.start[length] != '\033';
             length++) {
            emulator->bells += bytes.start[length] == '\a';
            if (bytes.start[length] == '\t')
                note_unportable(emulator, span_of("tab"));
        }
        if (length > 0) {
            pass_on(emulator, (Span){bytes.start, length});
            emulator->last_glyph = bytes.start[length - 1];
        } else {
            continue_sequence(emulator, bytes.start[length++]);
        }
        bytes = span_after(bytes, length);
    }
}

static char glyph_of(const VTermScreenCell *cell)
{
    return (char)(cell->chars[0] == 0 ? ' ' : cell->chars[0] < 0x7f ? cell->chars[0] : 0x7f);
}

Shown emulator_cell(const Emulator *emulator, int col, int row)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(emulator->screen, (VTermPos){row, col}, &cell);
    return (Shown){glyph_of(&cell),
                   VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) ? OWN_COLOUR : cell.fg.indexed.idx,
                   VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) ? OWN_COLOUR : cell.bg.indexed.idx,
                   cell.attrs.bold, cell.attrs.reverse};
}

const char *emulator_row(const Emulator *emulator, int row)
{
    static char text[1024];
    const int cols = min_int(emulator->cols, sizeof text - 1);
    for (int col = 0; col < cols; col++)
        text[col] = emulator_cell(emulator, col, row).glyph;
    text[cols] = '\0';
    return text;
}

static bool matches(const char *text, const char *pattern)
{
    for (; *pattern; text++, pattern++)
        if (*pattern == '\1' ? *text < '0' || *text > '9' : *text != *pattern)
            return false;
    return true;
}

bool emulator_find(const Emulator *emulator, const char *text, Spot *spot)
{
    for (int row = 0; row < emulator->rows; row++) {
        const char *const line = emulator_row(emulator, row);
        for (int col = 0; line[col]; col++) {
            if (!matches(line + col, text))
                continue;
            if (spot)
                *spot = (Spot){col, row};
            return true;
        }
    }
    return false;
}

#include "term/screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/vec.h"
#include "term/colour_pairs.h"
#include "term/curses_internals.h"
#include "term/curses_pipe.h"
#include "term/row_shift.h"
#include "term/sgr_filter.h"
#include "term/terminfo.h"

enum { CELL_BYTES_MAX = 40 }; /* a move, a reset and two colours */
enum { GAP_CELLS = 6 };       /* curses may reprint this many rather than move over them */

struct Screen {
    SCREEN *curses;
    CursesPipe *output;
    bool ansi, fresh, colour_allowed;
    Shifts shifts;
    ColourPairs pairs;
    SgrFilter sgr;
    Picture picture;
    Cell *last; /* the canvas that `picture.wanted` was made from */
    Spot scroll;
};

/* Appends what curses has written, unless `out` is NULL. */
static void drain(Screen *screen, Buffer *out)
{
    const Span written = curses_pipe_take(screen->output);
    if (out && screen->ansi)
        sgr_filter(&screen->sgr, written, out);
    else if (out)
        buffer_add(out, written);
}

Screen *screen_new(bool colour_wanted, Problem *problem)
{
    CursesPipe *const output = curses_pipe_new(problem);
    if (!output)
        return NULL;
    Screen *const screen = allocate_zeroed(1, sizeof *screen);
    screen->output = output;
    screen->curses = terminfo_start_curses(curses_pipe_stream(output));
    if (!screen->curses) {
        problem_set(problem, NO_PLACE, "curses cannot start");
        screen_free(screen);
        return NULL;
    }
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    if (colour_wanted)
        screen_allow_colour(screen);
    screen->ansi = terminfo_is_ansi();
    screen->shifts = shifts_available();
    refresh();
    curses_write_whole_frames();
    drain(screen, NULL); /* tty.c enters and leaves, in a way that a signal handler can too */
    return screen;
}

void screen_allow_colour(Screen *screen)
{
    if (screen->colour_allowed)
        return;
    screen->colour_allowed = screen->fresh = true;
    screen->pairs = (ColourPairs){0};
    colour_pairs_start(&screen->pairs);
}

static void free_picture(Screen *screen)
{
    free(screen->picture.shown);
    free(screen->picture.wanted);
    free(screen->picture.shifted);
    free(screen->last);
}

void screen_free(Screen *screen)
{
    if (screen->curses) {
        endwin();
        delscreen(screen->curses);
    }
    curses_pipe_free(screen->output);
    free_picture(screen);
    free(screen);
}

void screen_forget(Screen *screen)
{
    screen->fresh = true;
}

void screen_allow_shifts(Screen *screen, bool allowed)
{
    screen->shifts = shifts_available();
    screen->shifts.left &= allowed;
    screen->shifts.right &= allowed;
}

static void start_afresh(Screen *screen, int cols, int rows, Buffer *out)
{
    free_picture(screen);
    screen->picture = (Picture){cols,
                                rows,
                                allocate_zeroed(cols * rows, sizeof(chtype)),
                                allocate_zeroed(cols * rows, sizeof(chtype)),
                                allocate_zeroed(rows, sizeof(bool)),
                                0};
    screen->last = allocate_zeroed(cols * rows, sizeof(Cell));
    for (int i = 0; i < cols * rows; i++)
        screen->picture.shown[i] = ' ';
    terminfo_add(out, "sgr0");
    screen->sgr.set = (SgrState){"", "", 0};
    resize_term(rows, cols);
    erase();
    curses_forget_screen();
    refresh();
    drain(screen, out);
    screen->fresh = false;
}

static bool convert_changed_rows(Screen *screen, const Canvas *canvas, bool all, bool *any)
{
    const size_t row_size = (size_t)canvas->cols * sizeof(Cell);
    bool enough_pairs = true;
    for (int row = 0; row < canvas->rows; row++) {
        const ptrdiff_t at = (ptrdiff_t)row * canvas->cols;
        if (!all && memcmp(screen->last + at, canvas->cells + at, row_size) == 0)
            continue;
        memcpy(screen->last + at, canvas->cells + at, row_size);
        enough_pairs &= colour_pairs_convert(&screen->pairs, canvas->cells + at,
                                             screen->picture.wanted + at, canvas->cols);
        *any = true;
    }
    return enough_pairs;
}

/* Says whether anything changed. */
static bool convert(Screen *screen, const Canvas *canvas, const Theme *theme, Buffer *out)
{
    bool any = false;
    const bool recoloured = colour_pairs_use_palette(&screen->pairs, theme->colours[canvas->light]);
    if (convert_changed_rows(screen, canvas, recoloured, &any))
        return any;
    colour_pairs_collect(&screen->pairs, screen->picture.shown, canvas->cols * canvas->rows);
    if (convert_changed_rows(screen, canvas, true, &any))
        return true;
    /* The old frame and the new have too many pairs between them. */
    start_afresh(screen, canvas->cols, canvas->rows, out);
    colour_pairs_collect(&screen->pairs, NULL, 0);
    convert_changed_rows(screen, canvas, true, &any);
    return true;
}

static void tell_curses_of_shifts(Screen *screen, int cursor_row)
{
    const Picture *const picture = &screen->picture;
    /* With no sc and rc, curses is made to move to where the cursor is, and its bytes dropped. */
    leaveok(stdscr, FALSE);
    move(cursor_row, 0);
    refresh();
    drain(screen, NULL);
    leaveok(stdscr, TRUE);
    for (int row = 0; row < picture->rows; row++) {
        if (picture->shifted[row]) {
            const chtype *const cells = picture->shown + (ptrdiff_t)row * picture->cols;
            curses_assume_row(row, cells, picture->cols);
            picture->shifted[row] = false;
        }
    }
}

/* Whether printing these cells again would mean changing colour for nothing. Blanks seldom do. */
static bool is_colourful(const chtype *gap, int count)
{
    for (int i = 0; i < count; i++)
        if ((gap[i] & A_CHARTEXT) != ' ' && (gap[i] ^ gap[-1]) & A_ATTRIBUTES &&
            (gap[i] ^ gap[count]) & A_ATTRIBUTES)
            return true;
    return false;
}

/*
 * Curses bridges a short gap between two changes by reprinting it, ignoring the cost of its
 * colours. So a change just past a colourful gap is left for another pass. Returns whether any was.
 */
static bool paint_row(Screen *screen, int row, int *cells)
{
    const int cols = screen->picture.cols;
    chtype *const have = screen->picture.shown + (ptrdiff_t)row * cols;
    const chtype *const want = screen->picture.wanted + (ptrdiff_t)row * cols;
    bool left_over = false;
    for (int from = 0, to = 0, painted_to = -GAP_CELLS - 1; from < cols;
         from = max_int(to, from + 1)) {
        for (to = from; to < cols && have[to] != want[to];)
            to++;
        if (to == from)
            continue;
        const int gap = from - painted_to <= GAP_CELLS ? from - painted_to : 0;
        if (screen->pairs.colours > 0 && is_colourful(want + from - gap, gap)) {
            left_over = true;
            continue;
        }
        memcpy(have + from, want + from, (size_t)(to - from) * sizeof *have);
        mvaddchnstr(row, from, want + from, to - from);
        *cells += to - from;
        painted_to = to;
    }
    return left_over;
}

static void paint(Screen *screen, Buffer *out)
{
    const Picture *const picture = &screen->picture;
    int painted = 0;
    for (bool left_over = true; left_over;) {
        left_over = false;
        for (int row = 0; row < picture->rows; row++)
            if (!picture_row_is_shown(picture, row))
                left_over |= paint_row(screen, row, &painted);
        curses_pipe_expect(screen->output, painted * CELL_BYTES_MAX);
        refresh();
    }
    drain(screen, out);
}

void screen_render(Screen *screen, const Canvas *canvas, const Theme *theme, Buffer *out)
{
    const Spot moved = {canvas->scroll.col - screen->scroll.col,
                        canvas->scroll.row - screen->scroll.row};
    const bool afresh = screen->fresh || canvas->cols != screen->picture.cols ||
                        canvas->rows != screen->picture.rows;
    screen->scroll = canvas->scroll;
    if (afresh)
        start_afresh(screen, canvas->cols, canvas->rows, out);
    if (!convert(screen, canvas, theme, out))
        return;
    screen->picture.world_rows = canvas_world_rows(canvas);
    const int cursor_row =
        afresh ? NO_SHIFT : shift_picture(&screen->picture, screen->shifts, moved, out);
    if (cursor_row != NO_SHIFT)
        tell_curses_of_shifts(screen, cursor_row);
    paint(screen, out);
}

#include "term/screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/vec.h"
#include "term/colour_pairs.h"
#include "term/curses_filter.h"
#include "term/curses_internals.h"
#include "term/curses_pipe.h"
#include "term/row_shift.h"
#include "term/shift_plan.h"
#include "term/terminfo.h"

enum { CURSES_BYTES_PER_BYTE_SENT = 3 }; /* at most */

struct Screen {
    SCREEN *curses;
    CursesPipe *output;
    bool ansi, fresh, colour_allowed;
    Shifts available, shifts;
    ColourPairs pairs;
    CursesFilter filter;
    Pen pen;
    Picture picture;
    Cell *last; /* the canvas that `picture.wanted` was made from */
    Spot scroll;
};

/* Appends what curses has written. */
static void drain(Screen *screen, Buffer *out)
{
    const Span written = curses_pipe_take(screen->output);
    if (screen->ansi)
        curses_filter(&screen->filter, written, &screen->picture, &screen->pen);
    else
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
    screen->available = screen->shifts = shifts_available();
    if (screen->ansi)
        curses_keep_to_plain_sequences();
    refresh();
    curses_write_whole_frames();
    curses_pipe_take(output); /* tty.c enters and leaves, in a way that a signal handler can too */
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
    screen->shifts.deletes = screen->available.deletes && allowed;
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
    screen->pen = (Pen){0};
    pen_begin(&screen->pen, cols, out);
    resize_term(rows, cols);
    erase();
    curses_forget_screen();
    refresh();
    drain(screen, out);
    screen->filter.cursor = (Spot){0, 0};
    screen->pen.placed = false;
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

static void paint(Screen *screen, Buffer *out)
{
    const Picture *const picture = &screen->picture;
    int bytes = 0;
    for (int row = 0; row < picture->rows; row++) {
        if (picture->shifted[row])
            curses_assume_row(row, picture_shown(picture, row), picture->cols);
        else if (picture_row_is_shown(picture, row))
            continue;
        picture->shifted[row] = false;
        mvaddchnstr(row, 0, picture_wanted(picture, row), picture->cols);
        bytes += picture->cols + CURSES_BYTES_PER_BYTE_SENT *
                                     repaint_cost(picture_shown(picture, row),
                                                  picture_wanted(picture, row), picture->cols);
    }
    curses_pipe_expect(screen->output, bytes);
    refresh();
    drain(screen, out);
    memcpy(picture->shown, picture->wanted,
           (size_t)(picture->cols * picture->rows) * sizeof(chtype));
}

void screen_render(Screen *screen, const Canvas *canvas, const Theme *theme, Buffer *out)
{
    const Spot moved = {canvas->scroll.col - screen->scroll.col,
                        canvas->scroll.row - screen->scroll.row};
    const bool afresh = screen->fresh || canvas->cols != screen->picture.cols ||
                        canvas->rows != screen->picture.rows;
    screen->scroll = canvas->scroll;
    pen_begin(&screen->pen, canvas->cols, out);
    if (afresh)
        start_afresh(screen, canvas->cols, canvas->rows, out);
    if (!convert(screen, canvas, theme, out))
        return;
    screen->picture.world_rows = canvas_world_rows(canvas);
    if (!afresh)
        shift_picture(&screen->picture, screen->shifts, &screen->pairs, moved, &screen->pen);
    paint(screen, out);
}

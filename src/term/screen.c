#include "term/screen.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/vec.h"
#include "term/pairs.h"
#include "term/pen.h"
#include "term/shift.h"
#include "term/terminfo.h"

enum {
    PIPE_BYTES = 16384,  /* the least that a pipe holds; curses would block on more */
    CELL_BYTES_MAX = 40, /* a move, two colours and a character */
    BATCH_CELLS = PIPE_BYTES / CELL_BYTES_MAX,
    GAP_CELLS = 8, /* curses may reprint this many rather than move over them */
};

struct Screen {
    SCREEN *curses;
    FILE *pipe_in;
    int pipe_out;
    bool ansi, fresh;
    Shifts shifts;
    Pairs pairs;
    PenFilter pen;
    Picture picture;
    Cell *last; /* the canvas that `picture.wanted` was made from */
    Spot scroll;
    Buffer raw;
};

/* Appends what curses has written, unless `out` is NULL. */
static void drain(Screen *screen, Buffer *out)
{
    char bytes[PIPE_BYTES];
    ssize_t got;
    screen->raw.length = 0;
    fflush(screen->pipe_in);
    do {
        got = read(screen->pipe_out, bytes, sizeof bytes);
        buffer_add(&screen->raw, (Span){bytes, got > 0 ? (int)got : 0});
    } while (got == sizeof bytes);
    if (out && screen->ansi)
        pen_filter(&screen->pen, buffer_span(&screen->raw), out);
    else if (out)
        buffer_add(out, buffer_span(&screen->raw));
}

Screen *screen_new(bool colour_wanted, Problem *problem)
{
    int ends[2];
    if (pipe(ends) != 0) {
        problem_set(problem, NO_PLACE, "cannot make a pipe: %s", strerror(errno));
        return NULL;
    }
    Screen *const screen = allocate_zeroed(1, sizeof *screen);
    screen->pipe_out = ends[0];
    screen->pipe_in = fdopen(ends[1], "w");
    fcntl(screen->pipe_out, F_SETFL, O_NONBLOCK);
    setenv("NCURSES_NO_PADDING", "1", 1);
    use_env(FALSE);
    screen->curses = screen->pipe_in ? newterm(NULL, screen->pipe_in, stdin) : NULL;
    if (!screen->curses) {
        problem_set(problem, NO_PLACE, "curses cannot start");
        screen_free(screen);
        return NULL;
    }
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    pairs_start(&screen->pairs, colour_wanted);
    screen->ansi = terminfo_is_ansi();
    screen->shifts = shifts_available();
    drain(screen, NULL); /* tty.c enters and leaves, in a way that a signal handler can too */
    return screen;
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
    if (screen->pipe_in)
        fclose(screen->pipe_in);
    close(screen->pipe_out);
    free_picture(screen);
    buffer_free(&screen->raw);
    free(screen);
}

void screen_forget(Screen *screen)
{
    screen->fresh = true;
}

static void start_afresh(Screen *screen, int cols, int rows, Buffer *out)
{
    free_picture(screen);
    screen->picture = (Picture){cols, rows, allocate_zeroed(cols * rows, sizeof(chtype)),
                                allocate_zeroed(cols * rows, sizeof(chtype)),
                                allocate_zeroed(rows, sizeof(bool))};
    screen->last = allocate_zeroed(cols * rows, sizeof(Cell));
    for (int i = 0; i < cols * rows; i++)
        screen->picture.shown[i] = ' ';
    terminfo_add(out, "sgr0");
    screen->pen.set = (Pen){"", "", 0};
    resize_term(rows, cols);
    erase();
    clearok(curscr, TRUE);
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
        enough_pairs &= pairs_convert(&screen->pairs, canvas->cells + at,
                                      screen->picture.wanted + at, canvas->cols);
        *any = true;
    }
    return enough_pairs;
}

/* Says whether anything changed. */
static bool convert(Screen *screen, const Canvas *canvas, const Theme *theme, Buffer *out)
{
    bool any = false;
    const bool recoloured = pairs_use_palette(&screen->pairs, theme->colours[canvas->light]);
    if (convert_changed_rows(screen, canvas, recoloured, &any))
        return any;
    pairs_collect(&screen->pairs, screen->picture.shown, canvas->cols * canvas->rows);
    if (convert_changed_rows(screen, canvas, true, &any))
        return true;
    /* The old frame and the new have too many pairs between them. */
    start_afresh(screen, canvas->cols, canvas->rows, out);
    pairs_collect(&screen->pairs, NULL, 0);
    convert_changed_rows(screen, canvas, true, &any);
    return true;
}

static void tell_curses_of_shifts(Picture *picture)
{
    for (int row = 0; row < picture->rows; row++) {
        if (picture->shifted[row]) {
            const chtype *const cells = picture->shown + (ptrdiff_t)row * picture->cols;
            mvwaddchnstr(curscr, row, 0, cells, picture->cols);
            mvwaddchnstr(stdscr, row, 0, cells, picture->cols);
            picture->shifted[row] = false;
        }
    }
}

static void paint(Screen *screen, Buffer *out)
{
    const Picture *const picture = &screen->picture;
    int batch = 0;
    for (int row = 0; row < picture->rows; row++) {
        chtype *const have = picture->shown + (ptrdiff_t)row * picture->cols;
        const chtype *const want = picture->wanted + (ptrdiff_t)row * picture->cols;
        if (memcmp(have, want, (size_t)picture->cols * sizeof *have) == 0)
            continue;
        for (int col = 0, last = -1; col < picture->cols; col++) {
            if (have[col] == want[col])
                continue;
            const int from = col;
            for (; col < picture->cols && have[col] != want[col] && col - from < BATCH_CELLS / 4;
                 col++)
                have[col] = want[col];
            const int cells =
                col - from + (last >= 0 && from - last <= GAP_CELLS ? from - last : 0);
            if (batch + cells > BATCH_CELLS) {
                refresh();
                drain(screen, out);
                batch = 0;
            }
            mvaddchnstr(row, from, want + from, col - from);
            batch += cells;
            last = col--;
        }
    }
    refresh();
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
    if (!afresh) {
        shift_picture(&screen->picture, screen->shifts, moved, out);
        tell_curses_of_shifts(&screen->picture);
    }
    paint(screen, out);
}

#include "support/offscreen.h"

#include <string.h>

void offscreen_start(Offscreen *offscreen, int cols, int rows)
{
    *offscreen = (Offscreen){.sprites = sprites_load()};
    canvas_resize(&offscreen->canvas, cols, rows);
    offscreen->view = (View){.canvas = &offscreen->canvas,
                             .sprites = &offscreen->sprites,
                             .detail = DETAIL_FULL,
                             .letters = "fimnotuvyz"};
    camera_show_arena(&offscreen->view.camera, &offscreen->canvas);
}

void offscreen_stop(Offscreen *offscreen)
{
    canvas_free(&offscreen->canvas);
    targets_free(&offscreen->view.targets);
    sprites_free(&offscreen->sprites);
}

void offscreen_draw(Offscreen *offscreen, const Mode *mode, const void *game, int tick)
{
    view_begin(&offscreen->view, tick, offscreen->view.detail, false);
    mode->draw(game, 0, &offscreen->view);
}

const char *canvas_as_text(const Canvas *canvas)
{
    static Buffer text;
    text.length = 0;
    for (int row = 0; row < canvas->rows; row++)
        for (int col = 0; col <= canvas->cols; col++)
            buffer_add(&text,
                       (Span){&(char){(char)(col < canvas->cols
                                                 ? cell_glyph(canvas_row(canvas, row)[col]) |
                                                       (canvas_row(canvas, row)[col] ? 0 : ' ')
                                                 : '\n')},
                              1});
    return buffer_span(&text).start;
}

Spot canvas_find(const Canvas *canvas, const char *text)
{
    const char *const all = canvas_as_text(canvas), *const found = strstr(all, text);
    const int at = found ? (int)(found - all) : -1;
    return (Spot){at % (canvas->cols + 1), at / (canvas->cols + 1)};
}

bool canvases_equal(const Canvas *a, const Canvas *b)
{
    return memcmp(a->cells, b->cells, (size_t)a->cols * (size_t)a->rows * sizeof(Cell)) == 0;
}

Setup setup_of(uint64_t seed, Difficulty difficulty, bool mouse)
{
    return (Setup){.seed = seed, .difficulty = difficulty, .mouse = mouse};
}

int events_count(const Events *events, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < events->count; i++)
        count += events->items[i].kind == kind;
    return count;
}

void mode_step(const Mode *mode, void *game, const Command *command, Events *events)
{
    mode_step_players(mode, game, command, 1, events);
}

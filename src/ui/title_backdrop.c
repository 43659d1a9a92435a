#include "ui/title_backdrop.h"

#include "art/layout.h"
#include "art/scenery.h"
#include "base/playfield.h"

/* Below the logo, and beside the menu. */
static const Box SKIES[TITLE_FLIES] = {
    {{0, 3.5}, {4.5, 7.5}}, {{15.5, 3.5}, {ARENA_WIDTH, 6.5}}, {{15.5, 6.5}, {ARENA_WIDTH, 9.5}}};
static const double FLOOR = 10;
enum { LOGO_LEAST_ROWS = 20 }; /* of the window */

void title_backdrop_start(TitleBackdrop *title, uint64_t seed)
{
    *title = (TitleBackdrop){.rng = rng_stream(seed, 0)};
    for (int i = 0; i < TITLE_FLIES; i++)
        title->flies[i] = fly_new_at_random(&title->rng, SKIES[i]);
}

void title_backdrop_step(TitleBackdrop *title)
{
    title->tick++;
    for (int i = 0; i < TITLE_FLIES; i++) {
        Fly *const fly = &title->flies[i];
        fly_step(fly, fly_range(fly->kind, SKIES[i]));
        if (fly->pos.y > 2 * ARENA_HEIGHT) {
            *fly = fly_new_at_random(&title->rng, SKIES[i]);
            fly->pos.y = -2;
        }
    }
}

void title_backdrop_swat(TitleBackdrop *title, int fly)
{
    if (fly < 0 || fly >= TITLE_FLIES || title->flies[fly].health == 0)
        return;
    title->flies[fly].health = 0;
    effects_add(&title->effects,
                (Effect){.burst = BURST_SPLAT, .at = title->flies[fly].pos, .born = title->tick});
}

static Rect logo_place(const Canvas *canvas, const Sprite *logo)
{
    const int row = max_int((canvas->rows - 20) / (canvas->cols < 60 ? 12 : 5), 0) +
                    (canvas->rows > 20) + (canvas->rows > 22);
    return (Rect){(canvas->cols - logo->cols) / 2, row, logo->cols, logo->rows};
}

int title_backdrop_draw(const TitleBackdrop *title, View *view, bool with_name)
{
    Canvas *const canvas = view->canvas;
    camera_show_arena(&view->camera, canvas);
    const Sprite *logo = sprite_find(view->sprites, "logo", ART_MEDIUM, 0);
    if (logo->cols > canvas->cols)
        logo = sprite_find(view->sprites, "logo", ART_SMALL, 0);
    with_name &= canvas->rows >= LOGO_LEAST_ROWS;
    const Rect place = logo_place(canvas, logo);
    scenery_draw_around(view, SCENE_LAWN, FLOOR, with_name ? place : (Rect){0});
    /* The title has no HUD, so the sky goes on to the top. */
    const Ink sky = cell_style(canvas_row(canvas, min_int(HUD_ROWS, canvas->rows - 1))[0]).bg;
    canvas_fill(canvas, (Rect){0, 0, canvas->cols, HUD_ROWS}, ' ', (Style){sky, sky});
    view_standing(view, view_sprite(view, "hero.stand", view_frame(view, 16)), (Vec){2, FLOOR},
                  false);
    if (with_name)
        sprite_draw(canvas, logo, (Spot){place.col, place.row}, false);
    for (int i = 0; i < TITLE_FLIES; i++)
        view_target(view, i, fly_draw_in_arena(&title->flies[i], view));
    effects_draw(&title->effects, view);
    if (!with_name)
        return HUD_ROWS;
    return place.row + place.rows + (canvas->rows > 20);
}

#include "app/garden.h"

#include "art/scenery.h"
#include "base/arena.h"

static const Box SKY = {{0, 0}, {ARENA_WIDTH, 9.5}};
static const double FLOOR = 10;

void garden_start(Garden *garden, uint64_t seed)
{
    *garden = (Garden){.rng = rng_stream(seed, 0)};
    for (int kind = 0; kind < COMMON_FLY_KINDS; kind++)
        garden->flies[kind] =
            fly_new((FlyKind)kind, rng_point(&garden->rng, fly_range((FlyKind)kind, SKY)),
                    rng_stream(seed, (uint64_t)kind + 1));
}

void garden_step(Garden *garden)
{
    garden->tick++;
    for (Fly *fly = garden->flies; fly < garden->flies + COMMON_FLY_KINDS; fly++) {
        fly_step(fly, fly_range(fly->kind, SKY));
        if (fly->pos.y > 2 * ARENA_HEIGHT)
            *fly =
                fly_new(fly->kind, (Vec){rng_between(&garden->rng, 0, ARENA_WIDTH), -2}, fly->rng);
    }
}

void garden_swat(Garden *garden, int fly)
{
    if (fly < 0 || fly >= COMMON_FLY_KINDS || garden->flies[fly].health == 0)
        return;
    garden->flies[fly].health = 0;
    effects_add(&garden->effects,
                (Effect){.burst = BURST_SPLAT, .at = garden->flies[fly].pos, .born = garden->tick});
}

int garden_draw(const Garden *garden, View *view, bool with_name)
{
    Canvas *const canvas = view->canvas;
    camera_show_arena(&view->camera, canvas, 0);
    scenery_draw_flat(view, SCENE_LAWN, FLOOR);
    canvas_fill(canvas, (Rect){0, 0, canvas->cols, 1}, ' ', (Style){INK_SKY1, INK_SKY1});
    view_standing(view, view_sprite(view, "hero.stand", view_frame(view, 16)), (Vec){2, FLOOR},
                  false);
    for (int i = 0; i < COMMON_FLY_KINDS; i++)
        view_target(view, i, fly_draw(&garden->flies[i], view));
    effects_draw(&garden->effects, view);
    if (!with_name)
        return 1;
    const Sprite *const logo = view_sprite(view, "logo", 0);
    const int row = max_int((canvas->rows - 20) / 5, 0) + (canvas->rows > 20) + (canvas->rows > 22);
    const int col = (canvas->cols - logo->cols) / 2, margin = canvas->rows > 20;
    canvas_fill(canvas, (Rect){col - 2, row - margin, logo->cols + 4, logo->rows + 2 * margin}, ' ',
                (Style){INK_BAR, INK_BAR});
    sprite_draw(canvas, logo, (Spot){col, row}, false);
    return row + logo->rows + margin;
}

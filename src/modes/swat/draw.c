/* The picture of swat. */
#include <ctype.h>

#include "art/label.h"
#include "art/scenery.h"
#include "modes/swat/swat.h"

enum { URGENT = 3 };

static void draw_label(View *view, const Pest *pest, Rect fly, int tick, bool lettered)
{
    const int count = pest_countdown(pest, tick);
    const bool tough = pest->fly.health > 1;
    const int cols = (lettered ? 6 : 3) + (tough ? 2 : 0);
    Rect label =
        view_keep_inside(view, (Rect){fly.col + (fly.cols - cols) / 2, fly.row - 1, cols, 1});
    /* It is needed to play, so it shows even with no room. */
    label_place(view, &label, fly);
    const char digit[] = {'[', (char)('0' + count), ']', '\0'};
    canvas_text(view->canvas, label.col, label.row, digit,
                count < URGENT ? STYLE_ALARM : STYLE_PLAIN);
    if (lettered) {
        const char letter[] = {' ', (char)toupper(view->letters[pest->slot]), ' ', '\0'};
        canvas_text(view->canvas, label.col + 3, label.row, letter, STYLE_CHOSEN);
    }
    if (tough)
        canvas_text(view->canvas, label.col + cols - 2, label.row, "x2", STYLE_PLAIN);
    view_target(view, pest->id, label);
}

static void draw_tell(View *view, const Pest *pest, Rect fly)
{
    const int way = pest_tell(pest);
    if (way == 0)
        return;
    const Rect arrow = {way < 0 ? fly.col - 2 : fly.col + fly.cols, fly.row + fly.rows / 2, 2, 1};
    canvas_text(view->canvas, arrow.col, arrow.row, way < 0 ? "<<" : ">>", STYLE_ALARM);
    view_target(view, pest->id, arrow);
}

/* A tap on a splat, or on the place that a fly has just darted from, is not a miss. */
static void draw_harmless(View *view, const Swat *swat)
{
    for (const Splat *splat = swat->splats; splat < swat->splats + SWAT_SPLATS_MAX; splat++)
        if (swat->tick < splat->dry_at)
            view_target(view, SWAT_HARMLESS_TARGET,
                        view_centred(view, view_sprite(view, "drool", 0), splat->pos));
    for (const Pest *pest = swat->pests; pest < swat->pests + swat->count; pest++) {
        if (!pest->darting || pest->fly.health == 0)
            continue;
        const Sprite *const fly = view_sprite(view, FLY_SPECIES[pest->fly.kind].sprite, 0);
        const Spot corner = view_corner(view, pest->perch, fly->cols, fly->rows);
        view_target(view, SWAT_HARMLESS_TARGET, /* with the row of its countdown */
                    (Rect){corner.col, corner.row - 1, fly->cols, fly->rows + 1});
    }
}

void swat_draw(const void *game, int player, View *view)
{
    (void)player;
    const Swat *const swat = game;
    Rect covered[SWAT_PESTS_MAX];
    camera_show_arena(&view->camera, view->canvas);
    scenery_draw_flat(view, SCENE_LAWN, SWAT_FLOOR);
    view_standing(view, view_sprite(view, "picnic", 0), (Vec){ARENA_WIDTH / 2.0, SWAT_FLOOR},
                  false);
    draw_harmless(view, swat);

    /* Dead flies are targets too, behind live ones, so that a double click is not a miss. */
    for (int alive = 0; alive <= 1; alive++) {
        view->targets.spent = view->targets.count;
        for (int i = swat->count - 1; i >= 0; i--) {
            if ((swat->pests[i].fly.health > 0) == alive) {
                covered[i] = fly_draw_in_arena(&swat->pests[i].fly, view);
                view_target(view, swat->pests[i].id, covered[i]);
            }
        }
    }
    for (int i = 0; i < swat->count; i++)
        draw_tell(view, &swat->pests[i], covered[i]);
    for (int i = swat->count - 1; i >= 0; i--)
        if (swat->pests[i].fly.health > 0 && swat->tick < swat->pests[i].deadline)
            draw_label(view, &swat->pests[i], covered[i], swat->tick,
                       swat->setup.together ? view->by_keys : !swat->setup.mouse);
}

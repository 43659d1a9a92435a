/* The picture of swat. */
#include <ctype.h>

#include "art/label.h"
#include "art/scenery.h"
#include "base/playfield.h"
#include "modes/swat/swat.h"

enum { URGENT = 3 };

static void draw_label(View *view, const Pest *pest, Rect fly, int tick)
{
    const int count = pest_countdown(pest, tick);
    const int cols = pest->slot != NO_SLOT ? 6 : 3;
    Rect label =
        view_keep_inside(view, (Rect){fly.col + (fly.cols - cols) / 2, fly.row - 1, cols, 1});
    /* It is needed to play, so it shows even with no room. */
    label_place(view, &label, fly);
    const char digit[] = {'[', (char)('0' + count), ']', '\0'};
    canvas_text(view->canvas, label.col, label.row, digit,
                count < URGENT ? (Style){INK_ALARM_TEXT, INK_ALARM} : (Style){INK_TEXT, INK_BAR});
    if (pest->slot != NO_SLOT) {
        const char letter[] = {' ', (char)toupper(view->letters[pest->slot]), ' ', '\0'};
        canvas_text(view->canvas, label.col + 3, label.row, letter,
                    (Style){INK_CHOICE_TEXT, INK_CHOICE});
    }
    view_target(view, pest->id, label);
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

    /* Dead flies are targets too, behind live ones, so that a double click is not a miss. */
    for (int alive = 0; alive <= 1; alive++) {
        for (int i = swat->count - 1; i >= 0; i--) {
            if ((swat->pests[i].fly.health > 0) == alive) {
                covered[i] = fly_draw_in_arena(&swat->pests[i].fly, view);
                view_target(view, swat->pests[i].id, covered[i]);
            }
        }
    }
    for (int i = swat->count - 1; i >= 0; i--)
        if (swat->pests[i].fly.health > 0 && swat->tick < swat->pests[i].deadline)
            draw_label(view, &swat->pests[i], covered[i], swat->tick);
}

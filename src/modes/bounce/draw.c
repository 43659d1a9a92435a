#include "art/scenery.h"
#include "modes/bounce/bounce.h"

/* The wind affects play, so it is drawn even with reduced motion. */
static void draw_wind(const Bounce *bounce, View *view)
{
    const Rect area = view->camera.area;
    const int dir = sign_of(bounce->wind), gusts = dir ? 2 + (int)fabs(bounce->wind) : 0;
    for (int i = 0; i < gusts; i++) {
        const Spot spot = {
            wrap_int(i * area.cols * 2 / 5 + dir * 2 * view_frame(view, 5), area.cols),
            area.row + (1 + 2 * i) * area.rows / 18};
        sprite_draw(view->canvas, view_sprite(view, "gust", 0), spot, dir < 0);
    }
}

void bounce_draw(const void *game, int player, View *view)
{
    (void)player;
    const Bounce *const bounce = game;
    camera_show_arena(&view->camera, view->canvas);
    scenery_draw_flat(view, SCENE_PATCH, BOUNCE_FLOOR);
    draw_wind(bounce, view);
    if (!bounce->setup.mouse)
        view_standing(view, view_sprite(view, "hand", 0), (Vec){bounce->hand.pos.x, BOUNCE_FLOOR},
                      false);
    for (const RallyBall *ball = bounce->balls; ball < bounce->balls + bounce->count; ball++) {
        ball_draw_shadow(&ball->actor, view, BOUNCE_COURT);
        view_target(view, ball->id, ball_draw_within(&ball->actor, view, BOUNCE_COURT));
    }
}

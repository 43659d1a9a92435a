#include "art/label.h"
#include "art/scenery.h"
#include "modes/bounce/bounce.h"

/* The wind affects play, so it is drawn even with reduced motion. */
static void draw_wind(const Bounce *bounce, View *view)
{
    const Rect area = view->camera.area;
    const int dir = sign_of(bounce->wind), most = view->camera.art == ART_SMALL ? 3 : 6;
    const int gusts = dir ? min_int(2 + (int)fabs(bounce->wind), most) : 0;
    for (int i = 0; i < gusts; i++) {
        const Spot spot = {
            wrap_int(i * area.cols * 2 / 5 + dir * 2 * view_frame(view, 5), area.cols),
            area.row + (1 + 2 * i) * area.rows / 18};
        sprite_draw(view->canvas, view_sprite(view, "gust", 0), spot, dir < 0);
    }
}

/* The bully shows the hits that it has left. */
static void draw_fly(const PrizeFly *prize, View *view)
{
    const Fly *const fly = &prize->actor;
    const Rect rect = fly_draw_in_arena(fly, view);
    const char hits[] = {'[', (char)('0' + fly->health), ']', '\0'};
    if (prize->is_bully && fly->health > 0)
        label_draw(view, (Spot){rect.col + rect.cols / 2, rect.row + rect.rows}, hits, STYLE_PLAIN);
}

static void draw_prizes(const Bounce *bounce, View *view)
{
    for (int i = 0; i < BOUNCE_STARS_MAX; i++)
        if (bounce->stars[i].present)
            view_centred(view, view_sprite(view, "star", 0), bounce->stars[i].pos);
    for (int i = 0; i < BOUNCE_FLIES_MAX; i++)
        if (bounce->flies[i].present)
            draw_fly(&bounce->flies[i], view);
}

/* Drawn to its true width, which no sprite has in every window. */
static void draw_hoop(const Bounce *bounce, View *view)
{
    const int cols = max_int(round_int(HOOP_WIDTH * view->camera.scale.x), 5);
    const Spot corner = view_corner(view, bounce->hoop.pos, cols, 1);
    const int net_rows = view->camera.art == ART_SMALL ? 1 : 2;
    for (int row = 0; row <= net_rows; row++) {
        const char *const glyphs = row == 0 ? "(=)" : "\\x/";
        for (int col = row; col < cols - row; col++)
            canvas_put(view->canvas, corner.col + col, corner.row + row,
                       glyphs[col == row              ? 0
                              : col == cols - row - 1 ? 2
                                                      : 1],
                       over(row == 0 ? INK_BALL1 : INK_OUTLINE));
    }
    if (bounce->hearts < bounce->most_hearts && (bounce->baskets + 1) % BASKETS_PER_HEART == 0)
        canvas_text(view->canvas, corner.col + cols / 2 - 1, corner.row + 1, "<3",
                    (Style){INK_LIFE, INK_BAR});
}

/* Marks tell the kinds apart without colours. */
static void draw_ball(const RallyBall *ball, View *view)
{
    const Ink ink = INK_BALL1 + (Ink)ball->actor.colour;
    const Rect rect = ball_draw_within(&ball->actor, view, BOUNCE_COURT);
    const Spot middle = {rect.col + rect.cols / 2, rect.row + rect.rows / 2};
    if (ball->kind == BALL_BEACH) {
        canvas_fill(view->canvas, (Rect){rect.col + 1, middle.row, rect.cols - 2, 1}, '=',
                    (Style){INK_BLACK, INK_WHITE});
    } else if (ball->kind == BALL_HEAVY) {
        canvas_text(view->canvas, middle.col - 1, middle.row, "KG", STYLE_PLAIN);
    } else if (ball->kind == BALL_BALLOON) {
        canvas_put(view->canvas, middle.col, middle.row, (char)('0' + BALLOON_KICKS - ball->kicks),
                   STYLE_PLAIN);
        canvas_put(view->canvas, middle.col, rect.row + rect.rows, 'S', over(ink));
    }
    if (ball->kind != BALL_BALLOON)
        ball_draw_shadow(&ball->actor, view, BOUNCE_COURT);
    view_target(view, ball->id, rect);
}

static void draw_hand(const Bounce *bounce, int player, View *view)
{
    if (bounce->hands[player].activity == BODY_INACTIVE)
        return;
    const Rect rect = view_standing(view, view_sprite(view, "hand", 0),
                                    (Vec){bounce->hands[player].pos.x, BOUNCE_FLOOR}, false);
    if (view->names)
        canvas_text_centred(view->canvas, rect.col + rect.cols / 2, rect.row + rect.rows,
                            view->names[player], STYLE_PLAIN);
}

void bounce_draw(const void *game, int player, View *view)
{
    const Bounce *const bounce = game;
    camera_show_arena(&view->camera, view->canvas);
    scenery_draw_flat(view, SCENE_PATCH, BOUNCE_FLOOR);
    draw_wind(bounce, view);
    for (int i = 1; i <= bounce->players; i++) /* the viewer's own is in front */
        draw_hand(bounce, (player + i) % bounce->players, view);
    draw_prizes(bounce, view);
    if (bounce->hoop.present)
        draw_hoop(bounce, view);
    /* A balloon is behind, so that it never takes a tap meant for a ball. */
    for (int i = 0; i < bounce->count; i++)
        if (bounce->balls[i].kind == BALL_BALLOON)
            draw_ball(&bounce->balls[i], view);
    for (int i = 0; i < bounce->count; i++)
        if (bounce->balls[i].kind != BALL_BALLOON)
            draw_ball(&bounce->balls[i], view);
}

#include "actors/ball.h"

#include "art/disc.h"
#include "base/tick.h"

const Material BALL_RUBBER = {
    .gravity_scale = 1, .terminal_speed = 24, .restitution = 0.7, .friction = 0.15};

static const double SIDE_KICK = 0.45;   /* sideways speed at the very edge, as a share of upward */
static const double SQUASH_SPEED = 2;   /* tiles/s */
static const double SHADOW_HEIGHT = 14; /* tiles at which a shadow would vanish */

enum { SQUASH_TICKS = TICKS_IN_MS(80) };

Ball ball_new(Vec pos, double radius, const Material *material, int colour)
{
    return (Ball){.body = {.pos = pos, .shape = shape_circle(radius), .material = material},
                  .colour = colour};
}

void ball_kick(Ball *ball, double side, double speed)
{
    ball->body.vel = (Vec){-clamp(side, -1, 1) * SIDE_KICK * speed, -speed};
    ball_squash(ball);
}

void ball_squash(Ball *ball)
{
    ball->squash = SQUASH_TICKS;
}

bool ball_lands(Ball *ball, const Touch *touch)
{
    const bool lands = is_ground(touch->normal) && touch->speed >= SQUASH_SPEED;
    if (lands)
        ball_squash(ball);
    return lands;
}

void ball_step(Ball *ball)
{
    count_down(&ball->squash);
}

/* A cell is twice as tall as it is wide, however the camera stretches the world. */
static Rect round_rect(const Ball *ball, const View *view)
{
    const Vec scale = view->camera.scale;
    const double across = 2 * ball->body.shape.half.x * sqrt(2 * scale.x * scale.y);
    const int cols = max_int(round_int(across), 1), rows = max_int(round_int(across / 2), 1);
    const Spot corner = view_corner(view, ball->body.pos, cols, rows);
    return (Rect){corner.col, corner.row, cols, rows};
}

static Rect round_rect_within(const Ball *ball, const View *view, Box room)
{
    const Rect rect = round_rect(ball, view);
    const Spot corner = view_corner_within(view, body_box(&ball->body), room, rect.cols, rect.rows);
    return (Rect){corner.col, corner.row, rect.cols, rect.rows};
}

static Rect draw_in(const Ball *ball, View *view, Rect rect)
{
    if (ball->squash > 0 && rect.rows > 1) {
        const int lost = max_int(rect.rows / 4, 1);
        rect = (Rect){rect.col - lost, rect.row + lost, rect.cols + 2 * lost, rect.rows - lost};
    }
    disc_draw(view->canvas, rect, INK_BALL1 + (Ink)(ball->colour % BALL_INKS));
    return rect;
}

Rect ball_draw(const Ball *ball, View *view)
{
    return draw_in(ball, view, round_rect(ball, view));
}

Rect ball_draw_within(const Ball *ball, View *view, Box room)
{
    return draw_in(ball, view, round_rect_within(ball, view, room));
}

void ball_draw_shadow(const Ball *ball, View *view, Box room)
{
    const double floor = room.max.y;
    const Rect rect = round_rect_within(ball, view, room);
    const double height = floor - body_bottom(&ball->body);
    const int inset =
        min_int(round_int(rect.cols * height / SHADOW_HEIGHT / 2), (rect.cols - 1) / 2);
    const int row = camera_spot(&view->camera, (Vec){0, floor}).row;
    canvas_fill(view->canvas, (Rect){rect.col + inset, row, rect.cols - 2 * inset, 1}, ' ',
                (Style){INK_SHADOW, INK_SHADOW});
}

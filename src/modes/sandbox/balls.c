#include "modes/sandbox/balls.h"

#include <stdlib.h>

#include "art/scenery.h"
#include "base/memory.h"
#include "base/playfield.h"
#include "base/tick.h"
#include "physics/motion.h"

static const Box EDGES = {{0, 0}, {ARENA_WIDTH, BALLS_FLOOR}};
static const double LARGEST_RADIUS = 0.75;
static const double FULLEST = 0.3; /* the share of the box that balls may cover */
static const double FLOOR_RETURNS = 0.8, ROLLING_FRICTION = 0.03;
static const double FLING = 4; /* tiles/s for each tile dragged */
static const double PI = 3.14159265358979;

/* For the largest balls. Smaller ones are slowed by speed_scale, or they would be a blur. */
static const double BALL_GRAVITY = 22, START_SPEED = 5, CHASE_SPEED = 7, TOP_SPEED = 26;

enum { BALLS_PER_PRESS = 100 };

/* So many balls are tapped where they were drawn. Any more are tapped where they are now. */
enum { TARGETED_BALLS = 96 };

static double speed_scale(const Balls *balls)
{
    return sqrt(balls->radius / LARGEST_RADIUS);
}

static void set_material(Balls *balls)
{
    balls->material = (Material){.gravity_scale = 1,
                                 .terminal_speed = TOP_SPEED * speed_scale(balls),
                                 .restitution = balls->chasing   ? 0
                                                : balls->gravity ? FLOOR_RETURNS
                                                                 : 1,
                                 .friction = balls->chasing   ? 0.5
                                             : balls->gravity ? ROLLING_FRICTION
                                                              : 0};
}

static void throw_anywhere(Balls *balls, Ball *ball)
{
    ball->body.vel = vec_scale(rng_direction(&balls->rng), START_SPEED * speed_scale(balls));
}

static void shrink_to_fit(Balls *balls, int total)
{
    const double radius =
        lesser(sqrt(FULLEST * ARENA_WIDTH * BALLS_FLOOR / (PI * total)), LARGEST_RADIUS);
    for (int i = 0; radius != balls->radius && i < balls->count; i++)
        balls->items[i].body.shape = shape_circle(radius);
    balls->radius = radius;
    set_material(balls);
}

static void add(Balls *balls, Vec pos)
{
    Ball *const ball = &balls->items[balls->count];
    *ball = ball_new(box_nearest(box_grown(EDGES, -balls->radius), pos), balls->radius,
                     &balls->material, balls->count);
    throw_anywhere(balls, ball);
    balls->bodies[balls->count++] = &ball->body;
}

void balls_scatter(Balls *balls, int count)
{
    const int total = min_int(balls->count + count, BALLS_MAX);
    /* Under gravity the lower half may be a pile already. */
    const Box room = {EDGES.min, {EDGES.max.x, balls->gravity ? EDGES.max.y / 2 : EDGES.max.y}};
    shrink_to_fit(balls, total);
    while (balls->count < total)
        add(balls, rng_point(&balls->rng, room));
}

void balls_start(Balls *balls, Rng rng)
{
    *balls = (Balls){.rng = rng,
                     .physics = physics_new(BALLS_MAX),
                     .chase_point = box_centre(EDGES),
                     .held = NO_TARGET,
                     .items = allocate_zeroed(BALLS_MAX, sizeof(Ball)),
                     .bodies = allocate_zeroed(BALLS_MAX, sizeof(Body *)),
                     .warm_starts = allocate_zeroed(BALLS_MAX, sizeof(WarmStart))};
    balls_scatter(balls, BALLS_AT_FIRST);
}

void balls_stop(Balls *balls)
{
    physics_free(balls->physics);
    free(balls->items);
    free(balls->bodies);
    free(balls->warm_starts);
}

static int ball_tapped(const Balls *balls, const Tap *tap)
{
    if (tap->target >= 0 && tap->target < balls->count)
        return tap->target;
    for (int i = TARGETED_BALLS; i < balls->count; i++)
        if (vec_distance(balls->items[i].body.pos, tap_position(tap)) <= balls->radius)
            return i;
    return NO_TARGET;
}

static void tap(Balls *balls, const Tap *tap, Events *events)
{
    balls->chase_point = box_nearest(box_grown(EDGES, -balls->radius), tap_position(tap));
    if (tap->kind == TAP_PRESS) {
        balls->held = ball_tapped(balls, tap);
        balls->grabbed_at = tap_position(tap);
        if (balls->held == NO_TARGET && !balls->chasing && balls->count < BALLS_MAX) {
            shrink_to_fit(balls, balls->count + 1);
            add(balls, tap_position(tap));
            balls->held = balls->count - 1;
        }
        report(events, EVENT_KICKED, tap_position(tap), 0);
    } else if (tap->kind == TAP_RELEASE && balls->held != NO_TARGET) {
        Ball *const ball = &balls->items[balls->held];
        ball->body.vel = vec_scale(vec_sub(tap_position(tap), balls->grabbed_at), FLING);
        if (vec_length(ball->body.vel) == 0)
            throw_anywhere(balls, ball);
        balls->held = NO_TARGET;
    }
}

void balls_release(Balls *balls)
{
    if (balls->held != NO_TARGET)
        balls->items[balls->held].body.vel = (Vec){0, 0};
    balls->held = NO_TARGET;
}

static void apply_command(Balls *balls, const Command *command, Events *events)
{
    const bool gravity = command_pressed(command, BUTTON_GRAVITY),
               chase = command_pressed(command, BUTTON_CHASE);
    balls->gravity ^= gravity;
    balls->chasing ^= chase;
    set_material(balls);
    for (int i = 0; (gravity || chase) && !balls->gravity && !balls->chasing && i < balls->count;
         i++)
        throw_anywhere(balls, &balls->items[i]);
    if (command_pressed(command, BUTTON_MORE_BALLS))
        balls_scatter(balls, BALLS_PER_PRESS);
    for (int i = 0; i < command->tap_count; i++)
        tap(balls, &command->taps[i], events);
}

void balls_step(Balls *balls, const Command *command, Events *events)
{
    apply_command(balls, command, events);
    const double chase_speed = CHASE_SPEED * speed_scale(balls);
    for (int i = 0; i < balls->count; i++) {
        Ball *const ball = &balls->items[i];
        ball_step(ball);
        if (i == balls->held || balls->chasing)
            ball->body.vel = motion_chase(ball->body.pos, balls->chase_point,
                                          i == balls->held ? TOP_SPEED : chase_speed);
    }
    const double gravity = balls->gravity && !balls->chasing
                               ? BALL_GRAVITY * speed_scale(balls) * speed_scale(balls)
                               : 0;
    const World world = {balls->bodies, balls->count, {0, gravity},
                         NULL,          &EDGES,       balls->warm_starts};
    const Touches touches = physics_step(balls->physics, &world);
    for (const Touch *touch = touches.items; gravity > 0 && touch < touches.items + touches.count;
         touch++) {
        if (touch->other == WALL_BOTTOM && touch->speed > 4 * gravity * TICK_SECONDS) {
            balls->items[touch->body].colour = (balls->items[touch->body].colour + 1) % BALL_INKS;
            ball_lands(&balls->items[touch->body], touch);
        }
    }
}

void balls_draw(const Balls *balls, View *view)
{
    _Static_assert((int)TARGETED_BALLS <= (int)TARGETS_MAX, "a frame must hold them all");
    camera_show_arena(&view->camera, view->canvas);
    scenery_draw_flat(view, SCENE_LAWN, BALLS_FLOOR);
    for (int i = 0; i < balls->count; i++) {
        const Rect drawn = ball_draw_within(&balls->items[i], view, EDGES);
        if (i < TARGETED_BALLS)
            view_target(view, i, drawn);
    }
    if (balls->chasing) {
        const Spot chase_point = camera_cell(&view->camera, balls->chase_point);
        canvas_text_centred(view->canvas, chase_point.col, chase_point.row, ">+<", STYLE_ALARM);
    }
}

#include "modes/sandbox/pile.h"

#include "art/scenery.h"
#include "base/playfield.h"
#include "physics/landing.h"

static const Vec TOASTER_SIZE = {2.75, 1.5};
static const double TOASTER_DEPTH = 1, SLAB_DEPTH = 3, LANE = 1;
static const Box SLAB = {{2.5, 9.5}, {14.5, 10.5}};
static const double HORIZON = 6.5, TOASTER_GRAVITY = 24;
static const double CLEARANCE = 0.02; /* footprints that only meet do not hold each other up */

/* How something `distance` tiles away is displaced on the screen. */
static Vec receded(double distance)
{
    return (Vec){distance, -distance};
}

static Polygon footprint(double width, double depth)
{
    const double half = width / 2 - CLEARANCE;
    const Vec back = receded(depth / 2 - CLEARANCE);
    const Vec corners[] = {{back.x - half, back.y},
                           {back.x + half, back.y},
                           {half - back.x, -back.y},
                           {-half - back.x, -back.y}};
    return polygon_of(corners, 4);
}

void pile_start(Pile *pile, Rng rng)
{
    *pile = (Pile){.rng = rng,
                   .physics = physics_new(2),
                   .toaster_footprint = footprint(TOASTER_SIZE.x, TOASTER_DEPTH),
                   .slab_footprint = footprint(SLAB.max.x - SLAB.min.x, SLAB_DEPTH)};
}

void pile_stop(Pile *pile)
{
    physics_free(pile->physics);
}

static Vec toaster_centre(const Toaster *toaster)
{
    return vec_add((Vec){toaster->appliance.body.pos.x, 0},
                   receded(toaster->distance + TOASTER_DEPTH / 2));
}

/* The height of the slab or landed toaster that it will come down on; HUGE_VAL if it misses all. */
static double landing_height(const Pile *pile, const Toaster *toaster)
{
    const Shape shape = shape_polygon(&pile->toaster_footprint);
    const Vec slab_centre = vec_add((Vec){box_centre(SLAB).x, 0}, receded(SLAB_DEPTH / 2));
    Support supports[1 + TOASTERS_MAX];
    int count = 0;
    supports[count++] = (Support){{shape_polygon(&pile->slab_footprint), slab_centre}, SLAB.min.y};
    for (const Toaster *other = pile->toasters; other < pile->toasters + pile->count; other++)
        if (other->appliance.body.activity == BODY_PASSIVE)
            supports[count++] =
                (Support){{shape, toaster_centre(other)}, body_top(&other->appliance.body)};
    return support_height(&(Footprint){shape, toaster_centre(toaster)}, supports, count);
}

/* A tap on the slab says how far back. Above it, any distance fits, so one is picked at random. */
static void spawn(Pile *pile, Vec at, Events *events)
{
    const int lanes = (int)((SLAB_DEPTH - TOASTER_DEPTH) / LANE) + 1;
    const int at_random = rng_below(&pile->rng, lanes),
              by_tap = floor_int((SLAB.min.y - at.y) / LANE);
    const double distance = LANE * (by_tap < lanes ? max_int(by_tap, 0) : at_random);
    const Vec pos = vec_sub(at, receded(distance + TOASTER_DEPTH / 2));
    pile->toasters[pile->count++] =
        (Toaster){appliance_new(APPLIANCE_TOASTER, pos, TOASTER_SIZE), distance};
    report(events, EVENT_DROPPED, at, 0);
}

static void fall(Pile *pile, Toaster *toaster, Events *events)
{
    Body *const body = &toaster->appliance.body;
    const double top = landing_height(pile, toaster);
    /* One that was tapped into the pile, or that another has just landed inside, goes on top. */
    const Box edges = {{-HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, top}};
    const World world = {
        .bodies = &body, .count = 1, .gravity = {0, TOASTER_GRAVITY}, .edges = &edges};
    physics_step(pile->physics, &world);
    if (body->grounded) {
        body->activity = BODY_PASSIVE;
        report(events, EVENT_LANDED, vec_add((Vec){body->pos.x, top}, receded(toaster->distance)),
               0);
    }
}

void pile_step(Pile *pile, const Command *command, Events *events)
{
    pile->hitboxes ^= command_pressed(command, BUTTON_HITBOXES);
    for (int i = 0; i < command->tap_count; i++)
        if (command->taps[i].kind == TAP_PRESS && pile->count < TOASTERS_MAX)
            spawn(pile, tap_position(&command->taps[i]), events);
    for (int i = 0; i < pile->count; i++) {
        Toaster *const toaster = &pile->toasters[i];
        if (toaster->appliance.body.activity == BODY_ACTIVE)
            fall(pile, toaster, events);
        if (body_top(&toaster->appliance.body) > ARENA_HEIGHT + SLAB_DEPTH)
            pile->toasters[i--] = pile->toasters[--pile->count];
    }
}

/* The parallelogram whose near edge runs along `row`. */
static void draw_hitbox(View *view, const Cuboid *cuboid, int row)
{
    const Style style = {INK_CHOICE_TEXT, INK_CHOICE};
    for (int step = 0; step <= cuboid->depth; step++) {
        const int away = cuboid->distance + step;
        const Rect edge = {cuboid->front.col + CUBOID_SLANT * away, row - away, cuboid->front.cols,
                           1};
        if (step == 0 || step == cuboid->depth)
            canvas_fill(view->canvas, edge, '-', style);
        canvas_put(view->canvas, edge.col, edge.row, '/', style);
        canvas_put(view->canvas, edge.col + edge.cols - 1, edge.row, '/', style);
    }
}

void pile_draw(const Pile *pile, View *view)
{
    const Cuboid slab = cuboid_of_box(view, SLAB, 0, SLAB_DEPTH, INK_SLAB);
    scenery_draw_flat(view, SCENE_LAWN, HORIZON);
    const int horizon = camera_spot(&view->camera, (Vec){0, HORIZON}).row;
    canvas_fill(view->canvas, (Rect){0, horizon + 1, view->canvas->cols, view->canvas->rows}, ' ',
                (Style){INK_STEM, INK_STEM});
    cuboids_begin(view->canvas);
    cuboid_draw(view->canvas, &slab);
    for (int i = 0; i < pile->count; i++)
        appliance_draw(&pile->toasters[i].appliance, view, pile->toasters[i].distance,
                       TOASTER_DEPTH);
    if (!pile->hitboxes)
        return;
    draw_hitbox(view, &slab, slab.front.row);
    for (int i = 0; i < pile->count; i++) {
        const Cuboid cuboid = appliance_cuboid(&pile->toasters[i].appliance, view,
                                               pile->toasters[i].distance, TOASTER_DEPTH);
        draw_hitbox(view, &cuboid, cuboid.front.row + cuboid.front.rows - 1);
    }
}

#include "modes/sandbox/pile.h"

#include "art/scenery.h"
#include "base/playfield.h"
#include "physics/landing.h"

static const double SLAB_SIDE = 3.5 * APPLIANCE_SIDE, SLAB_HEIGHT = 0.5;
static const double VIEW_WIDTH = 15; /* tiles: the slab, and a little beside it */
static const double HORIZON = 4.5, TOASTER_GRAVITY = 24;
static const double CLEARANCE = 0.04; /* footprints that only meet do not hold each other up */

static Footprint footprint(Vec ground, double side)
{
    return (Footprint){shape_box(side - CLEARANCE, side - CLEARANCE), ground};
}

void pile_start(Pile *pile, Rng rng)
{
    *pile = (Pile){.rng = rng, .physics = physics_new(2)};
}

void pile_stop(Pile *pile)
{
    physics_free(pile->physics);
}

/* The height of the slab or landed toaster that it will come down on; HUGE_VAL if it misses all. */
static double landing_height(const Pile *pile, const IsoAppliance *toaster)
{
    const Footprint own = footprint(toaster->ground, APPLIANCE_SIDE);
    Support supports[1 + TOASTERS_MAX];
    int count = 0;
    supports[count++] = (Support){footprint((Vec){0, 0}, SLAB_SIDE), PILE_SLAB_TOP};
    for (const IsoAppliance *other = pile->toasters; other < pile->toasters + pile->count; other++)
        if (other->body.activity == BODY_PASSIVE)
            supports[count++] =
                (Support){footprint(other->ground, APPLIANCE_SIDE), body_top(&other->body)};
    return support_height(&own, supports, count);
}

/*
 * The toaster appears at the tap. A tap on the slab says how far back it is. Above the slab, any
 * distance fits, so one is picked at random.
 */
static void spawn(Pile *pile, Vec at, Events *events)
{
    IsoAppliance toaster = iso_appliance_new(APPLIANCE_TOASTER, (Vec){0, 0});
    const double resting = PILE_SLAB_TOP - toaster.body.shape.half.y;
    /* How far up or down the screen from the slab's middle it can stand, in this column. */
    const double room =
        greater((SLAB_SIDE - APPLIANCE_SIDE) * ISO_SCALE - fabs(at.x - ARENA_WIDTH / 2.0), 0) / 2;
    const double at_random = rng_between(&pile->rng, -room, room), by_tap = at.y - resting;
    const double forward =
        by_tap >= -room - toaster.body.shape.half.y ? clamp(by_tap, -room, room) : at_random;
    toaster.body.pos.y = at.y - forward;
    toaster.ground = iso_unproject(at, toaster.body.pos.y);
    pile->toasters[pile->count++] = toaster;
    report(events, EVENT_DROPPED, at, 0);
}

static void fall(Pile *pile, IsoAppliance *toaster, Events *events)
{
    Body *const body = &toaster->body;
    const double top = landing_height(pile, toaster);
    /* One that was tapped into the pile, or that another has just landed inside, goes on top. */
    const Box edges = {{-HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, top}};
    const World world = {
        .bodies = &body, .count = 1, .gravity = {0, TOASTER_GRAVITY}, .edges = &edges};
    physics_step(pile->physics, &world);
    if (body->grounded) {
        body->activity = BODY_PASSIVE;
        report(events, EVENT_LANDED, iso_project(toaster->ground, top), 0);
    }
}

void pile_step(Pile *pile, const Command *command, Events *events)
{
    pile->hitboxes ^= command_pressed(command, BUTTON_HITBOXES);
    for (int i = 0; i < command->tap_count; i++)
        if (command->taps[i].kind == TAP_PRESS && pile->count < TOASTERS_MAX)
            spawn(pile, tap_position(&command->taps[i]), events);
    for (int i = 0; i < pile->count; i++) {
        IsoAppliance *const toaster = &pile->toasters[i];
        if (toaster->body.activity == BODY_ACTIVE)
            fall(pile, toaster, events);
        if (iso_appliance_centre(toaster).y > ARENA_HEIGHT + APPLIANCE_SIDE)
            pile->toasters[i--] = pile->toasters[--pile->count];
    }
}

void pile_draw(const Pile *pile, View *view)
{
    const Camera *const camera = &view->camera;
    camera_show_tower(&view->camera, view->canvas, VIEW_WIDTH, 0);
    IsoBox boxes[1 + TOASTERS_MAX * APPLIANCE_BOXES_MAX];
    int count = 0;
    boxes[count++] = iso_box(camera, (Vec){0, 0}, SLAB_SIDE, PILE_SLAB_TOP, SLAB_HEIGHT, INK_SLAB);
    for (int i = 0; i < pile->count; i++)
        count += iso_appliance_boxes(&pile->toasters[i], view, &boxes[count]);
    scenery_draw_iso_lawn(view, HORIZON);
    iso_draw(view->canvas, boxes, count);
    if (!pile->hitboxes)
        return;
    const Style style = {INK_CHOICE_TEXT, INK_CHOICE};
    diamond_outline(view->canvas, boxes[0].top, '+', style);
    for (const IsoAppliance *toaster = pile->toasters; toaster < pile->toasters + pile->count;
         toaster++)
        diamond_outline(
            view->canvas,
            iso_diamond(camera, toaster->ground, APPLIANCE_SIDE, body_bottom(&toaster->body)), '+',
            style);
}

#include "actors/fly.h"

#include "base/playfield.h"
#include "physics/motion.h"

const FlySpecies FLY_SPECIES[FLY_KIND_COUNT] = {
    [FLY_HOUSE] = {"fly.house", "fly.house.dead", 3, 1.5, 1},
    [FLY_DROOLER] = {"fly.drooler", "fly.drooler.dead", 1.5, 1.5, 1},
    [FLY_AGILE] = {"fly.agile", "fly.agile.dead", 5, 1.5, 1},
    [FLY_MACHO] = {"fly.macho", "fly.macho.dead", 2.5, 2.025, 2},
    [FLY_HUNGRY] = {"fly.hungry", "fly.hungry.dead", 3, 1.65, 1},
};

static const Vec DEAD_VELOCITY = {0, 12};

/* How far the sprite reaches past the body, in tiles, in the smallest window. */
static const Vec WING_ROOM = {0.8, 0.3};

Fly fly_new(FlyKind kind, Vec pos, Rng rng)
{
    return (Fly){.pos = pos, .goal = pos, .rng = rng, .kind = kind, .health = 1};
}

Fly fly_new_at_random(Rng *rng, Box sky)
{
    const FlyKind kind = (FlyKind)rng_below(rng, FLY_KIND_COUNT);
    const Vec pos = rng_point(rng, fly_range(kind, sky));
    return fly_new(kind, pos, rng_stream(rng_next(rng), 0));
}

Box fly_range(FlyKind kind, Box sky)
{
    const Box inner = box_grown(sky, -FLY_SPECIES[kind].body / 2);
    return (Box){vec_add(inner.min, WING_ROOM), vec_sub(inner.max, WING_ROOM)};
}

bool fly_step(Fly *fly, Box range)
{
    if (fly->health == 0) {
        fly->pos = motion_drift(fly->pos, DEAD_VELOCITY);
        return false;
    }
    const bool arrived = motion_seek(&fly->pos, fly->goal, FLY_SPECIES[fly->kind].speed);
    if (arrived)
        fly->goal = rng_point(&fly->rng, range);
    return arrived;
}

Shape fly_body(const Fly *fly)
{
    return shape_circle(FLY_SPECIES[fly->kind].body / 2);
}

Rect fly_draw(const Fly *fly, View *view)
{
    const FlySpecies *const species = &FLY_SPECIES[fly->kind];
    const char *const name = fly->health > 0 ? species->sprite : species->dead_sprite;
    /* Apply the camera's rounding, or a fly that moves with the camera would jitter. */
    const Vec pos = {fly->pos.x - view->camera.slip, fly->pos.y};
    const Sprite *const sprite = view_sprite(view, name, view->wingbeat);
    return fly->health > 0 ? view_centred_in_front(view, sprite, pos)
                           : view_centred(view, sprite, pos);
}

Rect fly_draw_in_arena(const Fly *fly, View *view)
{
    /* A narrow window has less room for the wings than WING_ROOM allows. */
    const Sprite *const sprite = view_sprite(view, FLY_SPECIES[fly->kind].sprite, 0);
    const double half = sprite->cols / 2.0 / view->camera.scale.x;
    Fly shown = *fly;
    shown.pos.x = clamp(fly->pos.x, half, ARENA_WIDTH - half);
    return fly_draw(&shown, view);
}

#include "course/kinds/common.h"

Body sensor_body(const Thing *thing)
{
    const Vec size = vec_sub(thing->range.max, thing->range.min);
    return (Body){.pos = box_centre(thing->range),
                  .shape = shape_box(size.x, size.y),
                  .activity = BODY_PASSIVE,
                  .sensor = true};
}

Body patrol_body(const Thing *thing, int tick)
{
    const Vec size = thing->type->size, up = {0, size.y / 2};
    Body body = sensor_body(thing);
    body.shape = shape_box(size.x, size.y);
    motion_shuttle_body(&body, vec_sub(thing->range.min, up), vec_sub(thing->range.max, up),
                        RHYTHM_TICKS, tick + thing->tile.col * WAVE_TICKS);
    return body;
}

Body falling_body(ThingKind kind, Vec at)
{
    Body body = plain_body(&THING_TYPES[kind], at);
    body.shape = shape_circle(THING_TYPES[kind].size.x / 2);
    return body;
}

bool reappear_falling(const Course *course, Actor *actor, int variant)
{
    (void)course;
    actor->body = falling_body(actor->kind, (Vec){0, 0});
    return variant == 0;
}

void actor_defeat(Course *course, Actor *actor, Player *by, EventKind how, Events *events)
{
    if (actor->over)
        return;
    actor->over = true;
    course_remove(course, actor->id);
    player_award(by, how, actor->pos, THING_TYPES[actor->kind].points, events);
}

Rect tile_rect(const View *view, int col, int row)
{
    const Spot corner = camera_spot(&view->camera, (Vec){col, row});
    return (Rect){corner.col, corner.row, (int)view->camera.scale.x, (int)view->camera.scale.y};
}

Rect draw_in_tile(View *view, const char *sprite, int frame, int col, int row)
{
    const Rect rect = tile_rect(view, col, row);
    return sprite_draw(view->canvas, view_sprite(view, sprite, frame), (Spot){rect.col, rect.row},
                       false);
}

Rect draw_standing(View *view, const char *sprite, int frame, const Thing *thing)
{
    return view_standing(view, view_sprite(view, sprite, frame), tile_feet(thing->tile), false);
}

Rect draw_walking(const Course *course, const Actor *actor, View *view)
{
    const Sprite *const sprite =
        view_sprite(view, THING_TYPES[actor->kind].sprite, view_frame(view, 15));
    Vec feet = {actor->pos.x, body_bottom(&actor->body)};
    /* A patrol is on its floor exactly, so that rounding never lifts it by a row. */
    if (actor->id < THINGS_MAX && fabs(feet.y - actor_thing(course, actor)->range.max.y) < 1e-6)
        feet.y = actor_thing(course, actor)->range.max.y;
    return view_standing(view, sprite, feet, actor->body.vel.x < 0);
}

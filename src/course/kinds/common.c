#include "course/kinds/common.h"

#include "art/label.h"

Body sensor_body(const Thing *thing)
{
    const Vec size = vec_sub(thing->range.max, thing->range.min);
    return (Body){.pos = box_centre(thing->range),
                  .shape = shape_box(size.x, size.y),
                  .activity = BODY_PASSIVE,
                  .sensor = true};
}

Body standing_body(const Thing *thing, Vec feet)
{
    const Vec size = thing->type->size;
    Body body = sensor_body(thing);
    body.shape = shape_box(size.x, size.y);
    body.pos = (Vec){feet.x, feet.y - size.y / 2};
    return body;
}

int phase_of(const Thing *thing, int tick, int period)
{
    return wrap_int(tick - thing->tile.col * WAVE_TICKS, period);
}

int shuttle_facing(const Thing *thing, int tick)
{
    return phase_of(thing, tick, shuttle_period(thing)) < RHYTHM_TICKS ? 1 : -1;
}

int shuttle_period(const Thing *thing)
{
    (void)thing;
    return 2 * RHYTHM_TICKS;
}

Body shuttle_body(const Thing *thing, int tick, double part)
{
    return standing_body(thing, motion_arc(thing->range.min, thing->range.max, 0,
                                           shuttle_facing(thing, tick) > 0 ? part : 1 - part));
}

/* The wave of patrols runs the other way from phase_of's. */
Body patrol_body(const Thing *thing, int tick)
{
    const Vec up = {0, thing->type->size.y / 2};
    Body body = standing_body(thing, thing->range.min);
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

void prop_hits_enemies(Course *course, const Actor *prop, Blow blow, Events *events)
{
    for (Actor *other = course->actors; other < actors_end(course); other++) {
        if (!actor_is_hurt_by(other, blow) || (other->stun > 0 && !other->winding_up))
            continue;
        const Shape shape = actor_shape(other);
        if (shapes_overlap(&prop->body.shape, prop->pos, &shape, other->pos))
            other->behaviour->hit(course, other, players_handler(course, prop), events);
    }
}

void actor_defeat(Course *course, Actor *actor, Player *by, EventKind how, Events *events)
{
    if (actor->over)
        return;
    actor->over = true;
    course_remove(course, actor->id);
    player_award(by, how, actor->pos, THING_TYPES[actor->kind].points, events);
}

void creature_hit(Course *course, Actor *actor, Player *by, Events *events)
{
    actor_defeat(course, actor, by, EVENT_SWATTED, events);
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

void draw_warning(View *view, Rect over)
{
    label_draw(view, (Spot){over.col + over.cols / 2, over.row - 1}, " !! ", STYLE_ALARM);
}

void draw_dizzy(View *view, Rect over)
{
    label_draw(view, (Spot){over.col + over.cols / 2, over.row - 1}, "dizzy", STYLE_PLAIN);
}

Rect draw_creature(View *view, const char *sprite, const Actor *actor, int facing, bool warns)
{
    const Vec feet = {actor->pos.x, actor->pos.y + THING_TYPES[actor->kind].size.y / 2};
    const Rect rect =
        view_standing(view, view_sprite(view, sprite, view_frame(view, 8)), feet, facing < 0);
    if (warns)
        draw_warning(view, rect);
    return rect;
}

Rect draw_walking(const Course *course, const Actor *actor, View *view)
{
    const Sprite *const sprite =
        view_sprite(view, THING_TYPES[actor->kind].sprite, view_frame(view, 15));
    Vec feet = {actor->pos.x, body_bottom(&actor->body)};
    /* A patrol is on its floor exactly, so that rounding never lifts it by a row. */
    if (actor_is_from_level(actor) && fabs(feet.y - actor_thing(course, actor)->range.max.y) < 1e-6)
        feet.y = actor_thing(course, actor)->range.max.y;
    return view_standing(view, sprite, feet, actor->body.vel.x < 0);
}

/* Rafts and lifts go back and forth along their tracks. */
#include "course/kinds/common.h"

static const double SPEED = 3; /* tiles/s, at most */

static int period(const Thing *thing)
{
    const double ticks =
        2 * vec_distance(thing->range.min, thing->range.max) / SPEED * TICKS_PER_SECOND;
    return max_int((int)ceil(ticks / RHYTHM_TICKS), 1) * RHYTHM_TICKS;
}

static Body body_at(const Thing *thing, int tick)
{
    const Vec size = thing->type->size, down = {0, size.y / 2};
    Body body = {.shape = shape_box(size.x, size.y), .activity = BODY_PASSIVE, .one_way = true};
    motion_shuttle_body(&body, vec_add(thing->range.min, down), vec_add(thing->range.max, down),
                        period(thing), tick);
    return body;
}

static Rect draw(const Course *course, const Actor *actor, View *view)
{
    return sprite_draw(view->canvas, view_sprite(view, actor_thing(course, actor)->type->sprite, 0),
                       camera_spot(&view->camera, body_box(&actor->body).min), false);
}

/* The cable shows that a lift will come, even while it is out of sight. */
static void draw_cable(const Course *course, const Player *viewer, int thing, View *view)
{
    (void)viewer;
    const Box track = course->level->things[thing].range;
    const Spot top = camera_spot(&view->camera, track.min),
               bottom = camera_spot(&view->camera, track.max);
    canvas_fill(view->canvas, (Rect){top.col, top.row, 1, bottom.row - top.row}, ':',
                over(INK_CABLE));
}

const Behaviour RAFT_BEHAVIOUR = {.body_at = body_at, .period = period, .draw = draw};
const Behaviour LIFT_BEHAVIOUR = {
    .body_at = body_at, .period = period, .draw_fixed = draw_cable, .draw = draw};

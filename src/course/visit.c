#include "course/visit.h"

#include "base/text.h"

enum {
    MARGIN = 1000,    /* tiles outside the level, further than anything gets */
    SPEED_MAX = 1000, /* tiles/s, likewise */
};

void visit_count(Serializer *record, int *count)
{
    serialize_int(record, count, 0, TEXT_NUMBER_MAX);
}

void visit_speed(Serializer *record, double *speed)
{
    serialize_double(record, speed, -SPEED_MAX, SPEED_MAX);
}

void visit_point(Serializer *record, const Level *level, Vec *point)
{
    serialize_double(record, &point->x, -MARGIN, level->tiles.cols + MARGIN);
    serialize_double(record, &point->y, -MARGIN, level->tiles.rows + MARGIN);
}

void visit_tile(Serializer *record, const Level *level, Spot *tile)
{
    serialize_int(record, &tile->col, 0, level->tiles.cols);
    serialize_int(record, &tile->row, -MARGIN, level->tiles.rows);
}

void visit_motion(Serializer *record, const Level *level, Body *body)
{
    visit_point(record, level, &body->pos);
    visit_speed(record, &body->vel.x);
    visit_speed(record, &body->vel.y);
    serialize_bool(record, &body->grounded);
    visit_speed(record, &body->floor_speed);
}

void visit_body(Serializer *record, const Level *level, Actor *actor)
{
    Body *const body = &actor->body;
    visit_motion(record, level, body);
    body->activity = (Activity)serialize_enum(record, (int)body->activity, BODY_INACTIVE);
    serializer_require(record,
                       body->activity != (actor_is(actor, KIND_PROP) ? BODY_PASSIVE : BODY_ACTIVE));
}

#include "course/snapshot_fields.h"

#include "base/text.h"

enum {
    MARGIN = 1000,    /* tiles outside the level, further than anything gets */
    SPEED_MAX = 1000, /* tiles/s, likewise */
};

void serialize_count(Serializer *record, int *count)
{
    serialize_int(record, count, 0, TEXT_NUMBER_MAX);
}

void serialize_speed(Serializer *record, double *speed)
{
    serialize_double(record, speed, -SPEED_MAX, SPEED_MAX);
}

void serialize_point(Serializer *record, const Level *level, Vec *point)
{
    serialize_double(record, &point->x, -MARGIN, level->tiles.cols + MARGIN);
    serialize_double(record, &point->y, -MARGIN, level->tiles.rows + MARGIN);
}

void serialize_tile(Serializer *record, const Level *level, Spot *tile)
{
    serialize_int(record, &tile->col, 0, level->tiles.cols);
    serialize_int(record, &tile->row, -MARGIN, level->tiles.rows);
}

void serialize_motion(Serializer *record, const Level *level, Body *body)
{
    serialize_point(record, level, &body->pos);
    serialize_speed(record, &body->vel.x);
    serialize_speed(record, &body->vel.y);
    serialize_bool(record, &body->grounded);
    serialize_speed(record, &body->floor_speed);
}

void serialize_body(Serializer *record, const Level *level, Actor *actor)
{
    Body *const body = &actor->body;
    serialize_motion(record, level, body);
    body->activity = (Activity)serialize_enum(record, (int)body->activity, BODY_INACTIVE);
    serializer_require(record,
                       body->activity != (actor_is(actor, KIND_PROP) ? BODY_PASSIVE : BODY_ACTIVE));
}

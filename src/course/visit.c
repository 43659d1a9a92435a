#include "course/visit.h"

#include "base/text.h"

enum {
    MARGIN = 1000,    /* tiles outside the level, further than anything gets */
    SPEED_MAX = 1000, /* tiles/s, likewise */
};

void visit_count(Record *record, int *count)
{
    record_int(record, count, 0, TEXT_NUMBER_MAX);
}

void visit_speed(Record *record, double *speed)
{
    record_double(record, speed, -SPEED_MAX, SPEED_MAX);
}

void visit_point(Record *record, const Level *level, Vec *point)
{
    record_double(record, &point->x, -MARGIN, level->tiles.cols + MARGIN);
    record_double(record, &point->y, -MARGIN, level->tiles.rows + MARGIN);
}

void visit_tile(Record *record, const Level *level, Spot *tile)
{
    record_int(record, &tile->col, 0, level->tiles.cols);
    record_int(record, &tile->row, -MARGIN, level->tiles.rows);
}

void visit_motion(Record *record, const Level *level, Body *body)
{
    visit_point(record, level, &body->pos);
    visit_speed(record, &body->vel.x);
    visit_speed(record, &body->vel.y);
    record_bool(record, &body->grounded);
    visit_speed(record, &body->floor_speed);
}

void visit_body(Record *record, const Level *level, Actor *actor)
{
    Body *const body = &actor->body;
    visit_motion(record, level, body);
    body->activity = (Activity)record_enum(record, (int)body->activity, BODY_INACTIVE);
    record_require(record,
                   body->activity != (actor_is(actor, KIND_PROP) ? BODY_PASSIVE : BODY_ACTIVE));
}

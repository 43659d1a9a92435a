/* Stars, hearts, lanterns, signs and doors. */
#include "course/parts.h"

static const Vec TOUCH_HALF = {0.55, 0.55};
static const double CHECKPOINT_HEIGHT = 4; /* so that jumping over it lights it too */
static const Vec SIGN_HALF = {4, 4};

void pickups_take_star(Course *course, int thing, Vec at, Events *events)
{
    const bool hidden = course->level->things[thing].kind == THING_HIDDEN_STAR;
    course_remove(course, thing);
    course->totals.stars++;
    course_award(course, EVENT_STAR, at, hidden ? POINTS_HIDDEN_STAR : POINTS_STAR, events);
}

static void light_checkpoint(Course *course, const Thing *thing, Events *events)
{
    if (course->checkpoint.col == thing->tile.col && course->checkpoint.row == thing->tile.row)
        return;
    course->checkpoint = thing->tile;
    if (course->difficulty == EASY)
        course->totals.hearts = HEARTS_MAX;
    report(events, EVENT_CHECKPOINT, tile_centre(thing->tile), 0);
}

static void touch(Course *course, int index, Events *events)
{
    const Thing *const thing = &course->level->things[index];
    const Vec at = tile_centre(thing->tile);
    if (thing_is_star(thing) && !cast_holds_star(course, index)) {
        pickups_take_star(course, index, at, events);
    } else if (thing->kind == THING_HEART && course->totals.hearts < HEARTS_MAX) {
        course_remove(course, index);
        course->totals.hearts++;
        report(events, EVENT_HEART, at, 0);
    } else if (thing->kind == THING_CHECKPOINT) {
        light_checkpoint(course, thing, events);
    } else if (thing->kind == THING_DOOR && course->queens == 0) {
        course->state = COURSE_CLEARED;
        course_award(course, EVENT_CLEARED, at, POINTS_DOOR, events);
    }
}

static Box reach_of(const Thing *thing)
{
    const Vec centre = tile_centre(thing->tile);
    Box box = box_around(centre, TOUCH_HALF);
    if (thing->kind == THING_CHECKPOINT)
        box.min.y = centre.y - CHECKPOINT_HEIGHT;
    else if (thing->kind == THING_DOOR)
        box.min.y -= 0.5; /* not so far as the top of the next tile, which may be a roof */
    return box;
}

void pickups_step(Course *course, Events *events)
{
    const Box hero = body_box(&course->hero.body);
    const ThingRange near = level_things_between(course->level, hero.min.x - 1, hero.max.x + 1);
    for (int i = near.first; i < near.end && course->state == COURSE_RUNNING; i++) {
        const Thing *const thing = &course->level->things[i];
        if (!thing_is_actor(thing) && !course_is_gone(course, i) &&
            boxes_overlap(hero, reach_of(thing)))
            touch(course, i, events);
    }
}

const char *course_sign(const Course *course)
{
    const Box near = box_around(course->hero.body.pos, SIGN_HALF);
    const ThingRange things = level_things_between(course->level, near.min.x, near.max.x);
    const char *text = NULL;
    for (int i = things.first; i < things.end; i++) {
        const Thing *const thing = &course->level->things[i];
        if (thing->kind == THING_SIGN && box_holds(near, tile_centre(thing->tile)))
            text = course->level->file.signs[thing->variant];
    }
    return text;
}

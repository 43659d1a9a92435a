/* A sign, whose text shows while a hero is near. */
#include "course/kinds/common.h"

const SignText *course_sign(const Course *course, int player)
{
    const Vec size = THING_TYPES[THING_SIGN].size;
    const Box near =
        box_around(course->players[player].hero.body.pos, (Vec){size.x / 2, size.y / 2});
    const ThingRange things = level_things_between(course->level, near.min.x, near.max.x);
    const SignText *text = NULL;
    for (int i = things.first; i < things.end; i++) {
        const Thing *const thing = &course->level->things[i];
        if (thing_is(thing, KIND_SIGN) && box_holds(near, tile_centre(thing->tile)))
            text = &course->level->file.signs[thing->variant];
    }
    return text;
}

static void draw(const Course *course, const Player *viewer, int thing, View *view)
{
    (void)viewer;
    const Thing *const sign = &course->level->things[thing];
    draw_standing(view, sign->type->sprite, 0, sign);
}

const Behaviour SIGN_BEHAVIOUR = {.draw_fixed = draw};

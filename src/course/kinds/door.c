/* A door. The first player through it clears the level for all. */
#include "course/kinds/common.h"

static void enter(Course *course, Player *player, int thing, Events *events)
{
    const Thing *const door = &course->level->things[thing];
    if (course->bosses > 0)
        return;
    course->state = COURSE_CLEARED;
    player_award(player, EVENT_CLEARED, tile_centre(door->tile), door->type->points, events);
}

static void draw(const Course *course, const Player *viewer, int thing, View *view)
{
    (void)viewer;
    const Thing *const door = &course->level->things[thing];
    draw_standing(view, course->bosses > 0 ? "door.locked" : door->type->sprite, 0, door);
}

const Behaviour DOOR_BEHAVIOUR = {.collect = enter, .draw_fixed = draw};

/* A heart, which stays until a player needs it. */
#include "course/kinds/common.h"

static void collect(Course *course, Player *player, int thing, Events *events)
{
    if (player->totals.hearts >= HEARTS_MAX)
        return;
    course_remove(course, thing);
    player->totals.hearts++;
    player_report(player, EVENT_HEART, tile_centre(course->level->things[thing].tile), events);
}

static void draw(const Course *course, const Player *viewer, int thing, View *view)
{
    (void)viewer;
    const Thing *const heart = &course->level->things[thing];
    if (!course_is_gone(course, thing))
        draw_standing(view, heart->type->sprite, 0, heart);
}

const Behaviour HEART_BEHAVIOUR = {.collect = collect, .draw_fixed = draw};

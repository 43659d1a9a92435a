#include "course/actors.h"

static const Material SLOW_FALL = {.gravity_scale = 0.3, .terminal_speed = 7};

Body plain_body(const ThingType *type, Vec pos)
{
    return (Body){.pos = pos,
                  .shape = shape_box(type->size.x, type->size.y),
                  .material = &SLOW_FALL,
                  .activity = type->flags & KIND_PROP ? BODY_ACTIVE : BODY_INACTIVE,
                  .ignores_active = true};
}

/* Like strchr, it serves both those who may change the result and those who may not. */
Actor *actors_find(const Course *course, int id)
{
    for (int i = 0; i < course->actor_count; i++)
        if (course->actors[i].id == id)
            return (Actor *)&course->actors[i];
    return NULL;
}

bool actors_hold_star(const Course *course, int thing)
{
    for (int i = 0; i < course->actor_count; i++)
        if (course->actors[i].loot == thing)
            return true;
    return false;
}

Actor *actors_add(Course *course, ThingKind kind, const Behaviour *behaviour)
{
    if (course->actor_count == ACTORS_MAX)
        return NULL;
    Actor *const actor = &course->actors[course->actor_count++];
    *actor = actor_new(THINGS_MAX + course->appeared++, kind, behaviour);
    return actor;
}

void actors_sweep(Course *course)
{
    for (int i = course->actor_count - 1; i >= 0; i--)
        if (course->actors[i].over)
            course->actors[i] = course->actors[--course->actor_count];
}

bool course_is_gone(const Course *course, int thing)
{
    return bitset_has(course->gone, thing);
}

void course_remove(Course *course, int thing)
{
    if (thing >= THINGS_MAX || course_is_gone(course, thing))
        return;
    bitset_add(course->gone, thing);
    course->bosses -= thing_is(&course->level->things[thing], KIND_BOSS);
}

int course_stars_found(const Course *course)
{
    int found = 0;
    for (int i = 0; i < course->level->thing_count; i++)
        found += thing_is_star(&course->level->things[i]) && course_is_gone(course, i);
    return found;
}

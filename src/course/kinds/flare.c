#include "course/kinds/flare.h"

#include "course/kinds/common.h"

static const double PROBE_STEP = 0.1; /* tiles */

/* A jump pressed just before landing is meant for the ground, where it goes higher. */
static bool is_about_to_land(const Hero *hero, const World *world)
{
    const double drop = hero->body.vel.y * HERO_JUMP_BUFFER_TICKS * TICK_SECONDS;
    for (int i = 0; i * PROBE_STEP < drop; i++)
        if (world_has_floor(world, vec_add(hero_feet(hero), (Vec){0, i * PROBE_STEP})))
            return true;
    return false;
}

void flare_step(Player *player, const Command *command, const World *world, Events *events)
{
    if (!player->totals.has_flare)
        return;
    Hero *const hero = &player->hero;
    /* Where releases are known, the repeats of a held key are not presses. */
    const bool pressed =
        (command->pressed & JUMP_BITS) && (command->guess || !player->jump_was_held);
    player->jump_was_held = (command->held & JUMP_BITS) != 0;
    player->flare_spent &= hero->air_ticks > 0;
    if (!pressed || hero->air_ticks == 0 || player->flare_spent || player->carried != NOTHING ||
        is_about_to_land(hero, world))
        return;
    hero_flare(hero);
    player->flare_spent = true;
    player_report(player, EVENT_FLARED, hero_feet(hero), events);
}

static void collect(Course *course, Player *player, int thing, Events *events)
{
    course_remove(course, thing);
    for (int i = 0; i < course->player_count; i++)
        course->players[i].totals.has_flare = true;
    player_report(player, EVENT_FLARE_EARNED, tile_centre(course->level->things[thing].tile),
                  events);
}

static void draw(const Course *course, const Player *viewer, int thing, View *view)
{
    (void)viewer;
    const Thing *const flare = &course->level->things[thing];
    if (!course_is_gone(course, thing))
        draw_standing(view, flare->type->sprite, view_frame(view, 12), flare);
}

const Behaviour FLARE_BEHAVIOUR = {.collect = collect, .draw_fixed = draw};

#include "course/kinds/star.h"

#include "course/kinds/common.h"

static void take(Course *course, Player *player, int thing, Vec at, Events *events)
{
    course_remove(course, thing);
    player->totals.stars++;
    player_award(player, EVENT_STAR, at, course->level->things[thing].type->points, events);
}

static void collect(Course *course, Player *player, int thing, Events *events)
{
    if (!actors_hold_star(course, thing))
        take(course, player, thing, tile_centre(course->level->things[thing].tile), events);
}

Rect star_draw(View *view, Vec at, int phase)
{
    const char *const sprite = THING_TYPES[THING_STAR].sprite;
    /* It is taller than its tile, and must not sink into the ground. */
    return view_standing(view, view_sprite(view, sprite, view_frame(view, 24) + phase),
                         vec_add(at, (Vec){0, 0.5}), false);
}

static void draw_in_place(const Course *course, const Player *viewer, int thing, View *view)
{
    (void)viewer;
    const LevelFile *const file = &course->level->file;
    const Spot tile = course->level->things[thing].tile;
    /* It is larger than its tile, so it leans away from a star beside it or under it. */
    const Vec lean = {(level_file_at(file, tile.col - 1, tile.row) == '*') -
                          (level_file_at(file, tile.col + 1, tile.row) == '*'),
                      -2 * (level_file_at(file, tile.col, tile.row + 1) == '*')};
    if (!course_is_gone(course, thing) && !actors_hold_star(course, thing))
        star_draw(view, vec_along(tile_centre(tile), lean, 0.5), thing);
}

/* Outside false ground, it is in a bush that glints. */
static void draw_hidden(const Course *course, const Player *viewer, int thing, View *view)
{
    const Thing *const star = &course->level->things[thing];
    if (course_is_gone(course, thing))
        return;
    if (!level_is_false_ground(course->level, star->tile.col, star->tile.row))
        draw_standing(view, star->type->sprite, view_frame(view, 30), star);
    else if (vec_distance(tile_centre(star->tile), viewer->hero.body.pos) < SECRET_SIGHT)
        draw_in_place(course, viewer, thing, view);
}

void star_release(Course *course, Vec at, int thing)
{
    Actor *const actor = actors_add(course, THING_LOOSE_STAR, &LOOSE_STAR_BEHAVIOUR);
    if (!actor)
        return;
    actor->loot = thing;
    actor->body = falling_body(THING_LOOSE_STAR, at);
}

static void settle_loose(Course *course, Actor *actor, Events *events)
{
    for (Player *player = course->players; player < players_end(course); player++) {
        if (!player->out && bodies_overlap(&player->hero.body, &actor->body)) {
            take(course, player, actor->loot, actor->pos, events);
            actor->over = true;
            return;
        }
    }
}

static Rect draw_loose(const Course *course, const Actor *actor, View *view)
{
    (void)course;
    return star_draw(view, actor->pos, 0);
}

const Behaviour STAR_BEHAVIOUR = {.collect = collect, .draw_fixed = draw_in_place};
const Behaviour HIDDEN_STAR_BEHAVIOUR = {.collect = collect, .draw_fixed = draw_hidden};
const Behaviour LOOSE_STAR_BEHAVIOUR = {
    .settle = settle_loose, .draw = draw_loose, .reappear = reappear_falling};

/* A level on the canvas, from the back to the front. */
#include "course/kinds/common.h"
#include "course/waking.h"

enum { GROUND_TILES = 2 /* of the usual level: the fence stands on top of them */ };

static const double SPRITE_REACH = 3; /* tiles that a sprite may reach from its thing */

static int horizon_of(const Level *level)
{
    return max_int(level->tiles.rows - GROUND_TILES, level->start.row + 1);
}

static void draw_tile(const Course *course, const Player *viewer, View *view, int col, int row)
{
    const LevelFile *const level_file = &course->level->file;
    /* A window larger than the level shows its ground going on. */
    const int source = min_int(col, level_file->cols - 1);
    const bool floored = level_file_at(level_file, source, level_file->rows - 1) == '#';
    const char glyph =
        (char)(row >= level_file->rows && floored ? '#' : level_file_at(level_file, source, row));
    const bool covered = row >= level_file->rows ||
                         level_file_at(level_file, source, row - 1) == '#' ||
                         level_is_false_ground(course->level, col, row - 1);
    /* Only a pit is black. A dip with a bottom shows its far side. */
    if (floored && glyph != '#' && row >= horizon_of(course->level))
        canvas_fill(view->canvas, tile_rect(view, col, row), ' ', (Style){INK_HOLLOW, INK_HOLLOW});
    const bool secret = level_is_false_ground(course->level, col, row);
    if (secret && vec_distance(tile_centre((Spot){col, row}), viewer->hero.body.pos) < SECRET_SIGHT)
        canvas_fill(view->canvas, tile_rect(view, col, row), ' ', (Style){INK_HOLLOW, INK_HOLLOW});
    else if (secret || glyph == '#')
        scenery_ground(view, tile_rect(view, col, row), !covered);
    else if (glyph == '=' || glyph == '-')
        draw_in_tile(view, glyph == '=' ? "platform" : "plank", 0, col, row);
}

static void draw_tiles(const Course *course, const Player *viewer, View *view)
{
    const Box sight = camera_visible_box(&view->camera);
    for (int row = max_int(floor_int(sight.min.y), 0); row <= sight.max.y; row++)
        for (int col = floor_int(sight.min.x); col <= sight.max.x; col++)
            draw_tile(course, viewer, view, col, row);
}

static void draw_actor(const Course *course, View *view, const Actor *actor)
{
    const Rect rect = actor->behaviour->draw ? actor->behaviour->draw(course, actor, view)
                                             : draw_walking(course, actor, view);
    if (actor_is(actor, KIND_TAPPABLE))
        view_target(view, actor->id, rect);
}

/* Live flyers come last, in front of the heroes, so that a tap always finds them. A barrier may be
 * so tall that it shows while its centre does not. */
static void draw_actors(const Course *course, View *view, Box sight, bool in_front)
{
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++)
        if ((actor_is(actor, KIND_FLYER) && !actor_is_dead(actor)) == in_front &&
            (actor_is(actor, KIND_BARRIER) || box_holds(sight, actor->pos)))
            draw_actor(course, view, actor);
}

static Rect draw_hero(const Course *course, const Player *player, View *view)
{
    const Hero *const hero = &player->hero;
    const Rect rect = hero_draw(hero, view, player->carried != NOTHING,
                                player->out || course->state == COURSE_LOST);
    if (player->swing > 0 && !player->out) {
        const Sprite *const swatter = view_sprite(view, "swatter", 0);
        const int col = hero->facing > 0 ? rect.col + rect.cols : rect.col - swatter->cols;
        sprite_draw(view->canvas, swatter, (Spot){col, rect.row + rect.rows - 1 - swatter->rows},
                    hero->facing < 0);
    }
    return rect;
}

void course_draw(const Course *course, int player, View *view)
{
    const Player *const viewer = &course->players[player];
    const Level *const level = course->level;
    /* Endless is built to be seen whole, so its camera need not rise with each jump. */
    const Box limits = {{course->left_edge, level->trail > 0 ? 0 : -4},
                        {level->tiles.cols, level->tiles.rows}};
    camera_follow(&view->camera, view->canvas, hero_feet(&viewer->hero), viewer->hero.body.grounded,
                  limits, view->tick);
    scenery_draw(view, level->file.scene, horizon_of(level));
    draw_tiles(course, viewer, view);

    const Box sight = box_grown(camera_visible_box(&view->camera), SPRITE_REACH);
    const ThingRange things = level_things_between(level, sight.min.x, sight.max.x);
    cuboids_begin(view->canvas);
    for (int i = things.first; i < things.end; i++) {
        if (!boxes_overlap(sight, level->things[i].range))
            continue;
        const Behaviour *const behaviour = BEHAVIOURS[level->things[i].kind];
        if (behaviour->draw_fixed)
            behaviour->draw_fixed(course, viewer, i, view);
        if (thing_is(&level->things[i], KIND_ACTOR) && !course_is_gone(course, i) &&
            !actors_find(course, i)) {
            const Actor asleep = actor_of_thing(course, i);
            draw_actor(course, view, &asleep);
        }
    }
    draw_actors(course, view, sight, false);
    for (const Player *other = course->players; other < players_end(course); other++)
        if (other != viewer)
            draw_hero(course, other, view);
    view->hero = draw_hero(course, viewer, view);
    view->hero_facing = viewer->hero.facing;
    draw_actors(course, view, sight, true);
}

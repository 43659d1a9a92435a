/* A level on the canvas, from the back to the front. */
#include "art/label.h"
#include "course/darkness.h"
#include "course/figures.h"
#include "course/kinds/common.h"
#include "course/party.h"
#include "course/waking.h"

enum { GROUND_TILES = 2 /* of the usual level: the horizon is on top of them */ };

static const double LAIR_EDGE = 1.5;  /* tiles */
static const double SPRITE_REACH = 3; /* tiles that a sprite may reach from its thing */

static int horizon_of(const Level *level)
{
    return max_int(level->tiles.rows - GROUND_TILES, level->start.row + 1);
}

/* The highest row above the horizon that is solid from end to end of a stretch, or -1. */
static int roof_of(const Level *level, const Stretch *stretch)
{
    for (int row = 0; row < horizon_of(level) && !stretch->whole; row++) {
        int col = stretch->first;
        while (col < stretch->end && (level_file_at(&level->file, col, row) == '#' ||
                                      level_file_at(&level->file, col, row) == '='))
            col++;
        if (col == stretch->end)
            return row;
    }
    return -1;
}

static void draw_backdrop(const Level *level, View *view)
{
    const int horizon = horizon_of(level);
    const Box sight = box_grown(camera_visible_box(&view->camera), 1);
    scenery_draw(view, level->file.scene, horizon);
    if (level->file.dark)
        view->canvas->light = LIGHT_NIGHT;
    for (int i = 0; i < level->file.stretch_count; i++) {
        const Stretch *const stretch = &level->file.stretches[i];
        if (stretch->first > sight.max.x || stretch->end < sight.min.x)
            continue;
        const int roof = roof_of(level, stretch);
        const Spot from = camera_spot(
            &view->camera, (Vec){stretch->first, roof < 0 ? sight.min.y - SPRITE_REACH : roof});
        const Spot to = camera_spot(
            &view->camera, (Vec){lesser(stretch->end, sight.max.x + 2 * SPRITE_REACH), horizon});
        interior_draw(view, stretch->interior,
                      (Rect){from.col, from.row, to.col - from.col, to.row - from.row});
        if (stretch->whole)
            view->canvas->light = LIGHT_NIGHT;
    }
}

/* A window larger than the level shows its ground going on, beside it and below it. */
static char shown_glyph(const LevelFile *level_file, int col, int row)
{
    const char glyph = level_file_at(level_file, clamp_int(col, 0, level_file->cols - 1),
                                     min_int(row, level_file->rows - 1));
    return (char)(row >= level_file->rows && glyph != '#' ? '.' : glyph);
}

static bool looks_like_ground(const Level *level, int col, int row)
{
    return shown_glyph(&level->file, col, row) == '#' || level_is_false_ground(level, col, row);
}

static void fill_tile(View *view, int col, int row, Ink ink)
{
    canvas_fill(view->canvas, tile_rect(view, col, row), ' ', (Style){ink, ink});
}

static void draw_tile(const Course *course, const Player *viewer, View *view, int col, int row)
{
    const Level *const level = course->level;
    if (level_is_false_ground(level, col, row) &&
        vec_distance(tile_centre((Spot){col, row}), viewer->hero.body.pos) < SECRET_SIGHT) {
        fill_tile(view, col, row, interior_ink(INTERIOR_UNDERGROUND));
        return;
    }
    if (looks_like_ground(level, col, row)) {
        scenery_ground(view, tile_rect(view, col, row),
                       (GroundEdges){.top = !looks_like_ground(level, col, row - 1),
                                     .bottom = !looks_like_ground(level, col, row + 1),
                                     .left = !looks_like_ground(level, col - 1, row),
                                     .right = !looks_like_ground(level, col + 1, row)});
        return;
    }
    /* Only a pit is black. In a trench with a bottom, the backdrop goes on down. */
    if (row >= horizon_of(level) && shown_glyph(&level->file, col, level->file.rows) == '#') {
        const Stretch *const stretch = level_file_stretch_at(&level->file, col);
        fill_tile(view, col, row, stretch ? interior_ink(stretch->interior) : INK_HILL);
    }
    const char glyph = shown_glyph(&level->file, col, row);
    if (glyph == '=' || glyph == '-')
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

/* What is dead falls behind the ground, and a jet hides no star. Live flyers are in front of the
 * heroes, so that a tap always finds them. A boss hides neither a hero nor a ball. */
typedef enum { PLANE_BACK, PLANE_BOSSES, PLANE_MIDDLE, PLANE_FRONT } Plane;

static Plane plane_of(const Actor *actor)
{
    const bool is_jet = actor_is(actor, KIND_HAZARD) && THING_TYPES[actor->kind].size.x == 0;
    return actor_is_dead(actor) || is_jet ? PLANE_BACK
           : actor_is(actor, KIND_BOSS)   ? PLANE_BOSSES
           : actor_is(actor, KIND_FLYER)  ? PLANE_FRONT
                                          : PLANE_MIDDLE;
}

/* A barrier or a swarm may be so tall that it shows while its centre does not. */
static void draw_actors(const Course *course, View *view, Box sight, Plane plane)
{
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (plane_of(actor) == plane &&
            (actor_is(actor, KIND_BARRIER | KIND_PURSUER) || box_holds(sight, actor->pos)))
            draw_actor(course, view, actor);
}

/* It is left out where it would hide a prize, a danger or a platform. */
static void draw_swatter(View *view, Rect hero, int facing)
{
    const Sprite *const swatter = view_sprite(view, "swatter", facing < 0);
    const Rect place = {facing > 0 ? hero.col + hero.cols : hero.col - swatter->cols,
                        hero.row + hero.rows - 1 - swatter->rows, swatter->cols, swatter->rows};
    if (label_fits(view, place, (Rect){0}))
        sprite_draw(view->canvas, swatter, (Spot){place.col, place.row}, false);
}

static Rect draw_hero(const Course *course, const Player *player, View *view)
{
    const Rect rect =
        hero_draw(&player->hero, view, player->index + view->first_look, player->carried != NOTHING,
                  player->out || course->state == COURSE_LOST);
    if (player->swing > 0 && !player->out)
        draw_swatter(view, rect, player->hero.facing);
    return rect;
}

/* That of a boss, if the player is in it or at its edge; or NULL. */
static const Box *lair_of(const Course *course, const Player *viewer)
{
    const Actor *const boss = course_boss(course, viewer->index);
    const Box *const lair = boss ? &actor_thing(course, boss)->range : NULL;
    return lair && box_holds(box_grown(*lair, LAIR_EDGE), hero_feet(&viewer->hero)) ? lair : NULL;
}

void course_draw_in_view(const Course *course, int player, View *view)
{
    const Player *const viewer = &course->players[player];
    const Level *const level = course->level;
    draw_backdrop(level, view);

    const Box sight = box_grown(camera_visible_box(&view->camera), SPRITE_REACH);
    draw_actors(course, view, sight, PLANE_BACK);
    draw_tiles(course, viewer, view);

    const ThingRange things = level_things_between(level, sight.min.x, sight.max.x);
    canvas_clear_depths(view->canvas);
    for (int i = things.first; i < things.end; i++) {
        if (!boxes_overlap(sight, level->things[i].range))
            continue;
        const Behaviour *const behaviour = BEHAVIOURS[level->things[i].kind];
        const bool never_wakes =
            thing_is(&level->things[i], KIND_PURSUER) && i > level->first_pursuer;
        if (behaviour->draw_fixed)
            behaviour->draw_fixed(course, viewer, i, view);
        if (thing_is(&level->things[i], KIND_ACTOR) && !course_is_gone(course, i) && !never_wakes &&
            !actors_find(course, i)) {
            const Actor asleep = actor_of_thing(course, i);
            draw_actor(course, view, &asleep);
        }
    }
    figures_draw(level, view);
    draw_actors(course, view, sight, PLANE_BOSSES);
    draw_actors(course, view, sight, PLANE_MIDDLE);
    for (const Player *other = course->players; other < players_end(course); other++)
        if (other != viewer && !other->away)
            draw_hero(course, other, view);
    view->hero = draw_hero(course, viewer, view);
    view->hero_facing = viewer->hero.facing;
    draw_actors(course, view, sight, PLANE_FRONT);
    if (level->file.dark)
        darkness_draw(course, view);
    figures_draw_names(course, viewer, view);
}

void course_draw(const Course *course, int player, View *view)
{
    const Player *const viewer = &course->players[player];
    const Level *const level = course->level;
    /* Endless is built to be seen whole, so its camera need not rise with each jump. */
    const Box limits = {{course->left_edge, level->trail > 0 ? 0 : -4},
                        {level->tiles.cols, level->tiles.rows}};
    const Player *const friend = viewer->out ? party_friend(course, viewer) : NULL;
    const Player *const followed = friend ? friend : viewer;
    const Subject subject = {hero_feet(&followed->hero), followed->hero.body.grounded, limits,
                             lair_of(course, followed)};
    camera_follow(&view->camera, view->canvas, &subject, view->tick);
    course_draw_in_view(course, player, view);
}

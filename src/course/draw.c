/* A level on the canvas, from the back to the front. */
#include "course/parts.h"

enum { GROUND_TILES = 2 /* of the usual level: the fence stands on top of them */ };

static const double APPLIANCE_DEPTH = 0.5;
static const double SECRET_SIGHT = 2; /* tiles within which false ground turns clear */
static const double SPRITE_REACH = 3; /* tiles that a sprite may reach from its thing */

static Rect tile_rect(const View *view, int col, int row)
{
    const Spot corner = camera_spot(&view->camera, (Vec){col, row});
    return (Rect){corner.col, corner.row, (int)view->camera.scale.x, (int)view->camera.scale.y};
}

static void draw_in_tile(View *view, const char *name, int frame, int col, int row)
{
    const Rect rect = tile_rect(view, col, row);
    sprite_draw(view->canvas, view_sprite(view, name, frame), (Spot){rect.col, rect.row}, false);
}

/* A hidden star beside false ground is inside it. Anywhere else it is in a bush. */
static bool is_false_ground(const LevelFile *sheet, int col, int row)
{
    const char glyph = level_file_at(sheet, col, row);
    return glyph == ':' || (glyph == '%' && (level_file_at(sheet, col - 1, row) == ':' ||
                                             level_file_at(sheet, col + 1, row) == ':'));
}

static int horizon_of(const Level *level)
{
    return max_int(level->tiles.rows - GROUND_TILES, level->start.row + 1);
}

static void draw_tile(const Course *course, View *view, int col, int row)
{
    const LevelFile *const sheet = &course->level->file;
    /* A window larger than the level shows its ground going on. */
    const int source = min_int(col, sheet->cols - 1);
    const bool floored = level_file_at(sheet, source, sheet->rows - 1) == '#';
    const char glyph =
        (char)(row >= sheet->rows && floored ? '#' : level_file_at(sheet, source, row));
    const bool covered = row >= sheet->rows || level_file_at(sheet, source, row - 1) == '#' ||
                         is_false_ground(sheet, col, row - 1);
    /* Only a pit is black. A dip with a bottom shows its far side. */
    if (floored && glyph != '#' && row >= horizon_of(course->level))
        canvas_fill(view->canvas, tile_rect(view, col, row), ' ', (Style){INK_HOLLOW, INK_HOLLOW});
    const bool secret = is_false_ground(sheet, col, row);
    if (secret && vec_distance(tile_centre((Spot){col, row}), course->hero.body.pos) < SECRET_SIGHT)
        canvas_fill(view->canvas, tile_rect(view, col, row), ' ', (Style){INK_HOLLOW, INK_HOLLOW});
    else if (secret || glyph == '#')
        scenery_ground(view, tile_rect(view, col, row), !covered);
    else if (glyph == '=' || glyph == '-')
        draw_in_tile(view, glyph == '=' ? "platform" : "plank", 0, col, row);
}

static void draw_tiles(const Course *course, View *view)
{
    const Box sight = camera_visible_box(&view->camera);
    for (int row = max_int(floor_int(sight.min.y), 0); row <= sight.max.y; row++)
        for (int col = floor_int(sight.min.x); col <= sight.max.x; col++)
            draw_tile(course, view, col, row);
}

static void draw_star(View *view, Vec at, int phase)
{
    view_centred(view, view_sprite(view, "star", view_frame(view, 24) + phase), at, false);
}

static void stand(View *view, const char *name, int frame, const Thing *thing)
{
    view_standing(view, view_sprite(view, name, frame), tile_feet(thing->tile), false);
}

static void draw_fixture(const Course *course, View *view, int index)
{
    const Thing *const thing = &course->level->things[index];
    const Vec at = tile_centre(thing->tile);
    const bool here = !course_is_gone(course, index);
    const bool lit =
        thing->tile.col == course->checkpoint.col && thing->tile.row == course->checkpoint.row;
    if (thing->kind == THING_HIDDEN_STAR &&
        !is_false_ground(&course->level->file, thing->tile.col, thing->tile.row))
        stand(view, "bush", here ? view_frame(view, 30) : 0, thing);
    else if (thing->kind == THING_HIDDEN_STAR &&
             vec_distance(at, course->hero.body.pos) >= SECRET_SIGHT)
        return;
    else if (thing_is_star(thing) && here && !cast_holds_star(course, index))
        draw_star(view, at, index);
    else if (thing->kind == THING_HEART && here)
        view_centred(view, view_sprite(view, "heart", 0), at, false);
    else if (thing->kind == THING_CHECKPOINT)
        stand(view, lit ? "lantern.lit" : "lantern", view_frame(view, 15), thing);
    else if (thing->kind == THING_SIGN)
        stand(view, "sign", 0, thing);
    else if (thing->kind == THING_DOOR)
        stand(view, course->queens > 0 ? "door.locked" : "door", 0, thing);
}

static void draw_fly(View *view, const Actor *actor)
{
    if (actor->loot != NOTHING)
        draw_star(view, vec_add(actor->fly.pos, (Vec){0, 1.1}), 0);
    const Rect rect = fly_draw(&actor->fly, view);
    view_target(view, actor->id, rect);
    const int middle = rect.col + rect.cols / 2;
    if (actor->on)
        canvas_text_centred(view->canvas, middle, rect.row - 1, " !! ",
                            (Style){INK_ALARM_TEXT, INK_ALARM});
    else if (actor->stun > 0)
        canvas_text_centred(view->canvas, middle, rect.row - 1,
                            view_frame(view, 8) % 2 ? "* + *" : "+ * +",
                            (Style){INK_CHOICE_TEXT, INK_CHOICE});
}

static void draw_sprinkler(const Course *course, View *view, const Thing *thing)
{
    const Jet jet = machine_jet(thing, course->tick);
    for (int row = (int)thing->range.min.y; jet == JET_ON && row <= thing->tile.row; row++)
        draw_in_tile(view, "jet", view_frame(view, 6), thing->tile.col, row);
    if (jet == JET_WARNING)
        draw_in_tile(view, "jet.warning", view_frame(view, 6), thing->tile.col, thing->tile.row);
    stand(view, "sprinkler", 0, thing);
}

/* The cable shows that a lift will come, even while it is out of sight. */
static void draw_cable(View *view, const Thing *lift)
{
    const Spot top = camera_spot(&view->camera, lift->range.min),
               bottom = camera_spot(&view->camera, lift->range.max);
    canvas_fill(view->canvas, (Rect){top.col, top.row, 1, bottom.row - top.row}, ':',
                over(INK_OUTLINE));
}

static void draw_machine(const Course *course, View *view, const Actor *actor)
{
    const Thing *const thing = &course->level->things[actor->id];
    const Body *const body = &actor->body;
    if (actor->kind == THING_WATER) {
        view_standing(view, view_sprite(view, "water", view_frame(view, 15)),
                      (Vec){body->pos.x, thing->range.min.y}, body->vel.x < 0);
    } else if (actor->kind == THING_SPRINKLER) {
        draw_sprinkler(course, view, thing);
    } else if (actor->kind == THING_SWITCH) {
        stand(view, "switch", actor->on, thing);
    } else if (actor->kind == THING_GATE) {
        for (int row = thing->tile.row; row < thing->range.max.y; row++)
            draw_in_tile(view, actor->on ? "gate.open" : "gate", 0, thing->tile.col, row);
    } else {
        sprite_draw(view->canvas, view_sprite(view, actor->kind == THING_RAFT ? "raft" : "lift", 0),
                    camera_spot(&view->camera, body_box(body).min), false);
    }
}

static void draw_actor(const Course *course, View *view, const Actor *actor)
{
    if (actor->kind == THING_FLY)
        draw_fly(view, actor);
    else if (actor->kind == THING_APPLIANCE)
        view_target(view, actor->id, appliance_draw(&actor->appliance, view, 0, APPLIANCE_DEPTH));
    else if (actor->kind == THING_BALL)
        view_target(view, actor->id, ball_draw(&actor->ball, view));
    else if (actor->kind == THING_DRIP)
        view_centred(view, view_sprite(view, "drip", 0), actor->body.pos, false);
    else if (actor->kind == THING_LOOSE_STAR)
        draw_star(view, actor->body.pos, 0);
    else
        draw_machine(course, view, actor);
}

/* Live flies come last, in front of the hero, so that a tap always finds them. */
static void draw_actors(const Course *course, View *view, Box sight, bool in_front)
{
    for (const Actor *actor = course->actors; actor < course->actors + course->actor_count; actor++)
        if ((actor->kind == THING_FLY && actor->fly.health > 0) == in_front &&
            (actor->kind == THING_GATE || box_holds(sight, actor_pos(actor))))
            draw_actor(course, view, actor);
}

static void draw_hero(const Course *course, View *view)
{
    const Hero *const hero = &course->hero;
    const Rect rect = hero_draw(hero, view, course->state == COURSE_LOST);
    if (course->swing > 0) {
        const Sprite *const swatter = view_sprite(view, "swatter", 0);
        const int col = hero->facing > 0 ? rect.col + rect.cols : rect.col - swatter->cols;
        sprite_draw(view->canvas, swatter, (Spot){col, rect.row}, hero->facing < 0);
    }
}

void course_draw(const Course *course, View *view)
{
    const Level *const level = course->level;
    /* Endless is built to be seen whole, so its camera need not rise with each jump. */
    const Box limits = {{course->left_edge, level->trail > 0 ? 0 : -4},
                        {level->tiles.cols, level->tiles.rows}};
    camera_follow(&view->camera, view->canvas, hero_feet(&course->hero), course->hero.body.grounded,
                  limits, view->tick);
    scenery_draw(view, level->file.scene, horizon_of(level));
    draw_tiles(course, view);

    const Box sight = box_grown(camera_visible_box(&view->camera), SPRITE_REACH);
    const ThingRange things = level_things_between(level, sight.min.x, sight.max.x);
    cuboids_begin(view->canvas);
    for (int i = things.first; i < things.end; i++) {
        if (!boxes_overlap(sight, level->things[i].range))
            continue;
        if (level->things[i].kind == THING_LIFT)
            draw_cable(view, &level->things[i]);
        if (!thing_is_actor(&level->things[i])) {
            draw_fixture(course, view, i);
        } else if (!course_is_gone(course, i) && !cast_find(course, i)) {
            const Actor asleep = actor_of_thing(course, i);
            draw_actor(course, view, &asleep);
        }
    }
    draw_actors(course, view, sight, false);
    draw_hero(course, view);
    draw_actors(course, view, sight, true);
}

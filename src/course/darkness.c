#include "course/darkness.h"

#include "course/actors.h"
#include "course/behaviour.h"
#include "course/players.h"

/* Tiles. A flame lights the far side of the widest pit from a step before it. */
static const double FLAME_RADIUS = 6, LAMP_RADIUS = 2.5;

enum { LAMPS_MAX = 32 };

typedef struct {
    Vec centre;
    double radius;
} Lamp;

static int find_lamps(const Course *course, ThingRange things, Lamp *lamps)
{
    int count = 0;
    for (const Player *player = course->players; player < players_end(course); player++)
        if (!player->away)
            lamps[count++] = (Lamp){player->hero.body.pos, FLAME_RADIUS};
    for (int i = things.first; i < things.end && count < LAMPS_MAX; i++)
        if (thing_is(&course->level->things[i], KIND_CHECKPOINT | KIND_EXIT))
            lamps[count++] = (Lamp){tile_centre(course->level->things[i].tile), LAMP_RADIUS};
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (actor_is(actor, KIND_PLATFORM) && count < LAMPS_MAX)
            lamps[count++] = (Lamp){actor->pos, LAMP_RADIUS};
    return count;
}

static bool is_lit(const Lamp *lamps, int count, Vec point)
{
    for (int i = 0; i < count; i++) {
        const Vec way = vec_sub(point, lamps[i].centre);
        if (vec_dot(way, way) <= lamps[i].radius * lamps[i].radius)
            return true;
    }
    return false;
}

static void draw_glint(View *view, const Lamp *lamps, int count, Vec at, const char *glint, Ink ink)
{
    const Spot cell = camera_cell(&view->camera, at);
    if (!is_lit(lamps, count, at) && rect_holds(view->camera.area, cell))
        canvas_text(view->canvas, cell.col, cell.row, glint, (Style){ink, INK_PIT});
}

/* Stars glint in the dark, to lead the way, and so do the eyes of flies. */
void darkness_draw(const Course *course, View *view)
{
    const Camera *const camera = &view->camera;
    const Box sight = box_grown(camera_visible_box(camera), LAMP_RADIUS);
    const ThingRange things = level_things_between(course->level, sight.min.x, sight.max.x);
    Lamp lamps[LAMPS_MAX];
    const int count = find_lamps(course, things, lamps);
    for (int row = camera->area.row; row < camera->area.row + camera->area.rows; row++) {
        for (int col = 0; col < camera->area.cols; col++)
            if (!is_lit(lamps, count,
                        vec_add(camera_point(camera, (Spot){col, row}), (Vec){camera->slip, 0})))
                canvas_put(view->canvas, col, row, ' ', (Style){INK_PIT, INK_PIT});
    }
    for (int i = things.first; i < things.end; i++) {
        const Thing *const thing = &course->level->things[i];
        if (thing_is_star(thing) && !thing_is(thing, KIND_HIDDEN) && !course_is_gone(course, i))
            draw_glint(view, lamps, count, tile_centre(thing->tile), "+", INK_SPARK);
    }
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (actor_is(actor, KIND_FLYER) && actor_is_hurt_by(actor, BLOW_SWAT))
            draw_glint(view, lamps, count, actor->pos, "oo", INK_WING);
}

#include "course/figures.h"

#include <string.h>

#include "art/label.h"
#include "base/buffer.h"
#include "course/players.h"

static const double NAME_HEIGHT = 3.1; /* tiles above the feet */
static const double LEAST_SPEED = 0.5; /* tiles/s that count as moving */

static Vec flipped(const Level *level, Vec point)
{
    return (Vec){point.x, level->tiles.rows - point.y};
}

Figure course_figure(const Course *course, int player)
{
    const Hero *const hero = &course->players[player].hero;
    return (Figure){.place = flipped(course->level, hero_feet(hero)),
                    .way = {hero->speed, hero->body.grounded ? 0 : -hero->body.vel.y}};
}

void figures_draw(const Level *level, View *view)
{
    for (const Figure *figure = view->figures; figure < view->figures + view->figure_count;
         figure++) {
        Hero hero = hero_new(flipped(level, figure->place));
        hero.facing = figure->way.x < 0 ? -1 : 1;
        hero.striding = fabs(figure->way.x) > LEAST_SPEED;
        hero.body.grounded = fabs(figure->way.y) < LEAST_SPEED;
        hero.body.vel.y = -figure->way.y;
        hero_draw(&hero, view, figure->look, false, false);
    }
}

static void draw_name(View *view, Vec feet, const char *name, const char *note, int look)
{
    const Rect area = view->camera.area;
    const Spot over_head = camera_spot(&view->camera, (Vec){feet.x, feet.y - NAME_HEIGHT}),
               middle = camera_spot(&view->camera, (Vec){feet.x, feet.y - 1});
    const bool in_sight = rect_holds(area, middle), right = middle.col >= area.col + area.cols;
    if (look == GHOST_LOOK && !in_sight)
        return;
    char text[40];
    format_text(text, sizeof text, "%s%.10s%s%s",
                in_sight || right       ? ""
                : middle.col < area.col ? "<"
                : middle.row < area.row ? "^"
                                        : "v",
                name, note, right ? ">" : "");
    const int cols = (int)strlen(text);
    Rect place = view_keep_inside(view, (Rect){over_head.col - cols / 2, over_head.row, cols, 1});
    if (label_place(view, &place, (Rect){0}))
        canvas_text(view->canvas, place.col, place.row, text,
                    look == GHOST_LOOK ? over(INK_DEAD_FLY) : STYLE_PLAIN);
}

void figures_draw_names(const Course *course, const Player *viewer, View *view)
{
    for (const Figure *figure = view->figures; figure < view->figures + view->figure_count;
         figure++)
        draw_name(view, flipped(course->level, figure->place), figure->name, "", figure->look);
    for (const Player *other = course->players; view->names && other < players_end(course); other++)
        if (other != viewer && !other->away)
            draw_name(view, hero_feet(&other->hero), view->names[other->index],
                      other->out ? " needs a light" : "", other->index);
}

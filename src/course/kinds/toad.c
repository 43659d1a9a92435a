/* The toad leaps onto a hero, or lashes its tongue along the floor. The ball hurts it. */
#include "course/kinds/boss.h"

static const double LEAP_HEIGHT = 4; /* tiles */
static const Vec TONGUE = {5, 0.5};  /* from its centre */

enum { LEAP_TICKS = TICKS_IN_MS(800), LASH_TICKS = TICKS_IN_MS(200) };

static void aim(Course *course, Actor *actor, const Player *prey)
{
    Boss *const boss = &actor->boss;
    const Box lair = actor_thing(course, actor)->range;
    boss->facing = prey->hero.body.pos.x < boss->pos.x ? -1 : 1;
    boss->goal = boss_is_special(actor)
                     ? (Vec){clamp(boss->pos.x + boss->facing * TONGUE.x, lair.min.x, lair.max.x),
                             lair.max.y - TONGUE.y / 2}
                     : boss_standing_at(course, actor, prey->hero.body.pos.x);
}

static bool strike(Course *course, Actor *actor, Events *events)
{
    Boss *const boss = &actor->boss;
    if (boss_is_special(actor)) {
        const Shape tongue = shape_box(fabs(boss->goal.x - boss->pos.x), TONGUE.y);
        players_harm_touching(course, &tongue,
                              (Vec){(boss->pos.x + boss->goal.x) / 2, boss->goal.y}, events);
        return actor->timer >= LASH_TICKS;
    }
    boss->pos = motion_arc(boss->from, boss->goal, LEAP_HEIGHT,
                           lesser((double)actor->timer / LEAP_TICKS, 1));
    if (actor->timer < LEAP_TICKS)
        return false;
    boss_land(course, actor, events);
    return true;
}

static void step(Course *course, Actor *actor, Events *events)
{
    static const BossMoves moves = {.warning_ticks = TICKS_IN_MS(1000),
                                    .dazed_ticks = TICKS_IN_MS(4500),
                                    .aim = aim,
                                    .strike = strike};
    boss_step(course, actor, &moves, events);
}

static void draw_tongue(View *view, const Boss *boss)
{
    const Spot mouth = camera_cell(&view->camera, (Vec){boss->pos.x, boss->goal.y}),
               tip = camera_cell(&view->camera, boss->goal);
    canvas_fill(view->canvas,
                (Rect){min_int(mouth.col, tip.col), tip.row,
                       max_int(mouth.col, tip.col) - min_int(mouth.col, tip.col), 1},
                '=', STYLE_ALARM);
}

static Rect draw(const Course *course, const Actor *actor, View *view)
{
    const Boss *const boss = &actor->boss;
    const double floor = actor_thing(course, actor)->range.max.y, half = boss_shape(actor).half.x;
    if (boss_is_attacking(actor) && boss_is_special(actor))
        boss_draw_danger(view, boss->pos.x, boss->goal.x, floor);
    else if (boss_is_attacking(actor))
        boss_draw_danger(view, boss->goal.x - half, boss->goal.x + half, floor);
    if (boss->state == BOSS_STRIKING && boss_is_special(actor))
        draw_tongue(view, boss);
    return boss_draw(view, actor, boss->state >= BOSS_DAZED ? "toad.dazed" : "toad");
}

const Behaviour TOAD_BEHAVIOUR = {BOSS_HOOKS, .step = step, .draw = draw};

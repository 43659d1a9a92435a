/* The queen hovers by a hero and dives at it, or drools and calls her brood. A swat hurts her. */
#include "course/kinds/boss.h"
#include "course/kinds/fly.h"

static const Vec HOVER = {3.5, 3.2};                  /* tiles aside from the hero, and above it */
static const double HOVER_SPEED = 9, DIVE_SPEED = 10; /* tiles/s */

enum { DROOL_TICKS = TICKS_IN_MS(700) };

/* She keeps her height while the hero jumps, and keeps to her lair while the hero does. */
static void hover(const Course *course, Actor *actor)
{
    const Body *const hero = &players_nearest(course, actor->pos)->hero.body;
    Vec place = {hero->pos.x - actor->boss.facing * HOVER.x,
                 hero->grounded ? hero->pos.y - HOVER.y
                                : greater(actor->pos.y, hero->pos.y - HOVER.y)};
    if (box_holds(actor_thing(course, actor)->range, hero->pos))
        place.x = boss_standing_at(course, actor, place.x).x;
    motion_seek(&actor->boss.pos, place, HOVER_SPEED);
}

static void aim(Course *course, Actor *actor, const Player *prey)
{
    const Vec feet = hero_feet(&prey->hero);
    const Box lair = actor_thing(course, actor)->range;
    const bool over_floor = !prey->hero.body.grounded && box_holds(lair, feet);
    actor->boss.goal = (Vec){feet.x, (over_floor ? lair.max.y : feet.y) - boss_shape(actor).half.y};
    if (!boss_is_special(actor))
        return;
    boss_rain(course, prey, true);
    fly_summon(course, actor->boss.health > 1 ? FLY_HOUSE : FLY_AGILE, actor->pos);
}

static bool strike(Course *course, Actor *actor, Events *events)
{
    if (boss_is_special(actor)) {
        hover(course, actor);
        return actor->timer >= DROOL_TICKS;
    }
    if (!motion_seek(&actor->boss.pos, actor->boss.goal, DIVE_SPEED))
        return false;
    boss_land(course, actor, events);
    return true;
}

static void step(Course *course, Actor *actor, Events *events)
{
    static const BossMoves moves = {.notice = {13, 9},
                                    .warning_ticks = TICKS_IN_MS(1100),
                                    .dazed_ticks = TICKS_IN_MS(2500),
                                    .hover = hover,
                                    .aim = aim,
                                    .strike = strike};
    boss_step(course, actor, &moves, events);
}

static Rect draw(const Course *course, const Actor *actor, View *view)
{
    (void)course;
    const Boss *const boss = &actor->boss;
    const Vec half = boss_shape(actor).half;
    if (boss_is_attacking(actor) && !boss_is_special(actor))
        boss_draw_danger(view, boss->goal.x - half.x, boss->goal.x + half.x, boss->goal.y + half.y);
    return boss_draw(view, actor, boss_is_dead(actor) ? "fly.queen.dead" : "fly.queen");
}

const Behaviour QUEEN_BEHAVIOUR = {BOSS_HOOKS, .step = step, .draw = draw};

/* The stag beetle charges across its lair, or stamps drips down. A dropped appliance hurts it. */
#include "course/kinds/boss.h"

static const double CHARGE_SPEED = 9; /* tiles/s */

enum { STAMP_TICKS = TICKS_IN_MS(700) };

static void aim(Course *course, Actor *actor, const Player *prey)
{
    Boss *const boss = &actor->boss;
    const Box lair = actor_thing(course, actor)->range;
    boss->facing = boss->pos.x < box_centre(lair).x ? 1 : -1;
    boss->goal = boss_standing_at(course, actor, boss->facing > 0 ? lair.max.x : lair.min.x);
    if (boss_is_special(actor))
        boss_rain(course, prey, true);
}

/* The crash shakes a drip down on whoever has climbed out of the way. */
static void crash(Course *course, const Actor *actor, Events *events)
{
    const double top = actor->pos.y - boss_shape(actor).half.y;
    report_for(events, NO_PLAYER, EVENT_LANDED, actor->pos, 0);
    for (const Player *player = course->players; player < players_end(course); player++)
        if (!player->out && player->hero.body.grounded && hero_feet(&player->hero).y < top)
            boss_rain(course, player, false);
}

static bool strike(Course *course, Actor *actor, Events *events)
{
    if (boss_is_special(actor))
        return actor->timer >= STAMP_TICKS;
    const Shape body = boss_shape(actor);
    const bool arrived = motion_seek(&actor->boss.pos, actor->boss.goal, CHARGE_SPEED);
    players_harm_touching(course, &body, actor->pos, events);
    if (arrived)
        crash(course, actor, events);
    return arrived;
}

static void step(Course *course, Actor *actor, Events *events)
{
    static const BossMoves moves = {.warning_ticks = TICKS_IN_MS(1200),
                                    .dazed_ticks = TICKS_IN_MS(5000),
                                    .aim = aim,
                                    .strike = strike};
    boss_step(course, actor, &moves, events);
}

static Rect draw(const Course *course, const Actor *actor, View *view)
{
    const Boss *const boss = &actor->boss;
    const double nose = boss->facing * boss_shape(actor).half.x;
    if (boss_is_attacking(actor) && !boss_is_special(actor))
        boss_draw_danger(view, boss->pos.x - nose, boss->goal.x + nose,
                         actor_thing(course, actor)->range.max.y);
    return boss_draw(view, actor, boss->state >= BOSS_DAZED ? "beetle.dazed" : "beetle");
}

const Behaviour BEETLE_BEHAVIOUR = {BOSS_HOOKS, .step = step, .draw = draw};

/* A ball in a level: a springboard, and a weapon when kicked. */
#include "course/kinds/ball.h"

#include "course/kinds/common.h"
#include "course/snapshot_fields.h"

static const double SPRING_HEIGHT = 5.45; /* tiles above the ball */
static const double KICK_SPEED = 13;      /* tiles/s */
static const double DEADLY_SPEED = 4;     /* tiles/s at which it hurts an enemy */

enum { COLOUR = 5 /* pink; with 8 colours green, like all that can be stood on */ };

static void wake(const Course *course, Actor *actor, const Thing *thing)
{
    (void)course;
    const double radius = thing->type->size.x / 2;
    actor->ball =
        ball_new(vec_sub(tile_feet(thing->tile), (Vec){0, radius}), radius, &BALL_RUBBER, COLOUR);
    actor->body.ignores_active = true;
}

static void kick(Actor *actor, double side)
{
    ball_kick(&actor->ball, side, KICK_SPEED);
}

static void touched(Course *course, Actor *actor, const Collision *collision, Events *events)
{
    (void)course;
    (void)events;
    ball_lands(&actor->ball, collision->touch);
}

bool spring_off_ball(Hero *hero, const Body *ball)
{
    const bool lands = hero->body.vel.y > 0 && body_bottom(&hero->body) < ball->pos.y &&
                       bodies_overlap(&hero->body, ball);
    if (lands)
        hero_spring(hero, SPRING_HEIGHT);
    return lands;
}

static void settle(Course *course, Actor *actor, Events *events)
{
    const Body *const ball = &actor->body;
    ball_step(&actor->ball);
    for (Player *player = course->players; player < players_end(course); player++) {
        if (!player->out && spring_off_ball(&player->hero, ball)) {
            ball_squash(&actor->ball);
            player_report(player, EVENT_KICKED, hero_feet(&player->hero), events);
        }
    }
    if (vec_length(ball->vel) >= DEADLY_SPEED)
        prop_hits_enemies(course, actor, BLOW_BALL, events);
}

static Rect draw(const Course *course, const Actor *actor, View *view)
{
    (void)course;
    const Rect rect = ball_draw(&actor->ball, view);
    /* Without a word, it looks like a coin. */
    if (rect.cols >= (int)sizeof "(KICK)" - 1)
        canvas_text_centred(view->canvas, rect.col + rect.cols / 2, rect.row + rect.rows / 2,
                            "KICK", (Style){INK_MARK, INK_BALL1 + COLOUR});
    return rect;
}

static void serialize(Serializer *record, const Level *level, Actor *actor)
{
    serialize_body(record, level, actor);
    serialize_count(record, &actor->ball.squash);
}

const Behaviour BALL_BEHAVIOUR = {.wake = wake,
                                  .kick = kick,
                                  .touched = touched,
                                  .settle = settle,
                                  .draw = draw,
                                  .serialize = serialize};

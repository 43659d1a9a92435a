#include "course/bodies.h"

#include "course/actors.h"
#include "course/behaviour.h"
#include "course/guess_guard.h"
#include "course/kinds/flare.h"
#include "course/players.h"

/* The bodies of one tick, and whose each is. The heroes come first. */
typedef struct {
    Body *bodies[COURSE_BODIES_MAX];
    Actor *actors[COURSE_BODIES_MAX];
    Player *players[PLAYERS_MAX];
    Body lids[ACTORS_MAX];
    int count, hero_count, lid_count;
} BodyList;

static void add_body(BodyList *list, Body *body, Actor *actor)
{
    list->bodies[list->count] = body;
    list->actors[list->count++] = actor;
}

static void list_bodies(BodyList *list, Course *course)
{
    list->count = list->hero_count = list->lid_count = 0;
    for (Player *player = course->players; player < players_end(course); player++) {
        if (player->out)
            continue;
        list->players[list->hero_count++] = player;
        add_body(list, &player->hero.body, NULL);
    }
    for (Actor *actor = course->actors; actor < actors_end(course); actor++) {
        if (actor_is(actor, KIND_FLYER) || actor->body.activity == BODY_INACTIVE)
            continue;
        add_body(list, &actor->body, actor);
        if (actor_has_lid(actor)) {
            Body *const lid = &list->lids[list->lid_count++];
            *lid = actor_lid(actor);
            add_body(list, lid, actor);
        }
    }
}

static void deliver_touch(Course *course, const BodyList *list, const Touch *touch, Events *events)
{
    Actor *const actor = list->actors[touch->body];
    if (!actor)
        return;
    Collision collision = {.touch = touch};
    if (touch->other >= list->hero_count)
        collision.actor = list->actors[touch->other];
    else if (touch->other >= 0)
        collision.player = list->players[touch->other];

    if (collision.player && actor_is(actor, KIND_HAZARD) && !actor->over &&
        hero_exposed_to(&collision.player->hero, &actor->body.shape, actor->body.pos))
        guard_harm(course, collision.player, events);
    if (actor->behaviour->touched)
        actor->behaviour->touched(course, actor, &collision, events);
}

void bodies_step(Course *course, const Command *commands, Events *events)
{
    static const Command standing_still = {0};
    BodyList list;
    list_bodies(&list, course);
    const Box edges = course_edges(course);
    const World world = {list.bodies,           list.count, {0, HERO_GRAVITY},
                         &course->level->tiles, &edges,     NULL};
    for (int i = 0; i < list.hero_count; i++) {
        Player *const player = list.players[i];
        const Command *const command =
            player->daze > 0 ? &standing_still : &commands[player->index];
        const int first = events->count;
        hero_steer(&player->hero, command, events);
        events_credit(events, first, player->index);
        flare_step(player, command, &world, events);
        guard_step(course, player, command, &world, events);
        hero_move(&player->hero, world.tiles);
    }
    const Touches touches = physics_step(course->physics, &world);
    for (int i = 0; i < list.hero_count; i++) {
        const int first = events->count;
        hero_settle(&list.players[i]->hero, events);
        events_credit(events, first, list.players[i]->index);
    }
    for (int i = 0; i < touches.count; i++)
        deliver_touch(course, &list, &touches.items[i], events);
}

#include "course/interact.h"

#include "course/actors.h"
#include "course/players.h"
#include "course/waking.h"
#include "physics/raycast.h"

static const double SWAT_REACH = 1.9; /* tiles from the hero's centre to the edge of a fly */
static const double KICK_REACH = 0.9; /* likewise, for a ball */
static const Vec KEY_GRASP = {1.9, 1.7}, TAP_GRASP = {3.5, 3}; /* from centre to centre */
static const double KICK_SIDE = 0.7;
static const double DROP_AHEAD = 1.25;

enum { RECOVERY_TICKS = TICKS_IN_MS(400), SWING_TICKS = TICKS_IN_MS(130) };

static bool can_be_swatted(const Actor *actor)
{
    const bool underground = actor_is(actor, KIND_HAZARD) && actor->body.activity == BODY_INACTIVE;
    return actor_is_hurt_by(actor, BLOW_SWAT) && !underground &&
           (!actor_is(actor, KIND_BOSS) || actor->boss.state == BOSS_DAZED);
}

static bool can_be_kicked(const Actor *actor)
{
    return actor->behaviour->kick != NULL;
}

static Actor *nearest_within(const Course *course, const Player *player,
                             bool (*wanted)(const Actor *), double reach)
{
    const Actor *best = NULL;
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++) {
        if (!wanted(actor))
            continue;
        const double gap =
            vec_distance(actor->pos, player->hero.body.pos) - actor_shape(actor).half.x;
        if (gap <= reach) {
            reach = gap;
            best = actor;
        }
    }
    return best ? actors_find(course, best->id) : NULL;
}

bool course_swat_would_hit(const Course *course, int player)
{
    return nearest_within(course, &course->players[player], can_be_swatted, SWAT_REACH) != NULL;
}

static void miss(Player *player, Vec at, Events *events)
{
    player->swatter_rest = RECOVERY_TICKS;
    player_report(player, EVENT_MISSED, at, events);
}

static void kick(const Player *player, Actor *ball, double side, Events *events)
{
    ball->behaviour->kick(ball, side);
    ball->handler = player->index;
    player_report(player, EVENT_KICKED, ball->pos, events);
}

static void swing(Course *course, Player *player, Events *events)
{
    const Hero *const hero = &player->hero;
    Actor *const fly = nearest_within(course, player, can_be_swatted, SWAT_REACH);
    Actor *const ball = nearest_within(course, player, can_be_kicked, KICK_REACH);
    player->swing = SWING_TICKS;
    if (fly)
        fly->behaviour->hit(course, fly, player, events);
    else if (ball)
        kick(player, ball, -hero->facing * KICK_SIDE, events);
    else
        miss(player, vec_add(hero->body.pos, (Vec){hero->facing * SWAT_REACH, -1}), events);
}

/* The walls and the closed gates. `gates` has room for ACTORS_MAX. */
static Obstacles obstacles_of(const Course *course, Box *gates)
{
    int count = 0;
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (actor_is(actor, KIND_BARRIER) && !actor->open)
            gates[count++] = body_box(&actor->body);
    return (Obstacles){&course->level->tiles, gates, count};
}

/* Ahead of the hero if there is room, else straight down, else at its feet. */
void interact_put_down(Course *course, Player *player, Events *events)
{
    Box gates[ACTORS_MAX];
    const Obstacles obstacles = obstacles_of(course, gates);
    Body *const load = &actors_find(course, player->carried)->body;
    const Vec overhead = player_overhead(player, load);
    const Vec places[] = {{overhead.x + player->hero.facing * DROP_AHEAD, overhead.y},
                          overhead,
                          {overhead.x, overhead.y + CARRY_HEIGHT}};
    int place = 0;
    while (place < 2 && obstacles_block(&obstacles, box_around(places[place], load->shape.half)))
        place++;
    load->pos = places[place];
    load->activity = BODY_ACTIVE;
    player->carried = NOTHING;
    player_report(player, EVENT_DROPPED, load->pos, events);
}

static void pick_up(Player *player, Actor *load, Events *events)
{
    player_report(player, EVENT_LIFTED, load->pos, events);
    player->carried = load->id;
    load->handler = player->index;
    load->body.activity = BODY_INACTIVE;
    load->body.grounded = false;
    load->body.vel = (Vec){0, 0};
}

static bool can_grasp(const Course *course, const Player *player, const Actor *actor, Vec grasp)
{
    const Vec hero = player->hero.body.pos, way = vec_sub(actor->pos, hero);
    if (!actor_is(actor, KIND_PORTABLE) || fabs(way.x) > grasp.x || fabs(way.y) > grasp.y ||
        players_carrier(course, actor))
        return false;
    Box gates[ACTORS_MAX];
    const Obstacles obstacles = obstacles_of(course, gates);
    return raycast_is_clear(&obstacles, hero, actor->pos);
}

static void carry(Course *course, Player *player, Events *events)
{
    if (player->carried != NOTHING) {
        interact_put_down(course, player, events);
        return;
    }
    /* Of several, the one nearest to a point ahead of the hero's head: the top of a pile. */
    const Vec hand = vec_add(player->hero.body.pos, (Vec){player->hero.facing * 0.5, -1});
    Actor *best = NULL;
    for (Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (can_grasp(course, player, actor, KEY_GRASP) &&
            (!best || vec_distance(actor->pos, hand) < vec_distance(best->pos, hand)))
            best = actor;
    if (best)
        pick_up(player, best, events);
    else
        player_report(player, EVENT_OUT_OF_REACH, hand, events);
}

/* A very wide window shows things that are still asleep. */
static Actor *wake_tapped(Course *course, const Player *player, const Tap *tap)
{
    const int id = tap->target;
    const Vec hero = player->hero.body.pos;
    Actor *actor = actors_find(course, id);
    if (actor && !in_tap_range(tap, hero, actor->pos))
        return NULL;
    if (actor || id < 0 || id >= course->level->thing_count || course_is_gone(course, id) ||
        !thing_is(&course->level->things[id], KIND_ACTOR) ||
        !in_tap_range(tap, hero, tile_centre(course->level->things[id].tile)))
        return actor;
    const Actor woken = actor_of_thing(course, id);
    actor = actors_add(course, woken.kind, woken.behaviour);
    if (actor)
        *actor = woken;
    return actor;
}

static void tap(Course *course, Player *player, const Tap *tap, Events *events)
{
    Actor *const actor = wake_tapped(course, player, tap);
    const bool tappable = actor && actor_is(actor, KIND_TAPPABLE);
    if (tappable && actor_is(actor, KIND_PORTABLE)) {
        if (actor->id == player->carried)
            interact_put_down(course, player, events);
        else if (player->carried == NOTHING && can_grasp(course, player, actor, TAP_GRASP))
            pick_up(player, actor, events);
        else
            player_report(player, EVENT_OUT_OF_REACH, actor->pos, events);
    } else if (tappable && can_be_kicked(actor)) {
        kick(player, actor, tap_side(tap), events);
    } else if (player->swatter_rest > 0) {
        return;
    } else if (tappable && can_be_swatted(actor)) {
        actor->behaviour->hit(course, actor, player, events);
    } else if (tappable && !actor_is_dead(actor)) {
        player_report(player, EVENT_NO_USE, actor->pos, events);
    } else if (tap->target == NO_TARGET) {
        miss(player, tap_position(tap), events);
    }
}

void interact_step(Course *course, Player *player, const Command *command, Events *events)
{
    count_down(&player->swatter_rest);
    count_down(&player->swing);
    if (command_pressed(command, BUTTON_SWAT) && player->swatter_rest == 0)
        swing(course, player, events);
    if (command_pressed(command, BUTTON_CARRY))
        carry(course, player, events);
    for (int i = 0; i < command->tap_count; i++)
        if (command->taps[i].kind == TAP_PRESS)
            tap(course, player, &command->taps[i], events);
}

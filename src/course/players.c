#include "course/players.h"

#include "course/actors.h"

Player *players_nearest(const Course *course, Vec point)
{
    const Player *nearest = course->players;
    for (const Player *player = nearest + 1; player < players_end(course); player++)
        if (!player->out && (nearest->out || vec_distance(player->hero.body.pos, point) <
                                                 vec_distance(nearest->hero.body.pos, point)))
            nearest = player;
    return (Player *)nearest;
}

Player *players_last(const Course *course)
{
    const Player *last = course->players;
    for (const Player *player = last + 1; player < players_end(course); player++)
        if (!player->out && (last->out || player->hero.body.pos.x < last->hero.body.pos.x))
            last = player;
    return (Player *)last;
}

Player *players_handler(Course *course, const Actor *prop)
{
    return prop->handler == NO_PLAYER ? players_nearest(course, prop->pos)
                                      : &course->players[prop->handler];
}

const Player *players_carrier(const Course *course, const Actor *actor)
{
    for (const Player *player = course->players; player < players_end(course); player++)
        if (player->carried == actor->id)
            return player;
    return NULL;
}

void player_award(Player *player, EventKind kind, Vec at, int points, Events *events)
{
    player->totals.score += points;
    report_for(events, player->index, kind, at, points);
}

void player_lose_hearts(Course *course, Player *player, int count, Events *events)
{
    player->totals.hearts = max_int(player->totals.hearts - count, 0);
    course->hurts++;
    int hearts = 0;
    for (int i = 0; i < course->player_count; i++)
        hearts += course->players[i].totals.hearts;
    if (hearts == 0)
        course->state = COURSE_LOST;
    player_report(player, EVENT_HURT, player->hero.body.pos, events);
}

void player_harm(Course *course, Player *player, Events *events)
{
    if (course->state == COURSE_RUNNING && player->totals.hearts > 0 && hero_hurt(&player->hero))
        player_lose_hearts(course, player, 1, events);
}

bool players_harm_touching(Course *course, const Shape *shape, Vec at, Events *events)
{
    bool any = false;
    for (Player *player = course->players; player < players_end(course); player++) {
        if (!player->out && hero_exposed_to(&player->hero, shape, at)) {
            player_harm(course, player, events);
            any = true;
        }
    }
    return any;
}

Vec player_overhead(const Player *player, const Body *load)
{
    return vec_sub(hero_feet(&player->hero), (Vec){0, CARRY_HEIGHT + load->shape.half.y});
}

void player_place(Course *course, Player *player, Spot tile, int height)
{
    Vec feet = tile_feet(tile);
    for (int up = 0;
         up < height && tile_at(&course->level->tiles, tile.col, tile.row - up - 2) == TILE_AIR;
         up++)
        feet.y -= 1;
    player->hero = hero_new(feet);
    player->guard = (Guard){.at_repeat = player->hero};
    player->safe_ground = tile;
    course->left_edge = clamp(tile.col - course->level->trail, 0, course->left_edge);
}

void player_let_go(Course *course, Player *player)
{
    if (player->carried == NOTHING)
        return;
    Body *const load = &actors_find(course, player->carried)->body;
    load->pos = vec_sub(hero_feet(&player->hero), (Vec){0, load->shape.half.y});
    load->activity = BODY_ACTIVE;
    player->carried = NOTHING;
}

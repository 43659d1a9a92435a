#include "course/party.h"

#include "course/players.h"

static const double RELIGHT_RANGE = 1.5; /* tiles */

int party_size(const Course *course)
{
    int size = 0;
    for (const Player *player = course->players; player < players_end(course); player++)
        size += !player->out;
    return size;
}

static double distance_between(const Player *a, const Player *b)
{
    return vec_distance(a->hero.body.pos, b->hero.body.pos);
}

const Player *party_friend(const Course *course, const Player *player)
{
    const Player *nearest = NULL;
    for (const Player *other = course->players; other < players_end(course); other++)
        if (other != player && !other->out &&
            (!nearest || distance_between(other, player) < distance_between(nearest, player)))
            nearest = other;
    return nearest;
}

double course_distance_to_friend(const Course *course, int player)
{
    const Player *const friend = party_friend(course, &course->players[player]);
    return friend ? distance_between(friend, &course->players[player]) : 0;
}

static void bring(Course *course, Player *player, Spot tile)
{
    player_let_go(course, player);
    player->furthest = max_int(player->furthest, tile.col);
    player_place(course, player, tile, 0);
}

/* Beside it, or in a level for two on the switch of its next gate, which it needs help with. */
static Spot tile_to_join(const Course *course, const Player *friend)
{
    const Level *const level = course->level;
    const Vec at = friend->hero.body.pos;
    for (const Thing *gate = level->things;
         level->file.for_two && gate < level->things + level->thing_count; gate++)
        if (thing_is(gate, KIND_BARRIER) && gate->range.min.x > at.x && gate->range.min.y < at.y &&
            gate->range.max.y > at.y)
            return level->things[gate->trigger].tile;
    return friend->safe_ground;
}

void course_go_to_friend(Course *course, int index)
{
    Player *const player = &course->players[index];
    const Player *const friend = party_friend(course, player);
    if (friend && (player->out || player->hero.body.grounded))
        bring(course, player, tile_to_join(course, friend));
}

void party_relight(Player *player, int hearts, Events *events)
{
    player->totals.hearts = hearts;
    player->out = false;
    player->hero.blink = HERO_BLINK_TICKS;
    player_report(player, EVENT_RELIT, player->hero.body.pos, events);
}

void party_step(Course *course, Events *events)
{
    for (Player *player = course->players; player < players_end(course); player++) {
        const Player *const friend =
            player_has_fallen(player) ? party_friend(course, player) : NULL;
        if (friend && distance_between(friend, player) < RELIGHT_RANGE)
            party_relight(player, 1, events);
    }
}

void party_gather(Course *course, const Player *leader, Events *events)
{
    for (Player *player = course->players; player < players_end(course); player++) {
        if (player == leader || player->checkpoint.col >= leader->checkpoint.col)
            continue;
        player->checkpoint = leader->checkpoint;
        const bool behind = player->hero.body.pos.x < leader->hero.body.pos.x &&
                            distance_between(player, leader) > PARTY_FAR;
        if (behind || player_has_fallen(player))
            bring(course, player, leader->safe_ground);
        if (player_has_fallen(player))
            party_relight(player, 1, events);
    }
}

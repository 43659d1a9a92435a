/* Players joining, pausing and leaving in the middle of a level. */
#include "course/party.h"
#include "course/players.h"

static bool is_cut_off(const Course *course, const Player *player)
{
    const Player *const friend = party_friend(course, player);
    if (!friend)
        return false;
    const ThingRange between =
        level_things_between(course->level, player->hero.body.pos.x, friend->hero.body.pos.x);
    for (int i = between.first; i < between.end && course->level->file.for_two; i++)
        if (thing_is(&course->level->things[i], KIND_BARRIER))
            return true;
    return course_distance_to_friend(course, player->index) > PARTY_FAR;
}

static void come_back(Course *course, Player *player)
{
    if (is_cut_off(course, player))
        course_go_to_friend(course, player->index);
    player->away = false;
    player->out = player->totals.hearts == 0;
}

/* The fallen must not have to wait for a friend who is away, so one of them takes its hearts. */
static void hand_over(Course *course, Events *events)
{
    Player *fallen = NULL, *giver = NULL;
    for (Player *player = course->players; player < players_end(course); player++) {
        fallen = player_has_fallen(player) ? player : fallen;
        giver = player->away && player->totals.hearts > 0 ? player : giver;
    }
    if (!fallen || !giver)
        return;
    party_relight(fallen, giver->totals.hearts, events);
    giver->totals.hearts = 0;
}

bool course_take_attendance(Course *course, const Command *commands, Events *events)
{
    for (int i = 0; i < PLAYERS_MAX; i++) {
        while (!commands[i].absent && course->player_count <= i) {
            Player *const newcomer = &course->players[course->player_count];
            course_join(course, (Totals){.hearts = HEARTS_MAX,
                                         .has_flare = course->players[0].totals.has_flare});
            newcomer->out = newcomer->away = true;
            newcomer->checkpoint = course->players[0].checkpoint;
            course_go_to_friend(course, newcomer->index);
        }
    }
    for (Player *player = course->players; player < players_end(course); player++) {
        if (player->away && !commands[player->index].absent)
            come_back(course, player);
        if (!player->away && commands[player->index].absent) {
            player_let_go(course, player);
            player->out = player->away = true;
        }
    }
    if (party_size(course) == 0)
        hand_over(course, events);
    return party_size(course) > 0;
}

/* A lantern. */
#include "course/kinds/common.h"
#include "course/party.h"

static bool is_lit(const Thing *lantern, const Player *player)
{
    return player->checkpoint.col == lantern->tile.col &&
           player->checkpoint.row == lantern->tile.row;
}

static void light(Course *course, Player *player, int thing, Events *events)
{
    const Thing *const lantern = &course->level->things[thing];
    if (is_lit(lantern, player))
        return;
    player->checkpoint = lantern->tile;
    if (course->difficulty == EASY)
        player->totals.hearts = HEARTS_MAX;
    party_gather(course, player, events);
    player_report(player, EVENT_CHECKPOINT, tile_centre(lantern->tile), events);
}

static void draw(const Course *course, const Player *viewer, int thing, View *view)
{
    const Thing *const lantern = &course->level->things[thing];
    draw_standing(view, is_lit(lantern, viewer) ? "lantern.lit" : lantern->type->sprite,
                  view_frame(view, 15), lantern);
}

const Behaviour CHECKPOINT_BEHAVIOUR = {.collect = light, .draw_fixed = draw};

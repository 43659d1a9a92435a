#include "play/watch.h"

#include <string.h>
#include <strings.h>

#include "play/company.h"

enum { QUIET_TICKS = TICKS_PER_SECOND };

/* Of several with the name, the one that was being watched, unless another is playing and it is
 * not. */
static const Person *find_player(const Play *play)
{
    const Member *const wanted = &play->watch.player;
    const Person *found = people_find(&play->people, wanted->id);
    for (int i = 0; i < play->people.count; i++) {
        const Person *const other = &play->people.items[i];
        if (strcasecmp(other->member.name, wanted->name) == 0 && other->doing != DOING_WATCHING &&
            (!found || (found->doing != DOING_PLAYING && other->doing == DOING_PLAYING)))
            found = other;
    }
    return found;
}

static bool refuses_watchers(const Play *play, const Person *player)
{
    for (int i = 0; i < play->people.count && player->room[0]; i++) {
        const Person *const other = &play->people.items[i];
        if (other->unwatchable && other->doing != DOING_WATCHING &&
            strcmp(other->room, player->room) == 0)
            return true;
    }
    return player->unwatchable;
}

static const char *obstacle_to(const Play *play, const Person *player)
{
    if (!player)
        return "Nobody of that name is here.";
    if (player->version != record_version())
        return OTHER_VERSION;
    if (refuses_watchers(play, player))
        return "Watchers have been turned off.";
    const Mode *const mode = mode_named(span_of(player->game));
    if (mode && !mode->scored)
        return "The sandbox cannot be watched.";
    return player->doing == DOING_PLAYING ? NULL : "Waiting for a game to begin.";
}

static void stop_showing(Play *play)
{
    playback_close(&play->playback);
    session_stop(&play->session);
}

void watch_follow(Play *play)
{
    Watch *const watch = &play->watch;
    const Person *const found = find_player(play);
    const Person player = found ? *found : (Person){0};
    watch->obstacle = obstacle_to(play, found);
    watch->quiet_ticks = 0;
    if (watch->obstacle || player.member.id != watch->player.id ||
        strcmp(player.room, watch->room) != 0)
        stop_showing(play);
    /* Until there is something to see it only looks, and so is rung by whoever comes. */
    watch->player.id = watch->obstacle ? 0 : player.member.id;
    span_copy(span_of(watch->obstacle ? "" : player.room), watch->room, sizeof watch->room);
    if (!watch->obstacle && !play->playback.log.path) {
        const Path path = player.room[0] ? room_log_path(&play->presence, player.room)
                                         : player_log_path(&play->presence, player.member.id);
        Log log;
        if (log_open(&log, path.text, &play->playback.fault))
            play->playback = playback_new(log, ROLE_WATCHER, player.member.id);
    }
    const bool was_looking = play->presence.self.doing == DOING_LOOKING;
    company_publish(play, false);
    if (!was_looking && watch->obstacle)
        presence_ring_self(&play->presence); /* a change may have come while it was not looking */
    watch_step(play);
}

void watch_begin(Play *play, Member player)
{
    play->watch = (Watch){.player = member_as_listed(player)};
    play->playback.fault = play->presence_problem;
    saves_refresh_scores(&play->saves);
    company_look(play);
    if (!play->presence_problem.text[0])
        watch_follow(play);
}

void watch_end(Play *play)
{
    stop_showing(play);
    play->watch = (Watch){0};
}

void watch_step(Play *play)
{
    const bool stepped =
        play->playback.log.path && playback_catch_up(&play->playback, &play->session).stepped;
    const bool was_live = play->watch.was_live;
    play->watch.quiet_ticks = stepped ? 0 : play->watch.quiet_ticks + 1;
    play->watch.was_live = stepped || (was_live && !watch_is_quiet(play));
    if (was_live && watch_is_quiet(play))
        presence_ring_self(&play->presence); /* to see whether the player was killed */
}

bool watch_is_quiet(const Play *play)
{
    return play->watch.quiet_ticks > QUIET_TICKS;
}
